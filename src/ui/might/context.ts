import { useStore } from "zustand";
import type { Might } from "../../rules/might/game";
import type { Hand, Preview, Table } from "../../store/might/table";
import { createTableContext } from "../table/context";

export const { TableContext, useTable, useView, useMatch, useHand } = createTableContext<
  Might,
  Hand,
  Table
>();

export function usePreview(): Preview | null {
  return useStore(useTable().preview);
}
