// Shrines are placed by playing the rest of the set-up out, to the edge that the picker would take.
import { range, uniq } from "es-toolkit";
import { bestOf } from "../../../base/core/bot";
import { seededRandom, type Random } from "../../../base/core/dice";
import { meanOf, type Outlook } from "../../../base/core/judge";
import { must } from "../../../base/core/result";
import type { Side } from "../../../base/core/side";
import type { Point } from "../../../base/geometry/point";
import { edgeFor } from "../../content/placing";
import { EDGES, type Edge } from "../../rules/board";
import { anySite } from "../../rules/room";
import { pickEdge, placeShrine } from "../../rules/set-up";
import { planShrine, SHRINE_SPACING } from "../../rules/shrines";
import type { State } from "../../rules/state";
import { FINE_COMPASS, offset } from "../scorer/compass";
import { picksEdge, randomSites, usualSite } from "../scorer/siting";
import type { Ranked } from "./activating";
import { atRoundOne, linedUp } from "./deploying";
import { worthOf, type Glance } from "./glance";

/** So many sites are each played out so many more times, and then only the best go on. */
const HEATS = [
  { sites: 80, playouts: 2, deploys: false },
  { sites: 24, playouts: 5, deploys: false },
  { sites: 8, playouts: 12, deploys: true },
];

/** The line-ups by which it judges each edge. */
const LINE_UPS = 3;

function withEdge(state: State, picker: Side, edge: Edge): State {
  const picked = pickEdge(state, picker, edge);
  return picked.ok ? picked.value.state : state;
}

/** The network sees terrain only through the fighters, so this tells what a glance at the bare table can't. */
function deployed(glance: Glance, table: State, picker: Side, random: Random): Outlook {
  return table.edges ? atRoundOne(glance, linedUp(table, picker, random)) : glance(table);
}

/** From a shrine's step or the edge's. An enemy is as likely to count the shrines near each edge as to find the best. */
export function playedOut(glance: Glance, from: State, side: Side, random: Random, deploys = false): Outlook {
  let state = from;
  while (state.step.kind === "shrine") {
    const placed = placeShrine(state, state.step.side, usualSite(state, state.step.side, random));
    if (!placed.ok) return glance(state);
    state = placed.value.state;
  }
  if (state.step.kind !== "edge") return glance(state);
  const picker = state.step.side;
  const picks = EDGES.map((edge) => withEdge(state, picker, edge)).map((table) => ({
    table,
    outlook: glance(table),
  }));
  const best = must(
    bestOf(picks, ({ outlook }) => (picker === side ? 1 : -1) * worthOf(outlook)),
    "edge",
  );
  const usual = picker === side ? best : must(picks[EDGES.indexOf(edgeFor(state, random))], "edge");
  return meanOf(
    uniq([best, usual]).map(({ table, outlook }) =>
      deploys ? deployed(glance, table, picker, random) : outlook,
    ),
  );
}

export function siteChoices(glance: Glance, state: State, side: Side, random: Random): Ranked[] {
  const beside = (shrine: Point): Point[] =>
    FINE_COMPASS.map((way) => offset(shrine, way, SHRINE_SPACING + 0.03));
  const sites = [...state.shrines.flatMap(beside), ...randomSites(200, random)].filter(
    (at) => planShrine(state, at).ok,
  );
  // Every site meets the same playouts, so that none is ahead by luck alone.
  const seed = Math.floor(random() * 0x1_0000_0000);
  let field = [usualSite(state, side, random), ...sites, anySite(state)].map((at) => ({
    at,
    outlooks: [] as Outlook[],
  }));
  for (const { sites: kept, playouts, deploys } of HEATS) {
    field = field.slice(0, kept);
    for (const { at, outlooks } of field) {
      const placed = placeShrine(state, side, at);
      for (let n = 0; n < playouts && placed.ok; n++)
        outlooks.push(
          playedOut(glance, placed.value.state, side, seededRandom(seed + outlooks.length), deploys),
        );
    }
    field.sort((one, other) => worthOf(meanOf(other.outlooks)) - worthOf(meanOf(one.outlooks)));
  }
  const why = picksEdge(state, side)
    ? ["will pick the edge, and so can put shrines where one edge has the best of them"]
    : ["will not pick the edge, and so leaves the enemy as poor a pick as can be"];
  return field.map(({ at, outlooks }) => {
    const outlook = meanOf(outlooks);
    return { commands: [{ kind: "place-shrine", at }], why, outlook, worth: worthOf(outlook) };
  });
}

export function edgeChoices(glance: Glance, state: State, side: Side, random: Random): Ranked[] {
  return EDGES.map((edge) => {
    const table = withEdge(state, side, edge);
    const outlook = meanOf([
      glance(table),
      ...range(LINE_UPS).map(() => deployed(glance, table, side, random)),
    ]);
    const why = ["would rather have the edge with the best share of shrines"];
    return { commands: [{ kind: "pick-edge", edge }], why, outlook, worth: worthOf(outlook) };
  });
}
