import { Trophy } from "lucide-react";
import type { ReactNode } from "react";
import type { Side } from "../../base/core/side";
import type { Phrase } from "../../base/words/phrase";
import { Button } from "../kit/Button";
import { Words } from "../kit/Words";
import { Card, CardTitle } from "./Card";
import { useTableMode } from "./table-mode";

/** The card of a game that is over. The result in full is its review's. */
export function Result({
  headline,
  winner,
}: {
  readonly headline: Phrase;
  readonly winner: Side | "draw";
}): ReactNode {
  const { onReview } = useTableMode();
  return (
    <Card label="Result" tone={winner}>
      <CardTitle>
        <Words phrase={headline} />
      </CardTitle>
      {onReview && (
        <Button look="primary" onClick={onReview}>
          <Trophy /> Result and review
        </Button>
      )}
    </Card>
  );
}
