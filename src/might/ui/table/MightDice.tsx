import type { ReactNode } from "react";
import { RollDialog } from "../../../shared/table/dice/RollDialog";
import { rollPrompt } from "../../words/roll-prompt";
import { useSession } from "../context";

export function MightDice(): ReactNode {
  return <RollDialog store={useSession().match} rollPrompt={rollPrompt} />;
}
