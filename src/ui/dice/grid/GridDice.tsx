import type { ReactNode } from "react";
import { rollCall } from "../../../words/grid/roll-call";
import { useTable } from "../../grid/context";
import { RollDialog } from "../RollDialog";

export function GridDice(): ReactNode {
  return <RollDialog store={useTable().match} rollCall={rollCall} />;
}
