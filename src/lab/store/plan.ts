import { typedWhole } from "../../base/words/typed-number";
import { FORCES } from "../../grid/content/forces";
import { WARBANDS } from "../../might/content/warbands";
import { MISSION_NAMES } from "../../might/missions/mission";
import { TRAITS } from "../../might/rules/traits";
import type { Entrants, Experiment, MatchUp } from "../content/experiment";
import { gridMatchUp, mightMatchUp } from "../run/match-ups";
import { contenderNames } from "../words/names";

/** An experiment as it is being set up. It holds the parts of every kind, so that trying another loses nothing. */
export interface Plan {
  readonly kind: Experiment["kind"];
  /** As typed. */
  readonly games: string;
  readonly seed: string;
  readonly matchUp: MatchUp;
  readonly changed: MatchUp;
  readonly entrants: Entrants;
}

export const USUAL_ENTRANTS: { readonly [Kind in Entrants["kind"]]: Entrants & { readonly kind: Kind } } = {
  warbands: { kind: "warbands", list: WARBANDS.slice(0, 4).map(({ warband }) => warband) },
  forces: { kind: "forces", list: FORCES.map(({ force }) => force) },
  traits: { kind: "traits", list: TRAITS },
  missions: { kind: "missions", list: MISSION_NAMES },
};

export function usualPlan(game: MatchUp["game"]): Plan {
  const matchUp = game === "might" ? mightMatchUp() : gridMatchUp();
  const entrants = USUAL_ENTRANTS[game === "might" ? "warbands" : "forces"];
  return { kind: "match-up", games: "200", seed: "1", matchUp, changed: matchUp, entrants };
}

export function planOf(experiment: Experiment): Plan {
  const { kind, games, seed, matchUp } = experiment;
  return {
    kind,
    games: String(games),
    seed: String(seed),
    matchUp,
    changed: kind === "what-if" ? experiment.changed : matchUp,
    entrants: kind === "round-robin" ? experiment.entrants : usualPlan(matchUp.game).entrants,
  };
}

/** Whatever is not a whole number is left for the lab to refuse. */
export function numberIn(text: string): number {
  const read = typedWhole(text);
  return read.ok ? read.value : NaN;
}

export function experimentOf({ kind, matchUp, changed, entrants, ...typed }: Plan): Experiment {
  const common = { games: numberIn(typed.games), seed: numberIn(typed.seed), matchUp };
  const meeting = contenderNames(matchUp).join(" against ");
  switch (kind) {
    case "match-up":
      return { kind, name: meeting, ...common };
    case "what-if":
      return {
        kind,
        name: `What if: ${meeting}`,
        ...common,
        changed,
      };
    case "round-robin": {
      // Missions that were given to the match-up's own warbands are out of sight, and not the entrants'.
      const fair =
        matchUp.game === "might" && entrants.kind === "warbands"
          ? { ...matchUp, missions: [[], []] as const }
          : matchUp;
      return {
        kind,
        name: `Round robin of ${entrants.list.length} ${entrants.kind}`,
        ...common,
        matchUp: fair,
        entrants,
      };
    }
  }
}
