import type { ReactNode } from "react";
import { capital } from "../../../base/words/phrase";
import { FighterIcon } from "../../../shared/kit/icons/FighterIcon";
import { Portrait } from "../../../shared/table/Card";
import { STAT_NAMES } from "../../rules/force";
import type { Figure } from "../../rules/types";
import { figureName } from "../../words/names";

export function FigurePortrait({ figure }: { readonly figure: Figure }): ReactNode {
  const stats = STAT_NAMES.filter((stat) => stat !== "life").map(
    (stat) => `${capital(stat)}\u00a0${figure[stat]}`,
  );
  return (
    <Portrait
      icon={<FighterIcon fighter={figure} />}
      name={figureName(figure)}
      detail={`${stats.slice(0, 2).join(" · ")}\n${stats.slice(2).join(" · ")}`}
      value={figure.life}
      unit="Life"
    />
  );
}
