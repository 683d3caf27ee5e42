import { archer, captain, hound, ranger, reaver } from "./company";
import { charge, earn, lose, outmatch, winBy } from "./feats";
import { PILGRIMS_ROAD, ROBBERS_WOOD, TROLL_FEN } from "./grounds";
import { troop, type Rung } from "./rung";

const SHRINES: Rung = {
  id: "shrines",
  title: "The Wayside Shrines",
  story:
    "The Overlord has stolen the temple’s flame. His trail begins on a road where goblins rob the shrines.",
  idea: {
    name: "Shrines",
    advice:
      "Each shrine that you stand near as a round begins pays 1 Fate, and each Fate that you keep is 1 VP. Spread out.",
    rule: "M15",
  },
  level: "novice",
  options: { rounds: 3, startingFateB: 4 },
  battlefield: PILGRIMS_ROAD,
  shrines: [
    [5.2, 16.4],
    [18.8, 16.4],
    [5.4, 4.4],
    [19.6, 8.6],
  ],
  company: [...captain(10, [9.6, 18.6]), ...hound(8, [12, 18.6]), ...archer(8, [14.4, 18.6])],
  enemy: {
    name: "Goblin Robbers",
    colour: "green",
    fighters: troop("Goblin", "warrior", "goblin")(5, [6, 3], [15, 3]),
  },
  feats: [earn(5), winBy(6)],
};

const CHARGE: Rung = {
  id: "charge",
  title: "Robbers’ Wood",
  story: "The bandits who sold the Overlord his road are waiting in the trees, and want a toll from you too.",
  idea: {
    name: "Charging",
    advice:
      "A charge adds 1 to every die, a Berserker’s adds 2, and cover is no help against it. Get yours in first.",
    rule: "M27",
  },
  level: "novice",
  options: {},
  battlefield: ROBBERS_WOOD,
  shrines: [
    [5, 9.4],
    [19, 9.4],
    [12, 3.4],
    [12, 20.6],
  ],
  company: [...reaver(11, [10.6, 18.6], [13.4, 18.6]), ...hound(9, [6, 18.6], [18, 18.6])],
  enemy: {
    name: "Bandits",
    colour: "blue",
    fighters: [
      ...troop("Chief", "warrior", "pirate")(10, [12, 5.4]),
      ...troop("Cutthroat", "warrior", "bandit")(8, [6.6, 5.4], [17.4, 5.4]),
      ...troop("Wolf", "beast", "werewolf")(7, [14, 5.4]),
    ],
  },
  feats: [charge(4), lose(0)],
};

const TARGETS: Rung = {
  id: "targets",
  title: "Troll Fen",
  story: "Two trolls wade out of the fen, and their little kin follow to pick over what is left.",
  idea: {
    name: "The attack table",
    advice:
      "The weaker the target, the easier the hit. Your Rangers may pick any enemy in sight: look past the Trolls.",
    rule: "M26",
  },
  level: "novice",
  options: { rounds: 3 },
  battlefield: TROLL_FEN,
  shrines: [
    [4.6, 16],
    [19.4, 16],
    [6, 6],
    [18, 6],
  ],
  company: [...ranger(8, [9, 20], [15, 20]), ...captain(10, [12, 18.6]), ...archer(7, [6, 19])],
  enemy: {
    name: "Fen Folk",
    colour: "teal",
    fighters: [
      ...troop("Troll", "warrior", "troll")(24, [10, 5.4], [14, 5.4]),
      ...troop("Frogling", "soldier", "frog")(4, [5.6, 3.6], [18.4, 3.6], [12, 1.6], [8, 2]),
    ],
  },
  feats: [outmatch(6), winBy(5)],
};

export const NOVICE_RUNGS: readonly Rung[] = [SHRINES, CHARGE, TARGETS];
