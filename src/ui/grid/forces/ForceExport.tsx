import type { ReactNode } from "react";
import { forceCode, SHARED_FORCE } from "../../../files/force/link";
import { forceCsv, forceText } from "../../../files/force/write";
import type { Force } from "../../../rules/grid/force";
import { ExportButton } from "../../import/ExportButton";

export function ForceExport({ force }: { readonly force: Force }): ReactNode {
  return (
    <ExportButton
      kind="force"
      value={force}
      csv={forceCsv}
      text={forceText}
      route={(value) => `/${SHARED_FORCE}/${forceCode(value)}`}
    />
  );
}
