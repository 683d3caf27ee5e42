import { Scale } from "lucide-react";
import { use, useEffect, useEffectEvent, useState, type ReactNode } from "react";
import { ReadyGameContext, type ReadyGame } from "../../../might/ui/new-game/ready-game";
import { Button } from "../../../shared/kit/Button";
import { beginEstimate, useEstimates } from "../../store/search/estimates";
import { fairKey, matchUpOf } from "../../store/search/fair";
import { estimateText } from "../../words/fair";
import styles from "./Balance.module.css";
import { FairDialog } from "./FairDialog";

function Estimate({ id, game }: { readonly id: string; readonly game: ReadyGame }): ReactNode {
  const matchUp = matchUpOf(game.setup);
  const known = useEstimates((all) => all.get(id));
  const [failure, setFailure] = useState<string>();
  const [isOpen, setOpen] = useState(false);
  const begin = useEffectEvent(() => beginEstimate(id, matchUp, setFailure));
  const isWanted = !known && !isOpen && failure === undefined;
  useEffect(() => (isWanted ? begin() : undefined), [isWanted]);

  return (
    <>
      <p className={known ? undefined : "muted"} aria-live="polite">
        {known
          ? estimateText(matchUp, known)
          : failure === undefined
            ? "Working out how even these two are…"
            : `There is no estimate. ${failure}`}
      </p>
      <Button onClick={() => setOpen(true)}>
        <Scale /> Make it fair
      </Button>
      {isOpen && <FairDialog id={id} matchUp={matchUp} onPlay={game.playBy} onClose={() => setOpen(false)} />}
    </>
  );
}

/** New game's panel: how even the chosen pair is, and the offer to even it. */
export function Balance(): ReactNode {
  const game = use(ReadyGameContext);
  const id = game && fairKey(game.setup);
  return (
    <section className={styles.balance} aria-label="Balance">
      <h2 className="name">Balance</h2>
      {game && id ? (
        <Estimate key={id} id={id} game={game} />
      ) : (
        <p className="muted">An estimate comes once the game can start.</p>
      )}
    </section>
  );
}
