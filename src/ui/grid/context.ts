import type { Grid } from "../../rules/grid/game";
import type { Hand, Table } from "../../store/grid/table";
import { createTableContext } from "../table/context";

export const { TableContext, useTable, useView, useMatch, useHand } = createTableContext<Grid, Hand, Table>();
