import { useMemo, type ReactNode } from "react";
import { SharedPage } from "../../../shared/editors/import/SharedPage";
import { readForceCode } from "../../files/lists/link";
import { ForcePreview } from "./ForcePreview";
import { usePlay } from "./usePlay";

export function SharedForce({ code }: { readonly code: string }): ReactNode {
  const play = usePlay();
  const read = useMemo(() => readForceCode(code), [code]);
  return <SharedPage kind="force" read={read} onPlay={play} Preview={ForcePreview} />;
}
