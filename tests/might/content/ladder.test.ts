import { uniq } from "es-toolkit";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { seededRandom } from "../../../src/base/core/dice";
import { LEVELS } from "../../../src/base/core/level";
import type { Result } from "../../../src/base/core/result";
import { openRecord, writeRecord } from "../../../src/base/files/record";
import { branch } from "../../../src/base/match/branch";
import {
  play,
  stateOf,
  withDiceMode,
  withHint,
  withNextDice,
  type Match,
} from "../../../src/base/match/match";
import { seatsOf, withSeats } from "../../../src/base/match/seats";
import { undo } from "../../../src/base/match/undo";
import { mightBots } from "../../../src/might/bots/bots";
import * as feats from "../../../src/might/content/ladder/feats";
import { LADDER } from "../../../src/might/content/ladder/ladder";
import { battleOn, type Rung } from "../../../src/might/content/ladder/rung";
import { hazardIn, meritOf } from "../../../src/might/content/ladder/stars";
import { mightRecords } from "../../../src/might/records";
import type { Command } from "../../../src/might/rules/command";
import type { Event } from "../../../src/might/rules/event";
import { might, type Might } from "../../../src/might/rules/game";
import type { Attack, Die } from "../../../src/might/rules/state";
import { climbOf } from "../../../src/might/store/climb";
import { verdictWords } from "../../../src/might/words/ladder";
import { CATALOGUE } from "../../../src/shared/kit/icons/catalogue";
import { QUICK_ICON_NAMES } from "../../../src/shared/kit/icons/icons";

const FIRST = LADDER[0]!;

function valueOf<T>(result: Result<T, unknown>): T {
  if (!result.ok) throw new Error(JSON.stringify(result.refusal));
  return result.value;
}

function begun(rung: Rung, from: number): Match<Might> {
  let seed = from;
  return battleOn(rung, () => ({ id: "battle", seed: seed++ }));
}

function after(match: Match<Might>, command: Command): Match<Might> {
  return valueOf(play(might, match, command));
}

/** Veteran stands in for Master, whose weights may be trained again. */
function finished(start: Match<Might>): Match<Might> {
  const random = seededRandom(1);
  const enemy = seatsOf(start.record).B === "novice" ? mightBots.novice : mightBots.veteran;
  let match = start;
  for (let state = stateOf(match); state.step.kind !== "over"; state = stateOf(match)) {
    const { side } = might.pending(state);
    const bot = side === "A" ? mightBots.veteran : enemy;
    const commands = side
      ? bot(might.view(state, side), side, random).commands
      : [{ kind: "roll-off" } as const];
    match = commands.reduce(after, match);
  }
  return match;
}

/** The first seed, if any of sixty, whose battle ends so. */
function firstWith(rung: Rung, stars: number): Match<Might> | undefined {
  for (let seed = 0; seed < 60; seed++) {
    const match = finished(begun(rung, seed));
    if (meritOf(rung, match).stars === stars) return match;
  }
  return undefined;
}

test("ten rungs rise from Novice to Master, each with its own ground, enemy and idea", () => {
  // Stars and saved games hold these.
  expect(LADDER.map(({ id }) => id).join()).toBe(
    "shrines,charge,targets,fate,finish,cover,screen,edge,mission,citadel",
  );
  expect(LADDER.map(({ level }) => LEVELS.indexOf(level)).join("")).toBe("0001111222");
  const names = LADDER.flatMap(({ battlefield, enemy, idea }) => [battlefield.name, enemy.name, idea.name]);
  expect(uniq(names)).toHaveLength(30);
  const icons = [...CATALOGUE.map(({ name }) => name), ...QUICK_ICON_NAMES];
  for (const { recruit } of LADDER.flatMap(({ company, enemy }) => [...company, ...enemy.fighters]))
    expect(icons).toContain(recruit.icon);
});

test.each(LADDER)("$id is legal, can be won with three stars, and keeps them as a file", (rung) => {
  const match = firstWith(rung, 3)!;
  expect(seatsOf(match.record)).toEqual({ A: null, B: rung.level });
  const reopened = valueOf(openRecord(mightRecords.schemas, JSON.parse(writeRecord(match.record))));
  expect(reopened.record.battle).toBe(rung.id);
  expect(meritOf(rung, reopened)).toMatchObject({ result: "won", stars: 3, help: null, forfeit: null });
});

test("the choice of edge always falls to the player", () => {
  const rung = LADDER.find(({ id }) => id === "edge")!;
  for (let seed = 0; seed < 8; seed++)
    expect(stateOf(begun(rung, seed)).step).toEqual({ kind: "edge", side: "A" });
});

const START = begun(FIRST, firstWith(FIRST, 3)!.record.dice.seed);
const ROLL: Command = { kind: "roll-off" };
const EDIT: Command = { kind: "edit", edit: { kind: "purse", side: "A", value: 20 } };
const PROPER = seatsOf(START.record);

test.each<[string, Match<Might>, number]>([
  ["a hint", withHint(START), 1],
  ["conceding, and undoing that", undo(after(START, { kind: "concede", side: "A" })), 1],
  ["a take-back", undo(after(START, ROLL)), 1],
  ["an edit, even undone", undo(after(START, EDIT)), 0],
  ["a loaded roll, even taken back", withNextDice(undo(after(withNextDice(START, [6, 1]), ROLL)), []), 0],
  ["a real roll", undo(valueOf(play(might, START, ROLL, false, [6, 1]))), 0],
  ["the computer in the player's seat", withSeats(START, { ...PROPER, A: "veteran" }), 0],
  ["a spell in the enemy's seat", withSeats(after(withSeats(START, { A: null, B: null }), ROLL), PROPER), 0],
  ["a seat changed and put back at once", withSeats(withSeats(START, { A: "master", B: null }), PROPER), 3],
  ["another set-up", { ...START, record: { ...START.record, setup: begun(LADDER[1]!, 0).record.setup } }, 0],
])("what a three-star win earns after %s", (_, start, stars) => {
  const merit = meritOf(FIRST, finished(start));
  expect(merit).toMatchObject({ result: "won", feats: [{ met: true }, { met: true }], stars });
});

test("an undo that unrolls nothing is free", () => {
  const won = finished(START);
  const move = won.moments.findIndex(({ entry }) => entry.command.kind === "move");
  const commands = won.moments.slice(START.moments.length).map(({ entry }) => entry.command);
  const again = commands.reduce(
    (match, command) => after(match.moments.length === move ? undo(after(match, command)) : match, command),
    START,
  );
  expect(again.record.entries.filter(({ kind }) => kind === "undo")).toHaveLength(1);
  expect(meritOf(FIRST, again).stars).toBe(3);
});

test("what would forfeit the stars is told before it does", () => {
  const starts = [
    START,
    withDiceMode(START, "real"),
    withNextDice(START, [6]),
    withSeats(START, { A: null, B: null }),
  ];
  expect(starts.map((match) => hazardIn(FIRST, match))).toEqual([null, "real-dice", "sandbox", "seats"]);
});

test("a loss earns nothing, whatever feats were done, and a branch is no battle", () => {
  const won = finished(START);
  const conceded = after({ ...won, moments: won.moments.slice(0, -1) }, { kind: "concede", side: "A" });
  expect(meritOf(FIRST, conceded)).toMatchObject({ result: "lost", stars: 0, feats: { 0: { met: true } } });
  expect(branch(won, 30, { id: "branch", seed: 1 }).record.battle).toBeUndefined();
});

test("a missed star is named, with what was reached", () => {
  const merit = meritOf(FIRST, firstWith(FIRST, 2)!);
  const { feat, count } = merit.feats.find(({ met }) => !met)!;
  expect(count).toBeLessThan(feat.target);
  expect(verdictWords(merit)).toEqual({
    title: "2 stars",
    detail: `Missed: ${feat.words} (it came to ${count}).`,
  });
});

test("each feat counts only what it names", () => {
  const state = stateOf(START);
  const [ours, theirs] = [state.fighters[0]!.id, state.fighters.at(-1)!.id];
  function attack(by: string, hits: number, more: Partial<Attack> = {}, die: Partial<Die> = {}): Event {
    const facts = { melee: false, distance: 5, attackerMight: 5, targetMight: 5, targetNumber: 4, needs: 4 };
    return {
      kind: "attack-resolved",
      attack: { attacker: by, target: by === ours ? theirs : ours, modifiers: [], ...facts, ...more },
      dice: [{ face: 4, raises: 0, rerolled: false, ...die }],
      hits,
      critical: false,
      mightLeft: 2,
    };
  }
  const charging: Partial<Attack> = { melee: true, modifiers: [{ name: "charge", value: 1 }] };
  const events: Event[] = [
    { kind: "fate-gained", shrines: { A: [1, 2, 3], B: [1] } },
    attack(ours, 1, charging),
    attack(ours, 0, charging, { rerolled: true }),
    attack(theirs, 1, charging, { raises: 1 }),
    attack(ours, 1, { attackerMight: 6 }, { raises: 1 }),
    attack(ours, 1, { attackerMight: 4 }, { rerolled: true }),
    attack(theirs, 0, { attackerMight: 6 }),
    attack(theirs, 1, { modifiers: [{ name: "cover", value: -1 }] }),
  ];
  const { earn, outEarn, charge, outmatch, hitWithFate, shotInTheOpen } = feats;
  const counted = [earn, outEarn, charge, outmatch, hitWithFate, shotInTheOpen].map((feat) =>
    feat(1).count(events, state),
  );
  expect(counted).toEqual([3, 2, 1, 1, 2, 1]);
  expect(["Captain", "Hound"].map((name) => feats.drawFire(name, 1).count(events, state))).toEqual([3, 0]);
  expect([0, 1, 2].map((count) => feats.isMet(feats.lose(1), count))).toEqual([true, true, false]);
});

test("the next battle is the lowest not won, and then the lowest short of a star", () => {
  const stars = new Map([
    ["shrines", 1],
    ["targets", 3],
    ["of-a-later-version", 3],
  ]);
  expect(climbOf(stars)).toMatchObject({ won: 4, possible: 30, next: { id: "charge" } });
  const all = new Map(LADDER.map(({ id }) => [id, 3]));
  expect(climbOf(all).next).toBeUndefined();
  expect(climbOf(all.set("fate", 2)).next?.id).toBe("fate");
});

test("the sample of a battle with a hint still knows both", () => {
  const sample: unknown = JSON.parse(
    readFileSync(new URL("../../saves/battle-1.json", import.meta.url), "utf8"),
  );
  const match = valueOf(openRecord(mightRecords.schemas, sample));
  expect(match.record.battle).toBe("shrines");
  expect(meritOf(FIRST, match)).toMatchObject({ result: null, help: "hint" });
});
