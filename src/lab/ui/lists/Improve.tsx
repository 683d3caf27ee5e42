import { TrendingUp } from "lucide-react";
import { useEffect, type ReactNode } from "react";
import { deepEqual } from "../../../base/core/equal";
import { WARBAND_CATALOGUE } from "../../../might/store/catalogues";
import type { Warband } from "../../../might/rules/warband";
import { wasOpenedToImprove } from "../../../might/ui/warbands/improving";
import { useChoice } from "../../../shared/editors/set-up/useChoice";
import { usePreferences } from "../../../shared/storage/preferences";
import type { ImproveQuestion } from "../../content/lists";
import { improveRefusal } from "../../store/lists/refusals";
import { FIRST_SEED, IMPROVING } from "../../store/lists/searches";
import { NO_WISHES, questionOf, useWishes, wish } from "../../store/lists/wishes";
import { aboutImproving } from "../../words/list-questions";
import { usePlayThis } from "../search/play-this";
import { presentImprovement } from "./improvement";
import { ImproveOptions, USUAL_ENEMY } from "./ImproveOptions";
import { SearchPanel } from "./SearchPanel";

interface Props {
  readonly id: string;
  readonly warband: Warband;
}

/** Names and pictures change no game. */
function playedPart({ warband, options }: ImproveQuestion): unknown {
  return [options, options.traits && warband.trait, warband.fighters.map((each) => [each.class, each.might])];
}

export function Improve({ id, warband }: Props): ReactNode {
  const wishes = useWishes((all) => all[id] ?? NO_WISHES);
  const counted = usePreferences(({ models }) => models);
  const choice = useChoice(WARBAND_CATALOGUE, wishes.enemy ?? USUAL_ENEMY);
  const play = usePlayThis();
  const enemy = wishes.enemy && choice.value;
  const question = questionOf(warband, enemy, wishes, counted);
  useEffect(() => {
    if (wasOpenedToImprove()) IMPROVING.start(id, question, FIRST_SEED);
  });
  return (
    <SearchPanel
      label="Improve my list"
      icon={<TrendingUp />}
      searches={IMPROVING}
      id={id}
      question={question}
      about={choice.problem ?? aboutImproving(question, enemy)}
      refusal={() => choice.problem ?? improveRefusal(question)}
      isStale={(asked) => !deepEqual(playedPart(asked), playedPart(question))}
      present={(answer) => presentImprovement(answer, play)}
    >
      <ImproveOptions
        question={question}
        wishes={wishes}
        choice={choice}
        onWish={(change) => wish(id, change)}
      />
    </SearchPanel>
  );
}
