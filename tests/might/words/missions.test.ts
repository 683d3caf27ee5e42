import { expect, test } from "vitest";
import { rulesOf } from "../../../src/base/words/book/book";
import { plain } from "../../../src/base/words/phrase";
import { MISSION_NAMES, missionsFrom, type Reason } from "../../../src/might/missions/mission";
import type { Event } from "../../../src/might/rules/event";
import { defaultOptions } from "../../../src/might/rules/options";
import type { State } from "../../../src/might/rules/state";
import { changedOptions, draftOf, optionsOf, withMissions } from "../../../src/might/store/options-draft";
import { adviceInWords } from "../../../src/might/words/advice";
import { MISSIONS_BOOK } from "../../../src/might/words/book/missions";
import { narrate } from "../../../src/might/words/events";
import { missionCard } from "../../../src/might/words/mission-cards";
import { reasonInWords } from "../../../src/might/words/mission-scoring";
import { positionInWords } from "../../../src/might/words/screen-reader";
import { STATE } from "./game";

const options = defaultOptions("competitive");
const state: State = { ...STATE, options };

test.each<[string, Event]>([
  ["Secret missions are chosen for Invaders.", { kind: "missions-picked", side: "B", picks: null }],
  [
    "Invaders will play Looters (primary) and Claim LZ at shrine 2.",
    { kind: "missions-picked", side: "B", picks: [{ name: "looters" }, { name: "claim-lz", marker: 2 }] },
  ],
  ["Revealed: Looters, a mission of Invaders.", { kind: "mission-revealed", name: "looters", attacker: "B" }],
  [
    "Assassination (Invaders): +1 VP for Dragon Temple. Marked leader Hero still alive.",
    {
      kind: "mission-scored",
      name: "assassination",
      attacker: "B",
      scoring: { round: 4, side: "A", vp: 1, reason: { kind: "leader-alive", fighter: "a1" } },
    },
  ],
  [
    "Sabotage (Invaders): 3 counters on shrines 1 and 4; none stripped so far.",
    { kind: "counters-changed", attacker: "B", counters: [4, 1, 4], stripped: 0 },
  ],
  ["Marked by Invaders: Hero and Dragon.", { kind: "marked", side: "B", fighters: ["a1", "a2"] }],
  ["Marked by Invaders: nobody.", { kind: "marked", side: "B", fighters: [] }],
  ["Looted by Invaders, and gone for good: shrine 3.", { kind: "looted", side: "B", markers: [3] }],
  ["Nothing is looted by Invaders.", { kind: "looted", side: "B", markers: [] }],
  [
    "Victory for Invaders: level at 9 VP, but with more from their own primary mission.",
    { kind: "game-over", winner: "B", conceded: null, score: { A: 9, B: 9 } },
  ],
  [
    "The game is a draw, at 9 VP each, and level on primary missions.",
    { kind: "game-over", winner: "draw", conceded: null, score: { A: 9, B: 9 } },
  ],
])("%s", (line, event) => {
  expect(plain(narrate(event, state)!.phrase)).toBe(line);
});

test.each<[string, Reason]>([
  ["24 points of enemies killed, at 10 a VP", { kind: "killed", cost: 24 }],
  ["Controls shrines 1 and 3", { kind: "controlled", markers: [1, 3] }],
  ["Landing zone overrun, by 30 points to 12", { kind: "overrun", attackers: 12, defenders: 30 }],
  ["2 counters stripped", { kind: "counters-stripped" }],
])("%s", (line, reason) => {
  expect(plain(reasonInWords({ round: 5, side: "A", vp: 2, reason }, state))).toBe(line);
});

test("a card gives this game's numbers", () => {
  const odd = { ...options, points: 150, landingRadius: 4.5, rounds: 2 };
  expect(missionCard("claim-lz", odd).attacker).toContain("every 15 points of fighters wholly within 4.5″");
  expect(missionCard("looters", odd).revealed).toContain("this game ends before round 3");
});

test("the book runs from S1 to S15, and each card names its own rule", () => {
  const rules = rulesOf(MISSIONS_BOOK);
  expect(rules.map(({ id }) => id)).toEqual(Array.from({ length: 15 }, (_, index) => `S${index + 1}`));
  const cards = MISSION_NAMES.map((name) => missionCard(name, options));
  expect(rules.slice(9)).toMatchObject(cards.map(({ rule, title }) => ({ id: rule, title })));
});

test("an account tells Command and marks, but only in a game with missions", () => {
  const dragon = STATE.fighters[1]!;
  const missions = missionsFrom([{ name: "assassination" }], "B", true).map((each) => ({
    ...each,
    marks: [dragon.id],
  }));
  expect(positionInWords(STATE, dragon)).not.toContain("leader");
  expect(positionInWords(state, dragon)).toContain("leader of Command 3, not yet");
  expect(positionInWords({ ...state, missions }, dragon)).toContain("Command 3, marked for Assassination");
});

test("advice prices Fate in VP only when Fate scores", () => {
  const die = (face: number) => ({ face, raises: 0, rerolled: false });
  const step = {
    kind: "roll-off",
    dice: { A: die(3), B: die(3) },
    chooser: "A",
    tieAccepted: false,
  } as const;
  const advice = (standardVp: boolean) =>
    plain(
      adviceInWords([{ kind: "raise", die: 0 }], { ...state, step, options: { ...options, standardVp } }),
    );
  expect(advice(false)).toMatch(/: 1\sFate\.$/);
  expect(advice(true)).toMatch(/: 1\sFate, 1\sVP\.$/);
});

test("missions move the rounds between their defaults, unless they were changed", () => {
  const on = withMissions(draftOf(STATE.options), "themed");
  expect(optionsOf(on)).toEqual(defaultOptions("themed"));
  expect(changedOptions(optionsOf(on))).toEqual([]);
  expect(changedOptions(optionsOf({ ...on, rounds: "4" }))).toEqual(["rounds"]);
  expect(withMissions({ ...on, rounds: "7" }, "none").rounds).toBe("7");
});

test("no hidden option is left to stop a game without missions", () => {
  const spoilt = { ...draftOf(options), share: "lots", standardVp: true };
  expect(optionsOf(withMissions(spoilt, "none"))).toEqual(STATE.options);
  expect(withMissions(spoilt, "themed").share).toBe("lots");
});
