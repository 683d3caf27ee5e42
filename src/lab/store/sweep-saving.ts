import type { AnyItem, ItemFormat } from "../../base/files/items";
import { FORCE_FORMAT } from "../../grid/files/setup";
import { HOUSE_RULES_FORMAT, WARBAND_FORMAT } from "../../might/files/items";
import type { SweepQuestion } from "../content/sweep";
import { EXPERIMENT_FORMAT } from "../files/experiment";
import { dialIn, experimentAt, settingAt } from "../run/search/sweep/settings";
import { IN_FULL } from "../words/names";

function saving<T extends AnyItem>(
  format: ItemFormat<T>,
  value: T,
): { format: ItemFormat<AnyItem>; value: AnyItem } {
  return { format, value };
}

/** Whatever the value changes: a list or the rules. The grid game's rules are no item, so its match-up is saved. */
export function savingAt(question: SweepQuestion, at: number, seed: number): ReturnType<typeof saving> {
  const dial = dialIn(question);
  const setting = settingAt(question, at, dial);
  const { matchUp } = setting;
  const name = `${dial.label} at ${at}`;
  if (dial.army === null)
    return matchUp.game === "might"
      ? saving(HOUSE_RULES_FORMAT, { name, options: matchUp.options })
      : saving(EXPERIMENT_FORMAT, { ...experimentAt(setting, question.games, seed), name });
  const renamed = { name: `${IN_FULL(matchUp.armies[dial.army].name)} (${name})`.trim() };
  return matchUp.game === "might"
    ? saving(WARBAND_FORMAT, { ...matchUp.armies[dial.army], ...renamed })
    : saving(FORCE_FORMAT, { ...matchUp.armies[dial.army], ...renamed });
}
