import type { ReactNode } from "react";
import { LEVEL_NAMES } from "../../base/core/level";
import { LEVEL_LINES } from "../../shared/editors/set-up/SeatChoice";
import type { Entrants, Two } from "../content/experiment";
import { both } from "../run/game/series";
import type { PlannedMatchUp } from "../store/planned";
import styles from "./Lab.module.css";
import { Select } from "./Switch";

export interface Editing<M extends PlannedMatchUp> {
  readonly matchUp: M;
  readonly onChange: (matchUp: M) => void;
  /** What a round robin supplies, and so is not asked for. */
  readonly entrants: Entrants["kind"] | null;
}

export function replaced<T>(pair: Two<T>, at: 0 | 1, value: T): Two<T> {
  return both((which) => (which === at ? value : pair[which]));
}

interface CardProps {
  readonly title: string;
  readonly tone: "A" | "B" | "fate";
  readonly children: ReactNode;
}

export function Card({ title, tone, children }: CardProps): ReactNode {
  return (
    <section className={`panel ${styles.card ?? ""}`} data-tone={tone} aria-label={title}>
      <h2 className="name">{title}</h2>
      {children}
    </section>
  );
}

export const SIDE_CARDS = [
  { title: "First side", tone: "A" },
  { title: "Second side", tone: "B" },
] as const;

export function Bots<M extends PlannedMatchUp>({ matchUp, onChange, entrants }: Editing<M>): ReactNode {
  const { bots } = matchUp;
  const alike = entrants !== null || bots[0] === bots[1];
  return (
    <section className={`panel ${styles.row ?? ""}`} aria-label="Bots">
      <Select
        label="Played by"
        names={LEVEL_NAMES}
        value={bots[0]}
        onChoose={(level) => onChange({ ...matchUp, bots: [level, alike ? level : bots[1]] })}
      />
      {entrants === null && (
        <Select
          label="Against"
          names={LEVEL_NAMES}
          value={bots[1]}
          onChoose={(level) => onChange({ ...matchUp, bots: [bots[0], level] })}
        />
      )}
      <p className={`muted ${styles.standing ?? ""}`}>
        {alike
          ? `${LEVEL_LINES[bots[0]]} Each seed is played twice, with the seats swapped.`
          : "The bots differ, so each plays both sides, and the score compares the bots rather than the sides."}
      </p>
    </section>
  );
}

export function Cautions({ of }: { readonly of: readonly string[] }): ReactNode {
  return of.map((caution) => (
    <p key={caution} className={`toned ${styles.caution ?? ""}`} data-tone="warn" role="note">
      {caution}
    </p>
  ));
}
