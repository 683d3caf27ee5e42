import { must } from "../../../base/core/result";
import { perSide, type Side } from "../../../base/core/side";
import type { Point } from "../../../base/geometry/point";
import { vpFrom } from "../../../might/missions/mission";
import { BOARD_SIZE, depthFrom, OPPOSITE, type Edge } from "../../../might/rules/board";
import { fighterOf } from "../../../might/rules/fighters";
import type { Outcome } from "../../../might/rules/outcome";
import type { State } from "../../../might/rules/state";
import { scoreOf, standardRates, tallyOf } from "../../../might/rules/victory";
import { noDeeds, noteBlow, type Report, type Sources } from "../game/digest";

const ON_THE_LEFT: Readonly<Record<Edge, Edge>> = {
  south: "west",
  west: "north",
  north: "east",
  east: "south",
};

export function seenFrom(edge: Edge, at: Point): Point {
  return { x: depthFrom(ON_THE_LEFT[edge], at) / BOARD_SIZE, y: depthFrom(OPPOSITE[edge], at) / BOARD_SIZE };
}

function sourcesOf(state: State, side: Side): Sources {
  const rates = standardRates(state.options);
  const { fateVp, killVp } = tallyOf(state, side);
  const sources: Sources = {
    ...(rates.fate > 0 && { fate: fateVp }),
    ...(rates.kill > 0 && { kills: killVp }),
  };
  for (const { name, ledger } of state.missions) sources[name] = (sources[name] ?? 0) + vpFrom(ledger, side);
  return sources;
}

export function mightReport(outcomes: readonly Outcome[]): Report {
  const last = must(outcomes.at(-1), "outcome").state;
  const deeds = noDeeds(last.fighters);
  let first: Side | undefined;
  let edge: Side | undefined;
  let before = last;
  for (const { state, events } of outcomes) {
    for (const event of events) {
      if (event.kind === "edge-picked") edge ??= event.side;
      if (event.kind === "activated") first ??= fighterOf(state, event.fighter).side;
      if (event.kind !== "attack-resolved") continue;
      const { side, at, might } = fighterOf(before, event.attack.target);
      const died =
        event.mightLeft === 0 ? seenFrom(must(state.edges, "edges")[side], must(at, "place")) : null;
      noteBlow(deeds, event.attack, might - event.mightLeft, died);
    }
    before = state;
  }
  return {
    vp: scoreOf(last),
    sources: perSide((side) => sourcesOf(last, side)),
    // VP decide even a game in which a whole warband dies.
    wipeOut: false,
    first: must(first, "first activation"),
    edge: must(edge, "pick of edge"),
    deeds: [...deeds.values()],
  };
}
