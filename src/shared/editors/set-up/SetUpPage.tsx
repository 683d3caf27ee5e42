import { Swords } from "lucide-react";
import { useId, type ReactNode } from "react";
import { useLocation } from "wouter";
import { sideColours, type Colour } from "../../../base/core/colours";
import type { PerSide } from "../../../base/core/side";
import type { DiceMode } from "../../../base/match/record";
import type { Saying } from "../../../base/words/phrase";
import { Button } from "../../kit/Button";
import { PageHeader } from "../../kit/PageHeader";
import { inColours } from "../../kit/side-colours";
import { RulesDrawer } from "../../reference/RulesDrawer";
import { Problems } from "./Problems";
import styles from "./SetUpPage.module.css";

interface Props {
  readonly title: string;
  /** The colours that the sides would like. */
  readonly colours: PerSide<Colour | undefined>;
  /** The two sides' panels and the ground's. */
  readonly choices: ReactNode;
  readonly problems: readonly Saying[];
  /** Offered beside the problems. */
  readonly remedy?: ReactNode;
  /** Whether the board is set up for the players. */
  readonly quick: { readonly label: string; readonly on: boolean; readonly set: (on: boolean) => void };
  /** `except` names any roll that real dice would not be asked for. */
  readonly dice: {
    readonly mode: DiceMode;
    readonly set: (mode: DiceMode) => void;
    readonly except?: string;
  };
  /** Gives the id of the game that it began. */
  readonly onStart: () => string | null;
  readonly children: ReactNode;
}

export function SetUpPage({
  title,
  colours,
  choices,
  problems,
  remedy,
  quick,
  dice,
  onStart,
  children,
}: Props): ReactNode {
  const [, navigate] = useLocation();
  const problemsId = useId();

  function start(): void {
    const id = problems.length === 0 ? onStart() : null;
    if (id === null) document.getElementById(problemsId)?.focus();
    else navigate(`/game/${id}`);
  }

  return (
    <main style={inColours(sideColours(colours))}>
      {/* Not a form, in which Enter in any field would start the game. */}
      <div className={styles.page}>
        <PageHeader title={title} />
        <div className={styles.choices}>{choices}</div>
        {children}
        <footer className={styles.footer}>
          <div id={problemsId} className={styles.problems} role="status" tabIndex={-1}>
            <Problems problems={problems} />
          </div>
          {remedy}
          <label className={styles.tick} title="Roll dice of your own, and key in the faces">
            <input
              type="checkbox"
              checked={dice.mode === "real"}
              onChange={({ target }) => dice.set(target.checked ? "real" : "seeded")}
            />
            <span>Roll real dice {dice.mode === "real" && dice.except && <small>{dice.except}</small>}</span>
          </label>
          <label className={styles.tick}>
            <input type="checkbox" checked={quick.on} onChange={({ target }) => quick.set(target.checked)} />
            {quick.label}
          </label>
          <Button
            onClick={start}
            look="primary"
            className={styles.start}
            aria-disabled={problems.length > 0}
            aria-describedby={problemsId}
          >
            <Swords /> Start
          </Button>
        </footer>
      </div>
      <RulesDrawer />
    </main>
  );
}
