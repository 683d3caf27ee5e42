import { ArrowLeft, Download, House, Redo2, Swords, Undo2 } from "lucide-react";
import { useId, useMemo, useState, type ReactNode } from "react";
import { Link, useLocation } from "wouter";
import { GROUNDS } from "../../core/scenery";
import { MOST_PIECES } from "../../files/might/setup";
import { terrainProblems } from "../../rules/might/room";
import type { Battlefield } from "../../rules/might/terrain";
import { withMirror } from "../../store/battlefield-editor";
import { downloadItem, useShelf } from "../../store/library";
import { planGame } from "../../store/planned-game";
import { terrainProblem } from "../../words/might/set-up-refusals";
import { capital } from "../../words/phrase";
import { Button, buttonClass } from "../kit/Button";
import { Words } from "../kit/Words";
import { RuleLink } from "../rules/RuleLink";
import { RulesDrawer } from "../rules/RulesDrawer";
import { HomeLink, Message } from "../shell/Message";
import styles from "./Editor.module.css";
import { Generator } from "./Generator";
import { useEditorKeys } from "./keys";
import { Palette } from "./Palette";
import { PiecePanel } from "./PiecePanel";
import { Plan } from "./Plan";
import { useEditor } from "./useEditor";

function ShelfLink(): ReactNode {
  return (
    <Link href="/library/battlefields" className={buttonClass("quiet")}>
      <ArrowLeft /> Battlefields
    </Link>
  );
}

export function BattlefieldEditor({ id }: { readonly id: string }): ReactNode {
  const { items, loaded } = useShelf("battlefield");
  const item = items.find((each) => each.id === id);
  if (item) return <Workbench key={id} id={id} saved={item.value} />;
  return (
    loaded && (
      <Message
        title="There is no such battlefield"
        actions={
          <>
            <ShelfLink />
            <HomeLink look="primary" />
          </>
        }
      >
        <p>It may have been deleted, or saved in another browser.</p>
      </Message>
    )
  );
}

function Workbench({ id, saved }: { readonly id: string; readonly saved: Battlefield }): ReactNode {
  const [, navigate] = useLocation();
  const editor = useEditor(id, saved);
  const { draft, change } = editor;
  const { battlefield } = draft;
  const { name, ground, terrain } = battlefield;
  const [strips, setStrips] = useState(true);
  const problems = useMemo(() => terrainProblems(terrain), [terrain]);
  const verdictId = useId();
  useEditorKeys(editor);

  function play(): void {
    if (problems.length > 0) {
      document.getElementById(verdictId)?.focus();
      return;
    }
    planGame({ battlefield });
    navigate("/new");
  }

  return (
    <main className={styles.page}>
      <header className={styles.header}>
        <nav>
          <Link href="/" className={buttonClass("quiet")}>
            <House /> Home
          </Link>
          <ShelfLink />
        </nav>
        <h1 className="name">Battlefield</h1>
        <div className={styles.row}>
          <Button aria-disabled={!editor.canUndo} onClick={editor.undo}>
            <Undo2 /> Undo
          </Button>
          <Button aria-disabled={!editor.canRedo} onClick={editor.redo}>
            <Redo2 /> Redo
          </Button>
          <Button onClick={() => downloadItem("battlefield", battlefield)}>
            <Download /> Export
          </Button>
          <Button
            look="primary"
            aria-disabled={problems.length > 0}
            aria-describedby={verdictId}
            onClick={play}
          >
            <Swords /> Play
          </Button>
        </div>
      </header>
      <div className={`${styles.stack ?? ""} ${styles.adding ?? ""}`}>
        <Palette editor={editor} />
        <Generator editor={editor} />
      </div>
      <div className={styles.map}>
        <Plan editor={editor} problems={problems} strips={strips} />
      </div>
      <div className={`${styles.stack ?? ""} ${styles.details ?? ""}`}>
        <section className={`panel ${styles.stack ?? ""}`} aria-label="Settings">
          <label className={styles.field}>
            Name
            <input
              value={name}
              maxLength={60}
              onChange={({ target }) =>
                change({ ...draft, battlefield: { ...battlefield, name: target.value } }, "name")
              }
            />
          </label>
          <label className={styles.field}>
            Ground
            <select
              value={ground}
              onChange={({ target }) =>
                change({
                  ...draft,
                  battlefield: { ...battlefield, ground: GROUNDS[target.selectedIndex] ?? ground },
                })
              }
            >
              {GROUNDS.map((each) => (
                <option key={each} value={each}>
                  {capital(each)}
                </option>
              ))}
            </select>
          </label>
          <label className={styles.tick}>
            <input
              type="checkbox"
              checked={draft.mirrored}
              onChange={({ target }) => change(withMirror(draft, target.checked))}
            />
            Mirror each piece, for fairness
          </label>
          <label className={styles.tick}>
            <input type="checkbox" checked={strips} onChange={({ target }) => setStrips(target.checked)} />
            Show the deployment strips
          </label>
        </section>
        <PiecePanel editor={editor} />
        <div
          id={verdictId}
          className={`panel ${styles.verdict ?? ""}`}
          role="status"
          aria-label="Verdict"
          tabIndex={-1}
        >
          {editor.refusal && <p className={styles.bad}>{editor.refusal}</p>}
          {problems.map(terrainProblem).map(({ phrase, rule }, index) => (
            <p key={index} className={styles.bad}>
              <Words phrase={phrase} /> {rule && <RuleLink rule={rule} />}
            </p>
          ))}
          <p className="muted">
            {problems.length === 0 && (
              <span className="toned" data-tone="good">
                Ready to play.{" "}
              </span>
            )}
            {terrain.length} of {MOST_PIECES} pieces.
          </p>
        </div>
      </div>
      <RulesDrawer />
    </main>
  );
}
