import { useEffect, useMemo, useState, type ReactNode } from "react";
import { createStore, useStore } from "zustand";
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

interface Found {
  readonly state: State;
  readonly bands: Scene["bands"];
}

/** Asked for while the die is in the air, and shown as it lands. The bands of any other position would mislead. */
function useBands(): Scene["bands"] {
  const state = useStore(useSession().match, ({ view }) => view);
  const behind = useShown("behind");
  const [found] = useState(() => createStore<Found | null>(() => null));
  useEffect(() => {
    const { step } = state;
    if (step.kind === "act")
      void ask({ kind: "bands", state, fighters: [] }).then(
        (paths) => paths && found.setState({ state, bands: { paths, tone: step.side } }),
      );
  }, [state, found]);
  return useStore(found, (latest) => (!behind && latest?.state === state ? latest.bands : undefined));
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
      bands={useBands()}
      subject={useSubject()}
      keepsPointer={measuring}
    />
  );
}
