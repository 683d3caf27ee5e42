import { describe, expect, test } from "vitest";
import { plain } from "../../../src/base/words/phrase";
import { accountInWords, type Facts } from "../../../src/base/words/review/account";
import { swingInWords } from "../../../src/base/words/review/swing";
import { playOf as gridPlayOf } from "../../../src/grid/review/play";
import { reasonFor as gridReason } from "../../../src/grid/review/reason";
import { played as gridPlayed } from "../../../src/grid/review/rehearsal";
import { playOf } from "../../../src/might/review/plays/play";
import { reasonFor } from "../../../src/might/review/plays/reason";
import { played } from "../../../src/might/review/plays/rehearsal";
import type { Command } from "../../../src/might/rules/command";
import type { State } from "../../../src/might/rules/state";
import { figure, stateAt as gridState } from "../../grid/rules/position";
import { box, soldier, stateAt, warrior, type Cast, type Scene } from "../../might/rules/position";

const END: Command = { kind: "end" };
const to = (x: number, y: number): Command => ({ kind: "move", path: [{ x, y }] });
const acting = (cast: Cast, face: number, scene?: Scene): State =>
  played(stateAt(cast, scene), { kind: "activate", fighter: "a1" }, face).state;
const why = (view: State, worse: Command[], better: Command[]): string =>
  plain(reasonFor({ view, side: "A", played: worse, better }, "past"));

describe("a reason in Might", () => {
  const FAR = { b1: warrior(5, [23, 1]) };

  test("names a shrine that was missed or left, but only while shrines pay", () => {
    const scene = { shrines: [[4, 16]] } as const;
    const near = { a1: warrior(5, [4, 22]), ...FAR };
    expect(why(acting(near, 2, scene), [END], [to(4, 19), END])).toBe(
      "Shrine 1 was within reach, and worth 1 Fate next round.",
    );
    expect(why(acting({ a1: warrior(5, [4, 19]), ...FAR }, 2, scene), [to(4, 22), END], [END])).toBe(
      "a1 alone held shrine 1, worth 1 Fate next round, and the move left it.",
    );
    expect(why(acting(near, 2, { ...scene, round: 4 }), [END], [to(4, 19), END])).toContain("no one thing");
  });

  test("names a danger, but not from an enemy that will never act again", () => {
    const terrain = [box("solid", [0, 10], [10, 11])];
    const cast = (activated: boolean) => ({
      a1: warrior(1, [12, 22]),
      b1: soldier(8, [5, 1], { activated }),
    });
    const [open, hidden] = [
      [to(20, 14), END],
      [to(5, 22), END],
    ];
    expect(why(acting(cast(false), 6, { terrain, round: 4 }), open, hidden)).toMatch(
      /^Where a1 stopped, b1 had 97% to kill it; in the better place (the worst was \d+%|nobody could attack it)\.$/,
    );
    expect(why(acting(cast(true), 6, { terrain, round: 4 }), open, hidden)).toContain("no one thing");
  });

  test("prices a kill and Fate by the rules in force", () => {
    const cast = { a1: soldier(8, [12, 14]), b1: soldier(1, [12, 4]) };
    const shoot: Command = { kind: "attack", target: "b1", dice: 1 };
    expect(why(acting(cast, 1, { options: { killVp: 5 } }), [END], [shoot])).toContain("83% for 5 VP");
    expect(why(acting(cast, 1, { options: { killVp: 0 } }), [END], [shoot])).toContain("83% to kill");
    expect(why(acting(cast, 1, { fate: { A: 2 } }), [{ kind: "raise", die: 0 }, shoot], [shoot])).toBe(
      "The better play kept 1 more Fate, worth 1 VP at the end.",
    );
  });

  test("counts the shrines by each edge", () => {
    const start = stateAt({ a1: soldier(5), b1: soldier(5) }, { start: "setup" });
    const shrines = [12, 4, 20].map((x) => ({ x, y: x === 12 ? 12 : 3 }));
    const view: State = { ...start, shrines, step: { kind: "edge", side: "A" } };
    expect(why(view, [{ kind: "pick-edge", edge: "south" }], [{ kind: "pick-edge", edge: "north" }])).toBe(
      "In shrines within reach of deployment, the north edge had 2 against the enemy's 0, and the south 0 against the enemy's 2.",
    );
  });

  test("tells two deployments apart", () => {
    const start = stateAt({ a1: soldier(5), b1: soldier(5) }, { shrines: [[4, 16]] });
    const view: State = { ...start, round: 0, step: { kind: "deploy", side: "A" } };
    const at = (x: number): Command[] => [
      { kind: "deploy", places: { a1: { x, y: 19 } } },
      { kind: "confirm-deployment" },
    ];
    expect(why(view, at(20), at(4))).toBe(
      "A deployment within reach of shrine 1 would have earned Fate from the first round.",
    );
    expect(why(view, at(12), at(20))).toBe(
      "The greatest change was to a1, which stood 8.0″ away, towards the east.",
    );
    expect(plain(playOf(view, at(4)).words)).toBe(
      "Deploy within reach of shrine 1, with a1 4.0″ from the west edge.",
    );
  });

  test("comes with a play that a board can draw", () => {
    const view = acting({ a1: soldier(8, [12, 20]), b1: soldier(1, [12, 4]) }, 3, { shrines: [[12, 15]] });
    const play = playOf(view, [to(12, 18), { kind: "attack", target: "b1", dice: 2 }]);
    expect(play).toMatchObject({ unit: "a1", target: "b1", paths: [[{ y: 20 }, { y: 18 }]] });
    expect(plain(play.words)).toBe("a1: move 2.0″ to shrine 1 and shoot b1 with 2 dice.");
  });
});

test("a reason on the grid gives the odds of the attack that was missed", () => {
  const start = gridState({ a1: figure([0, 0], { attack: 2 }), b1: figure([1, 0], { defence: 2, life: 1 }) });
  const view = gridPlayed(start, { kind: "roll-off" }, [1, 2]).state;
  const better = [
    { kind: "activate", figure: "a1" },
    { kind: "attack", target: "b1" },
  ] as const;
  expect(plain(gridReason({ view, side: "A", played: [{ kind: "pass" }], better }, "past"))).toBe(
    "b1 had life 1 and was within reach of a1: 42% to slay.",
  );
});

test("a reason on the grid tells of a target that was scoring, though another was easier", () => {
  const cast = {
    a1: figure([0, 0], { attack: 2, range: 3 }),
    b1: figure([3, 0], { defence: 2, life: 1 }),
    b2: figure([0, 3], { defence: 1, life: 1 }),
  };
  const view = gridPlayed(gridState(cast, { objectives: [[4, 1]] }), { kind: "roll-off" }, [1, 2]).state;
  const attacking = (target: string) =>
    [
      { kind: "activate", figure: "a1" },
      { kind: "attack", target },
    ] as const;
  expect(
    plain(gridReason({ view, side: "A", played: attacking("b2"), better: attacking("b1") }, "past")),
  ).toBe("b1 was scoring, had life 1 and was within reach of a1: 42% to slay, against 58% to slay b2.");
});

test("two line-ups on the same squares are told apart, with a reason", () => {
  const cast = {
    a1: figure([0, 11], { speed: 2, life: 8 }),
    a2: figure([1, 11], { speed: 9 }),
    b1: figure([0, 0]),
  };
  const start = gridState(cast, { objectives: [[1, 5]] });
  const view = { ...start, round: 0, step: { kind: "deploy", side: "A" } } as const;
  const lineUp = (a1: number, a2: number) =>
    [{ kind: "deploy", places: { a1: { x: a1, y: 10 }, a2: { x: a2, y: 10 } } }] as const;
  expect(plain(gridPlayOf(view, lineUp(11, 1)).words)).toBe("Deploy with a1 at column 12, row 11.");
  expect(plain(gridReason({ view, side: "A", played: lineUp(11, 1), better: lineUp(1, 11) }, "past"))).toBe(
    "In the better deployment a1 was 2 moves from an objective, against 5.",
  );
});

const sides = {
  names: { A: { player: "Ash", warband: "" }, B: { player: "Birch", warband: "" } },
  colours: stateAt({}).colours,
};

describe("the paragraph", () => {
  const told = (causes: Partial<Facts["causes"]>, more: Partial<Facts> = {}): string =>
    plain(
      accountInWords({
        sides,
        causes: { matchUp: 0, setUp: 0, dice: 0, play: 0, unexplained: 0, other: 0, ...causes },
        faults: 0,
        winner: "B",
        begun: true,
        prepared: false,
        concededAt: null,
        secrets: false,
        ...more,
      }),
    );

  test("names the greatest cause, and its whole numbers come to 100", () => {
    expect(told({ matchUp: -0.124, setUp: -0.084, dice: 0.136, play: -0.428 })).toBe(
      "The play won it for Birch. Between equal players, the match-up gives Birch about 62 wins in 100. " +
        "The set-up added 8, the dice took away 14 and the play added 44.",
    );
  });

  test("owns up to what it can't explain", () => {
    expect(told({ dice: -0.1, unexplained: -0.4 })).toMatch(
      /^No one thing won it for Birch\..* Another 40 came/,
    );
  });

  test("does not hide that the winner played worse", () => {
    expect(told({ dice: -0.5 }, { faults: 0.3 })).toMatch(
      /^The dice won it.* The mistakes of Birch were the costlier/,
    );
  });

  test("speaks of an unfinished game as unfinished", () => {
    expect(told({ setUp: 0.3 }, { winner: null })).toMatch(/^The set-up put Ash ahead\./);
    expect(told({ dice: 0.02 }, { winner: null })).toMatch(/^The game is still open\./);
    expect(told({}, { winner: null, begun: false })).toMatch(/^The battle has not begun\./);
  });

  test("does not credit a concession to the play", () => {
    expect(told({ dice: 0.1, other: -0.6 }, { concededAt: 0.6 })).toMatch(
      /^The game was not yet lost\..*played much better\. Ash conceded with a chance of 60%\.$/,
    );
  });
});

test("a swing's parts are told for whoever gained", () => {
  const swing = { change: -0.09, dice: -0.12, decision: 0.03, loss: { A: 0, B: 0.05 } };
  expect(plain(swingInWords(sides, { kind: "activation" }, swing))).toBe(
    "Birch up 9 wins in 100: 12 from the dice, 3 lost to the play. Master's play was worth 5 wins in 100 more to Birch.",
  );
});
