import { Check, Copy, Download } from "lucide-react";
import { useState, type ReactNode } from "react";
import { writeItem } from "../../../base/files/items";
import { Button } from "../../kit/Button";
import { Dialog } from "../../kit/Dialog";
import { downloadItem, type Kind, type Shelves } from "../../library/items";
import { download, fileStem } from "../../storage/download";
import styles from "./Export.module.css";

export interface Exported<K extends Kind> {
  readonly kind: K;
  readonly value: Shelves[K];
  readonly csv: (value: Shelves[K]) => string;
  readonly text: (value: Shelves[K]) => string;
  /** The part of its link after "#". */
  readonly route: (value: Shelves[K]) => string;
}

interface MenuItem {
  readonly name: string;
  readonly about: string;
  readonly write: () => string;
  readonly save?: () => void;
}

function waysOf<K extends Kind>({ kind, value, csv, text, route }: Exported<K>): MenuItem[] {
  const stem = fileStem(value.name, kind);
  // A path on this disk is no use to anyone else, and may hold its owner's name.
  const onDisk = location.protocol === "file:";
  return [
    {
      name: "JSON",
      about: "Our own file. It leaves nothing out, and is the only one that keeps photos.",
      write: () => writeItem(kind, value),
      save: () => downloadItem(kind, value),
    },
    {
      name: "CSV",
      about: "For a spreadsheet. It leaves out photos.",
      write: () => csv(value),
      save: () => download(`${stem}.csv`, csv(value), "text/csv"),
    },
    {
      name: "Text",
      about: "For a post or a message. It leaves out photos.",
      write: () => text(value),
      save: () => download(`${stem}.txt`, text(value), "text/plain"),
    },
    {
      name: "Link",
      about: `It carries the ${kind} itself, without photos. ${
        onDisk
          ? "Paste it into Import, in any copy of Might & Fate."
          : "Anyone who can't open this address can paste the link into Import."
      }`,
      write: () => (onDisk ? `#${route(value)}` : new URL(`#${route(value)}`, location.href).href),
    },
  ];
}

export function ExportDialog<K extends Kind>(
  props: Exported<K> & { readonly onClose: () => void },
): ReactNode {
  const { kind, value, onClose } = props;
  const [copy, setCopy] = useState<{ way: MenuItem; done: boolean } | null>(null);

  async function copyAs(way: MenuItem): Promise<void> {
    try {
      await navigator.clipboard.writeText(way.write());
      setCopy({ way, done: true });
    } catch {
      // There is no clipboard on a plain HTTP address, such as a laptop's at a club.
      setCopy({ way, done: false });
    }
  }

  return (
    <Dialog title={`Export ${value.name}`} wide onClose={onClose}>
      <ul className={styles.ways}>
        {waysOf(props).map((way) => (
          <li key={way.name}>
            <strong>{way.name}</strong>
            <p className="muted">{way.about}</p>
            {way.save && (
              <Button aria-label={`Download ${way.name}`} onClick={() => way.save?.()}>
                <Download /> Download
              </Button>
            )}
            <Button aria-label={`Copy ${way.name}`} onClick={() => void copyAs(way)}>
              {copy?.way.name === way.name && copy.done ? <Check /> : <Copy />} Copy
            </Button>
          </li>
        ))}
      </ul>
      <p role="status" className={`toned ${styles.status ?? ""}`} data-tone={copy?.done ? "good" : "warn"}>
        {copy &&
          (copy.done
            ? `${copy.way.name} copied.`
            : "The browser would not copy it. Copy it from the box below.")}
      </p>
      {copy && (
        <textarea
          key={copy.way.name}
          className={styles.copied}
          aria-label={`The ${kind} as ${copy.way.name}`}
          readOnly
          autoFocus={!copy.done}
          value={copy.way.write()}
          onFocus={({ target }) => target.select()}
        />
      )}
    </Dialog>
  );
}
