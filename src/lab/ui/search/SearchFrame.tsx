// The one frame for every search's answer. Its owner has the button that starts it:
//
//   const search = SEARCHES.useSearch(key);
//   {search && <SearchFrame label="Sweep" search={search} stale={!deepEqual(search.question, question)} present={…} />}
import { Square, Swords } from "lucide-react";
import type { MouseEvent, ReactNode } from "react";
import { Button } from "../../../shared/kit/Button";
import type { Picture } from "../../content/picture";
import type { Search } from "../../store/search/searches";
import { grouped, sourceText, timeLeft } from "../../words/progress";
import { Copying } from "./Copying";
import { PictureChart } from "./PictureChart";
import { SaveAnswer, type Saving } from "./SaveAnswer";
import styles from "./Search.module.css";

/** An answer as it is shown. Until the search is done, only its picture is. */
export interface Presented {
  /** On screen its title and subtitle head the answer. */
  readonly picture: Picture;
  /** For a blog. The frame adds the app's name, the games and the seed. */
  readonly paragraph: string;
  /** Stands between the chart and the buttons. */
  readonly content?: ReactNode;
  /** Null leaves the button out, when there is nothing to play or to save. */
  readonly play: (() => void) | null;
  readonly save: Saving | null;
  readonly onPick?: (at: number) => void;
}

interface Props<Question, Answer> {
  /** Names the region: "Make it fair". */
  readonly label: string;
  readonly search: Search<Question, Answer>;
  /** Its question has been edited since it began. */
  readonly stale: boolean;
  /** Called while rendering, so it may use no hooks. */
  readonly present: (answer: Answer, question: Question) => Presented;
}

function Progress({ search }: { readonly search: Search<unknown, unknown> }): ReactNode {
  const { stage, played, budget, secondsLeft, stop } = search;
  const left = secondsLeft === null ? "" : `, ${timeLeft(secondsLeft)}`;

  function halt({ currentTarget }: MouseEvent): void {
    // The button is about to go.
    currentTarget.closest("section")?.focus({ preventScroll: true });
    stop();
  }

  return (
    <div className={styles.progress}>
      <div>
        <progress className={styles.bar} aria-label="Games played" value={played} max={budget} />
        <p className="muted">
          {stage && `${stage.replace(/[.…]$/, "")}. `}
          {grouped(played)} of up to {grouped(budget)} games{left}.
        </p>
      </div>
      <Button onClick={halt}>
        <Square /> Stop
      </Button>
    </div>
  );
}

export function SearchFrame<Question, Answer>({
  label,
  search,
  stale,
  present,
}: Props<Question, Answer>): ReactNode {
  const { state, question, answer, played, seed, failure, unkept } = search;
  const shown = answer === null ? null : present(answer, question);
  const source = sourceText(played, seed);
  return (
    <section className={styles.frame} aria-label={label} data-stale={stale} tabIndex={-1}>
      {state === "running" && <Progress search={search} />}
      {/* Only the end is read out: the count changes too often. */}
      <p role="status" className={state === "stopped" ? "muted" : "unseen"}>
        {state === "stopped" &&
          `Stopped after ${grouped(played)} ${played === 1 ? "game" : "games"}, before it had an answer.`}
        {state === "done" && "Finished."}
      </p>
      {failure !== null && (
        <p role="alert" className={styles.failure}>
          The search could not go on: {failure.replace(/\.$/, "")}.
        </p>
      )}
      {stale && (state === "running" || shown) && (
        <p className="toned" data-tone="warn">
          This is from before your latest changes.
        </p>
      )}
      {shown && (
        <figure className={styles.answer}>
          <figcaption>
            <h3 className="name">{shown.picture.title}</h3>
            <p>{shown.picture.subtitle}</p>
          </figcaption>
          <PictureChart picture={shown.picture} onPick={state === "done" ? shown.onPick : undefined} />
        </figure>
      )}
      {shown && state === "done" && (
        <>
          {shown.content}
          <div className={styles.actions}>
            {shown.play && (
              <Button look={stale ? "plain" : "primary"} onClick={shown.play}>
                <Swords /> Play this
              </Button>
            )}
            {shown.save && <SaveAnswer {...shown.save} />}
            <Copying
              key={shown.paragraph}
              picture={shown.picture}
              paragraph={shown.paragraph}
              source={source}
            />
          </div>
          <p className={styles.source}>
            {source}.{unkept && " This answer could not be stored, so a reload will lose it."}
          </p>
        </>
      )}
    </section>
  );
}
