import { createContext, useContext } from "react";
import { useStore } from "zustand";
import { must } from "../../core/result";
import type { Match } from "../../match/match";
import type { Grid } from "../../rules/grid/game";
import type { State } from "../../rules/grid/types";
import type { Hand, Table } from "../../store/grid/table";

export const TableContext = createContext<Table | null>(null);

export function useTable(): Table {
  return must(useContext(TableContext), "table");
}

export function useView(): State {
  return useStore(useTable().match, ({ view }) => view);
}

export function useMatch(): Match<Grid> {
  return useStore(useTable().match, ({ match }) => match);
}

export function useHand<Key extends keyof Hand>(key: Key): Hand[Key] {
  return useStore(useTable().hand, (hand) => hand[key]);
}
