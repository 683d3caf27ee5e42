import { archer, captain, dragon, guard, hawk, hound, ranger } from "./company";
import { kill, outEarn, scoreMissions, winBy } from "./feats";
import { BLACK_CITADEL, FROZEN_CROSSROADS, SIEGE_LINES } from "./grounds";
import { troop, type Rung } from "./rung";

const EDGE: Rung = {
  id: "edge",
  title: "The Crossroads",
  story:
    "Four roads meet below the citadel. You are there before the Black Riders, and may choose your ground.",
  idea: {
    name: "Choosing the edge",
    advice: "Shrines pay before anyone moves. Pick the edge from which you can deploy within 3″ of the most.",
    rule: "M9",
  },
  level: "master",
  options: { rounds: 3 },
  battlefield: FROZEN_CROSSROADS,
  shrines: [
    [3.4, 7],
    [3.4, 16.6],
    [12.6, 3.6],
    [13, 20.4],
  ],
  company: [...captain(12), ...ranger(8), ...archer(8), ...archer(8)],
  enemy: {
    name: "Black Riders",
    colour: "pink",
    fighters: [
      ...troop("Black Knight", "berserker", "black-knight")(14),
      ...troop("Rider", "beast", "mounted-knight")(10),
      ...troop("Rider", "beast", "mounted-knight")(10),
      ...troop("Crossbow", "soldier", "crossbow")(10),
      ...troop("Crossbow", "soldier", "crossbow")(10),
    ],
  },
  feats: [outEarn(2), winBy(4)],
};

const MISSION: Rung = {
  id: "mission",
  title: "The Siege Lines",
  story:
    "Five shrines feed the wards on the citadel’s gate. Break them faster than the Legion can mend them.",
  idea: {
    name: "Missions",
    advice:
      "Kills and Fate score nothing here. Sabotage does: have more Might than the enemy at a shrine as each round ends.",
    rule: "S15",
  },
  level: "master",
  options: { rounds: 3 },
  battlefield: SIEGE_LINES,
  shrines: [
    [5.6, 15.8],
    [18.4, 15.8],
    [5.6, 8.2],
    [18.4, 8.2],
  ],
  missions: { A: [{ name: "sabotage" }], B: [{ name: "sabotage" }] },
  company: [
    ...captain(16, [12, 18.6]),
    ...hound(12, [8, 18.6]),
    ...hawk(11, [16, 18.6]),
    ...archer(9, [13.6, 20]),
    ...guard(3, [10, 18.6]),
  ],
  enemy: {
    name: "Iron Legion",
    colour: "silver",
    fighters: [
      ...troop("Walker", "mech", "walker")(14, [12, 4]),
      ...troop("Sapper", "warrior", "gas-mask")(9, [8, 5.4], [16, 5.4]),
      ...troop("Drone", "drone", "spider-bot")(6, [10, 5.4]),
    ],
  },
  feats: [scoreMissions(8), winBy(3)],
};

const CITADEL: Rung = {
  id: "citadel",
  title: "The Black Citadel",
  story: "The flame burns in the Overlord’s courtyard, and the temple’s Dragon has come to carry it home.",
  idea: {
    name: "Who acts first",
    advice:
      "A hit halves a fighter’s Might before it can answer. Activate whoever is about to strike or be struck, and leave the safe ones for last.",
    rule: "M16",
  },
  level: "master",
  options: { startingFateB: 11 },
  battlefield: BLACK_CITADEL,
  shrines: [
    [4.6, 15.6],
    [19.4, 15.6],
    [4.6, 8.4],
    [19.4, 8.4],
  ],
  company: [
    ...dragon(22, [12, 19]),
    ...captain(12, [9.6, 18.6]),
    ...ranger(9, [14.6, 20]),
    ...archer(8, [6, 19], [18, 19]),
  ],
  enemy: {
    name: "Overlord’s Own",
    colour: "blue",
    fighters: [
      ...troop("Overlord", "monster", "overlord")(25, [12, 5]),
      ...troop("Heavy Laser", "gunner", "ray-gun")(12, [9.4, 4]),
      ...troop("Demon", "beast", "demon")(9, [14.4, 5.4]),
      ...troop("Cultist", "soldier", "cultist")(7, [6, 5], [18, 5]),
    ],
  },
  feats: [kill(3), winBy(4)],
};

export const MASTER_RUNGS: readonly Rung[] = [EDGE, MISSION, CITADEL];
