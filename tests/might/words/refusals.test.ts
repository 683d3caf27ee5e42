import { expect, test } from "vitest";
import { plain } from "../../../src/base/words/phrase";
import { QUICK_SETUP } from "../../../src/might/content/setup";
import { CLASS_NAMES } from "../../../src/might/rules/classes";
import type { Refusal } from "../../../src/might/rules/refusal";
import { setupRefusals } from "../../../src/might/rules/start";
import { explain, explainSetup } from "../../../src/might/words/refusals";
import { circle, gunner, monster, soldier, stateAt, warband, warrior } from "../rules/position";
import { STATE } from "./game";

const building = { piece: circle("solid", 5, 5, 1) };

type Example<Code> = [
  facts: Omit<Extract<Refusal, { code: Code }>, "code">,
  rule: string | null,
  words: string,
];

const EXAMPLES: { [Code in Refusal["code"]]: Example<Code> } = {
  "bad-option": [
    { problem: { code: "out-of-bounds", option: "rounds" } },
    "M14",
    "Rounds must be a whole number from 1 to 20",
  ],
  "bad-warband": [{ side: "B", problems: [{ code: "no-fighters" }] }, "M2", "Invaders: A warband needs"],
  "bad-terrain": [{ problems: [{ code: "unsound-piece", piece: 0 }] }, "M7", "piece 1"],
  "not-now": [{ step: "attack-roll" }, "M12", "Settle the attack first"],
  "no-such-fighter": [{ fighter: "z9" }, null, "“z9”"],
  "not-your-fighter": [{ fighter: "a1", side: "B" }, "M16", "with Invaders, and Hero"],
  killed: [{ fighter: "a1" }, "M32", "Hero has been killed"],
  "off-board": [{}, "M19", "base must stay on the board"],
  "shrine-too-close": [{ shrine: 2, distance: 6 }, "M8", "6.0″ from shrine 2"],
  "shrine-in-terrain": [building, "M8", "in the building"],
  "twin-refused": [
    { at: { x: 5, y: 5 }, refusal: { code: "shrine-in-terrain", ...building } },
    "H7",
    "Its twin",
  ],
  "no-such-edge": [{}, "M9", "north, east, south or west"],
  "outside-zone": [{ fighter: "a1", edge: "east" }, "M9", "within 6″ of the east edge"],
  overlaps: [{ fighter: "a1", obstacle: { fighter: "a2" } }, "M19", "Hero would overlap Dragon"],
  "not-deployed": [{ fighters: ["a1", "a2"] }, "M9", "Hero and Dragon must"],
  "no-distance": [{}, "M18", "already there"],
  "path-blocked": [{ obstacle: building }, "M19", "blocked by the building"],
  "too-far": [{ inches: 4.01, needed: 3, left: 2 }, "M18", "4.1″ and needs 3 actions, with only 2 left"],
  "moved-after-attack": [{}, "M17", "can't move after attacking"],
  "already-activated": [{ fighter: "a1" }, "M16", "Hero has already activated"],
  "no-actions": [{}, "M17", "no actions left"],
  "cannot-defend": [{ fighter: "b2" }, "M33", "Only Warriors, Berserkers, Monsters and Mechs"],
  "both-sides-stand": [{}, "M16", "Both sides still have fighters"],
  "not-an-enemy": [{ fighter: "a2" }, "M23", "Dragon is not an enemy"],
  "one-target": [{ fighter: "a1" }, "M25", "Only Gunners and Mechs"],
  "already-attacked": [{ target: "a1" }, "M25", "Hero has already been attacked"],
  hidden: [{ target: "b1", obstacles: [building, building] }, "M21", "hidden behind the building."],
  "cannot-shoot": [{ fighter: "a5", distance: 0.06 }, "M24", "can't shoot, since no Warrior can"],
  "not-closest": [{ target: "b1", closer: "b3" }, "M23", "Sneak 1 is closer than Overlord"],
  "out-of-range": [{ target: "b1", distance: 12.01, range: 12 }, "H1", "12.1″ away"],
  "bad-dice": [{ dice: 5, left: 3 }, "M25", "from 1 to 3 dice, not 5"],
  "bad-missions": [{ least: 1, most: 6 }, "S1", "Pick from 1 to 6 missions"],
  "bad-landing-marker": [{ markers: [1, 4] }, "S14", "12″ from your own edge: shrine 1 or 4"],
  "bad-marks": [{ allowed: ["a1", "a2"] }, "S10", "once each: Hero and Dragon"],
  "bad-loot": [{ allowed: [2] }, "S12", "two rounds running can be looted: shrine 2"],
  "no-fate": [{ side: "B" }, "M11", "no Fate left for Invaders"],
  "fate-in-set-up": [{}, "M8", "during set-up"],
  "no-such-die": [{}, "M11", "not part of this roll"],
  "not-your-choice": [{ chooser: "B" }, "M13", "Only Invaders"],
  "action-die-used": [{}, "M12", "before the first action"],
  "already-rerolled": [{}, "M11", "only once"],
  "natural-one": [{}, "M12", "natural 1 always misses"],
};

test.each(Object.entries(EXAMPLES))("%s gives its cause and its rule", (code, [facts, rule, words]) => {
  const said = explain({ code, ...facts } as Refusal, { ...STATE, round: 1 });
  expect(plain(said.phrase)).toContain(words);
  expect(said.rule).toBe(rule);
});

test("a shrine off the board is not told about bases", () => {
  const placing = { ...STATE, step: { kind: "shrine", side: "A" } } as const;
  expect(explain({ code: "off-board" }, placing)).toEqual({
    phrase: ["A shrine must stand on the board."],
    rule: "M8",
  });
});

test("every fault in a set-up is told, with the side at fault", () => {
  const A = warband(monster(60), monster(50), monster(0));
  const setup = { ...QUICK_SETUP, warbands: { ...QUICK_SETUP.warbands, A } };
  const sayings = setupRefusals(setup).flatMap((refusal) => explainSetup(refusal, setup));
  expect(sayings.map((said) => plain(said.phrase))).toEqual([
    expect.stringMatching(/^Warband: .+ whole number of 1 or more for Might, not 0\.$/),
    "Warband: The warband costs 110 points, 10 over the limit of 100.",
    "Warband: There are 3 Rare fighters, and the most allowed is 2.",
    "Warband: At least half the fighters must be Basic: that takes 2, and the warband has none.",
  ]);
});

const UNSKILLED = { name: "Imp", rarity: "basic", speed: 2 } as const;
const REWRITTEN = stateAt(
  { a1: warrior(5, [5, 5]), a2: gunner(5, [9, 5]), b1: soldier(5, [5, 20]) },
  {
    options: {
      classes: Object.fromEntries(CLASS_NAMES.map((id) => [id, UNSKILLED])),
      deployDepth: 4.5,
      range: 12,
    },
  },
);

test.each<[Refusal, string, string]>([
  [{ code: "cannot-defend", fighter: "a1" }, "H1", "a1 can't defend. Under these rules, no class can."],
  [{ code: "cannot-defend", fighter: "b1" }, "M33", "no class can."],
  [{ code: "one-target", fighter: "a2" }, "H1", "no class can attack a second enemy."],
  [{ code: "cannot-shoot", fighter: "b1", distance: 3 }, "H1", "b1 can't shoot, since no Imp can."],
  [{ code: "out-of-range", target: "b1", distance: 14, range: 8 }, "H1", "this class's shots reach 8″"],
  [{ code: "out-of-range", target: "b1", distance: 14, range: 12 }, "M24", "shots in this game reach 12″"],
  [{ code: "outside-zone", fighter: "a1", edge: "east" }, "H8", "within 4.5″ of the east edge"],
  [{ code: "too-large-to-deploy", side: "A", edge: "east" }, "H2", "too large to deploy"],
  [
    { code: "bad-warband", side: "A", problems: [{ code: "too-many-rare", rare: 1, limit: 0 }] },
    "H2",
    "There is 1 Rare fighter, and the most allowed is 0.",
  ],
])("under rewritten rules, %o cites %s", (refusal, rule, words) => {
  const said = explain(refusal, REWRITTEN);
  expect(plain(said.phrase)).toContain(words);
  expect(said.rule).toBe(rule);
});
