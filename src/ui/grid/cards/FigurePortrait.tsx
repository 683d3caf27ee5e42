import type { ReactNode } from "react";
import { STAT_NAMES } from "../../../rules/grid/force";
import type { Figure } from "../../../rules/grid/types";
import { figureName } from "../../../words/grid/names";
import { capital } from "../../../words/phrase";
import { FighterIcon } from "../../icons/FighterIcon";
import { Portrait } from "../../table/Card";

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
