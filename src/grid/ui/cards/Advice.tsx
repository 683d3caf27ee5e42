import type { ReactNode } from "react";
import type { Side } from "../../../base/core/side";
import { HintCard } from "../../../shared/table/computer/HintCard";
import { narrateReason } from "../../words/reason";
import { useSession } from "../context";
import { showCommand } from "../marks/hint";

export function Advice({ side }: { readonly side: Side }): ReactNode {
  return <HintCard session={useSession()} side={side} show={showCommand} narrateReason={narrateReason} />;
}
