import type { ReactNode } from "react";
import { ListImport, type ImportProps, type ListFormat } from "../../../shared/editors/import/ListImport";
import { WARBAND_FORMAT } from "../../files/items";
import type { Warband } from "../../rules/warband";
import { WarbandPreview } from "./WarbandPreview";

const FORMAT: ListFormat<Warband, "warband"> = {
  format: WARBAND_FORMAT,
  key: "warband",
  example: ["Dragon Temple", "Hero, Monster, 16", "2x Flamer, Gunslinger, 11", "3 Disciples (Warrior M6)"],
  needs: "each fighter's name, class and Might",
  loadReader: async () => (await import("../../files/lists/read")).readWarband,
  Preview: WarbandPreview,
};

export function WarbandImport(props: ImportProps): ReactNode {
  return <ListImport {...props} format={FORMAT} />;
}
