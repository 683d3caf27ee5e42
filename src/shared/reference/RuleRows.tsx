import type { ReactNode } from "react";
import type { RuleTable } from "../../base/words/book/book";
import { originalCell } from "../../base/words/book/departures";
import { Departure } from "./Departure";

export function RuleRows({ table }: { readonly table: RuleTable }): ReactNode {
  return (
    <table>
      <thead>
        <tr>
          {table.head.map((cell) => (
            <th key={cell} scope="col">
              {cell}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {table.rows.map((cells, row) => (
          <tr key={row}>
            {cells.map((cell, column) => {
              const original = originalCell(table, row, column);
              const shown = original === null ? cell : <Departure original={original}>{cell}</Departure>;
              return column === 0 ? (
                <th key={column} scope="row">
                  {shown}
                </th>
              ) : (
                <td key={column}>{shown}</td>
              );
            })}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
