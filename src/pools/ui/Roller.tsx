import { Dices } from "lucide-react";
import { useState, type CSSProperties, type ReactNode } from "react";
import { seededDice } from "../../base/core/dice";
import { Button } from "../../shared/kit/Button";
import { RuleLink } from "../../shared/reference/RuleLink";
import { freshIdentity } from "../../shared/storage/identity";
import { DieFace } from "../../shared/table/DieFace";
import { ACE, rollClash, type Clash, type PoolRoll } from "../rules/clash";
import type { Pool } from "../rules/tables";
import { dieSum, dieVerdict, successes } from "../words/conversion";
import { poolName } from "../words/names";
import styles from "./Clash.module.css";
import { NetOdds } from "./NetOdds";
import shared from "./Pools.module.css";

interface Props {
  readonly attack: Pool;
  readonly defense: Pool;
}

export function Roller({ attack, defense }: Props): ReactNode {
  const [last, setLast] = useState<{ readonly seed: number; readonly clash: Clash } | null>(null);

  function roll(): void {
    const { seed } = freshIdentity();
    setLast({ seed, clash: rollClash(attack, defense, seededDice(seed)) });
  }

  return (
    <div className={shared.pair}>
      <section className={`panel ${shared.stack ?? ""}`} aria-label="The roll">
        <div className={shared.row}>
          <Button look="primary" onClick={roll}>
            <Dices /> Roll the clash
          </Button>
          <p className={styles.net} role="status">
            {last && (
              <>
                <b className="name">{successes(last.clash.net, "net ")}</b>{" "}
                <span className="muted">
                  {last.clash.attack.successes} against {last.clash.defense.successes}
                </span>
              </>
            )}
          </p>
        </div>
        <p className="muted">
          A die succeeds on 4, and each 4 more is a raise, worth another success. A 6 aces: it is rolled again
          and added. <RuleLink rule="P7" /> Defense's successes cancel Attack's. <RuleLink rule="P8" />
        </p>
        <Tray title="Attack" tone="A" pool={attack} rolled={last?.clash.attack} seed={last?.seed} />
        <Tray title="Defense" tone="B" pool={defense} rolled={last?.clash.defense} seed={last?.seed} />
      </section>
      <NetOdds attack={attack} defense={defense} rolled={last?.clash.net} />
    </div>
  );
}

interface TrayProps {
  readonly title: string;
  readonly tone: "A" | "B";
  readonly pool: Pool;
  readonly rolled: PoolRoll | undefined;
  /** A new one makes the dice land afresh. */
  readonly seed: number | undefined;
}

function Tray({ title, tone, pool, rolled, seed }: TrayProps): ReactNode {
  return (
    <div className={styles.tray} data-tone={tone}>
      <h2>
        <span className="toned">
          {title} {poolName(pool)}
        </span>{" "}
        {rolled && successes(rolled.successes)}
      </h2>
      {rolled ? (
        <ol key={seed} aria-label={`${title} dice`}>
          {rolled.dice.map((die, index) => (
            <li key={index} style={{ "--turn": index / pool.dice } as CSSProperties}>
              <span className={styles.faces}>
                {die.faces.map((face, at) => (
                  <span key={at}>
                    <DieFace face={face} result={die.successes > 0 ? "hit" : "miss"} name="pool" />
                    {face === ACE && <em>ace</em>}
                  </span>
                ))}
              </span>
              <span className="muted">{dieSum(die, pool.modifier)}</span>
              <span className={die.successes > 0 ? styles.scores : "muted"}>{dieVerdict(die)}</span>
            </li>
          ))}
        </ol>
      ) : (
        <div className={styles.unrolled} aria-hidden>
          {Array.from({ length: pool.dice }, (_, index) => (
            <span key={index} />
          ))}
        </div>
      )}
    </div>
  );
}
