import { createContext, useContext, type Context } from "react";
import { useStore } from "zustand";
import { must } from "../../core/result";
import type { Match } from "../../match/match";
import type { AnyHand, Named, TableOf } from "../../store/table";

interface TableHooks<G extends Named, Hand extends AnyHand, Table> {
  readonly TableContext: Context<Table | null>;
  readonly useTable: () => Table;
  readonly useView: () => G["state"];
  readonly useMatch: () => Match<G>;
  readonly useHand: <Key extends keyof Hand>(key: Key) => Hand[Key];
}

/** Each game has a context of its own, so that its hooks give its own types. */
export function createTableContext<
  G extends Named,
  Hand extends AnyHand,
  Table extends TableOf<G, Hand>,
>(): TableHooks<G, Hand, Table> {
  const TableContext = createContext<Table | null>(null);
  const useTable = (): Table => must(useContext(TableContext), "table");
  return {
    TableContext,
    useTable,
    useView: () => useStore(useTable().match, ({ view }) => view),
    useMatch: () => useStore(useTable().match, ({ match }) => match),
    useHand: (key) => useStore(useTable().hand, (hand) => hand[key]),
  };
}
