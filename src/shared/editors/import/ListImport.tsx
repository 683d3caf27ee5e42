import { useState, type ComponentType, type ReactNode } from "react";
import { useLocation } from "wouter";
import { saveItem, type Kind, type Shelves } from "../../library/items";
import { Importer } from "./Importer";
import { renamed, type PreviewProps } from "./ListPreview";
import type { Reader, Understood } from "./useReading";

export interface ImportProps {
  readonly onClose: () => void;
  /** Read at once, as if it had been dropped on the dialog. */
  readonly file?: File | undefined;
}

/** How a game's lists are read and shown. */
export interface ListFormat<K extends Kind> {
  readonly kind: K;
  readonly example: readonly string[];
  /** What a typed list must give. */
  readonly needs: string;
  readonly loadReader: () => Promise<Reader<Understood & Record<K, Shelves[K]>>>;
  readonly Preview: ComponentType<PreviewProps<Shelves[K]>>;
}

/** Imports a side's list, and opens it in its builder. */
export function ListImport<K extends Kind>(
  props: ImportProps & { readonly format: ListFormat<K> },
): ReactNode {
  const { kind, example, needs, loadReader, Preview } = props.format;
  const [, navigate] = useLocation();
  const [name, setName] = useState<string | null>(null);
  const listIn = (reading: Record<K, Shelves[K]>): Shelves[K] => reading[kind];
  return (
    <Importer
      title={`Import a ${kind}`}
      example={example.join("\n")}
      help={
        <>
          <p>A list as you would type it, with {needs}.</p>
          <p>A spreadsheet: copied cells, or a CSV, TSV or .xlsx file.</p>
          <p>A file or link exported from Might &amp; Fate.</p>
        </>
      }
      file={props.file}
      loadReader={loadReader}
      onFile={() => setName(null)}
      onSave={(reading) => {
        const id = saveItem(kind, renamed(listIn(reading), name));
        props.onClose();
        navigate(`/${kind}/${id}`);
      }}
      onClose={props.onClose}
    >
      {(reading) => <Preview list={listIn(reading)} name={name} onName={setName} />}
    </Importer>
  );
}
