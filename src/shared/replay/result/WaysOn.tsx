import { createElement, Suspense, useContext, type ReactNode } from "react";
import { useLocation } from "wouter";
import { LEVEL_NAMES } from "../../../base/core/level";
import { seatsOf, stepUp } from "../../../base/match/seats";
import { Button } from "../../kit/Button";
import type { AnyMatch } from "../../library/games";
import cards from "../../table/cards.module.css";
import { ResultOfferContext } from "../../table/result-offer";
import type { Ending } from "./ending";
import styles from "./Result.module.css";

interface Props {
  readonly match: AnyMatch;
  /** Null where no new game can follow. */
  readonly ending: Ending | null;
  /** The buttons that come before any rematch. */
  readonly children: ReactNode;
}

export function WaysOn({ match, ending, children }: Props): ReactNode {
  const offer = useContext(ResultOfferContext);
  const [, navigate] = useLocation();
  const open = (id: string): void => navigate(`/game/${id}`);
  const own = offer ? null : ending;
  const next = own && stepUp(seatsOf(match.record), own.winner);
  return (
    <>
      <Suspense>{ending && offer && createElement(offer, { match })}</Suspense>
      {next && (
        <p className={cards.offer}>
          <span>
            You beat a {LEVEL_NAMES[next.beaten]}.{" "}
            <span className={styles.spare}>Ready for the next level?</span>
          </span>
          <Button look="primary" onClick={() => void own.nextLevel(next.seats).then(open)}>
            Play a {LEVEL_NAMES[next.level]}
          </Button>
        </p>
      )}
      <div className={styles.ways}>
        {children}
        {own && (
          <>
            <Button onClick={() => open(own.rematch(false))}>Rematch</Button>
            <Button look={next ? "plain" : "primary"} onClick={() => open(own.rematch(true))}>
              Rematch, sides swapped
            </Button>
          </>
        )}
      </div>
    </>
  );
}
