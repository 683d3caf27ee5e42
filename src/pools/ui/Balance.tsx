import { useMemo, useState, type ReactNode } from "react";
import { percent } from "../../base/words/numbers";
import { Button } from "../../shared/kit/Button";
import { Chart } from "../../shared/kit/charts/Chart";
import { Lines } from "../../shared/kit/charts/Lines";
import { Matrix } from "../../shared/kit/charts/Matrix";
import { growthOf, type Growing } from "../rules/growth";
import { clashOdds } from "../rules/odds";
import { poolLadder } from "../rules/tables";
import { dieName, poolName } from "../words/names";
import styles from "./Pools.module.css";

const POOLS = poolLadder(13);

const GROWING: Readonly<Record<Growing, { readonly label: string; readonly traits: string }>> = {
  all: { label: "Every trait", traits: "Fighting, Strength and Vigor" },
  fighting: { label: "Fighting alone", traits: "Fighting (the rest stay at d8)" },
  body: { label: "Strength and Vigor", traits: "Strength and Vigor (Fighting stays at d8)" },
};

export function Balance(): ReactNode {
  return (
    <div className={styles.stack}>
      <div className={styles.pair}>
        <section className={`panel ${styles.answer ?? ""}`}>
          <h2 className="name">Does Defense outpace Attack as creatures grow?</h2>
          <p>
            <b>Yes, slowly, if Fighting grows too.</b> Attack is level or a die ahead until d12+8. From there
            Defense is level or ahead, by two dice at d12+20. If only Strength and Vigor grow, Attack keeps
            up.
          </p>
        </section>
        <section className={`panel ${styles.answer ?? ""}`}>
          <h2 className="name">Does Parry weigh more than skill?</h2>
          <p>
            <b>Past d12, twice as much.</b> Up to d12, a larger Fighting die adds one row to each table,
            though Parry starts three rows ahead. After that, +4 adds one row of skill but two of Parry.
          </p>
        </section>
      </div>
      <div className={styles.pair}>
        <Growth />
        <HeatMap />
      </div>
    </div>
  );
}

function Growth(): ReactNode {
  const [growing, setGrowing] = useState<Growing>("all");
  const stages = growthOf(growing);
  const steps = stages.map(({ die }) => dieName(die));
  const { traits } = GROWING[growing];
  return (
    <Chart
      title="How each pool grows"
      note="For a creature with a Str+d6 weapon and no armour or Size, whose Parry is 2 plus half its Fighting and whose Toughness is 2 plus half its Vigor."
      className={styles.growth}
    >
      <div className={styles.row} role="group" aria-label="What grows">
        {(Object.keys(GROWING) as Growing[]).map((name) => (
          <Button key={name} aria-pressed={name === growing} onClick={() => setGrowing(name)}>
            {GROWING[name].label}
          </Button>
        ))}
      </div>
      <Lines
        steps={steps}
        lines={[
          { label: "Attack", tone: "A", values: stages.map(({ attackMean }) => attackMean) },
          { label: "Defense", tone: "B", values: stages.map(({ defenseMean }) => defenseMean) },
        ]}
        span={[0, 8]}
        xLabel={traits}
        yLabel="Mean successes"
        format={(mean) => mean.toFixed(1)}
      />
      <p className="muted">
        Its chance of a net success against its twin:{" "}
        {stages
          .filter((_, index) => index % 2 === 1)
          .map(({ die, chance }) => `${percent(chance)} at ${dieName(die)}`)
          .join(", ")}
        .
      </p>
    </Chart>
  );
}

function HeatMap(): ReactNode {
  const odds = useMemo(
    () => POOLS.map((attack) => POOLS.map((defense) => clashOdds(attack, defense).chance)),
    [],
  );
  const names = POOLS.map(poolName);
  return (
    <Chart
      title="Attack against Defense"
      className={styles.heat}
      note="The exact chance of at least one net success. Level pools are outlined: a tie goes to Defense, so they are always under 50%."
    >
      <Matrix
        rowsAre="Attack"
        columnsAre="Defense"
        rows={names}
        columns={names}
        cell={(row, column) => {
          const chance = odds[row]?.[column] ?? 0;
          return { heat: 2 * chance - 1, text: percent(chance), marked: row === column };
        }}
      />
    </Chart>
  );
}
