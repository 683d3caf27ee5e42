import type { ReactNode } from "react";
import { ListImport, type ImportProps, type ListFormat } from "../../../shared/editors/import/ListImport";
import { FORCE_FORMAT } from "../../files/setup";
import type { Force } from "../../rules/force";
import { ForcePreview } from "./ForcePreview";

const FORMAT: ListFormat<Force, "force"> = {
  format: FORCE_FORMAT,
  key: "force",
  example: [
    "Marsh Raiders",
    "Troll: speed 2, range 1, attack 4,",
    "defence 2, life 7",
    "3 Goblins: S3 R3 A1 D0 L2",
    "2x Witch 2/5/2/1/3",
  ],
  needs: "each figure's name, speed, range, attack, defence and life",
  loadReader: async () => (await import("../../files/lists/read")).readForce,
  Preview: ForcePreview,
};

export function ForceImport(props: ImportProps): ReactNode {
  return <ListImport {...props} format={FORMAT} />;
}
