import { useMemo, type ReactNode } from "react";
import type { Match } from "../../../base/match/match";
import type { Scene } from "../../../board/scene";
import { lazily } from "../../../shared/kit/lazily";
import { useFollowing } from "../../../shared/table/arrangement";
import { GameBoard } from "../../../shared/table/frame/GameBoard";
import { useWatching } from "../../../shared/table/seats";
import { BOARD_SIZE } from "../../rules/board";
import { standing } from "../../rules/fighters";
import type { Might } from "../../rules/game";
import { shrinesOf } from "../../rules/shrines";
import type { State } from "../../rules/state";
import { useSelection, useSession, useView } from "../context";
import { cuesFrom } from "../cues";
import { deedOf } from "../marks/deeds";
import { furtherReach, standingMarks } from "../marks/standing";
import { casualtyMarks, shrineTokenOf, tokenOf } from "../marks/tokens";
import { AttackDice } from "./AttackDice";
import { keyboardStopsFor } from "./keyboard-stops";
import { createPointer } from "./pointer";
import { ReachBands } from "./ReachBands";
import { subjectOf } from "./subject";

const Threats = lazily(async () => (await import("./Threats")).Threats);

function useSubject(): Scene["subject"] {
  const [view, following, watching] = [useView(), useFollowing(), useWatching(useSession())];
  const chosen = useSelection("chosen")?.target;
  return useMemo(
    () => (following ? subjectOf(view, chosen, watching) : undefined),
    [following, view, chosen, watching],
  );
}

function sceneOf(state: State, match: Match<Might>): Scene {
  return {
    size: BOARD_SIZE,
    colours: state.colours,
    ground: state.ground,
    scenery: state.terrain,
    shrines: shrinesOf(state).map((shrine) => shrineTokenOf(state, shrine)),
    tokens: standing(state).map((fighter) => tokenOf(state, fighter)),
    marks: [...casualtyMarks(match, state), ...furtherReach(state), ...standingMarks(state)],
  };
}

export function MightBoard(): ReactNode {
  // The ruler measures in the sandbox as it does in play.
  const measuring = useSelection("ruler") !== null;
  return (
    <GameBoard
      session={useSession()}
      createPointer={createPointer}
      sceneOf={sceneOf}
      keyboardStopsFor={keyboardStopsFor}
      cuesFrom={cuesFrom}
      deedOf={deedOf}
      Threats={Threats}
      dice={AttackDice}
      bands={ReachBands}
      subject={useSubject()}
      keepsPointer={measuring}
    />
  );
}
