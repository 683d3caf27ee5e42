import { bestOf } from "../core/bot";
import type { Viewer } from "../core/game";
import { must } from "../core/result";
import type { Side } from "../core/side";
import { stateOf, type Match } from "../match/match";
import type { Graph, Stop } from "./analysis";
import type { Coach } from "./coach";
import { stateAt, type Coached } from "./turns";

/** A swing smaller than this turns nothing. */
const TURNING = 0.1;
const MOST_TURNING = 3;

/** Whose view may speak for a side. While secrets stand, a graph drawn from its own would betray them. */
export function viewerFor<G extends Coached>({ game }: Coach<G>, match: Match<G>, side: Side): Viewer {
  return game.hasSecrets(stateOf(match)) ? "spectator" : side;
}

/** Where the two sides know different things, it is the mean of what each expects. */
function chanceIn<G extends Coached>(coach: Coach<G>, match: Match<G>, state: G["state"]): number {
  const { game, judge } = coach;
  const winner = coach.winner(state);
  if (winner) return winner === "draw" ? 0.5 : Number(winner === "A");
  // The judge knows the opening and the battle, but not a set-up that is half done.
  if (state.round === 0) return judge.outlook(game.view(match.record.opening.state, "spectator"), "A").chance;
  const own = (side: Side): number =>
    judge.outlook(game.view(state, viewerFor(coach, match, side)), side).chance;
  return game.hasSecrets(state) ? (own("A") + 1 - own("B")) / 2 : own("A");
}

function kindOf<G extends Coached>({ game }: Coach<G>, before: G["state"], command: string): Stop["kind"] {
  if (command === "concede") return "concession";
  if (command === "edit") return "edit";
  if (before.round === 0) return "set-up";
  if (command === "activate") return "activation";
  return game.pending(before).kind.startsWith("roll-off") ? "roll-off" : "other";
}

type Cut = Pick<Stop, "at" | "kind">;

function cutsIn<G extends Coached>(coach: Coach<G>, match: Match<G>): Cut[] {
  const cuts: Cut[] = [];
  let underWay = false;
  for (const [at, { entry, state }] of match.moments.entries()) {
    const kind = kindOf(coach, stateAt(match, at), entry.command.kind);
    const last = cuts.at(-1)?.kind;
    const joins = kind === "other" ? underWay && last !== "edit" : kind === last && kind !== "activation";
    if (!joins) cuts.push({ at, kind });
    underWay = coach.goesOn(entry.command, state);
  }
  return [...cuts, { at: match.moments.length, kind: "end" }];
}

function stopAt<G extends Coached>(coach: Coach<G>, match: Match<G>, { at, kind }: Cut, to: number): Stop {
  const { game } = coach;
  const [before, after] = [stateAt(match, at), stateAt(match, to)];
  const events = match.moments.slice(at, to).flatMap(({ entry }) => entry.events);
  const dead = coach.fallenIn(before).map(({ unit }) => unit);
  const unit = kind === "activation" ? coach.activeIn(stateAt(match, at + 1)) : null;
  return {
    at,
    chance: chanceIn(coach, match, before),
    round: before.round,
    kind,
    side: unit === null ? null : game.pending(before).side,
    unit,
    kills: kind === "edit" ? [] : coach.fallenIn(after).filter((each) => !dead.includes(each.unit)),
    turning: false,
    words: coach.tell(game.viewEvents(events, "spectator"), game.view(after, "spectator")),
  };
}

/** Whether what follows the stop is the game itself, and not a change to it. */
export function isPlayed({ kind }: Stop): boolean {
  return kind !== "edit" && kind !== "concession" && kind !== "end";
}

export function graphOf<G extends Coached>(coach: Coach<G>, match: Match<G>): Graph {
  const cuts = cutsIn(coach, match);
  const stops = cuts.map((cut, n) => stopAt(coach, match, cut, cuts[n + 1]?.at ?? cut.at));
  const great = stops
    .flatMap((stop, index) =>
      isPlayed(stop) ? [{ index, change: must(stops[index + 1], "stop").chance - stop.chance }] : [],
    )
    .filter(({ change }) => Math.abs(change) >= TURNING)
    .sort((one, other) => Math.abs(other.change) - Math.abs(one.change));
  const winner = coach.winner(stateOf(match));
  const helped = great.filter(({ change }) => winner !== (change > 0 ? "B" : "A"));
  const turningPoint = bestOf(helped, ({ change }) => Math.abs(change))?.index ?? null;
  const others = great.map(({ index }) => index).filter((index) => index !== turningPoint);
  const marked = [...(turningPoint === null ? [] : [turningPoint]), ...others].slice(0, MOST_TURNING);
  return { stops: stops.map((stop, index) => ({ ...stop, turning: marked.includes(index) })), turningPoint };
}

/** Side A's expected score before each activation. */
export function chancesOf({ stops }: Graph): number[] {
  return stops.filter(({ kind }) => kind === "activation").map(({ chance }) => chance);
}
