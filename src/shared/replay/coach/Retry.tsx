import { useEffect, useMemo, useState, type ComponentType, type ReactNode } from "react";
import { useLocation } from "wouter";
import type { Game } from "../../../base/core/game";
import { causeOf } from "../../../base/core/result";
import { branch } from "../../../base/match/branch";
import { stateOf, type Match } from "../../../base/match/match";
import type { Retry as Judged, Verdict } from "../../../base/review/analysis";
import { roundTitle } from "../../../base/review/review";
import type { Coached } from "../../../base/review/turns";
import { Button } from "../../kit/Button";
import { Words } from "../../kit/Words";
import type { OpenSession, SessionOf } from "../../session/session";
import { freshIdentity } from "../../storage/identity";
import { Attempt } from "../../table/attempt/Attempt";
import { VerdictCard } from "../../table/attempt/VerdictCard";
import { Buttons, Card, CardTitle, Hint } from "../../table/Card";
import type { TableProps } from "../../table/frame/GameTable";
import { keepAsBranchOf } from "./keep-branch";
import { mistakeMarks, type Sketcher } from "./play-marks";
import { Plays } from "./Plays";
import type { Reviewer } from "./reviewer";

function headingOf<G extends Coached>({
  verdict,
  compared,
}: Judged<G>): { tone: "good" | "warn" | "bad"; title: string } {
  if (compared === "worse") return { tone: "bad", title: "Not that one" };
  if (verdict.grade === "best" || verdict.grade === "good") return { tone: "good", title: "Well played" };
  return { tone: "warn", title: compared === "better" ? "Closer" : "No better" };
}

interface WeighedProps<G extends Coached> {
  readonly reviewer: Reviewer<G>;
  readonly played: Match<G>;
  readonly mistake: Verdict<G>;
  readonly actions: ReactNode;
}

function Weighed<G extends Coached>({ reviewer, played, mistake, actions }: WeighedProps<G>): ReactNode {
  const [judged, setJudged] = useState<Judged<G> | null>(null);
  const [fault, setFault] = useState<string | null>(null);
  useEffect(() => {
    reviewer.judge(played, mistake).then(setJudged, (error: unknown) => setFault(causeOf(error)));
  }, [reviewer, played, mistake]);
  if (!judged)
    return (
      <VerdictCard title={fault ? "No verdict" : "Weighing it up…"} actions={actions}>
        {fault && <p>The coach has stopped: {fault}.</p>}
      </VerdictCard>
    );
  return (
    <VerdictCard {...headingOf(judged)} actions={actions}>
      <p>
        <Words phrase={judged.words} />
      </p>
      <Hint>A move is judged by its odds, not by how the dice fell.</Hint>
    </VerdictCard>
  );
}

interface Props<G extends Coached, Session> {
  readonly game: Game<G>;
  readonly whole: Match<G>;
  readonly mistake: Verdict<G>;
  readonly reviewer: Reviewer<G>;
  readonly roundName: string;
  readonly openSession: OpenSession<G, Session>;
  readonly Table: ComponentType<TableProps<Session>>;
  readonly sketcher: (view: G["state"]) => Sketcher<G>;
  readonly mayPlayOn: boolean;
  readonly onBack: () => void;
}

/** Another go at one decision. Only **Play on** keeps anything, and then as a game of its own. */
export function Retry<G extends Coached, Session>(props: Props<G, Session & SessionOf<G>>): ReactNode {
  const { game, whole, mistake, reviewer, roundName, openSession, Table, sketcher, mayPlayOn, onBack } =
    props;
  // With the game's own seed, a try could show the rolls to come in an unfinished game.
  const [start] = useState(() => branch(whole, mistake.at, freshIdentity()));
  const [told, setTold] = useState(false);
  const better = told ? mistake.better : null;
  const marks = useMemo(
    () => mistakeMarks(sketcher(game.view(stateOf(start), "spectator")), { played: mistake.played, better }),
    [sketcher, game, start, mistake, better],
  );
  const [, navigate] = useLocation();
  const back = <Button onClick={onBack}>Back to the review</Button>;
  return (
    <Attempt
      start={start}
      openSession={openSession}
      Table={Table}
      marks={marks}
      brief={
        <div data-controls>
          <Card label="Try again" tone={mistake.side}>
            <CardTitle>{roundTitle(roundName, mistake.round)}: find a better move</CardTitle>
            <Plays played={mistake.played} better={better} />
            {told && (
              <Hint>
                <Words phrase={mistake.reason} />
              </Hint>
            )}
            <Buttons>
              <Button aria-pressed={told} onClick={() => setTold(!told)}>
                See the better move
              </Button>
              {back}
            </Buttons>
          </Card>
        </div>
      }
      verdict={({ played, again }) => {
        const afresh = (showing: boolean) => (): void => {
          setTold(showing);
          again();
        };
        return (
          <Weighed
            reviewer={reviewer}
            played={played}
            mistake={mistake}
            actions={
              <>
                <Button onClick={afresh(false)}>Try once more</Button>
                <Button onClick={afresh(true)}>See the better move</Button>
                {back}
                {mayPlayOn && game.pending(stateOf(played)).kind !== "over" && (
                  <Button
                    title="Starts a new game from here. The one under review is kept as it is."
                    onClick={() => navigate(`/game/${keepAsBranchOf(whole, played)}`)}
                  >
                    Play on
                  </Button>
                )}
              </>
            }
          />
        );
      }}
    />
  );
}
