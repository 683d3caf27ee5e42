import { useEffect, useMemo, useState, type ReactNode } from "react";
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
import { ask } from "../../store/surveyor";
import { useSelection, useSession, useShown, useView } from "../context";
import { cuesFrom } from "../cues";
import { deedOf } from "../marks/deeds";
import { furtherReach, standingMarks } from "../marks/standing";
import { casualtyMarks, shrineTokenOf, tokenOf } from "../marks/tokens";
import { AttackDice } from "./AttackDice";
import { keyboardStopsFor } from "./keyboard-stops";
import { createPointer } from "./pointer";
import { subjectOf } from "./subject";

const Threats = lazily(async () => (await import("./Threats")).Threats);

/** Nothing until they are ready: the bands of an earlier position would mislead. */
function useBands(state: State): Scene["bands"] {
  const [found, setFound] = useState<{ readonly state: State; readonly bands: Scene["bands"] }>();
  useEffect(() => {
    const { step } = state;
    if (step.kind === "act")
      void ask({ kind: "bands", state, fighters: [] }).then(
        (paths) => paths && setFound({ state, bands: { paths, tone: step.side } }),
      );
  }, [state]);
  return found?.state === state ? found.bands : undefined;
}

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
  const bands = useBands(useView());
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
      bands={useShown("behind") ? undefined : bands}
      subject={useSubject()}
      keepsPointer={measuring}
    />
  );
}
