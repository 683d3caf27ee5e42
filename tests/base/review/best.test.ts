import { expect, test } from "vitest";
import { SIDES } from "../../../src/base/core/side";
import { stateOf } from "../../../src/base/match/match";
import { bestOf, NO_DEEDS, recordsOf } from "../../../src/base/review/best";
import { bestFigures } from "../../../src/grid/review/best";
import { bestFighters } from "../../../src/might/review/best";
import { tallyOf } from "../../../src/might/rules/victory";
import { gridGame } from "../../grid/files/played";
import { deployed, playedOn } from "../../might/files/played";

test("deeds add up, damage breaks a tie, and a side that did nothing has no best", () => {
  const units = [
    { id: "a1", side: "A" },
    { id: "a2", side: "A" },
    { id: "a3", side: "A" },
    { id: "b1", side: "B" },
  ] as const;
  const deeds = [
    { ...NO_DEEDS, id: "a1", kills: 1, damage: 2 },
    { ...NO_DEEDS, id: "a2", kills: 1, damage: 1 },
    { ...NO_DEEDS, id: "a2", damage: 2 },
    { ...NO_DEEDS, id: "a3", damage: 9 },
    { ...NO_DEEDS, id: "b1" },
  ];
  expect(bestOf(recordsOf(units, deeds, ({ kills }) => kills))).toMatchObject({
    A: { id: "a2", kills: 1, damage: 3 },
    B: null,
  });
});

test("a lone fighter is credited with all that its side did", () => {
  const lone = { name: "Lone", fighters: [{ name: "Archer", class: "soldier", might: 12 }] } as const;
  const { setup } = deployed().record;
  const totals = [1, 2, 3].map((seed) => {
    const match = playedOn(
      deployed("game", seed, { ...setup, warbands: { ...setup.warbands, A: lone } }),
      seed,
    );
    const end = stateOf(match);
    const events = match.moments.flatMap(({ entry }) => entry.events);
    const deeds = {
      kills: tallyOf(end, "A").kills,
      damage: end.fighters.reduce((sum, { side, cost, might }) => sum + (side === "B" ? cost - might : 0), 0),
      earned: events.flatMap((event) => (event.kind === "fate-gained" ? event.shrines.A : [])).length,
    };
    expect(bestFighters(match).A ?? NO_DEEDS).toMatchObject(deeds);
    return deeds;
  });
  for (const what of ["kills", "damage", "earned"] as const)
    expect(totals.some((deeds) => deeds[what] > 0)).toBe(true);
});

test("on the grid, the best figure is credited with its own points and kills", () => {
  const match = gridGame(1, () => false);
  const events = match.moments.flatMap(({ entry }) => entry.events);
  const merit = (id: string) =>
    events.filter((event) =>
      event.kind === "scored"
        ? SIDES.some((side) => event.figures[side].includes(id))
        : event.kind === "attacked" && event.attack.attacker === id && event.lifeLeft === 0,
    ).length;
  for (const side of SIDES) {
    const { kills, earned } = bestFigures(match)[side]!;
    const own = stateOf(match).figures.filter((figure) => figure.side === side);
    expect(kills + earned).toBe(Math.max(...own.map(({ id }) => merit(id))));
  }
});
