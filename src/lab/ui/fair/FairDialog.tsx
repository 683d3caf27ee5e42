import { useEffect, useEffectEvent, type ReactNode } from "react";
import { HOUSE_RULES_FORMAT } from "../../../might/files/items";
import type { Options } from "../../../might/rules/options";
import { Button } from "../../../shared/kit/Button";
import { Dialog, DialogButtons } from "../../../shared/kit/Dialog";
import type { MightMatchUp } from "../../content/experiment";
import type { Fairness } from "../../content/fairness";
import { FAIR, FAIR_SEED } from "../../store/search/fair";
import { fairParagraph, fairPicture, fairRules } from "../../words/fair";
import { SearchFrame, type Presented } from "../search/SearchFrame";

interface Props {
  /** The match-up's `fairKey`. */
  readonly id: string;
  readonly matchUp: MightMatchUp;
  readonly onPlay: (options: Options) => void;
  readonly onClose: () => void;
}

/** Searches for as long as it is open, unless the answer is known. */
export function FairDialog({ id, matchUp, onPlay, onClose }: Props): ReactNode {
  const search = FAIR.useSearch(id);
  const start = (): void => FAIR.start(id, matchUp, FAIR_SEED);
  const startUnlessKnown = useEffectEvent(() => {
    if (FAIR.get(id)?.state !== "done") start();
  });
  useEffect(() => {
    let isOpen = true;
    void FAIR.recall(id).then(() => {
      if (isOpen) startUnlessKnown();
    });
    return () => {
      isOpen = false;
      FAIR.get(id)?.stop();
    };
  }, [id]);

  // With today's names, which are no part of the key.
  const present = (fairness: Fairness): Presented => ({
    picture: fairPicture(matchUp, fairness),
    paragraph: fairParagraph(matchUp, fairness),
    play: () => onPlay(fairness.options),
    save: { format: HOUSE_RULES_FORMAT, value: fairRules(matchUp, fairness) },
  });

  return (
    <Dialog title="Make it fair" wide onClose={onClose}>
      {search && <SearchFrame label="Make it fair" search={search} stale={false} present={present} />}
      {(search?.state === "stopped" || search?.state === "failed") && (
        <DialogButtons>
          <Button onClick={start}>Search again</Button>
        </DialogButtons>
      )}
    </Dialog>
  );
}
