import { ChevronDown, ChevronUp, SlidersHorizontal } from "lucide-react";
import { useId, useState, type ReactNode } from "react";
import { deepEqual } from "../../../base/core/equal";
import { Button } from "../../../shared/kit/Button";
import { fold, seedAfter, useFolded } from "../../store/lists/searches";
import type { Searches } from "../../store/search/searches";
import { SearchFrame, type Presented } from "../search/SearchFrame";
import styles from "./Lists.module.css";

interface Props<Question, Answer> {
  readonly label: string;
  readonly icon: ReactNode;
  readonly searches: Searches<Question, Answer>;
  /** That of the item being edited. */
  readonly id: string;
  readonly question: Question;
  /** What a press would do. */
  readonly about: string;
  /** Why it can't be asked, if it can't. */
  readonly refusal: () => string | null;
  readonly isStale: (asked: Question) => boolean;
  readonly present: (answer: Answer, question: Question) => Presented;
  /** Its options. */
  readonly children: ReactNode;
}

/** A search inside an editor: its button, and its options and answer, which fold away. */
export function SearchPanel<Question, Answer>(props: Props<Question, Answer>): ReactNode {
  const { label, icon, searches, id, question, about, refusal, isStale, present, children } = props;
  const search = searches.useSearch(id);
  const isUnread = searches.useUnread(id);
  const isFolded = useFolded((folded) => folded[id] === true) && search?.state === "done";
  const [hasOptions, setHasOptions] = useState(false);
  const [refused, setRefused] = useState<{ question: Question; problem: string | null } | null>(null);
  const options = useId();
  const problem = refused && deepEqual(refused.question, question) ? refused.problem : null;
  const state = deepEqual(search?.question, question) ? search?.state : undefined;

  function start(): void {
    const problem = refusal();
    setRefused({ question, problem });
    if (problem !== null) return;
    setHasOptions(false);
    fold(id, false);
    searches.start(id, question, seedAfter(search, question));
  }

  return (
    <div className={styles.panel}>
      <div className={styles.bar}>
        <Button aria-disabled={state === "running"} onClick={start}>
          {icon} {state === "done" ? "Search again" : label}
        </Button>
        {problem ? (
          <p role="alert" className={styles.problem}>
            {problem}
          </p>
        ) : (
          <p className="muted">{about}</p>
        )}
        <span>
          {search?.state === "done" && (
            <Button look="quiet" onClick={() => fold(id, !isFolded)}>
              {isFolded ? <ChevronDown /> : <ChevronUp />} {isFolded ? "Show" : "Hide"} answer
            </Button>
          )}
          <Button
            look="quiet"
            aria-expanded={hasOptions}
            aria-controls={options}
            onClick={() => setHasOptions(!hasOptions)}
          >
            <SlidersHorizontal /> Options
          </Button>
        </span>
      </div>
      <div id={options} className={styles.options} hidden={!hasOptions}>
        {hasOptions && children}
      </div>
      {isUnread && <p className="muted">An earlier answer may be stored, but could not be read.</p>}
      {search && !isFolded && (
        <SearchFrame label={label} search={search} stale={isStale(search.question)} present={present} />
      )}
    </div>
  );
}
