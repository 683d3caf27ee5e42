import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { withSeats, type Seats } from "../../../src/base/match/seats";
import type { Verdict } from "../../../src/base/review/analysis";
import { plain } from "../../../src/base/words/phrase";
import { mightComputer } from "../../../src/might/bots/bots";
import type { MissionPick } from "../../../src/might/missions/mission";
import { mightCoach } from "../../../src/might/review/coach";
import type { Command } from "../../../src/might/rules/command";
import { might, type Might } from "../../../src/might/rules/game";
import type { State } from "../../../src/might/rules/state";
import { startAt } from "../../../src/might/store/puzzles/start";
import { explain } from "../../../src/might/words/refusals";
import { answer } from "../../../src/shared/session/answer";
import { hintFor } from "../../../src/shared/session/hint";
import type { Counsel, Request } from "../../../src/shared/session/question";
import { createSession, send, type AnySelection } from "../../../src/shared/session/session";
import { createTutor, PATIENCE } from "../../../src/shared/session/tutor";
import { position, setupOf, soldier, type Scene } from "../../might/rules/position";

const END: Command = { kind: "end" };
const SHOOT: Command = { kind: "attack", target: "b1", dice: 5 };
const FUTILE: Command = { ...SHOOT, dice: 1 };

/** The game's last activation, a point behind: a kill wins and anything else loses, whatever the weights. */
function lastChance(scene: Scene = {}): State {
  const cast = {
    a1: soldier(5, [12, 20]),
    b1: soldier(3, [12, 10], { activated: true }),
    b2: soldier(5, [2, 2], { activated: true }),
  };
  return position(cast, { round: 4, fate: { A: 0, B: 1 }, ...scene }).activate("a1", { roll: 5 }).state;
}

interface Table {
  readonly state?: State;
  readonly seed?: number;
  readonly seats?: Seats;
  readonly warn?: Counsel<Might>["warn"];
}

function tutored({ state = lastChance(), seed = 1, seats = { A: null, B: "novice" }, warn }: Table = {}) {
  const heard: unknown[] = [];
  function ask(request: Request<Might>): Promise<unknown> {
    const said = answer(mightComputer, mightCoach, request);
    heard.push([request, said]);
    return Promise.resolve(said);
  }
  const counsel = {
    think: (question) => ask({ ...question, seed: 1 }),
    warn: warn ?? ask,
    weigh: () => Promise.resolve([]),
  } as Counsel<Might>;
  const empty: AnySelection = { hint: false, notice: null };
  const session = createSession(
    { game: might, automatic: () => null, save: vi.fn(), explain, empty, ...counsel },
    withSeats(startAt(setupOf(), state, seed), seats),
  );
  const tutor = createTutor(session);
  return {
    session,
    tutor,
    heard,
    stop: tutor.follow(),
    played: () => session.match.getState().match.moments.map(({ entry }) => entry.command),
    async tries(command: Command, then?: () => void): Promise<Verdict<Might> | null> {
      send(session, command, then);
      await vi.advanceTimersByTimeAsync(0);
      return tutor.getState().warning;
    },
  };
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test("a blunder waits unrolled, with a reason, until the player goes on", async () => {
  const { tutor, tries, played } = tutored();
  const then = vi.fn();
  expect(plain((await tries(FUTILE, then))!.reason)).toContain("b1");
  expect([played(), then.mock.calls]).toEqual([[], []]);
  tutor.goOn();
  tutor.goOn();
  expect([played(), then.mock.calls.length]).toEqual([[FUTILE], 1]);
});

test("a sound command is played with no word, even in place of one that was warned of", async () => {
  const { tries, played } = tutored();
  expect(await tries(END)).not.toBeNull();
  expect(await tries(SHOOT)).toBeNull();
  expect(played()).toEqual([SHOOT]);
});

test("a double press neither plays twice nor overrules a warning", async () => {
  for (const [command, expected] of [
    [SHOOT, [SHOOT]],
    [END, []],
  ] as const) {
    const { session, tries, played, heard } = tutored();
    send(session, command);
    await tries(command);
    await tries(command);
    expect([played(), heard.length]).toEqual([expected, 1]);
  }
});

test.each(["think again", "hint", "undo", "switch off"])("a warning is dropped by: %s", async (way) => {
  const { session, tutor, tries, played, stop } = tutored();
  session.match.send({ kind: "move", path: [{ x: 12, y: 19 }] });
  expect(await tries(END)).not.toBeNull();
  if (way === "think again") tutor.thinkAgain();
  if (way === "hint") session.selection.setState({ hint: true });
  if (way === "undo") session.match.undo();
  if (way === "switch off") stop();
  expect(tutor.getState()).toMatchObject({ held: null, warning: null });
  tutor.goOn();
  expect(played()).not.toContainEqual(END);
});

test("an answer that comes after an undo plays nothing", async () => {
  const { session, played } = tutored();
  session.match.send({ kind: "move", path: [{ x: 12, y: 19 }] });
  send(session, { ...SHOOT, dice: 4 });
  session.match.undo();
  await vi.runAllTimersAsync();
  expect(played()).toEqual([]);
});

test("real dice are asked for only after the warning", async () => {
  const { session, tutor, tries } = tutored();
  session.match.setDice("real");
  await tries(FUTILE);
  expect(session.match.roll.getState()).toBeNull();
  tutor.goOn();
  expect(session.match.roll.getState()?.command).toEqual(FUTILE);
});

test("a refusal is the engine's to explain, at once", () => {
  const { session, heard } = tutored();
  send(session, { ...SHOOT, dice: 6 });
  expect([session.selection.getState().notice === null, heard]).toEqual([false, []]);
});

test("if its worker fails, the command is played and the cause is told", async () => {
  const { tutor, tries, played } = tutored({ warn: () => Promise.reject(new Error("worker lost")) });
  await tries(END);
  expect([played(), tutor.getState().fault]).toEqual([[END], "worker lost"]);
});

test("if its worker hangs, play waits for it only once", async () => {
  const { session, tries, played } = tutored({ warn: () => new Promise(vi.fn()) });
  await tries({ kind: "move", path: [{ x: 12, y: 19 }] });
  expect(played()).toEqual([]);
  await vi.advanceTimersByTimeAsync(PATIENCE);
  send(session, END);
  expect(played().map(({ kind }) => kind)).toEqual(["move", "end"]);
});

describe("the hint and the tutor leak nothing", () => {
  const FIRST: MissionPick[] = [{ name: "sabotage" }, { name: "hold-out" }];
  const SECOND: MissionPick[] = [{ name: "no-quarter" }, { name: "assassination" }];
  const PEOPLE: Seats = { A: null, B: null };
  const secret = (A: MissionPick[], B: MissionPick[]): State =>
    lastChance({
      options: { missions: "competitive", standardVp: true },
      shrines: [[12, 12]],
      missions: { A, B },
    });

  /** All that the worker was told, and all that it said. */
  async function counselAt(table: Table): Promise<unknown[]> {
    const { session, tries, heard } = tutored(table);
    await hintFor(session.match, "A", session.host.think);
    await tries(FUTILE);
    expect(heard).toHaveLength(2);
    return heard;
  }

  test("of the dice", async () => {
    expect(await counselAt({ seed: 1 })).toEqual(await counselAt({ seed: 2 }));
  });

  test("of the computer's missions, though they use the player's own", async () => {
    const told = await counselAt({ state: secret(FIRST, FIRST) });
    expect(await counselAt({ state: secret(FIRST, SECOND) })).toEqual(told);
    expect(await counselAt({ state: secret(SECOND, FIRST) })).not.toEqual(told);
  });

  test("of either side's missions, with two people at the screen", async () => {
    const told = await counselAt({ state: secret(FIRST, FIRST), seats: PEOPLE });
    expect(await counselAt({ state: secret(SECOND, SECOND), seats: PEOPLE })).toEqual(told);
  });
});
