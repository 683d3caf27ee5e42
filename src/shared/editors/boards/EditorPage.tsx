import { Download, Redo2, Swords, Undo2 } from "lucide-react";
import { useId, type ReactNode } from "react";
import { capital, type Saying } from "../../../base/words/phrase";
import { Button } from "../../kit/Button";
import { PageHeader } from "../../kit/PageHeader";
import { REPEATS } from "../../kit/presses";
import { RulesDrawer } from "../../reference/RulesDrawer";
import { Problems } from "../set-up/Problems";
import { ShelfLink, type OfKind } from "../set-up/ShelfLink";
import styles from "./Editor.module.css";

export interface Undoable {
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  readonly undo: () => void;
  readonly redo: () => void;
}

interface Props extends OfKind {
  readonly history: Undoable;
  /** Why it can't be played. */
  readonly problems: readonly Saying[];
  /** Why the last change was not made. */
  readonly refusal?: string;
  readonly tally: string;
  readonly onExport: () => void;
  readonly onPlay: () => void;
  /** Follows Export. */
  readonly print?: ReactNode;
  readonly tools: ReactNode;
  readonly plan: ReactNode;
  readonly children: ReactNode;
}

/** The page on which a battlefield or a map is drawn. */
export function EditorPage(props: Props): ReactNode {
  const { kind, history, problems, refusal, tally, onExport, onPlay, tools, plan, children } = props;
  const verdictId = useId();
  const ready = problems.length === 0;
  return (
    <main className={styles.page}>
      <PageHeader title={capital(kind)} beside={<ShelfLink kind={kind} />}>
        <Button aria-disabled={!history.canUndo} onClick={history.undo} {...REPEATS}>
          <Undo2 /> Undo
        </Button>
        <Button aria-disabled={!history.canRedo} onClick={history.redo} {...REPEATS}>
          <Redo2 /> Redo
        </Button>
        <Button onClick={onExport}>
          <Download /> Export
        </Button>
        {props.print}
        <Button
          look="primary"
          aria-disabled={!ready}
          aria-describedby={verdictId}
          onClick={ready ? onPlay : () => document.getElementById(verdictId)?.focus()}
        >
          <Swords /> Play
        </Button>
      </PageHeader>
      <div className={`${styles.stack ?? ""} ${styles.adding ?? ""}`}>{tools}</div>
      <div className={styles.map}>{plan}</div>
      <div className={`${styles.stack ?? ""} ${styles.details ?? ""}`}>
        {children}
        <div
          id={verdictId}
          className={`panel ${styles.verdict ?? ""}`}
          role="status"
          aria-label="Verdict"
          tabIndex={-1}
        >
          {refusal && <p className={styles.bad}>{refusal}</p>}
          <Problems problems={problems} />
          <p className="muted">
            {ready && (
              <span className="toned" data-tone="good">
                Ready to play.{" "}
              </span>
            )}
            {tally}
          </p>
        </div>
      </div>
      <RulesDrawer />
    </main>
  );
}
