import type { ReactNode } from "react";
import { COLOURS, type Colour } from "../../../base/core/colours";
import { shownTitle } from "../../../base/words/shown-name";
import { FighterIcon } from "../../kit/icons/FighterIcon";
import { usePictures } from "../../kit/icons/usePictures";
import { rowsOf } from "../builder/rows";
import styles from "./Import.module.css";
import type { Standing } from "./kind";

export function renamed<T extends { readonly name: string }>(value: T, name: string | null): T {
  return name?.trim() ? { ...value, name: name.trim() } : value;
}

interface NameProps {
  readonly label: string;
  readonly own: string;
  /** What the player typed in place of the list's own name, if anything. */
  readonly name: string | null;
  readonly onName: (name: string) => void;
}

export function NameBox({ label, own, name, onName }: NameProps): ReactNode {
  return (
    <label className={styles.name}>
      <span className="eyebrow">{label}</span>
      <input
        value={name ?? own}
        placeholder={own}
        autoComplete="off"
        onChange={({ target }) => onName(target.value)}
      />
    </label>
  );
}

export function Tally({ standing: { tally, verdict, flaws } }: { readonly standing: Standing }): ReactNode {
  return (
    <p className={styles.tally} data-tone={flaws.length === 0 ? "good" : "warn"}>
      {tally} · <span className="toned">{verdict}</span>
    </p>
  );
}

interface Props<Member> {
  readonly members: readonly Member[];
  readonly colour: Colour | undefined;
  readonly headings: readonly string[];
  /** A member's name, and then the rest of its row. */
  readonly cells: (member: Member) => readonly [string, ...(string | number)[]];
  /** For many columns of numbers. */
  readonly narrow?: boolean;
  readonly children?: ReactNode;
}

/** A side's list that came whole, in a link or one of our own files. */
export function ListPreview<Member extends Parameters<typeof usePictures>[0][number]>(
  props: Props<Member>,
): ReactNode {
  const { members, colour, headings, cells, narrow, children } = props;
  usePictures(members);
  return (
    <div className={styles.preview}>
      <table className={narrow ? styles.numbers : undefined}>
        <thead className="eyebrow">
          <tr>
            {headings.map((heading) => (
              <th key={heading}>{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rowsOf(members).map(({ member, count }, index) => {
            const [called, ...rest] = cells(member);
            return (
              <tr key={index}>
                <td>
                  <FighterIcon fighter={member} style={{ color: colour && COLOURS[colour] }} />
                  {shownTitle(called)} {count > 1 && <span className="muted">×&nbsp;{count}</span>}
                </td>
                {rest.map((cell, column) => (
                  <td key={column}>{cell}</td>
                ))}
              </tr>
            );
          })}
        </tbody>
      </table>
      {children}
    </div>
  );
}
