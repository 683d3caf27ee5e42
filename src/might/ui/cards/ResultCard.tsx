import { Suspense, type ReactNode } from "react";
import { useLocation } from "wouter";
import { perSide, type Side } from "../../../base/core/side";
import { seatsOf } from "../../../base/match/seats";
import { count } from "../../../base/words/numbers";
import { sideNamed } from "../../../base/words/sides";
import { lazily } from "../../../shared/kit/lazily";
import { Words } from "../../../shared/kit/Words";
import { nameAfter } from "../../../shared/library/games";
import { Result } from "../../../shared/table/Result";
import type { State, StepOf } from "../../rules/state";
import { tallyOf } from "../../rules/victory";
import { playAgain } from "../../store/new-game";
import { prompt } from "../../words/prompt";
import { useMatch, useView } from "../context";
import { Reveal } from "../missions/on-demand";

const BestFighters = lazily(async () => (await import("./BestFighters")).BestFighters);

/** The parts of a side's total. The reveal itemises a score that is all from missions. */
function sumsOf(view: State, side: Side): (readonly [what: string, vp: number])[] {
  const { fate, kills, fateVp, killVp, missionVp } = tallyOf(view, side);
  const { options } = view;
  const standard = [
    [`${fate} Fate × ${options.fateVp}`, fateVp],
    [`${count(kills, "kill")} × ${options.killVp}`, killVp],
  ] as const;
  if (options.missions === "none") return [...standard];
  return options.standardVp ? [["Missions", missionVp], ...standard] : [];
}

export function ResultCard({ step }: { readonly step: StepOf<"over"> }): ReactNode {
  const view = useView();
  const match = useMatch();
  const [, navigate] = useLocation();
  const withMissions = view.missions.length > 0;
  return (
    <Result
      headline={prompt(view, undefined)}
      winner={step.winner}
      preface={
        step.conceded && (
          <Words phrase={[sideNamed(view, step.conceded), " conceded. The score stood like this:"]} />
        )
      }
      scores={perSide((side) => ({
        name: sideNamed(view, side),
        sums: sumsOf(view, side),
        total: `${tallyOf(view, side).total} VP`,
      }))}
      best={
        <Suspense>
          <BestFighters />
        </Suspense>
      }
      match={match}
      seats={seatsOf(match.record)}
      onNextLevel={(seats) =>
        void import("../home/solo").then(async ({ playNextLevel }) =>
          navigate(`/game/${await playNextLevel(match.record, seats)}`),
        )
      }
      onAgain={(swap) => navigate(`/game/${nameAfter(match, playAgain(match.record, { swap }), "rematch")}`)}
    >
      {withMissions && (
        <Suspense>
          <Reveal step={step} />
        </Suspense>
      )}
    </Result>
  );
}
