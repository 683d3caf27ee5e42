import type { ComponentProps, ReactNode } from "react";
import { SIDES, type PerSide } from "../../base/core/side";
import type { Best } from "../../base/review/best";
import { count } from "../../base/words/numbers";
import { FighterIcon } from "../kit/icons/FighterIcon";
import styles from "./BestOfSides.module.css";

interface Props<Unit> {
  readonly title: string;
  readonly best: PerSide<Best<Unit> | null>;
  readonly nameOf: (unit: Unit) => string;
  readonly earnings: (earned: number) => string;
}

/** Each side's best fighter and what it did, under that side's score. */
export function BestOfSides<Unit extends ComponentProps<typeof FighterIcon>["fighter"]>(
  props: Props<Unit>,
): ReactNode {
  const { title, best, nameOf, earnings } = props;
  return SIDES.map((side) => {
    if (!best[side]) return null;
    const { unit, kills, damage, earned } = best[side];
    const deeds = [
      kills > 0 && count(kills, "kill"),
      damage > 0 && `${damage} damage`,
      earned > 0 && earnings(earned),
    ];
    return (
      <div key={side} className={styles.best} data-tone={side} data-testid={`best-${side}`}>
        <span>
          <FighterIcon fighter={unit} />
        </span>
        <div>
          <small>{title}</small> <b className="name toned">{nameOf(unit)}</b>{" "}
          <div>{deeds.filter(Boolean).join(" · ")}</div>
        </div>
      </div>
    );
  });
}
