import { archer, captain, duellist, golem, guard, hound, pilgrim, ranger } from "./company";
import { drawFire, hitWithFate, kill, lose, shotInTheOpen, winBy } from "./feats";
import { BONE_YARD, GUN_STREET, SALT_PANS, HUNTERS_PASS } from "./grounds";
import { troop, type Rung } from "./rung";

const FATE: Rung = {
  id: "fate",
  title: "Giants of the Salt",
  story: "Nothing crosses the salt but giants. The temple’s last blessing was meant for a day like this.",
  idea: {
    name: "Spending Fate",
    advice:
      "One hit halves even a giant, so a miss is worth mending. Here a Fate that you keep scores nothing.",
    rule: "M11",
  },
  level: "veteran",
  options: { rounds: 3, fateVp: 0, startingFateA: 10, startingFateB: 2 },
  battlefield: SALT_PANS,
  shrines: [
    [5.6, 16],
    [18.4, 16],
    [5.6, 7],
    [18.4, 7],
  ],
  company: [...captain(10, [12, 18.6]), ...archer(8, [7, 19], [17, 19]), ...duellist(8, [14.4, 19])],
  enemy: {
    name: "Salt Giants",
    colour: "teal",
    fighters: [
      ...troop("Cyclops", "monster", "cyclops")(20, [12, 4]),
      ...troop("Giant", "warrior", "giant")(16, [8, 5], [16, 5]),
    ],
  },
  feats: [hitWithFate(2), kill(2)],
};

const FINISH: Rung = {
  id: "finish",
  title: "The Bone Yard",
  story: "The trail runs through an old battlefield, whose dead do not care how badly they are hurt.",
  idea: {
    name: "Focused fire",
    advice:
      "A wound scores nothing, and a fighter on Might 1 still earns Fate. Turn several attacks on one enemy until it falls.",
    rule: "M34",
  },
  level: "veteran",
  options: { rounds: 3 },
  battlefield: BONE_YARD,
  shrines: [
    [5.6, 16],
    [18.4, 16],
    [5.6, 6.6],
    [18.4, 6.6],
  ],
  company: [...ranger(8, [9, 20], [15, 20]), ...archer(7, [6, 19], [18, 19]), ...captain(10, [12, 18.6])],
  enemy: {
    name: "Restless Dead",
    colour: "pink",
    fighters: [
      ...troop("Bone King", "warrior", "skeleton-king")(12, [12, 5.4]),
      ...troop("Skeleton", "warrior", "skeleton")(7, [9, 5.4], [15, 5.4]),
      ...troop("Bone Archer", "soldier", "bow")(7, [5.6, 4.4], [18.4, 4.4], [12, 2.6]),
    ],
  },
  feats: [kill(4), winBy(4)],
};

const COVER: Rung = {
  id: "cover",
  title: "Gun Street",
  story: "The Overlord has left hired guns in the last town, with every barrel trained down its one street.",
  idea: {
    name: "Cover and sight",
    advice:
      "What can’t be seen can’t be shot. Hold the shrines from behind the buildings, and make the guns walk to you.",
    rule: "M21",
  },
  level: "veteran",
  options: { rounds: 3, startingFateA: 9 },
  battlefield: GUN_STREET,
  shrines: [
    [5, 16.6],
    [19, 16.6],
    [5, 6],
    [19, 6],
  ],
  company: [...hound(5, [5.6, 19.4], [18.4, 19.4]), ...guard(4, [9.4, 18.6], [14.6, 18.6])],
  enemy: {
    name: "Hired Guns",
    colour: "blue",
    fighters: [
      ...troop("Gatling", "gunner", "turret")(14, [12, 3]),
      ...troop("Rifleman", "soldier", "rifle")(13, [9.4, 4], [14.6, 4]),
    ],
  },
  feats: [shotInTheOpen(1), winBy(3)],
};

const SCREEN: Rung = {
  id: "screen",
  title: "Hunters’ Pass",
  story: "Three pilgrims know the way to the citadel, and the hunters in the pass are paid by the head.",
  idea: {
    name: "Screening",
    advice:
      "An attacker must take the closest enemy that it sees. Put the Golems in front of the Pilgrims, and let them defend.",
    rule: "M23",
  },
  level: "veteran",
  options: { rounds: 3 },
  battlefield: HUNTERS_PASS,
  shrines: [
    [7, 17],
    [17, 17],
    [7, 7],
    [17, 7],
  ],
  company: [...golem(24, [10, 21], [14, 21]), ...pilgrim(2, [8, 19], [16, 19], [12, 18.6])],
  enemy: {
    name: "Head Hunters",
    colour: "green",
    fighters: troop("Hunter", "soldier", "bowman")(9, [9, 3], [15, 3], [12, 2], [12, 5], [7, 5]),
  },
  feats: [drawFire("Golem", 7), lose(1)],
};

export const VETERAN_RUNGS: readonly Rung[] = [FATE, FINISH, COVER, SCREEN];
