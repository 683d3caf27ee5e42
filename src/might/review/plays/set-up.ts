// Why another shrine, edge or deployment was better.
import { bestOf } from "../../../base/core/bot";
import { must } from "../../../base/core/result";
import { opponent, type Side } from "../../../base/core/side";
import { distance, within, type Point } from "../../../base/geometry/point";
import { count, inches } from "../../../base/words/numbers";
import { phrase } from "../../../base/words/phrase";
import type { Ground, Tensed } from "../../../base/words/review/reason";
import { sideNamed } from "../../../base/words/sides";
import { picksEdge } from "../../bots/scorer/siting";
import { freshTurn } from "../../rules/activation";
import { BOARD_SIZE, depthFrom, EDGES, OPPOSITE, type Edge } from "../../rules/board";
import { fighterOf, gapTo, standing } from "../../rules/fighters";
import { shrineReachOf, shrinesOf, shrinesReached } from "../../rules/shrines";
import type { State } from "../../rules/state";
import { attacksOpen } from "../../rules/targets";
import { named, shrinesNamed } from "../../words/names";
import type { Rehearsal } from "./rehearsal";

export function nearestEdge(at: Point, edges: readonly Edge[] = EDGES): Edge {
  return must(
    bestOf(edges, (edge) => -depthFrom(edge, at)),
    "edge",
  );
}

export function flanksOf(edge: Edge): Edge[] {
  return EDGES.filter((each) => each !== edge && each !== OPPOSITE[edge]);
}

/** The shrines that are within reach of a side's strip, if it deploys at this edge. */
function atHome(state: State, side: Side, edge: Edge): number {
  const reach = state.options.deployDepth + shrineReachOf(state, side);
  return state.shrines.filter((at) => within(depthFrom(edge, at), reach)).length;
}

function inOwnHalf({ shrines }: State, edge: Edge): number {
  return shrines.filter((at) => depthFrom(edge, at) < BOARD_SIZE / 2).length;
}

function homeLead(state: State, side: Side, edge: Edge): number {
  return atHome(state, side, edge) - atHome(state, opponent(side), OPPOSITE[edge]);
}

export function shrineGrounds(view: State, side: Side, played: State, better: State, t: Tensed): Ground[] {
  const ours = picksEdge(view, side);
  const picker = ours ? side : opponent(side);
  const leadOn = (table: State): number => Math.max(...EDGES.map((edge) => homeLead(table, picker, edge)));
  const [was, best] = [leadOn(played), leadOn(better)];
  const pick = phrase`The pick of edge ${t("was to fall", "will fall")} to ${sideNamed(view, picker)}`;
  if (ours ? best <= was : best >= was) {
    const aim = ours ? "gathered near one edge" : "kept from favouring any one edge";
    return [{ weight: 1, words: phrase`${pick}, so the shrines ${t("were", "are")} best ${aim}.` }];
  }
  const lead = (shrines: number): string =>
    shrines > 0 ? `a lead of ${count(shrines, "shrine")}` : "no lead";
  const words = phrase`${pick}. Counting shrines within reach of deployment, this site ${t("gave", "gives")} the best edge ${lead(was)}, and the better site ${lead(best)}.`;
  return [{ weight: 1, words }];
}

export function edgeGrounds(view: State, side: Side, played: Edge, better: Edge, t: Tensed): Ground[] {
  const tally = (edge: Edge): string =>
    `${atHome(view, side, edge)} against the enemy's ${atHome(view, opponent(side), OPPOSITE[edge])}`;
  const lead = homeLead(view, side, better) - homeLead(view, side, played);
  const nearer = inOwnHalf(view, better) - inOwnHalf(view, played);
  return [
    lead > 0
      ? {
          weight: lead,
          words: [
            `In shrines within reach of deployment, the ${better} edge ${t("had", "has")} ${tally(better)}, and the ${played} ${tally(played)}.`,
          ],
        }
      : {
          weight: nearer,
          words: [
            `The ${better} edge ${t("had", "has")} ${count(inOwnHalf(view, better), "shrine")} in its half, and the ${played} ${inOwnHalf(view, played)}.`,
          ],
        },
  ];
}

/** With nothing plainer to say, it points to the change that matters most: a dear fighter, moved far. */
function greatestChange(side: Side, played: State, better: State, t: Tensed): Ground[] {
  const changes = standing(better, side).flatMap((fighter) => {
    const { at } = fighterOf(played, fighter.id);
    return at ? [{ fighter, at, apart: distance(at, fighter.at) }] : [];
  });
  const most = bestOf(changes, ({ fighter, apart }) => fighter.cost * apart);
  if (!most || most.apart < 1) return [];
  const { fighter, at, apart } = most;
  const way = must(
    bestOf(EDGES, (edge) => depthFrom(edge, at) - depthFrom(edge, fighter.at)),
    "edge",
  );
  const words = phrase`The greatest change ${t("was", "is")} to ${named(better, fighter.id)}, which ${t("stood", "stands")} ${inches(apart)} away, towards the ${way}.`;
  return [{ weight: 0.01, words }];
}

export function deploymentGrounds(side: Side, played: Rehearsal, better: Rehearsal, t: Tensed): Ground[] {
  const heldOn = (table: State): number[] => shrinesReached(table, standing(table, side));
  const [theirs, ours] = [heldOn(played.table), heldOn(better.table)];
  const missed = ours.filter((shrine) => !theirs.includes(shrine));
  const exposedOn = (table: State): number =>
    new Set(
      standing(table, opponent(side))
        .flatMap((enemy) => attacksOpen(table, freshTurn(table, enemy, 1)))
        .map(({ target }) => target),
    ).size;
  const [open, safer] = [exposedOn(played.table), exposedOn(better.table)];
  const armedOn = (table: State): number =>
    standing(table, side).filter((fighter) => attacksOpen(table, freshTurn(table, fighter, 1)).length > 0)
      .length;
  const [armed, readier] = [armedOn(played.table), armedOn(better.table)];
  const walkTo = (table: State, at: Point): number =>
    Math.min(...standing(table, side).map((fighter) => gapTo(fighter, at)));
  const far = bestOf(
    shrinesOf(played.table)
      .filter(({ number }) => !theirs.includes(number) && !ours.includes(number))
      .map(({ number, at }) => ({ number, saved: walkTo(played.table, at) - walkTo(better.table, at) })),
    ({ saved }) => saved,
  );
  return [
    {
      weight: ours.length - theirs.length,
      words: [
        `A deployment within reach of ${shrinesNamed(missed)} ${t("would have earned", "would earn")} Fate from the first round.`,
      ],
    },
    {
      weight: 0.2 * (open - safer),
      words: [
        `${count(open, "fighter")} ${t("could", "can")} be shot before anyone ${t("moved", "moves")}, against ${safer} in the better deployment.`,
      ],
    },
    {
      weight: 0.2 * (readier - armed),
      words: [
        `The better deployment ${t("gave", "gives")} ${count(readier, "fighter")} a target without moving, against ${armed}.`,
      ],
    },
    ...greatestChange(side, played.table, better.table, t),
    ...(far && far.saved > 1
      ? [
          {
            weight: 0.05 * far.saved,
            words: [
              `The better deployment ${t("began", "begins")} ${inches(far.saved)} nearer shrine ${far.number}.`,
            ],
          },
        ]
      : []),
  ];
}
