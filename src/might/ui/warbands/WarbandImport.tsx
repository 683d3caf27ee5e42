import type { ReactNode } from "react";
import { ListImport, type ImportProps, type ListFormat } from "../../../shared/editors/import/ListImport";
import { WarbandPreview } from "./WarbandPreview";

const FORMAT: ListFormat<"warband"> = {
  kind: "warband",
  example: ["Dragon Temple", "Hero, Monster, 16", "2x Flamer, Gunslinger, 11", "3 Disciples (Warrior M6)"],
  needs: "each fighter's name, class and Might",
  loadReader: async () => (await import("../../files/lists/read")).readWarband,
  Preview: WarbandPreview,
};

export function ImportDialog(props: ImportProps): ReactNode {
  return <ListImport {...props} format={FORMAT} />;
}
