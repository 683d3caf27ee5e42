import type { ReactNode } from "react";
import { Importer } from "../../shared/editors/import/Importer";
import { saveItems } from "../../shared/library/items";
import type { readCreatures } from "../files/read";
import { CreaturesPreview } from "./CreaturesPreview";

interface Props {
  /** Is also called after saving, before `onSaved`. */
  readonly onClose: () => void;
  /** Is given the creatures' ids in the library, in the table's order. */
  readonly onSaved?: (ids: readonly string[]) => void;
  /** Read at once, as if it had been dropped on the dialog. */
  readonly file?: File | undefined;
}

const EXAMPLE = [
  "Name,Str,Parry,Toughness,Skill,Damage",
  "Troll,d12+2,6,11 (3),d8,Str+d4",
  "Troll,,,,no roll,2d6+1",
  "Bandit,d6,5,6 (1),d6,Str+d6",
].join("\n");

async function loadReader(): Promise<typeof readCreatures> {
  return (await import("../files/read")).readCreatures;
}

export function ImportCreatures({ onClose, onSaved, file }: Props): ReactNode {
  return (
    <Importer
      title="Import creatures"
      noun="table"
      example={EXAMPLE}
      help={
        <>
          <p>A spreadsheet: copied cells, or a CSV, TSV or .xlsx file.</p>
          <p>Head its columns Name, Strength, Parry, Toughness, Attack, Skill and Damage.</p>
          <p>Give each further attack its own row, or columns such as Skill 2 and Damage 2.</p>
        </>
      }
      file={file}
      loadReader={loadReader}
      onSave={({ creatures }) => {
        onClose();
        void saveItems("creature", creatures).then(onSaved);
      }}
      onClose={onClose}
    >
      {({ creatures }) => <CreaturesPreview creatures={creatures} />}
    </Importer>
  );
}
