import type { ReactNode } from "react";
import { ExportButton } from "../../../shared/editors/import/ExportButton";
import { forceCode, SHARED_FORCE } from "../../files/lists/link";
import { forceCsv, forceText } from "../../files/lists/write";
import { FORCE_FORMAT } from "../../files/setup";
import type { Force } from "../../rules/force";

export function ForceExport({ force }: { readonly force: Force }): ReactNode {
  return (
    <ExportButton
      format={FORCE_FORMAT}
      value={force}
      csv={forceCsv}
      text={forceText}
      route={(value) => `/${SHARED_FORCE}/${forceCode(value)}`}
    />
  );
}
