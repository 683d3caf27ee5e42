import type { ReactNode } from "react";
import { ExportButton } from "../../../shared/editors/import/ExportButton";
import { WARBAND_FORMAT } from "../../files/items";
import { warbandCode } from "../../files/lists/link";
import { warbandCsv, warbandText } from "../../files/lists/write";
import type { Warband } from "../../rules/warband";

export function WarbandExport({ warband }: { readonly warband: Warband }): ReactNode {
  return (
    <ExportButton
      format={WARBAND_FORMAT}
      value={warband}
      csv={warbandCsv}
      text={warbandText}
      caveat={warband.rules && "It only names the house rules, so its reader needs them too."}
      route={(value) => `/shared/${warbandCode(value)}`}
    />
  );
}
