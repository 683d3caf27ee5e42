import type { ReactNode } from "react";
import { Chart } from "../../shared/kit/charts/Chart";
import { attackPool, defensePool, type Creature } from "../rules/creature";
import { poolAt, type Cell } from "../rules/tables";
import { columnName, poolName, skillRowName } from "../words/names";
import shared from "./Pools.module.css";
import styles from "./PoolTables.module.css";

interface Lit extends Cell {
  /** Tells one attack's cell from another's. */
  readonly number?: number | undefined;
}

export function PoolTables({ creature }: { readonly creature: Creature }): ReactNode {
  const { attacks, strength } = creature;
  const defense = defensePool(creature);
  const lit = attacks.flatMap((attack, index) => {
    const converted = attackPool(attack, strength);
    return converted.ok ? [{ ...converted.value, number: attacks.length > 1 ? index + 1 : undefined }] : [];
  });
  return (
    <div className={shared.pair}>
      <PoolTable
        title="Attack table"
        tone="A"
        rowsAre="Skill"
        columnsAre="Maximum damage"
        rowName={skillRowName}
        lit={lit}
      />
      <PoolTable
        title="Defense table"
        tone="B"
        rowsAre="Parry"
        columnsAre="Toughness"
        rowName={String}
        lit={defense.ok ? [defense.value] : []}
      />
    </div>
  );
}

/** The tables have no edge, so this shows their first places and any further ones that are lit. */
function placesWith(lit: readonly number[]): number[] {
  return [...new Set([0, 1, 2, 3, 4, 5, 6, 7, ...lit])].sort((one, other) => one - other);
}

interface Props {
  readonly title: string;
  readonly tone: "A" | "B";
  readonly rowsAre: string;
  readonly columnsAre: string;
  readonly rowName: (row: number) => string;
  readonly lit: readonly Lit[];
}

function PoolTable({ title, tone, rowsAre, columnsAre, rowName, lit }: Props): ReactNode {
  const rows = placesWith(lit.map(({ row }) => row));
  const columns = placesWith(lit.map(({ column }) => column));
  const skips = (places: readonly number[], place: number): boolean =>
    place > 0 && !places.includes(place - 1);

  function cellAt(row: number, column: number): ReactNode {
    const here = lit.filter((cell) => cell.row === row && cell.column === column);
    const leadsThere = lit.some(
      (cell) => (cell.row === row && column < cell.column) || (cell.column === column && row < cell.row),
    );
    const numbers = here.flatMap(({ number }) => number ?? []);
    return (
      <td
        key={column}
        aria-current={here.length > 0}
        data-path={leadsThere}
        data-skip={skips(columns, column)}
      >
        {poolName(poolAt({ row, column }))}
        {numbers.length > 0 && (
          <small>
            <span className="unseen"> for attack </span>
            {numbers.join(", ")}
          </small>
        )}
      </td>
    );
  }

  return (
    <Chart title={title}>
      <div
        className={styles.table}
        data-tone={tone}
        role="group"
        aria-label={`${rowsAre} by ${columnsAre}`}
        tabIndex={0}
      >
        <table>
          <thead>
            <tr>
              <th rowSpan={2} scope="col" className="eyebrow">
                {rowsAre}
              </th>
              <th colSpan={columns.length} scope="colgroup" className="eyebrow">
                {columnsAre}
              </th>
            </tr>
            <tr>
              {columns.map((column) => (
                <th key={column} scope="col" data-lit={lit.some((cell) => cell.column === column)}>
                  {columnName(column)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row) => (
              <tr key={row} data-skip={skips(rows, row)}>
                <th scope="row" data-lit={lit.some((cell) => cell.row === row)}>
                  {rowName(row)}
                </th>
                {columns.map((column) => cellAt(row, column))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </Chart>
  );
}
