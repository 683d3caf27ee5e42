import type { ReactNode } from "react";
import type { Pool } from "../rules/tables";
import { poolName } from "../words/names";
import styles from "./Pools.module.css";

interface Props {
  readonly label: string;
  readonly tone: "A" | "B";
  /** Null while a mistake keeps it from being worked out. */
  readonly pool: Pool | null;
}

export function PoolBadge({ label, tone, pool }: Props): ReactNode {
  return (
    <output className={styles.pool} data-tone={tone} aria-label={label}>
      {pool ? poolName(pool) : "?"}
    </output>
  );
}
