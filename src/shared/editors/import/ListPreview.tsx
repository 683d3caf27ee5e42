import type { ReactNode } from "react";
import { COLOURS, type Colour } from "../../../base/core/colours";
import { shownTitle } from "../../../base/words/shown-name";
import { FighterIcon } from "../../kit/icons/FighterIcon";
import { usePictures } from "../../kit/icons/usePictures";
import { rowsOf } from "../builder/rows";
import styles from "./Import.module.css";
import { Remarks } from "./Remarks";

export interface PreviewProps<List> {
  readonly list: List;
  /** What the player typed in place of the list's own name, if anything. */
  readonly name: string | null;
  readonly onName: (name: string) => void;
}

export function renamed<T extends { readonly name: string }>(value: T, name: string | null): T {
  return name?.trim() ? { ...value, name: name.trim() } : value;
}

interface Props<Member> extends PreviewProps<{
  readonly name: string;
  readonly colour?: Colour | undefined;
}> {
  readonly words: { readonly name: string; readonly legal: string; readonly draft: string };
  readonly members: readonly Member[];
  readonly tally: string;
  readonly problems: readonly string[];
  readonly headings: readonly string[];
  /** A member's name, and then the rest of its row. */
  readonly cells: (member: Member) => readonly [string, ...(string | number)[]];
  /** For many columns of numbers. */
  readonly narrow?: boolean;
  readonly children?: ReactNode;
}

/** A side's list as it was understood, before it is saved. */
export function ListPreview<Member extends Parameters<typeof usePictures>[0][number]>(
  props: Props<Member>,
): ReactNode {
  const { list, name, onName, words, members, tally, problems, headings, cells, narrow, children } = props;
  usePictures(members);
  return (
    <div className={styles.preview}>
      <label>
        <span className="eyebrow">{words.name}</span>
        <input
          value={name ?? list.name}
          placeholder={list.name}
          autoComplete="off"
          onChange={({ target }) => onName(target.value)}
        />
      </label>
      <p data-tone={problems.length === 0 ? "good" : "warn"}>
        {tally} · <span className="toned">{problems.length === 0 ? words.legal : "Draft"}</span>
      </p>
      <Remarks title={words.draft} tone="warn" remarks={problems.map((text) => ({ line: null, text }))} />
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
                  <FighterIcon fighter={member} style={{ color: list.colour && COLOURS[list.colour] }} />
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
