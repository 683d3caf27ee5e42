import { ArrowLeft, Plus, Undo2 } from "lucide-react";
import { useRef, useState, type CSSProperties, type ReactNode } from "react";
import { Link } from "wouter";
import { NEW_RECRUIT } from "../../content/surprise";
import { COLOURS } from "../../core/colours";
import { MOST_RECRUITS } from "../../files/might/setup";
import type { Warband } from "../../rules/might/warband";
import { saveItem, useShelf } from "../../store/library";
import { Button, buttonClass } from "../kit/Button";
import { RulesDrawer } from "../rules/RulesDrawer";
import { HomeLink, Message } from "../shell/Message";
import { usePictures } from "../table/usePictures";
import { Actions, SHELF } from "./Actions";
import { FighterRow, RowHeadings } from "./FighterRow";
import { Identity } from "./Identity";
import { Limits } from "./Limits";
import { useEditing } from "./useEditing";
import styles from "./WarbandEditor.module.css";

function Ways(): ReactNode {
  return (
    <nav className={styles.ways}>
      <HomeLink look="quiet" />
      <Link href={SHELF} className={buttonClass("quiet")}>
        <ArrowLeft /> Warbands
      </Link>
    </nav>
  );
}

function Editor({ id, warband }: { readonly id: string; readonly warband: Warband }): ReactNode {
  const { rows, change, replace, undo } = useEditing(warband, (next) => saveItem("warband", next, id));
  const [added, setAdded] = useState<number | null>(null);
  const adder = useRef<HTMLButtonElement>(null);
  usePictures(warband.fighters);
  const room = MOST_RECRUITS - warband.fighters.length;
  const tone = { "--tone": warband.colour ? COLOURS[warband.colour] : "var(--A)" } as CSSProperties;

  function add(): void {
    if (room <= 0) return;
    setAdded(rows.length);
    change({ rows: [...rows, { recruit: NEW_RECRUIT, count: 1 }] });
  }

  function remove(index: number): void {
    change({ rows: rows.toSpliced(index, 1) });
    adder.current?.focus({ preventScroll: true });
  }

  return (
    <main className={styles.page} style={tone}>
      <header className={styles.header}>
        <Ways />
        <h1 className="name">Warband builder</h1>
        <Button aria-disabled={!undo} onClick={() => undo?.()}>
          <Undo2 /> Undo change
        </Button>
      </header>
      <div className={styles.side}>
        <Identity warband={warband} change={change} />
        <Limits warband={warband} />
        <Actions id={id} warband={warband} onReplace={replace} />
      </div>
      <section className="panel" aria-label="Fighters">
        <RowHeadings />
        {rows.map((row, index) => (
          <FighterRow
            key={index}
            row={row}
            place={index + 1}
            room={room}
            isNew={index === added}
            onChange={(next, field) => change({ rows: rows.with(index, next) }, field && `${field} ${index}`)}
            onRemove={() => remove(index)}
          />
        ))}
        <footer className={styles.footer}>
          <Button ref={adder} aria-disabled={room <= 0} onClick={add}>
            <Plus /> Add fighter
          </Button>
          <p className="muted">
            {room > 0
              ? "Might is also the cost. A wound halves it, and many hits at once can take more."
              : `A list holds at most ${MOST_RECRUITS} fighters.`}
          </p>
        </footer>
      </section>
      <RulesDrawer />
    </main>
  );
}

export function WarbandEditor({ id }: { readonly id: string }): ReactNode {
  const { items, loaded } = useShelf("warband");
  const item = items.find((saved) => saved.id === id);
  if (item) return <Editor key={id} id={id} warband={item.value} />;
  if (!loaded) return null;
  return (
    <Message title="There is no such warband" actions={<Ways />}>
      <p>It may have been deleted, or saved in another browser.</p>
    </Message>
  );
}
