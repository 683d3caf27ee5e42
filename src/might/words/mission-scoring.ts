import { count } from "../../base/words/numbers";
import { phrase, type Phrase } from "../../base/words/phrase";
import type { Scoring } from "../missions/mission";
import { shareOf } from "../rules/options";
import type { State } from "../rules/state";
import { worthInWords } from "./mission-worth";
import { named, shrinesNamed } from "./names";

/** Why the VP were scored, with a capital and no full stop: "Controls shrines 1 and 3". */
export function reasonInWords({ reason, vp }: Scoring, state: State): Phrase {
  const shares = (cost: number, of: string): Phrase =>
    phrase`${worthInWords(cost, state.options)} of ${of}, at ${shareOf(state.options)} a VP`;
  switch (reason.kind) {
    case "leader-killed":
      return phrase`Marked leader ${named(state, reason.fighter)} killed`;
    case "leader-alive":
      return phrase`Marked leader ${named(state, reason.fighter)} still alive`;
    case "killed":
      return shares(reason.cost, "enemies killed");
    case "in-zone":
      return shares(reason.cost, "fighters in the attacker's zone");
    case "landed":
      return shares(reason.cost, "fighters in the landing zone");
    case "controlled":
      return phrase`Controls ${shrinesNamed(reason.markers)}`;
    case "not-controlled":
      return phrase`Denies the looters ${shrinesNamed(reason.markers)}`;
    case "overrun":
      return phrase`Landing zone overrun, by ${worthInWords(reason.defenders, state.options)} to ${reason.attackers}`;
    case "counters-left":
      return phrase`${count(vp, "counter")} left`;
    case "counters-stripped":
      return phrase`${count(vp, "counter")} stripped`;
  }
}
