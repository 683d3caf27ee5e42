import { ArrowRight, Eye, RotateCcw } from "lucide-react";
import { useEffect, useState, type ReactNode } from "react";
import { useLocation } from "wouter";
import { causeOf } from "../../../base/core/result";
import { winsIn100 } from "../../../base/words/review/swing";
import { Button } from "../../../shared/kit/Button";
import { Words } from "../../../shared/kit/Words";
import { markSolved } from "../../../shared/storage/progress";
import type { Tried } from "../../../shared/table/attempt/Attempt";
import { VerdictCard } from "../../../shared/table/attempt/VerdictCard";
import { Hint, KeyButton } from "../../../shared/table/Card";
import type { Might } from "../../rules/game";
import { markingOf, type Marking, type Puzzle } from "../../store/puzzles/puzzles";
import { counsel } from "../../store/session";

interface Props extends Tried<Might> {
  readonly puzzle: Puzzle;
  readonly next: Puzzle | undefined;
  /** The answer has been shown, so playing it solves nothing. */
  readonly told: boolean;
  readonly onTell: () => void;
}

export function PuzzleVerdict({ puzzle, played, again, next, told, onTell }: Props): ReactNode {
  const [, navigate] = useLocation();
  const [marking, setMarking] = useState<Marking | null>(null);
  const [fault, setFault] = useState<string | null>(null);
  useEffect(() => {
    if (fault !== null) return;
    markingOf(puzzle, played, counsel.weigh).then(
      (found) => {
        if (found.solved && !told) markSolved(puzzle.id);
        setMarking(found);
      },
      (error: unknown) => setFault(causeOf(error)),
    );
  }, [puzzle, played, told, fault]);

  if (fault !== null) {
    const retry = <Button onClick={() => setFault(null)}>Judge it again</Button>;
    return (
      <VerdictCard tone="warn" title="Not judged" actions={retry}>
        <p>Your plan could not be judged: {fault}.</p>
      </VerdictCard>
    );
  }
  if (!marking) return <VerdictCard title="Weighing it up…" />;
  const rolled = played.moments.some(({ entry }) => entry.faces.length > 0);
  const odds = rolled && <Hint>Only its odds were judged, not how the dice fell.</Hint>;
  if (!marking.solved) {
    const actions = (
      <>
        <KeyButton look="primary" shortcut="Y" onPress={again}>
          <RotateCcw /> Try again
        </KeyButton>
        <Button
          onClick={() => {
            onTell();
            again();
          }}
        >
          <Eye /> Show the answer
        </Button>
      </>
    );
    return (
      <VerdictCard tone="bad" title="Not the best plan" actions={actions}>
        <p>The best is worth about {winsIn100(marking.shortfall)} more than yours.</p>
        {odds}
      </VerdictCard>
    );
  }
  const onwards = (
    <KeyButton
      look="primary"
      shortcut="Y"
      onPress={() => navigate(next ? `/puzzle/${next.id}` : "/learn/puzzles")}
    >
      {next ? "Next puzzle" : "All puzzles"} <ArrowRight />
    </KeyButton>
  );
  return (
    <VerdictCard tone="good" title={told ? "That is the plan" : "Solved"} actions={onwards}>
      <Hint>Yours is about as good as this, the best plan:</Hint>
      <p>
        <Words phrase={puzzle.reason} />
      </p>
      {told ? <Hint>Come back and find it unaided to mark it solved.</Hint> : odds}
    </VerdictCard>
  );
}
