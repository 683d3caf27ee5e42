import { commandButtonFor } from "../../table/CommandButton";
import { useTable } from "../context";

export const CommandButton = commandButtonFor(useTable);
