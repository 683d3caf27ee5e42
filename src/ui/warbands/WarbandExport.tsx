import type { ReactNode } from "react";
import { warbandCode } from "../../files/warband/link";
import { warbandCsv, warbandText } from "../../files/warband/write";
import type { Warband } from "../../rules/might/warband";
import { ExportButton } from "../import/ExportButton";

export function WarbandExport({ warband }: { readonly warband: Warband }): ReactNode {
  return (
    <ExportButton
      kind="warband"
      value={warband}
      csv={warbandCsv}
      text={warbandText}
      route={(value) => `/shared/${warbandCode(value)}`}
    />
  );
}
