import type { ReactNode } from "react";
import { ExportButton } from "../../../shared/editors/import/ExportButton";
import { warbandCode } from "../../files/lists/link";
import { warbandCsv, warbandText } from "../../files/lists/write";
import type { Warband } from "../../rules/warband";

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
