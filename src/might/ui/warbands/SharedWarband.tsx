import { useMemo, type ReactNode } from "react";
import { useLocation } from "wouter";
import { SharedPage } from "../../../shared/editors/import/SharedPage";
import { refTo } from "../../../shared/library/refs";
import { WARBAND_FORMAT } from "../../files/items";
import { readWarbandCode } from "../../files/lists/link";
import type { Warband } from "../../rules/warband";
import { planWarband } from "./play";
import { warbandStanding } from "./standing";
import { WarbandPreview } from "./WarbandPreview";
import { WorkshopButton } from "./WorkshopButton";

function Preview({ list }: { readonly list: Warband }): ReactNode {
  return (
    <WarbandPreview list={list}>
      <WorkshopButton warband={list} />
    </WarbandPreview>
  );
}

export function SharedWarband({ code }: { readonly code: string }): ReactNode {
  const [, navigate] = useLocation();
  const read = useMemo(() => readWarbandCode(code), [code]);
  const play = (warband: Warband): void => navigate(planWarband(refTo(warband)));
  return (
    <SharedPage
      format={WARBAND_FORMAT}
      read={read}
      onPlay={play}
      standing={warbandStanding}
      Preview={Preview}
    />
  );
}
