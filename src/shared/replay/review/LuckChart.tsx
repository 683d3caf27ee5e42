import type { ReactNode } from "react";
import { SIDES } from "../../../base/core/side";
import type { GameReview } from "../../../base/review/review";
import {
  fortuneFigures,
  fortuneSwing,
  fortuneVerdict,
  MEASURES,
  type Fortune,
} from "../../../base/words/review/luck";
import { sideName } from "../../../base/words/sides";
import { Track } from "../../kit/charts/Bars";
import { Chart } from "../../kit/charts/Chart";
import { scaleOver } from "../../kit/charts/scale";
import styles from "./Review.module.css";

/** A bar is empty at an even chance and full at 1 in 100, so that its length agrees with the verdict. */
const RARITY = scaleOver([], [-Math.log(50), Math.log(50)]);

function rarityOf({ got, expected, chance }: Fortune): number {
  return Math.sign(got - expected) * Math.log(Math.max(1, 0.5 / Math.max(chance, 0.01)));
}

export function LuckChart({ review: { sides, luck, edited } }: { readonly review: GameReview }): ReactNode {
  return (
    <Chart
      title="Luck"
      note={`Against exact odds. A longer bar is rarer.${edited ? " Loaded dice are left out." : ""}`}
    >
      {luck.measures.length === 0 && <p>No dice to judge yet.</p>}
      {luck.measures.map(({ measure, sides: fortunes }) => {
        const rows = SIDES.flatMap((side) => {
          const fortune = fortunes[side];
          return fortune ? [{ side, fortune }] : [];
        });
        return (
          <dl key={measure} className={styles.measure}>
            <dt className="eyebrow">{MEASURES[measure].title}</dt>
            {rows.map(({ side, fortune }) => (
              <dd key={side}>
                <span className="toned" data-tone={side}>
                  {sideName(sides, side)}
                </span>
                <Track value={rarityOf(fortune)} tone={side} scale={RARITY} />
                <b>{fortuneSwing(fortune)}</b>
                <small>
                  {fortuneFigures(measure, fortune)}. {fortuneVerdict(fortune)}.
                </small>
              </dd>
            ))}
          </dl>
        );
      })}
    </Chart>
  );
}
