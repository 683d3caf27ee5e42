import { turnOf, actionsLeft } from "../../rules/might/activation";
import { adviceFor } from "../../rules/might/advice";
import { planAttack } from "../../rules/might/attack";
import { oddsOf } from "../../rules/might/odds";
import type { State } from "../../rules/might/state";
import { nextToDeploy } from "../../store/might/aim";
import type { Hand } from "../../store/might/table";
import { adviceInWords } from "../../words/might/advice";
import { attackVerb, needsLabel } from "../../words/might/attack";
import { named } from "../../words/might/names";
import { prompt } from "../../words/might/prompt";
import { count, percent } from "../../words/numbers";
import { plain } from "../../words/phrase";
import { useAnnouncement } from "../table/announcements";
import { useHand, useView } from "./context";

function turnInWords(state: State, selected: string | null): string {
  const turn = turnOf(state);
  return [
    plain(prompt(state, nextToDeploy(state, { selected }))),
    ...(turn.ok ? [`${count(actionsLeft(turn.value.activation), "action")} left`] : []),
    ...adviceFor(state).map((advice) => plain(adviceInWords(advice, state)).replace(/\.$/, "")),
  ].join(". ");
}

function trayInWords(state: State, chosen: Hand["chosen"]): string | null {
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
  useAnnouncement("turn", turnInWords(view, useHand("selected")), view);
  useAnnouncement("tray", trayInWords(view, useHand("chosen")));
  return null;
}
