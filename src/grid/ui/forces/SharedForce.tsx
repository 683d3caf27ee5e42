import { useMemo, type ReactNode } from "react";
import { SharedPage } from "../../../shared/editors/import/SharedPage";
import { readForceCode } from "../../files/lists/link";
import { FORCE_FORMAT } from "../../files/setup";
import { ForcePreview } from "./ForcePreview";
import { usePlay } from "./usePlay";

export function SharedForce({ code }: { readonly code: string }): ReactNode {
  const play = usePlay();
  const read = useMemo(() => readForceCode(code), [code]);
  return <SharedPage format={FORCE_FORMAT} read={read} onPlay={play} Preview={ForcePreview} />;
}
