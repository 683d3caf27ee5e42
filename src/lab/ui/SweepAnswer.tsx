import type { ReactNode } from "react";
import type { Sweep, SweepQuestion } from "../content/sweep";
import { dialIn, settingAt } from "../run/search/sweep/settings";
import type { Search } from "../store/search/searches";
import { savingAt } from "../store/sweep-saving";
import { armyNames } from "../words/names";
import { leftOutSentences, pickedSentence, sweepParagraph, sweepPicture } from "../words/sweep";
import { Cautions } from "./Cards";
import lab from "./Lab.module.css";
import { usePlayThis } from "./search/play-this";
import { SearchFrame, type Presented } from "./search/SearchFrame";
import styles from "./Sweep.module.css";

interface Props {
  readonly search: Search<SweepQuestion, Sweep>;
  readonly stale: boolean;
  readonly picked: number | null;
  readonly onPick: (at: number) => void;
}

export function SweepAnswer({ search, stale, picked: wanted, onPick }: Props): ReactNode {
  const play = usePlayThis();

  function present(sweep: Sweep, question: SweepQuestion): Presented {
    const { points, evenest, leftOut } = sweep;
    const pointAt = (value: number | null): Sweep["points"][number] | undefined =>
      points.find(({ at }) => at === value);
    const picked = evenest && (pointAt(wanted) ?? pointAt(evenest.at) ?? null);
    const { label, army } = dialIn(question);
    const whose = army === null ? "" : ` (${armyNames(question.matchUp)[army]})`;
    const swept = { question, sweep, label: label + whose, picked };
    return {
      picture: sweepPicture(swept),
      paragraph: sweepParagraph(swept),
      content: picked && (
        <>
          <Cautions of={leftOutSentences(leftOut)} />
          <div className={styles.picked}>
            <label className={lab.field}>
              <span className="eyebrow">Value to play or save</span>
              <select value={picked.at} onChange={({ target }) => onPick(Number(target.value))}>
                {points.map(({ at }) => (
                  <option key={at} value={at}>
                    {at}
                    {at === evenest.at && ", the most even"}
                  </option>
                ))}
              </select>
            </label>
            <p aria-live="polite">{pickedSentence(swept, picked)}</p>
          </div>
        </>
      ),
      play: picked && (() => play(settingAt(question, picked.at).matchUp)),
      save: picked && savingAt(question, picked.at, search.seed),
      onPick,
    };
  }

  return <SearchFrame label="Sweep" search={search} stale={stale} present={present} />;
}
