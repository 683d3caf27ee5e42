import { Copy, Swords, Trash2 } from "lucide-react";
import { Fragment, type ReactNode } from "react";
import { useLocation } from "wouter";
import { count } from "../../../base/words/numbers";
import { Builder } from "../../../shared/editors/builder/Builder";
import builder from "../../../shared/editors/builder/Builder.module.css";
import { NameAndColour } from "../../../shared/editors/builder/NameAndColour";
import { RowList } from "../../../shared/editors/builder/RowList";
import { useEditing } from "../../../shared/editors/builder/useEditing";
import { editorFor, type EditorProps } from "../../../shared/editors/set-up/ShelfLink";
import { Button } from "../../../shared/kit/Button";
import { usePictures } from "../../../shared/kit/icons/usePictures";
import { Words } from "../../../shared/kit/Words";
import { addItem, deleteItem, saveItem } from "../../../shared/library/items";
import { refTo } from "../../../shared/library/refs";
import { RuleLink } from "../../../shared/reference/RuleLink";
import { FORCE_FORMAT, MAX_FIGURES } from "../../files/setup";
import { STAT_NAMES, type Force } from "../../rules/force";
import { planGridGame } from "../../store/planned-game";
import { STAT_WORDS } from "../../words/options";
import { NEW_FIGURE } from "./blank";
import { FigureRow } from "./FigureRow";
import { ForceExport } from "./ForceExport";
import styles from "./Forces.module.css";
import { problemsOf, STANDARD_ROOM } from "./problems";

function Verdict({ force }: { readonly force: Force }): ReactNode {
  const problems = problemsOf(force);
  return (
    <section
      className={`panel ${builder.limits ?? ""}`}
      aria-label="Limits"
      data-tone={problems.length > 0 ? "bad" : "good"}
    >
      <div className={builder.meter}>
        <div style={{ width: `${Math.min(100, (100 * force.figures.length) / STANDARD_ROOM)}%` }} />
      </div>
      <div role="status" className={builder.verdict}>
        {problems.map(({ phrase, rule }, index) => (
          <p key={index} className={builder.problem}>
            <Words phrase={phrase} /> {rule && <RuleLink rule={rule} />}
          </p>
        ))}
        <p>
          {problems.length > 0
            ? "Saved as a draft."
            : `Ready to play: ${count(force.figures.length, "figure")}, and the standard map has room for ${STANDARD_ROOM}.`}
        </p>
      </div>
    </section>
  );
}

function Actions({ id, force }: { readonly id: string; readonly force: Force }): ReactNode {
  const [, navigate] = useLocation();

  function duplicate(): void {
    navigate(`/force/${addItem(FORCE_FORMAT, force, "copy")}`);
  }

  function remove(): void {
    navigate("/library/forces", { replace: true });
    deleteItem(FORCE_FORMAT, id);
  }

  return (
    <div className={`${builder.actions ?? ""} ${styles.actions ?? ""}`}>
      <Button look="primary" onClick={() => navigate(planGridGame({ force: refTo(force, id) }))}>
        <Swords /> Play
      </Button>
      <Button onClick={duplicate}>
        <Copy /> Duplicate
      </Button>
      <ForceExport force={force} />
      <Button look="danger" onClick={remove}>
        <Trash2 /> Delete
      </Button>
    </div>
  );
}

function StatKey(): ReactNode {
  return (
    <section className="panel" aria-label="What the stats do">
      <dl className={styles.stats}>
        {Object.values(STAT_WORDS).map(({ label, explanation, rule }) => (
          <Fragment key={label}>
            <dt>{label}</dt>
            <dd className="muted">{explanation}</dd>
            <dd>
              <RuleLink rule={rule} />
            </dd>
          </Fragment>
        ))}
      </dl>
    </section>
  );
}

function Editor({ id, saved: force }: EditorProps<Force>): ReactNode {
  const editing = useEditing(force, "figures", (next) => saveItem(FORCE_FORMAT, next, id));
  usePictures(force.figures);
  return (
    <Builder
      kind="force"
      colour={force.colour}
      undo={editing.undo}
      side={
        <>
          <section className={`panel ${builder.identity ?? ""}`} aria-label="Name and colour">
            <NameAndColour label="Force name" whole={force} change={editing.change} />
          </section>
          <Verdict force={force} />
          <StatKey />
          <Actions id={id} force={force} />
        </>
      }
    >
      <RowList
        noun="figure"
        className={styles.figures}
        headings={["Name", ...STAT_NAMES.map((stat) => STAT_WORDS[stat].label), "Count"]}
        editing={editing}
        Row={FigureRow}
        newcomer={NEW_FIGURE}
        most={MAX_FIGURES}
        hint="There are no points, so agree with your opponent on what is fair."
      />
    </Builder>
  );
}

export const ForceEditor = editorFor(FORCE_FORMAT, Editor);
