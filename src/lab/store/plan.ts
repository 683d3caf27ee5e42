import { deepEqual } from "../../base/core/equal";
import type { AnyItem } from "../../base/files/items";
import { typedWhole } from "../../base/words/typed-number";
import { FORCE_CATALOGUE } from "../../grid/store/catalogues";
import { MISSION_NAMES } from "../../might/missions/mission";
import { TRAITS } from "../../might/rules/traits";
import { WARBAND_CATALOGUE } from "../../might/store/catalogues";
import { refLike, type Catalogue, type Ref } from "../../shared/library/refs";
import type { Entrants, Experiment, MatchUp, Two } from "../content/experiment";
import { both } from "../run/game/series";
import { gridMatchUp, mightMatchUp } from "../run/match-ups";
import { contenderNames, IN_FULL, ownName } from "../words/names";
import { lookupIn, type Library, type Lookup } from "./library";
import {
  entrantsOf,
  matchUpOf,
  plannedEntrants,
  plannedMatchUp,
  type PlannedEntrants,
  type PlannedMatchUp,
} from "./planned";
import type { SweepPlan } from "./sweep-plan";

/** An experiment as it is being set up. It holds the parts of every kind, so that trying another loses nothing. */
export interface Plan {
  readonly kind: Experiment["kind"] | "sweep";
  /** As typed. */
  readonly games: string;
  readonly seed: string;
  readonly matchUp: PlannedMatchUp;
  readonly changed: PlannedMatchUp;
  readonly entrants: PlannedEntrants;
  /** The game's usual one, until it is edited. */
  readonly sweep?: SweepPlan;
}

export const USUAL_ENTRANTS: {
  readonly [Kind in Entrants["kind"]]: PlannedEntrants & { readonly kind: Kind };
} = {
  warbands: {
    kind: "warbands",
    list: WARBAND_CATALOGUE.ready.slice(0, 4).map(({ id }) => ({ from: "ready", id })),
  },
  forces: { kind: "forces", list: FORCE_CATALOGUE.ready.map(({ id }) => ({ from: "ready", id })) },
  traits: { kind: "traits", list: TRAITS },
  missions: { kind: "missions", list: MISSION_NAMES },
};

export function usualPlan(game: MatchUp["game"]): Plan {
  const matchUp = plannedMatchUp(game === "might" ? mightMatchUp() : gridMatchUp(), () => []);
  const entrants = USUAL_ENTRANTS[game === "might" ? "warbands" : "forces"];
  return { kind: "match-up", games: "200", seed: "1", matchUp, changed: matchUp, entrants };
}

export function planOf(experiment: Experiment, library: Library): Plan {
  const { kind, games, seed } = experiment;
  const matchUp = plannedMatchUp(experiment.matchUp, library);
  return {
    kind,
    games: String(games),
    seed: String(seed),
    matchUp,
    changed: kind === "what-if" ? plannedMatchUp(experiment.changed, library) : matchUp,
    entrants:
      kind === "round-robin"
        ? plannedEntrants(experiment.entrants, experiment.matchUp, library)
        : usualPlan(matchUp.game).entrants,
  };
}

/** Whatever is not a whole number is left for the lab to refuse. */
export function numberIn(text: string): number {
  const read = typedWhole(text);
  return read.ok ? read.value : NaN;
}

function givesArmies<E extends Entrants | PlannedEntrants>(
  entrants: E,
): entrants is E & { readonly kind: "warbands" | "forces" } {
  return entrants.kind === "warbands" || entrants.kind === "forces";
}

function withUsualArmies(planned: PlannedMatchUp): PlannedMatchUp {
  const like = <T extends AnyItem>(catalogue: Catalogue<T>, armies: Two<T>): Two<Ref<T>> =>
    both((which) => refLike(catalogue, armies[which], []));
  if (planned.game === "grid") return { ...planned, armies: like(FORCE_CATALOGUE, gridMatchUp().armies) };
  const { armies, missions } = mightMatchUp();
  return { ...planned, armies: like(WARBAND_CATALOGUE, armies), traits: [null, null], missions };
}

function experimentOf(plan: Plan, lookup: Lookup): Experiment {
  const { kind } = plan;
  const numbers = { games: numberIn(plan.games), seed: numberIn(plan.seed) };
  if (kind === "round-robin") {
    // The match-up's own armies, and their missions, are out of sight when the entrants replace them.
    const fair = givesArmies(plan.entrants) ? withUsualArmies(plan.matchUp) : plan.matchUp;
    const matchUp = matchUpOf(fair, lookup);
    const entrants = entrantsOf(plan.entrants, matchUp, lookup);
    const name = `Round robin of ${entrants.list.length} ${entrants.kind}`;
    return { kind, name, ...numbers, matchUp, entrants };
  }
  const matchUp = matchUpOf(plan.matchUp, lookup);
  const meeting = contenderNames(matchUp, IN_FULL).join(" against ");
  if (kind !== "what-if") return { kind: "match-up", name: meeting, ...numbers, matchUp };
  return { kind, name: `What if: ${meeting}`, ...numbers, matchUp, changed: matchUpOf(plan.changed, lookup) };
}

export interface Resolved {
  readonly experiment: Experiment;
  /** As in `Lookup`. */
  readonly missing: readonly string[];
  readonly copies: readonly string[];
}

/** The experiment that a plan stands for, with the library as it is now. A sweep's is the match-up that it varies. */
export function resolvePlan(plan: Plan, library: Library): Resolved {
  const lookup = lookupIn(library);
  const experiment = experimentOf(plan, lookup);
  return { experiment, missing: [...lookup.missing], copies: [...lookup.copies] };
}

function itemsIn(experiment: Experiment): AnyItem[] {
  const boardsOf = (matchUp: MatchUp): readonly AnyItem[] => {
    if (matchUp.game === "grid") return matchUp.maps;
    return typeof matchUp.battlefields === "string" ? [] : matchUp.battlefields;
  };
  const { matchUp } = experiment;
  if (experiment.kind === "round-robin" && givesArmies(experiment.entrants))
    return [...experiment.entrants.list, ...boardsOf(matchUp)];
  const halves = experiment.kind === "what-if" ? [matchUp, experiment.changed] : [matchUp];
  return halves.flatMap((half) => [...half.armies, ...boardsOf(half)]);
}

/** The names of those copies in an experiment that its plan no longer gives. */
export function outdatedIn(played: Experiment, { experiment }: Resolved): string[] {
  const now = itemsIn(experiment);
  return [
    ...new Set(
      itemsIn(played)
        .filter((item, place) => !deepEqual(item, now[place]))
        .map(ownName),
    ),
  ];
}

/** The same of its sets of rules. */
export function outdatedRules(played: Experiment, plan: Plan, { experiment }: Resolved): string[] {
  const halves = (each: Experiment): MatchUp[] => [
    each.matchUp,
    ...(each.kind === "what-if" ? [each.changed] : []),
  ];
  const names = halves(played).flatMap(({ options }, half) => {
    const planned = half === 0 ? plan.matchUp : plan.changed;
    const basis = planned.game === "might" ? planned.basis : undefined;
    return basis && !deepEqual(options, halves(experiment)[half]?.options) ? ownName(basis.seen) : [];
  });
  return [...new Set(names)];
}

/** Whether they differ in nothing that is played: not in name, nor in armies that entrants replace. */
export function isSame(saved: Experiment, experiment: Experiment, library: Library): boolean {
  return deepEqual(resolvePlan(planOf(saved, library), library).experiment, experiment);
}
