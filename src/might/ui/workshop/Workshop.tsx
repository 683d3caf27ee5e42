import { Printer, Redo2, Swords, Undo2, Users } from "lucide-react";
import { Suspense, useEffect, useId, useRef, useState, type ReactNode } from "react";
import { useLocation } from "wouter";
import { count } from "../../../base/words/numbers";
import { editorFor, ShelfLink, type EditorProps } from "../../../shared/editors/set-up/ShelfLink";
import { Button } from "../../../shared/kit/Button";
import { lazily } from "../../../shared/kit/lazily";
import { PageHeader } from "../../../shared/kit/PageHeader";
import { REPEATS } from "../../../shared/kit/presses";
import { useKeys } from "../../../shared/kit/shortcuts";
import { saveItem } from "../../../shared/library/items";
import { refTo } from "../../../shared/library/refs";
import { RulesDrawer } from "../../../shared/reference/RulesDrawer";
import { HOUSE_RULES_FORMAT } from "../../files/items";
import { optionProblems } from "../../rules/option-bounds";
import type { HouseRules } from "../../rules/options";
import { changedOptions } from "../../store/options-draft";
import { planGame } from "../../store/planned-game";
import {
  authorsFor,
  rulesDraftOf,
  typedOptions,
  withClassReverted,
  withOptionReverted,
} from "../../store/rules-draft";
import { ruleChanges, type RuleChange } from "../../words/changes";
import { useRulesInForce } from "../useRulesInForce";
import { newWarbandFor } from "../warbands/new-warband";
import { AttackTable } from "./AttackTable";
import { Changes } from "./Changes";
import { ClassTable } from "./ClassTable";
import { GROUPS, optionsIn } from "./groups";
import { OptionField } from "./OptionField";
import { ShareRules } from "./ShareRules";
import { StartingPoints } from "./StartingPoints";
import { useRulesEditing } from "./useRulesEditing";
import styles from "./Workshop.module.css";

const PrintRules = lazily(async () => (await import("../print/PrintRules")).PrintRules);

const SECTIONS = ["Classes", ...GROUPS] as const;

function Editor({ id, saved, children }: EditorProps<HouseRules>): ReactNode {
  const [, navigate] = useLocation();
  const editing = useRulesEditing(saved, (next) => saveItem(HOUSE_RULES_FORMAT, next, id));
  const { draft, change } = editing;
  const [printing, setPrinting] = useState(false);
  const page = useRef<HTMLElement>(null);
  const anchor = useId();
  const typed = typedOptions(draft);
  const problems = optionProblems(typed);
  const authors = authorsFor(typed);
  const changed = changedOptions(typed, authors);
  const changes = ruleChanges(authors, saved.options).length;

  useRulesInForce(saved.options);
  useKeys(
    (key, { ctrlKey, metaKey, shiftKey }) => {
      if (key !== "Z" || !(ctrlKey || metaKey)) return false;
      (shiftKey ? editing.redo : editing.undo)();
      return true;
    },
    ["Z"],
  );

  // The notice of a fault takes room, and must not cover the field that it speaks of.
  useEffect(() => {
    if (problems.length > 0) document.activeElement?.scrollIntoView({ block: "nearest" });
  }, [problems.length]);

  /** Otherwise it goes to the field at fault, so that nobody leaves with rules other than those on the screen. */
  function isSound(): boolean {
    const field = page.current?.querySelector<HTMLElement>("[aria-invalid=true]");
    field?.focus();
    field?.scrollIntoView({ block: "center" });
    return problems.length === 0;
  }

  function jump(to: string): void {
    const heading = document.getElementById(`${anchor}${to}`);
    heading?.focus();
    heading?.scrollIntoView();
  }

  function revert({ option, class: own }: RuleChange): void {
    change(own === undefined ? withOptionReverted(draft, option) : withClassReverted(draft, own));
  }

  const heading = (key: string, text: string): ReactNode => (
    <h2 id={`${anchor}${key}`} tabIndex={-1} className="name">
      {text}
    </h2>
  );

  return (
    <main ref={page} className={styles.page}>
      <PageHeader title="Workshop" beside={<ShelfLink kind={HOUSE_RULES_FORMAT.kind} />}>
        <Button aria-disabled={!editing.canUndo} onClick={editing.undo} {...REPEATS}>
          <Undo2 /> Undo
        </Button>
        <Button aria-disabled={!editing.canRedo} onClick={editing.redo} {...REPEATS}>
          <Redo2 /> Redo
        </Button>
        <Button onClick={() => setPrinting(isSound())}>
          <Printer /> Print
        </Button>
        <ShareRules rules={saved} allow={isSound} />
        <Button onClick={() => isSound() && navigate(newWarbandFor(saved, id))}>
          <Users /> Build a warband
        </Button>
        <Button
          look="primary"
          aria-disabled={problems.length > 0}
          onClick={() => isSound() && navigate(planGame({ rules: refTo(saved, id) }))}
        >
          <Swords /> Play this
        </Button>
      </PageHeader>
      <div className={styles.top}>
        <input
          className="name"
          aria-label="Name of these rules"
          autoComplete="off"
          placeholder={saved.name}
          value={draft.name}
          onChange={({ target }) => change({ ...draft, name: target.value }, "name")}
        />
        <StartingPoints onChoose={(options) => change(rulesDraftOf({ name: draft.name, options }))} />
        <nav aria-label="Parts of the rules">
          {SECTIONS.map((section, index) => (
            <Button key={section} look="quiet" onClick={() => jump(String(index))}>
              {section}
            </Button>
          ))}
          <Button look="quiet" className={styles.toChanges} onClick={() => jump("changes")}>
            {count(changes, "change")}
          </Button>
        </nav>
      </div>
      <div role="status" className={styles.unsaved}>
        {problems.length > 0 && (
          <p>
            What is in red can’t be played, so it keeps its earlier value. All else is saved.{" "}
            <Button onClick={isSound}>Show me</Button>
          </p>
        )}
      </div>
      <div className={styles.rules}>
        {SECTIONS.map((section, index) => (
          <section key={section} className="panel" aria-labelledby={`${anchor}${index}`}>
            {heading(String(index), section)}
            {section === "Attacks" && (
              <AttackTable
                needs={draft.options.needs}
                onChange={(needs) => change({ ...draft, options: { ...draft.options, needs } })}
              />
            )}
            {section === "Classes" ? (
              <ClassTable draft={draft} change={change} options={saved.options} problems={problems} />
            ) : (
              <div className={styles.options}>
                {optionsIn(section, typed).map((option) => (
                  <OptionField
                    key={option}
                    option={option}
                    draft={draft.options}
                    changed={changed.includes(option)}
                    onChange={(options, typing) => change({ ...draft, options }, typing ? option : undefined)}
                  />
                ))}
              </div>
            )}
          </section>
        ))}
      </div>
      <aside className={styles.side} aria-label="Changes and tests">
        <Suspense>{children}</Suspense>
        {heading("changes", "What differs from the author’s game")}
        <Changes options={saved.options} onRevert={revert} />
      </aside>
      <Suspense>{printing && <PrintRules rules={saved} onClose={() => setPrinting(false)} />}</Suspense>
      <RulesDrawer />
    </main>
  );
}

export const Workshop = editorFor(HOUSE_RULES_FORMAT, Editor);
