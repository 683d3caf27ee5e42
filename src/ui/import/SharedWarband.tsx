import { useMemo, type ReactNode } from "react";
import { useLocation } from "wouter";
import { readWarbandCode } from "../../files/warband/link";
import type { Warband } from "../../rules/might/warband";
import { planGame } from "../../store/planned-game";
import { SharedPage } from "./SharedPage";
import { WarbandPreview } from "./WarbandPreview";

export function SharedWarband({ code }: { readonly code: string }): ReactNode {
  const [, navigate] = useLocation();
  const read = useMemo(() => readWarbandCode(code), [code]);
  function play(warband: Warband): void {
    planGame({ warband });
    navigate("/new");
  }
  return <SharedPage kind="warband" read={read} onPlay={play} Preview={WarbandPreview} />;
}
