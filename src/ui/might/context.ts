import { createContext, useContext } from "react";
import { useStore } from "zustand";
import { must } from "../../core/result";
import type { Match } from "../../match/match";
import type { Might } from "../../rules/might/game";
import type { State } from "../../rules/might/state";
import type { Hand, Preview, Table } from "../../store/might/table";

export const TableContext = createContext<Table | null>(null);

export function useTable(): Table {
  return must(useContext(TableContext), "table");
}

export function useView(): State {
  return useStore(useTable().match, ({ view }) => view);
}

export function useMatch(): Match<Might> {
  return useStore(useTable().match, ({ match }) => match);
}

export function useHand<Key extends keyof Hand>(key: Key): Hand[Key] {
  return useStore(useTable().hand, (hand) => hand[key]);
}

export function usePreview(): Preview | null {
  return useStore(useTable().preview);
}
