import { Check, Copy, Download } from "lucide-react";
import { useState, type ReactNode } from "react";
import { writeItem } from "../../files/library/items";
import { warbandCode } from "../../files/warband/link";
import { warbandCsv, warbandText } from "../../files/warband/write";
import type { Warband } from "../../rules/might/warband";
import { downloadItem } from "../../store/library";
import { download, fileStem } from "../../store/storage/download";
import { Button } from "../kit/Button";
import { Dialog } from "../kit/Dialog";
import styles from "./Export.module.css";

interface Way {
  readonly name: string;
  readonly about: string;
  readonly write: (warband: Warband) => string;
  readonly save?: (warband: Warband) => void;
}

function linkTo(warband: Warband): string {
  return new URL(`#/shared/${warbandCode(warband)}`, location.href).href;
}

const WAYS: readonly Way[] = [
  {
    name: "JSON",
    about: "Our own file. It leaves nothing out, and is the only one that keeps photos.",
    write: (warband) => writeItem("warband", warband),
    save: (warband) => downloadItem("warband", warband),
  },
  {
    name: "CSV",
    about: "For a spreadsheet. It leaves out photos.",
    write: warbandCsv,
    save: (warband) => download(`${fileStem(warband.name, "warband")}.csv`, warbandCsv(warband), "text/csv"),
  },
  {
    name: "Text",
    about: "For a post or a message. It leaves out photos.",
    write: warbandText,
    save: (warband) =>
      download(`${fileStem(warband.name, "warband")}.txt`, warbandText(warband), "text/plain"),
  },
  {
    name: "Link",
    about:
      "It carries the warband itself, without photos. Anyone who can't open this address can paste the link into Import.",
    write: linkTo,
  },
];

interface Props {
  readonly warband: Warband;
  readonly onClose: () => void;
}

export function ExportDialog({ warband, onClose }: Props): ReactNode {
  const [copy, setCopy] = useState<{ way: Way; done: boolean } | null>(null);

  async function copyAs(way: Way): Promise<void> {
    try {
      await navigator.clipboard.writeText(way.write(warband));
      setCopy({ way, done: true });
    } catch {
      // There is no clipboard on a plain HTTP address, such as a laptop's at a club.
      setCopy({ way, done: false });
    }
  }

  return (
    <Dialog title={`Export ${warband.name}`} wide onClose={onClose}>
      <ul className={styles.ways}>
        {WAYS.map((way) => (
          <li key={way.name}>
            <strong>{way.name}</strong>
            <p className="muted">{way.about}</p>
            {way.save && (
              <Button aria-label={`Download ${way.name}`} onClick={() => way.save?.(warband)}>
                <Download /> Download
              </Button>
            )}
            <Button aria-label={`Copy ${way.name}`} onClick={() => void copyAs(way)}>
              {copy?.way === way && copy.done ? <Check /> : <Copy />} Copy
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
          aria-label={`The warband as ${copy.way.name}`}
          readOnly
          autoFocus={!copy.done}
          value={copy.way.write(warband)}
          onFocus={({ target }) => target.select()}
        />
      )}
    </Dialog>
  );
}
