import { expect, test } from "vitest";
import { scoreOf } from "../../../src/might/rules/victory";
import { position, refusalOf, soldier } from "./position";

const cast = { a1: soldier(5, [12, 14]), b1: soldier(1, [12, 10]) };
const duel = () => position(cast, { shrines: [[12, 12]] });
const wipeOut = () =>
  duel()
    .activate("a1", { roll: 1 })
    .attack("b1", { roll: [6] });

test("Finish now scores what idling through the remaining rounds would", () => {
  const idled = wipeOut().idle().idle().idle().idle();
  expect(scoreOf(idled.state)).toEqual({ A: 11, B: 6 });
  for (const game of [wipeOut(), wipeOut().end()]) {
    game.send({ kind: "finish" });
    expect(game.state).toMatchObject({ round: 4, fate: idled.state.fate, step: idled.state.step });
    expect(game.events.filter(({ kind }) => kind === "fate-gained")).toHaveLength(3);
    expect(game.events.at(-1)).toMatchObject({ kind: "game-over", winner: "A", score: { A: 11, B: 6 } });
  }
});

test("Finish now is refused while both sides stand", () => {
  expect(refusalOf(() => duel().send({ kind: "finish" }))?.code).toBe("both-sides-stand");
});

test("a side that concedes loses, whatever the score and whoever's turn it is", () => {
  const openRoll = duel().activate("a1", { roll: 1 }).rollAttack("b1", [6]);
  for (const game of [wipeOut(), openRoll, duel().idle(), position(cast, { start: "setup" })])
    expect(game.send({ kind: "concede", side: "A" }).state.step).toEqual({
      kind: "over",
      winner: "B",
      conceded: "A",
    });
});

test("a game that is over can't be conceded", () => {
  const game = duel().send({ kind: "concede", side: "B" });
  expect(refusalOf(() => game.send({ kind: "concede", side: "A" }))).toEqual({
    code: "not-now",
    step: "over",
  });
});
