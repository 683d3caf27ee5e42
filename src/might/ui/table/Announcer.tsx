import { count, percent } from "../../../base/words/numbers";
import { plain } from "../../../base/words/phrase";
import { useAnnouncement } from "../../../shared/table/announcements";
import { actionsLeft, turnOf } from "../../rules/activation";
import { adviceFor } from "../../rules/advice";
import { planAttack } from "../../rules/attack";
import { oddsOf } from "../../rules/odds";
import type { State } from "../../rules/state";
import { nextToDeploy } from "../../store/aim";
import type { Selection } from "../../store/session";
import { adviceInWords } from "../../words/advice";
import { attackVerb, needsLabel } from "../../words/attack";
import { named } from "../../words/names";
import { prompt } from "../../words/prompt";
import { useSelection, useShown, useView } from "../context";

function turnInWords(state: State, selected: string | null): string {
  const turn = turnOf(state);
  return [
    plain(prompt(state, nextToDeploy(state, { selected }))),
    ...(turn.ok ? [`${count(actionsLeft(turn.value.activation), "action")} left`] : []),
    ...adviceFor(state).map((advice) => plain(adviceInWords(advice, state)).replace(/\.$/, "")),
  ].join(". ");
}

function trayInWords(state: State, chosen: Selection["chosen"]): string | null {
  const turn = turnOf(state);
  if (!chosen || !turn.ok) return null;
  const plan = planAttack(state, turn.value, chosen.target, chosen.dice);
  if (!plan.ok) return null;
  const { hit, kill } = oddsOf(plan.value, chosen.dice, state.options);
  const attack = `${attackVerb(plan.value)} ${named(state, chosen.target).text}`;
  const dice = `${count(chosen.dice, "die", "dice")} on ${needsLabel(plan.value.needs)}`;
  return `${attack} with ${dice}: ${percent(hit)} to hit, ${percent(kill)} to kill. Space rolls.`;
}

/** Has the log say what the top bar and the dice tray show. */
export function Announcer(): null {
  const view = useView();
  const selected = useSelection("selected");
  useAnnouncement("turn", useShown("behind") ? null : turnInWords(view, selected), view);
  useAnnouncement("tray", trayInWords(view, useSelection("chosen")));
  return null;
}
