import { sortBy } from "es-toolkit";
import { ChevronRight, Copy, Plus, RotateCcw, Trash2, TriangleAlert } from "lucide-react";
import { Fragment, useEffect, useMemo, useRef, useState, type ReactNode } from "react";
import { capital } from "../../../base/words/phrase";
import { Button } from "../../../shared/kit/Button";
import { FighterIcon } from "../../../shared/kit/icons/FighterIcon";
import { usePictures } from "../../../shared/kit/icons/usePictures";
import { classesOf, isAuthorClass, type ClassName, type Profile } from "../../rules/classes";
import { MAX_ADDED_CLASSES, type OptionProblem } from "../../rules/option-bounds";
import type { Options } from "../../rules/options";
import { classDraftOf, classIdFor, classOf, type ClassDraft } from "../../store/class-draft";
import { isAsAuthors, rulesDraftOf, withClassReverted } from "../../store/rules-draft";
import { classWarnings } from "../../words/class-warnings";
import { abilitiesOf, profileName } from "../../words/classes";
import styles from "./Classes.module.css";
import { ClassForm } from "./ClassForm";
import { NewClass } from "./NewClass";
import type { RulesEditing } from "./useRulesEditing";

const PLAIN_CLASS = classDraftOf({ name: "", rarity: "basic", speed: 2 });

interface RowProps {
  readonly id: ClassName;
  readonly profile: Profile;
  readonly options: Options;
  readonly mark: string | null;
  readonly open: boolean;
  readonly onToggle: () => void;
}

function ClassRow({ id, profile, options, mark, open, onToggle }: RowProps): ReactNode {
  return (
    <tr className={styles.row} data-open={open} onClick={onToggle}>
      <th scope="row">
        <button type="button" aria-expanded={open} data-class={id}>
          <ChevronRight className={styles.chevron} />
          <FighterIcon fighter={{ class: id, icon: profile.icon }} className={styles.icon} />
          <span>
            {profileName(profile)} {mark && <small>{mark}</small>}
          </span>
        </button>
      </th>
      <td>{capital(profile.rarity)}</td>
      <td>{profile.speed}″</td>
      <td>{profile.surcharge > 0 ? `+${profile.surcharge}` : "–"}</td>
      <td>
        {capital(abilitiesOf(profile, options).join(", ")) || "None"}
        <div role="status">
          {classWarnings(id, options).map((warning) => (
            <p key={warning} className={styles.warning}>
              <TriangleAlert /> {warning}
            </p>
          ))}
        </div>
      </td>
    </tr>
  );
}

interface Props extends RulesEditing {
  /** As they are saved. */
  readonly options: Options;
  readonly problems: readonly OptionProblem[];
}

export function ClassTable({ draft, change, options, problems }: Props): ReactNode {
  const [opened, setOpened] = useState<ClassName | null>(null);
  const [adding, setAdding] = useState<ClassDraft | null>(null);
  /** Where the focus goes once the table has changed: a class's row, or Add a class. */
  const [focus, setFocus] = useState<{ readonly on: ClassName | null } | null>(null);
  const whole = useRef<HTMLDivElement>(null);
  const profiles = classesOf(options);
  usePictures(useMemo(() => [...profiles.values()], [profiles]));
  const ids = Object.keys(draft.classes);
  const full = ids.filter((id) => !isAuthorClass(id)).length >= MAX_ADDED_CLASSES;

  useEffect(() => {
    if (!focus) return;
    const target = whole.current?.querySelector<HTMLElement>(`[data-class="${CSS.escape(focus.on ?? "")}"]`);
    target?.focus();
    target?.scrollIntoView({ block: focus.on === null ? "nearest" : "start" });
  }, [focus]);

  function put(id: ClassName, written: ClassDraft, field?: string): void {
    change({ ...draft, classes: { ...draft.classes, [id]: written } }, field && `${id}/${field}`);
  }

  function add(written: ClassDraft): void {
    const id = classIdFor(written.name, ids);
    put(id, written);
    setAdding(null);
    setOpened(id);
    setFocus({ on: id });
  }

  function revert(id: ClassName): void {
    change(withClassReverted(draft, id));
    setFocus({ on: isAuthorClass(id) ? id : null });
  }

  function rows([id, profile]: [ClassName, Profile]): ReactNode {
    const written = draft.classes[id];
    if (!written) return null;
    const own = problems.filter((each) => "id" in each && each.id === id);
    const isAdded = !isAuthorClass(id);
    const isRewritten = !isAdded && !isAsAuthors(id, classOf(written));
    // One with an impossible value stays open, or its explanation would be hidden.
    const open = opened === id || own.length > 0;
    const mark = isAdded ? "New" : isRewritten ? "Changed" : null;
    return (
      <Fragment key={id}>
        <ClassRow {...{ id, profile, options, mark, open }} onToggle={() => setOpened(open ? null : id)} />
        {open && (
          <tr className={styles.opened} onFocus={() => setOpened(id)}>
            <td colSpan={5}>
              <ClassForm
                id={id}
                draft={written}
                options={options}
                problems={own}
                onChange={(part, field) => put(id, { ...written, ...part }, field)}
              >
                <Button
                  aria-disabled={full}
                  onClick={() => full || setAdding(rulesDraftOf({ name: "", options }).classes[id] ?? null)}
                >
                  <Copy /> Copy class
                </Button>
                {mark && (
                  <Button look={isAdded ? "danger" : "plain"} onClick={() => revert(id)}>
                    {isAdded ? <Trash2 /> : <RotateCcw />} {isAdded ? "Remove class" : "Restore the author’s"}
                  </Button>
                )}
              </ClassForm>
            </td>
          </tr>
        )}
      </Fragment>
    );
  }

  return (
    <div ref={whole} className={styles.classes}>
      <div className={styles.adding}>
        <p className="muted">
          {full
            ? `These rules have all the ${MAX_ADDED_CLASSES} added classes that a set can hold.`
            : "Open a class to rewrite it."}
        </p>
        <Button
          data-class=""
          aria-haspopup="dialog"
          aria-disabled={full}
          onClick={() => full || setAdding(PLAIN_CLASS)}
        >
          <Plus /> Add a class
        </Button>
      </div>
      <table>
        <thead>
          <tr className="eyebrow">
            {["Class", "Rarity", "Speed", "Cost", "Abilities"].map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        {/* The player's own come first, where they are seen. */}
        <tbody>{sortBy([...profiles], [([id]) => Number(isAuthorClass(id))]).map(rows)}</tbody>
      </table>
      {adding && (
        <NewClass
          title={adding.name ? `A copy of ${profileName(adding)}` : "A new class"}
          onAdd={(name) => add({ ...adding, name })}
          onClose={() => setAdding(null)}
        />
      )}
    </div>
  );
}
