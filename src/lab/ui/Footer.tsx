import { FlaskConical, Shuffle } from "lucide-react";
import { useId, type ReactNode } from "react";
import page from "../../shared/editors/set-up/SetUpPage.module.css";
import { Button } from "../../shared/kit/Button";
import { freshIdentity } from "../../shared/storage/identity";
import type { Experiment } from "../content/experiment";
import { editPlan } from "../store/lab";
import styles from "./Lab.module.css";
import { SaveButton } from "./SaveButton";

interface Typing {
  readonly label: string;
  readonly value: string;
  readonly onType: (text: string) => void;
  readonly inputMode?: "numeric" | "decimal";
}

export function Typed({ label, value, onType, inputMode = "numeric" }: Typing): ReactNode {
  return (
    <label className={styles.field}>
      <span className="eyebrow">{label}</span>
      <input
        inputMode={inputMode}
        autoComplete="off"
        value={value}
        onChange={({ target }) => onType(target.value)}
      />
    </label>
  );
}

interface Props {
  readonly problems: readonly string[];
  /** How much will be played. */
  readonly size: string | null;
  readonly games: Typing;
  readonly seed: string;
  readonly saving?: Experiment;
  /** Only called when there are no problems. */
  readonly onRun: () => void;
}

/** Run, and whatever stands in its way. */
export function Footer({ problems, size, games, seed, saving, onRun }: Props): ReactNode {
  const problemsId = useId();

  function ready(): boolean {
    if (problems.length > 0) document.getElementById(problemsId)?.focus();
    return problems.length === 0;
  }

  function run(): void {
    if (ready()) onRun();
  }

  return (
    <footer className={page.footer}>
      <div id={problemsId} className={page.problems} role="status" tabIndex={-1}>
        {problems.map((problem) => (
          <p key={problem}>{problem}</p>
        ))}
      </div>
      {size !== null && <p className="muted">{size}</p>}
      <Typed {...games} />
      <div className={styles.seed}>
        <Typed label="Seed" value={seed} onType={(text) => editPlan({ seed: text })} />
        <Button
          aria-label="Fresh seed"
          title="Fresh seed"
          onClick={() => editPlan({ seed: String(freshIdentity().seed) })}
        >
          <Shuffle />
        </Button>
      </div>
      {saving && <SaveButton experiment={saving} ready={ready} />}
      <Button
        onClick={run}
        look="primary"
        className={page.start}
        aria-disabled={problems.length > 0}
        aria-describedby={problemsId}
      >
        <FlaskConical /> Run
      </Button>
    </footer>
  );
}
