import type { ReactNode } from "react";
import { rollCall } from "../../../words/might/roll-call";
import { useTable } from "../../might/context";
import { RollDialog } from "../RollDialog";

export function MightDice(): ReactNode {
  return <RollDialog store={useTable().match} rollCall={rollCall} />;
}
