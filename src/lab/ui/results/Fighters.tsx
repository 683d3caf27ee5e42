import { useState, type ReactNode } from "react";
import { count, percent } from "../../../base/words/numbers";
import { Button } from "../../../shared/kit/Button";
import { Reading, Track } from "../../../shared/kit/charts/Bars";
import { Chart } from "../../../shared/kit/charts/Chart";
import { scaleOver, type Format } from "../../../shared/kit/charts/scale";
import type { Estimate, FighterFindings } from "../../content/findings";
import { tenths } from "../../words/figures";
import { ownName } from "../../words/names";
import { BOTH, hundredths, spanOf, TONES, type PanelProps } from "./figures";
import styles from "./Results.module.css";

interface Column {
  readonly name: string;
  readonly of: (fighter: FighterFindings) => Estimate;
  readonly format: Format;
}

const SURVIVAL: Column = { name: "Survives", of: ({ survival }) => survival, format: percent };

const EACH: readonly Column[] = [
  { name: "Damage", of: ({ damage }) => damage, format: tenths },
  { name: "Kills", of: ({ kills }) => kills, format: hundredths },
  SURVIVAL,
];

/** Kills for one point would all round to nothing. */
const POINTS = 10;

const FOR_COST: readonly Column[] = [
  { name: "Damage", of: (each) => (each.perPoint ?? each).damage, format: (n) => tenths(n * POINTS) },
  { name: "Kills", of: (each) => (each.perPoint ?? each).kills, format: (n) => hundredths(n * POINTS) },
  SURVIVAL,
];

export function Fighters({ series, peers }: PanelProps): ReactNode {
  const [wanted, setWanted] = useState(true);
  const everyone = peers.flatMap(({ armies }) => armies.flatMap(({ fighters }) => fighters));
  const costed = everyone.every(({ perPoint }) => perPoint !== null);
  const forCost = costed && wanted;
  const columns = (forCost ? FOR_COST : EACH).map((column) => ({
    ...column,
    scale: scaleOver([], column === SURVIVAL ? [0, 1] : spanOf(everyone.map(column.of), "from 0")),
  }));
  return (
    <Chart
      title="Fighters"
      className={styles.wide}
      note={`In an average game${forCost ? `, with damage and kills for each ${POINTS} points of cost` : ""}.`}
    >
      {costed && (
        <div className={styles.buttons}>
          <Button aria-pressed={forCost} onClick={() => setWanted(true)}>
            For its cost
          </Button>
          <Button aria-pressed={!forCost} onClick={() => setWanted(false)}>
            For each fighter
          </Button>
        </div>
      )}
      <table className={styles.fighters}>
        {BOTH.map((n) => (
          <tbody key={n}>
            <tr>
              <th scope="col" className="name toned" data-tone={TONES[n]}>
                {series.armies[n].name}
              </th>
              {columns.map(({ name }) => (
                <th key={name} scope="col" className="eyebrow">
                  {name}
                </th>
              ))}
            </tr>
            {series.armies[n].fighters.map((fighter, index) => (
              <tr key={index}>
                <th scope="row">
                  {ownName(fighter)}
                  {fighter.count > 1 && ` ×${fighter.count}`}
                  {fighter.cost !== null && <small> {count(fighter.cost, "point")}</small>}
                </th>
                {columns.map(({ name, of, format, scale }) => (
                  <td key={name}>
                    <div>
                      <Track {...of(fighter)} tone={TONES[n]} scale={scale} />
                      <Reading {...of(fighter)} format={format} />
                    </div>
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        ))}
      </table>
    </Chart>
  );
}
