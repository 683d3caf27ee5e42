import { expect, test, vi } from "vitest";
import { openMatch } from "../../../src/base/match/match";
import { fighterOf, standing } from "../../../src/might/rules/fighters";
import { might, type Might } from "../../../src/might/rules/game";
import { dropEarly, needsRealDie } from "../../../src/might/store/early-drop";
import { openSession } from "../../../src/might/store/session";
import { send, viewOf } from "../../../src/shared/session/session";
import { setupOf, soldier, stateAt } from "../rules/position";

const START = { x: 12, y: 16 };
const GOAL = { x: 17, y: 16 };

function opened() {
  const state = stateAt({ a1: soldier(5, [12, 16]), b1: soldier(5, [12, 8]) });
  const match = openMatch<Might>({
    id: "game",
    game: might.id,
    revision: might.revision,
    dice: { mode: "real", seed: 1 },
    setup: setupOf({}),
    opening: { state, events: [] },
    entries: [],
  });
  const session = openSession(match, vi.fn());
  const [own, enemy] = standing(state);
  async function keyIn(face: number) {
    session.match.keyIn([face]);
    await Promise.resolve();
    return fighterOf(viewOf(session), "a1").at;
  }
  return { session, own: own!, enemy: enemy!, keyIn };
}

test("only a fighter that can activate with a real die is dropped early", () => {
  const { session, own, enemy } = opened();
  expect([needsRealDie(session, own), needsRealDie(session, enemy)]).toEqual([true, false]);
  session.match.load([4]);
  expect(needsRealDie(session, own)).toBe(false);
  session.match.load([]);
  session.match.setDice("seeded");
  expect(needsRealDie(session, own)).toBe(false);
});

test("the fighter moves once a die that is high enough is keyed in", async () => {
  const { session, own, keyIn } = opened();
  dropEarly(session, own, GOAL);
  expect(await keyIn(4)).toEqual(GOAL);
  expect(viewOf(session).step).toMatchObject({ kind: "act", activation: { spent: 3 } });
});

test("on a die that is too low it stays, with its actions, and says why", async () => {
  const { session, own, keyIn } = opened();
  dropEarly(session, own, GOAL);
  expect(await keyIn(2)).toEqual(START);
  expect(viewOf(session).step).toMatchObject({ kind: "act", activation: { spent: 0 } });
  expect(session.selection.getState().notice?.phrase.at(-1)).toContain("has not moved");
});

test("cancelling the die forgets the drop", async () => {
  const { session, own, keyIn } = opened();
  dropEarly(session, own, GOAL);
  session.match.cancelRoll();
  await Promise.resolve();
  send(session, { kind: "activate", fighter: own.id });
  expect(await keyIn(6)).toEqual(START);
});

test("a drop off the board asks for nothing", () => {
  const { session, own } = opened();
  dropEarly(session, own, { x: 30, y: 16 });
  expect(session.match.roll.getState()).toBeNull();
});
