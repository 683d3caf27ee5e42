import type { ReactNode } from "react";
import { count } from "../../base/words/numbers";
import { shownTitle } from "../../base/words/shown-name";
import styles from "../../shared/editors/import/Import.module.css";
import { Importer } from "../../shared/editors/import/Importer";
import { saveItems } from "../../shared/library/items";
import type { readCreatures } from "../files/read";
import { CREATURE_FORMAT } from "../files/schema";
import { faultsOf, type Creature } from "../rules/creature";
import { PoolList } from "./PoolList";

function CreaturesPreview({ creatures }: { readonly creatures: readonly Creature[] }): ReactNode {
  const drafts = creatures.filter((creature) => faultsOf(creature).length > 0).length;
  return (
    <div className={styles.preview}>
      <p data-tone={drafts === 0 ? "good" : "warn"}>
        {count(creatures.length, "creature")} ·{" "}
        <span className="toned">{drafts === 0 ? "Ready to clash" : count(drafts, "draft")}</span>
      </p>
      {creatures.map((creature, index) => (
        <div key={index}>
          <span className="name">{shownTitle(creature.name)}</span>
          <PoolList creature={creature} />
        </div>
      ))}
    </div>
  );
}

interface Props {
  /** Is also called after saving, before `onSaved`. */
  readonly onClose: () => void;
  /** Is given the creatures' ids in the library, in the sheet's order. */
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
        void saveItems(CREATURE_FORMAT, creatures).then(onSaved);
      }}
      onClose={onClose}
    >
      {({ creatures }) => <CreaturesPreview creatures={creatures} />}
    </Importer>
  );
}
