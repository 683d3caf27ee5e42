import type { ReactNode } from "react";
import type { Result } from "../../base/core/result";
import { attackPool, defensePool, type Creature } from "../rules/creature";
import type { Pool } from "../rules/tables";
import { poolName } from "../words/names";
import { attackName } from "./choices";
import styles from "./PoolList.module.css";

interface LineProps {
  readonly title: string;
  readonly from: readonly string[];
  readonly found: Result<{ readonly pool: Pool }, unknown>;
}

function Line({ title, from, found }: LineProps): ReactNode {
  return (
    <div>
      <dt>
        <bdi>{title}</bdi> <span className="muted">{from.filter(Boolean).join(", ")}</span>
      </dt>
      <dd className="toned" data-tone={found.ok ? "strong" : "warn"}>
        {found.ok ? poolName(found.value.pool) : "no pool yet"}
      </dd>
    </div>
  );
}

/** A creature's pools, each beside the stats that it comes from. */
export function PoolList({ creature }: { readonly creature: Creature }): ReactNode {
  const { strength, parry, toughness, attacks } = creature;
  return (
    <dl className={styles.pools}>
      {attacks.map((attack, index) => (
        <Line
          key={index}
          title={attackName(creature, index)}
          from={[
            attack.skill,
            attack.damage,
            /str/i.test(attack.damage) && strength ? `Strength ${strength}` : "",
          ]}
          found={attackPool(attack, strength)}
        />
      ))}
      <Line
        title="Defense"
        from={[parry && `Parry ${parry}`, toughness && `Toughness ${toughness}`]}
        found={defensePool(creature)}
      />
    </dl>
  );
}
