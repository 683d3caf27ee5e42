import { Copy, Dices, Printer, Swords, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { Link, useLocation } from "wouter";
import { deepEqual } from "../../../base/core/equal";
import type { Tag } from "../../../base/words/distinct-name";
import styles from "../../../shared/editors/builder/Builder.module.css";
import { Button, buttonClass } from "../../../shared/kit/Button";
import { REPEATS } from "../../../shared/kit/presses";
import { addItem, deleteItem, shelfOf } from "../../../shared/library/items";
import { refTo } from "../../../shared/library/refs";
import { blankWarband, randomWarband } from "../../content/random-warband";
import { builtFor, optionsFor, rulesOf } from "../../files/carried-rules";
import { WARBAND_FORMAT } from "../../files/items";
import type { Warband } from "../../rules/warband";
import { planWarband } from "./play";
import { WarbandExport } from "./WarbandExport";

interface Props {
  readonly id: string;
  readonly warband: Warband;
  readonly onReplace: (warband: Warband) => void;
}

/** Outlives the editor, which opens afresh on a surprise that was saved beside the player's own work. */
const surprises = new WeakSet<Warband>();

export function Actions({ id, warband, onReplace }: Props): ReactNode {
  const [, navigate] = useLocation();

  function openNew(value: Warband, tag?: Tag): void {
    const added = addItem(WARBAND_FORMAT, value, tag);
    // The library may have renamed it, which is not the player's work.
    const saved = shelfOf(WARBAND_FORMAT).find((item) => item.id === added);
    if (saved && !tag) surprises.add(saved.value);
    navigate(`/warband/${added}`);
  }

  function surprise(): void {
    const next = builtFor(randomWarband(Math.random, optionsFor(warband)), rulesOf(warband), warband.rulesId);
    surprises.add(next);
    const untouched = surprises.has(warband) || deepEqual(builtFor(warband, null), blankWarband());
    if (untouched) onReplace(next);
    else openNew(next);
  }

  function remove(): void {
    navigate("/library/warbands", { replace: true });
    deleteItem(WARBAND_FORMAT, id);
  }

  return (
    <div className={styles.actions}>
      <Button look="primary" onClick={() => navigate(planWarband(refTo(warband, id)))}>
        <Swords /> Play
      </Button>
      <Button onClick={surprise} {...REPEATS}>
        <Dices /> Surprise me
      </Button>
      <Button onClick={() => openNew(warband, "copy")}>
        <Copy /> Duplicate
      </Button>
      <Link href={`/print/${id}`} className={buttonClass()}>
        <Printer /> Print
      </Link>
      <WarbandExport warband={warband} />
      <Button look="danger" onClick={remove}>
        <Trash2 /> Delete
      </Button>
    </div>
  );
}
