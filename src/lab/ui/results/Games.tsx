import type { ReactNode } from "react";
import { Button } from "../../../shared/kit/Button";
import { Chart } from "../../../shared/kit/charts/Chart";
import { TONES, type PanelProps } from "./figures";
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
            {games.length === 0 && <p className="muted">None: every game was a wipe-out.</p>}
            {games.map(({ index, vp, wipeOut }) => (
              <Button
                key={index}
                aria-label={`Game ${index + 1}: ${series.contenders[0]} ${vp[0]}, ${series.contenders[1]} ${vp[1]}${wipeOut ? `, a wipe-out by ${series.contenders[wipeOut.by]}` : ""}`}
                onClick={() => onOpen(index)}
              >
                Game {index + 1}
                {wipeOut ? (
                  <span
                    className="toned"
                    data-tone={TONES[wipeOut.by]}
                    title={`Won by ${series.contenders[wipeOut.by]}`}
                  >
                    Wipe-out
                  </span>
                ) : (
                  <span>
                    <span className="toned" data-tone="A">
                      {vp[0]}
                    </span>
                    {" – "}
                    <span className="toned" data-tone="B">
                      {vp[1]}
                    </span>
                  </span>
                )}
              </Button>
            ))}
          </div>
        ))}
      </div>
    </Chart>
  );
}
