import { Skull, Star } from "lucide-react";
import type { ReactNode } from "react";
import { SIDES } from "../../../base/core/side";
import { sideName, type Sides } from "../../../base/words/sides";
import { FighterIcon } from "../../kit/icons/FighterIcon";
import { isBest, type Records as AllRecords } from "../review/records";
import styles from "./Coach.module.css";

/** What each fighter did, each side's best first. */
export function Records({
  sides,
  records,
}: {
  readonly sides: Sides;
  readonly records: AllRecords;
}): ReactNode {
  return (
    <div className={styles.sides}>
      {SIDES.map((side) => (
        <table key={side} className={styles.records} data-tone={side}>
          <thead>
            <tr>
              <th scope="col" className="name toned">
                {sideName(sides, side)}
              </th>
              <th scope="col">Damage</th>
              <th scope="col">Kills</th>
              <th scope="col">{records.earnings} earned</th>
            </tr>
          </thead>
          <tbody>
            {records.rows[side].map((row) => (
              <tr key={row.id}>
                <th scope="row">
                  <FighterIcon fighter={row.pictured} /> {row.name}{" "}
                  {row.fallen && <Skull role="img" aria-label="fell" />}{" "}
                  {isBest(records, side, row) && (
                    <small>
                      <Star aria-hidden /> Best
                    </small>
                  )}
                </th>
                {[row.damage, row.kills, row.earned].map((amount, index) => (
                  <td key={index} data-none={amount === 0}>
                    {amount}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      ))}
    </div>
  );
}
