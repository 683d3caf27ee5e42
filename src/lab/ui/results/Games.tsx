import type { ReactNode } from "react";
import { Button } from "../../../shared/kit/Button";
import { Chart } from "../../../shared/kit/charts/Chart";
import type { PanelProps } from "./figures";
import styles from "./Results.module.css";

export function Games({ series, onOpen }: PanelProps): ReactNode {
  const lists = [
    ["Closest", series.closest],
    ["Most lopsided", series.lopsided],
  ] as const;
  return (
    <Chart title="Games to watch" note="Choose one to watch its replay from the start.">
      <div className={styles.games}>
        {lists.map(([name, games]) => (
          <div key={name} role="group" aria-label={name}>
            <span className="eyebrow">{name}</span>
            {games.map(({ index, vp }) => (
              <Button
                key={index}
                aria-label={`Game ${index + 1}: ${series.contenders[0]} ${vp[0]}, ${series.contenders[1]} ${vp[1]}`}
                onClick={() => onOpen(index)}
              >
                Game {index + 1}
                <span>
                  <span className="toned" data-tone="A">
                    {vp[0]}
                  </span>
                  {" – "}
                  <span className="toned" data-tone="B">
                    {vp[1]}
                  </span>
                </span>
              </Button>
            ))}
          </div>
        ))}
      </div>
    </Chart>
  );
}
