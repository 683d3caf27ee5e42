import { ahead, perSide, type Side } from "../../../base/core/side";
import { stateOf, type Match } from "../../../base/match/match";
import { count } from "../../../base/words/numbers";
import { phrase, type Phrase } from "../../../base/words/phrase";
import { sideNamed } from "../../../base/words/sides";
import { nameAfter } from "../../../shared/library/games";
import type { Ending } from "../../../shared/replay/result/ending";
import { might, type Might } from "../../rules/game";
import type { State, StepOf } from "../../rules/state";
import { scoreOf, tallyOf, tieBreakOf } from "../../rules/victory";
import { playAgain } from "../../store/new-game";
import { prompt } from "../../words/prompt";
import { Reveal } from "../missions/Reveal";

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

/** S3. */
function tieBreak(view: State): Phrase {
  const { A, B } = tieBreakOf(view);
  const scores = phrase`${sideNamed(view, "A")} ${A}, ${sideNamed(view, "B")} ${B}`;
  return phrase`${{ text: "Tie-break.", tone: "strong" }} Level on VP, so it goes to whoever scored more from their own primary: ${scores}.${A === B ? " Still level, so it is a draw." : ""}`;
}

function remarkOn(view: State, { conceded }: StepOf<"over">): Phrase {
  if (conceded) return phrase`${sideNamed(view, conceded)} conceded. The score stood like this:`;
  return view.missions.length > 0 && !ahead(scoreOf(view)) ? tieBreak(view) : [];
}

export function mightEnding(match: Match<Might>): Ending | null {
  const view = might.view(stateOf(match), "spectator");
  const { step } = view;
  if (step.kind !== "over") return null;
  return {
    headline: prompt(view, undefined),
    winner: step.winner,
    remark: remarkOn(view, step),
    scores: perSide((side) => ({
      name: sideNamed(view, side),
      sums: sumsOf(view, side),
      total: `${tallyOf(view, side).total} VP`,
    })),
    missions: view.missions.length > 0 && <Reveal view={view} />,
    rematch: (swap) => nameAfter(match, playAgain(match.record, { swap }), "rematch"),
    nextLevel: async (seats) => (await import("../home/solo")).playNextLevel(match.record, seats),
  };
}
