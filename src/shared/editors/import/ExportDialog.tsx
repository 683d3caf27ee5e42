import { Check, Copy, Download } from "lucide-react";
import { useState, type ReactNode } from "react";
import { writeItem, type AnyItem, type ItemFormat } from "../../../base/files/items";
import { shownName } from "../../../base/words/shown-name";
import { Button } from "../../kit/Button";
import { Dialog } from "../../kit/Dialog";
import { downloadItem } from "../../library/items";
import { download, fileStem } from "../../storage/download";
import styles from "./Export.module.css";

export interface Exported<T extends AnyItem> {
  readonly format: ItemFormat<T>;
  readonly value: T;
  readonly csv: (value: T) => string;
  readonly text: (value: T) => string;
  /** What else CSV and text leave out, as a sentence. */
  readonly caveat?: string | undefined;
  /** The part of its link after "#". */
  readonly route: (value: T) => string;
}

export interface Way {
  readonly name: string;
  readonly about: string;
  readonly write: () => string;
  readonly save?: () => void;
}

export function linkWay(carries: string, route: () => string): Way {
  // A path on this disk is no use to anyone else, and may hold its owner's name.
  const onDisk = location.protocol === "file:";
  return {
    name: "Link",
    about: `It carries ${carries}. ${
      onDisk
        ? "Paste it into Import, in any copy of Might & Fate."
        : "Anyone who can't open this address can paste the link into Import."
    }`,
    write: () => (onDisk ? `#${route()}` : new URL(`#${route()}`, location.href).href),
  };
}

function waysOf<T extends AnyItem>({ format, value, csv, text, caveat = "", route }: Exported<T>): Way[] {
  const { kind } = format;
  const stem = fileStem(value.name, kind);
  return [
    {
      name: "JSON",
      about: "Our own file. It leaves nothing out, and is the only one that keeps photos.",
      write: () => writeItem(format, value),
      save: () => downloadItem(format, value),
    },
    {
      name: "CSV",
      about: `For a spreadsheet. It leaves out photos. ${caveat}`,
      write: () => csv(value),
      save: () => download(`${stem}.csv`, csv(value), "text/csv"),
    },
    {
      name: "Text",
      about: `For a post or a message. It leaves out photos. ${caveat}`,
      write: () => text(value),
      save: () => download(`${stem}.txt`, text(value), "text/plain"),
    },
    linkWay(`the ${kind} itself, without photos`, () => route(value)),
  ];
}

export function ExportDialog<T extends AnyItem>(
  props: Exported<T> & { readonly onClose: () => void },
): ReactNode {
  const { format, value, onClose } = props;
  const title = `Export ${shownName(value.name)}`;
  return <WaysDialog title={title} noun={format.noun} ways={waysOf(props)} onClose={onClose} />;
}

interface WaysProps {
  readonly title: string;
  readonly noun: string;
  readonly ways: readonly Way[];
  readonly onClose: () => void;
}

export function WaysDialog({ title, noun, ways, onClose }: WaysProps): ReactNode {
  const [copy, setCopy] = useState<{ way: Way; done: boolean } | null>(null);

  async function copyAs(way: Way): Promise<void> {
    try {
      await navigator.clipboard.writeText(way.write());
      setCopy({ way, done: true });
    } catch {
      // There is no clipboard on a plain HTTP address, such as a laptop's at a club.
      setCopy({ way, done: false });
    }
  }

  return (
    <Dialog title={title} wide onClose={onClose}>
      <ul className={styles.ways}>
        {ways.map((way) => (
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
          aria-label={`The ${noun} as ${copy.way.name}`}
          readOnly
          autoFocus={!copy.done}
          value={copy.way.write()}
          onFocus={({ target }) => target.select()}
        />
      )}
    </Dialog>
  );
}
