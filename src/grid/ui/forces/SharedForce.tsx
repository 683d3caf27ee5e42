import { useMemo, type ReactNode } from "react";
import { useLocation } from "wouter";
import { SharedPage } from "../../../shared/editors/import/SharedPage";
import { refTo } from "../../../shared/library/refs";
import { readForceCode } from "../../files/lists/link";
import { FORCE_FORMAT } from "../../files/setup";
import type { Force } from "../../rules/force";
import { planGridGame } from "../../store/planned-game";
import { ForcePreview } from "./ForcePreview";
import { forceStanding } from "./problems";

export function SharedForce({ code }: { readonly code: string }): ReactNode {
  const [, navigate] = useLocation();
  const play = (force: Force): void => navigate(planGridGame({ force: refTo(force) }));
  const read = useMemo(() => readForceCode(code), [code]);
  return (
    <SharedPage
      format={FORCE_FORMAT}
      read={read}
      onPlay={play}
      standing={forceStanding}
      Preview={ForcePreview}
    />
  );
}
