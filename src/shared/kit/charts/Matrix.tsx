import type { CSSProperties, ReactNode } from "react";
import styles from "./Charts.module.css";
import { share } from "./scale";

export interface Cell {
  /** From −1 (deepest in side B's colour) through 0 (plain) to 1 (deepest in side A's). */
  readonly heat: number;
  readonly text: string;
  /** A few words under the text. */
  readonly note?: string;
  /** Outlined. */
  readonly marked?: boolean;
}

interface Props {
  /** What the rows and the columns are. */
  readonly rowsAre: string;
  readonly columnsAre: string;
  readonly rows: readonly string[];
  readonly columns: readonly string[];
  /** Null leaves it empty. */
  readonly cell: (row: number, column: number) => Cell | null;
  /** Makes each cell a button. */
  readonly onPick?: (row: number, column: number) => void;
}

/** The deepest mix on which the text still has enough contrast. */
const DEEPEST = 46;

/** A heat map that is also a real table. */
export function Matrix({ rowsAre, columnsAre, rows, columns, cell, onPick }: Props): ReactNode {
  function cellAt(row: number, column: number): ReactNode {
    const found = cell(row, column);
    if (!found) return <td key={column} />;
    const { heat, text, note, marked = false } = found;
    const content = (
      <>
        {text}
        {note && <small> {note}</small>}
      </>
    );
    return (
      <td
        key={column}
        data-tone={heat < 0 ? "B" : "A"}
        data-marked={marked || undefined}
        style={{ "--heat": `${Math.min(1, Math.abs(heat)) * DEEPEST}%` } as CSSProperties}
      >
        {onPick ? (
          <button type="button" aria-pressed={marked} onClick={() => onPick(row, column)}>
            {content}
          </button>
        ) : (
          content
        )}
      </td>
    );
  }
  return (
    <div className={styles.matrix} role="group" aria-label={`${rowsAre} by ${columnsAre}`} tabIndex={0}>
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
            {columns.map((name, column) => (
              <th key={column} scope="col" style={{ width: share(90 / columns.length) }}>
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((name, row) => (
            <tr key={row}>
              <th scope="row">{name}</th>
              {columns.map((_, column) => cellAt(row, column))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
