import type { ReactNode } from "react";
import { deepEqual } from "../../../base/core/equal";
import { must } from "../../../base/core/result";
import { list, percent } from "../../../base/words/numbers";
import { shownName } from "../../../base/words/shown-name";
import { builtFor } from "../../../might/files/carried-rules";
import { WARBAND_FORMAT } from "../../../might/files/items";
import type { HouseRules } from "../../../might/rules/options";
import { className } from "../../../might/words/classes";
import type { MatchUp } from "../../content/experiment";
import type { BrokenRules } from "../../content/lists";
import { mightMatchUp } from "../../run/match-ups";
import { rivalOf } from "../../store/lists/wishes";
import {
  brokenHeadline,
  brokenParagraph,
  classWorthText,
  edgeSentence,
  listsMethodText,
  neverTakenSentence,
} from "../../words/lists";
import { ownName } from "../../words/names";
import type { Presented } from "../search/SearchFrame";
import { Switch } from "../Switch";
import { FoundList } from "./FoundList";
import styles from "./Lists.module.css";

interface Context {
  /** The set as it is now, which may have been edited since the search. */
  readonly id: string;
  readonly rules: HouseRules;
  /** Of the list that is shown, played and saved. */
  readonly place: number;
  readonly onPick: (place: number) => void;
  readonly play: (matchUp: MatchUp) => void;
}

function Classes({ answer }: { readonly answer: BrokenRules }): ReactNode {
  return (
    <details className={styles.classes}>
      <summary>Class by class</summary>
      <ul>
        {answer.classes.map((worth) => (
          <li key={worth.class}>
            <b>{className(worth.class, answer.options)}.</b> {classWorthText(worth)}.
          </li>
        ))}
      </ul>
    </details>
  );
}

export function presentBroken(answer: BrokenRules, { id, rules, place, onPick, play }: Context): Presented {
  const { lists, enemies, options, edge } = answer;
  const name = deepEqual(options, rules.options) ? rules.name : `${rules.name} (earlier)`;
  const warband = builtFor(must(lists[place], "list").warband, { name, options }, id);
  const rows = lists.map(({ warband, result, against }, n) => ({
    label: ownName(warband),
    note: list(
      against.map(({ score }, k) => `${percent(score.value)} against ${ownName(must(enemies[k], "enemy"))}`),
    ),
    score: result.score,
    marked: n === place,
  }));
  return {
    picture: {
      title: `The strongest lists under ${shownName(name) || "these rules"}`,
      subtitle: `${brokenHeadline(answer)} ${neverTakenSentence(answer)}`,
      chart: {
        kind: "rows",
        measure: "Score",
        rows: [...rows, { label: "Whoever picks the edge", note: "With equal warbands", score: edge.score }],
      },
    },
    paragraph: brokenParagraph(answer, name),
    content: (
      <>
        <p>{edgeSentence(answer)}</p>
        <Classes answer={answer} />
        <h4 className="eyebrow">The list to play or save</h4>
        {lists.length > 1 && (
          <Switch
            label="The list to play or save"
            names={Object.fromEntries(rows.map(({ label }, n) => [n, label]))}
            value={String(place)}
            onChoose={(key) => onPick(Number(key))}
          />
        )}
        <FoundList warband={warband} options={options} />
        <p className={styles.method}>{listsMethodText(answer)}</p>
      </>
    ),
    play: () => play(mightMatchUp([warband, rivalOf(warband, enemies)], options)),
    save: { format: WARBAND_FORMAT, value: warband },
  };
}
