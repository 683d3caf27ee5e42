import type { ReactNode } from "react";
import { list } from "../../../base/words/numbers";
import { WARBAND_FORMAT } from "../../../might/files/items";
import type { MatchUp } from "../../content/experiment";
import type { Improvement } from "../../content/lists";
import { mightMatchUp } from "../../run/match-ups";
import { rivalOf } from "../../store/lists/wishes";
import { improvedName, limitsText, rulesText } from "../../words/list-questions";
import {
  changeText,
  improvementHeadline,
  improvementParagraph,
  listsMethodText,
  rosterText,
  worthText,
} from "../../words/lists";
import { ownName } from "../../words/names";
import type { Presented } from "../search/SearchFrame";
import { FoundList } from "./FoundList";
import styles from "./Lists.module.css";

function Changes({ answer: { question, changes, warband } }: { readonly answer: Improvement }): ReactNode {
  return (
    <div className={styles.columns}>
      <div>
        <h4 className="eyebrow">What changed{changes.length > 1 && ", each on top of the last"}</h4>
        <ol className={styles.changes}>
          {changes.map((change, n) => (
            <li key={n}>
              {changeText(change, question.options)}.<p className="muted">Worth {worthText(change.worth)}.</p>
            </li>
          ))}
        </ol>
      </div>
      <div role="group" aria-label="The new list">
        <FoundList warband={warband} options={question.options} />
      </div>
    </div>
  );
}

export function presentImprovement(answer: Improvement, play: (matchUp: MatchUp) => void): Presented {
  const { question, improved, before, after, gain } = answer;
  const { warband: old, enemies, options } = question;
  const warband = improved ? { ...answer.warband, name: improvedName(old.name) } : old;
  const limits = limitsText(question);
  const rules = rulesText(old.rules?.name);
  const rows = [
    { label: improved ? "Before" : "As it is", note: rosterText(old, options), score: before.score },
    ...(improved ? [{ label: "After", note: rosterText(warband, options), score: after.score }] : []),
  ];
  return {
    picture: {
      title: improved ? `${ownName(old)}, improved` : `${ownName(old)}: nothing better was found`,
      subtitle: `${improvementHeadline(answer)} ${limits}`.trim(),
      chart: {
        kind: "rows",
        measure: `Score against ${list(enemies.map(ownName))} under ${rules}`,
        rows: rows.map((row, n) => ({ ...row, marked: n === rows.length - 1 })),
      },
    },
    paragraph: `${improvementParagraph(answer)} The games were under ${rules}. ${limits}`.trim(),
    content: (
      <>
        {improved && <Changes answer={answer} />}
        {!improved && gain && <p>The best of the others made a difference of {worthText(gain)}.</p>}
        <p className={styles.method}>{listsMethodText(answer)}</p>
      </>
    ),
    play: () => play(mightMatchUp([warband, rivalOf(old, enemies)], options)),
    save: improved ? { format: WARBAND_FORMAT, value: warband } : null,
  };
}
