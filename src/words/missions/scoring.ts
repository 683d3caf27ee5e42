import { shareOf } from "../../rules/might/options";
import type { State } from "../../rules/might/state";
import type { Scoring } from "../../rules/missions/mission";
import { named, shrinesNamed } from "../might/names";
import { count } from "../numbers";
import { phrase, type Phrase } from "../phrase";

/** Why the VP were scored, with a capital and no full stop: "Controls shrines 1 and 3". */
export function reasonInWords({ reason, vp }: Scoring, state: State): Phrase {
  const shares = (cost: number, of: string): Phrase =>
    phrase`${count(cost, "point")} of ${of}, at ${shareOf(state.options)} a VP`;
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
      return phrase`Landing zone overrun, by ${count(reason.defenders, "point")} to ${reason.attackers}`;
    case "counters-left":
      return phrase`${count(vp, "counter")} left`;
    case "counters-stripped":
      return phrase`${count(vp, "counter")} stripped`;
  }
}
