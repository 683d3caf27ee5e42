import type { ReactNode } from "react";
import { COLOURS } from "../../../core/colours";
import { STAT_NAMES, type Force } from "../../../rules/grid/force";
import { STAT_WORDS } from "../../../words/grid/options";
import { count } from "../../../words/numbers";
import { plain } from "../../../words/phrase";
import { rowsOf } from "../../builder/rows";
import { FighterIcon } from "../../icons/FighterIcon";
import styles from "../../import/Import.module.css";
import { NewName } from "../../import/NewName";
import { Remarks } from "../../import/Remarks";
import { usePictures } from "../../table/usePictures";
import { problemsOf } from "./problems";

interface Props {
  readonly force: Force;
  readonly name: string | null;
  readonly onName: (name: string) => void;
}

export function ForcePreview({ force, name, onName }: Props): ReactNode {
  usePictures(force.figures);
  const problems = problemsOf(force);
  return (
    <div className={styles.preview}>
      <NewName label="Force name" own={force.name} name={name} onName={onName} />
      <p data-tone={problems.length === 0 ? "good" : "warn"}>
        {count(force.figures.length, "figure")} ·{" "}
        <span className="toned">{problems.length === 0 ? "Ready to play" : "Draft"}</span>
      </p>
      <Remarks
        title="It can be saved as a draft"
        tone="warn"
        remarks={problems.map(({ phrase }) => ({ line: null, text: plain(phrase) }))}
      />
      <table className={styles.numbers}>
        <thead className="eyebrow">
          <tr>
            <th>Figure</th>
            {STAT_NAMES.map((stat) => (
              <th key={stat}>{STAT_WORDS[stat].label}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rowsOf(force.figures).map(({ member, count: size }, index) => (
            <tr key={index}>
              <td>
                <FighterIcon fighter={member} style={{ color: force.colour && COLOURS[force.colour] }} />
                <bdi>{member.name}</bdi> {size > 1 && <span className="muted">×&nbsp;{size}</span>}
              </td>
              {STAT_NAMES.map((stat) => (
                <td key={stat}>{member[stat]}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
