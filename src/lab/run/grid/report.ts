import { must } from "../../../base/core/result";
import { perSide, SIDES, type Side } from "../../../base/core/side";
import type { Point } from "../../../base/geometry/point";
import { figureOf } from "../../../grid/rules/figures";
import type { Outcome, State } from "../../../grid/rules/types";
import { noDeeds, noteBlow, type Report } from "../game/digest";

/** The middle of the figure's square, as seen from its own edge. Side A's is the south. */
function placeOf(state: State, id: string): Point {
  const { side, at } = figureOf(state, id);
  const { x, y } = must(at, "place");
  const { size } = state.map;
  const turned = (along: number): number => (side === "A" ? along + 0.5 : size - along - 0.5) / size;
  return { x: turned(x), y: turned(y) };
}

export function gridReport(outcomes: readonly Outcome[]): Report {
  const last = must(outcomes.at(-1), "outcome").state;
  const deeds = noDeeds(last.figures);
  const sources = perSide(() => ({ taken: 0, held: 0 }));
  let scorers: readonly string[] = [];
  let first: Side | undefined;
  let before = last;
  for (const { state, events } of outcomes) {
    for (const event of events) {
      if (event.kind === "player-turn-began") first ??= event.side;
      if (event.kind === "scored") {
        for (const side of SIDES)
          for (const id of event.figures[side]) sources[side][scorers.includes(id) ? "held" : "taken"]++;
        scorers = [...event.figures.A, ...event.figures.B];
      }
      if (event.kind !== "attacked") continue;
      const { attack, lifeLeft } = event;
      noteBlow(
        deeds,
        attack,
        attack.targetLife - lifeLeft,
        lifeLeft === 0 ? placeOf(before, attack.target) : null,
      );
    }
    before = state;
  }
  return {
    vp: last.points,
    sources,
    wipeOut: last.step.kind === "over" && last.step.ending === "wiped-out",
    first: must(first, "first turn"),
    edge: "B",
    deeds: [...deeds.values()],
  };
}
