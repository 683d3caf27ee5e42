import type { ReactNode } from "react";
import { useStore } from "zustand";
import type { Coached } from "../../../base/review/turns";
import { plain } from "../../../base/words/phrase";
import { Button } from "../../kit/Button";
import { Words } from "../../kit/Words";
import { useAnnouncement } from "../../table/announcements";
import styles from "./Coach.module.css";
import type { Reviewer } from "./reviewer";

/** Why the game went as it did, or how near the coach is to saying. */
export function Account<G extends Coached>({ reviewer }: { readonly reviewer: Reviewer<G> }): ReactNode {
  const { analysis, fault } = useStore(reviewer);
  const words = analysis?.account?.words;
  const trouble = fault && `The review has stopped: ${fault}. The replay still works.`;
  useAnnouncement("review", trouble ?? (words ? plain(words) : null));
  return (
    <section className={styles.account} aria-label="Why it went this way" aria-busy={!words && !fault}>
      {words ? (
        <p>
          <Words phrase={words} />
        </p>
      ) : trouble ? (
        <>
          <p>{trouble}</p>
          <Button onClick={reviewer.start}>Start the review again</Button>
        </>
      ) : (
        <label className="muted">
          The coach is going over every decision…
          <progress value={analysis?.swings.length ?? 0} max={analysis?.stops.length ?? 1} />
        </label>
      )}
    </section>
  );
}
