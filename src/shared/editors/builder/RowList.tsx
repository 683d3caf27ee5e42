import { Plus } from "lucide-react";
import { useRef, useState, type ComponentType, type ReactNode } from "react";
import type { Run } from "../../../base/files/lists/runs";
import { capital } from "../../../base/words/phrase";
import { Button } from "../../kit/Button";
import styles from "./Builder.module.css";
import rowStyles from "./Row.module.css";
import type { Editing } from "./useEditing";

export interface RowProps<Member> {
  readonly row: Run<Member>;
  readonly place: number;
  /** How many more the list can hold. */
  readonly room: number;
  readonly isNew: boolean;
  readonly onChange: (row: Run<Member>, field?: string) => void;
  readonly onRemove: () => void;
}

interface Props<Member> {
  readonly noun: string;
  readonly headings: readonly string[];
  readonly editing: Pick<Editing<unknown, Member>, "rows" | "changeRows">;
  readonly Row: ComponentType<RowProps<Member>>;
  readonly newcomer: Member;
  readonly most: number;
  readonly hint: string;
  readonly className?: string | undefined;
}

export function RowList<Member>(props: Props<Member>): ReactNode {
  const {
    noun,
    headings,
    editing: { rows, changeRows },
    Row,
    newcomer,
    most,
    hint,
    className = "",
  } = props;
  const [added, setAdded] = useState<number | null>(null);
  const adder = useRef<HTMLButtonElement>(null);
  const room = rows.reduce((left, { count }) => left - count, most);

  function add(): void {
    if (room <= 0) return;
    setAdded(rows.length);
    changeRows([...rows, { member: newcomer, count: 1 }]);
  }

  function remove(index: number): void {
    changeRows(rows.toSpliced(index, 1));
    adder.current?.focus({ preventScroll: true });
  }

  return (
    <section className={`panel ${className}`} aria-label={`${capital(noun)}s`}>
      <div className={`${rowStyles.headings ?? ""} eyebrow`} aria-hidden>
        {["", ...headings].map((heading) => (
          <span key={heading}>{heading}</span>
        ))}
      </div>
      {rows.map((row, index) => (
        <Row
          key={index}
          row={row}
          place={index + 1}
          room={room}
          isNew={index === added}
          onChange={(next, field) => changeRows(rows.with(index, next), field && `${field} ${index}`)}
          onRemove={() => remove(index)}
        />
      ))}
      <footer className={styles.footer}>
        <Button ref={adder} aria-disabled={room <= 0} onClick={add}>
          <Plus /> Add {noun}
        </Button>
        <p className="muted">{room > 0 ? hint : `A list holds at most ${most} ${noun}s.`}</p>
      </footer>
    </section>
  );
}
