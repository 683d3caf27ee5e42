import { useState, type ComponentType, type ReactNode } from "react";
import { useLocation } from "wouter";
import type { AnyItem, ItemFormat } from "../../../base/files/items";
import { saveItem } from "../../library/items";
import { Importer } from "./Importer";
import { renamed, type PreviewProps } from "./ListPreview";
import type { Reader, Understood } from "./useReading";

export interface ImportProps {
  readonly onClose: () => void;
  /** Read at once, as if it had been dropped on the dialog. */
  readonly file?: File | undefined;
}

/** How a game's lists are read and shown. */
export interface ListFormat<T extends AnyItem, K extends string> {
  readonly format: ItemFormat<T>;
  /** Where a reading holds the list. */
  readonly key: K;
  readonly example: readonly string[];
  /** What a typed list must give. */
  readonly needs: string;
  readonly loadReader: () => Promise<Reader<Understood & Record<K, T>>>;
  readonly Preview: ComponentType<PreviewProps<T>>;
}

/** Imports a side's list, and opens it in its builder. */
export function ListImport<T extends AnyItem, K extends string>(
  props: ImportProps & { readonly format: ListFormat<T, K> },
): ReactNode {
  const { format, key, example, needs, loadReader, Preview } = props.format;
  const [, navigate] = useLocation();
  const [name, setName] = useState<string | null>(null);
  const listIn = (reading: Record<K, T>): T => reading[key];
  return (
    <Importer
      title={`Import a ${format.kind}`}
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
        const id = saveItem(format, renamed(listIn(reading), name));
        props.onClose();
        navigate(`/${format.kind}/${id}`);
      }}
      onClose={props.onClose}
    >
      {(reading) => <Preview list={listIn(reading)} name={name} onName={setName} />}
    </Importer>
  );
}
