import { useEffect } from "react";
import { opponent } from "../../../base/core/side";
import { saying } from "../../../base/words/phrase";
import type { Named } from "../../../base/words/sides";
import type { LiveMarks } from "../../../board/scene";
import { tell, type AnySelection, type SessionOf } from "../../session/session";
import { announce } from "../announcements";
import type { SettableMarks } from "../live-marks";
import { useComputerToPlay } from "../seats";
import { threatMarks, threatsInWords, type Menace } from "./threat-marks";
import type { Actor } from "./trail";

/** What a game brings to the showing of threats. */
export interface ThreatFinder<State> {
  readonly actorsOf: (view: State) => Actor[];
  readonly activeOf: (view: State) => string | null;
  readonly nameOf: (view: State, id: string) => string;
  /** To these friends, were they to stand where they are said to. Undefined if a later question overtook it. */
  readonly find: (view: State, friends: readonly Actor[]) => Promise<Menace[] | undefined>;
}

export interface ThreatsProps<G extends Named> {
  readonly session: SessionOf<G>;
  readonly view: G["state"];
  /** The pointer's marks, among which is the ghost. */
  readonly pointed: LiveMarks;
  readonly drawn: SettableMarks;
}

function lookedAt(
  selection: AnySelection & { hovered?: string | null; selected?: string | null },
): string | null {
  return selection.hovered ?? selection.selected ?? null;
}

/** Draws the threats to the ghost, or else to the inspected or active fighter, or else to the side to play. */
export function useThreatMarks<G extends Named>(
  { session, view, pointed, drawn }: ThreatsProps<G>,
  { actorsOf, activeOf, nameOf, find }: ThreatFinder<G["state"]>,
): void {
  const computer = useComputerToPlay(session.match);
  useEffect(() => {
    const all = actorsOf(view);
    const toPlay = session.match.game.pending(view).side;
    let asked: string | null = null;
    let said = "";
    let current = true;

    function friendsNow(): Actor[] {
      const ghost = pointed.get().find((mark) => mark.kind === "ghost");
      if (ghost && !ghost.refused) return [ghost.token];
      const one = lookedAt(session.selection.getState()) ?? (computer ? null : activeOf(view));
      const picked = all.filter(({ id }) => id === one);
      if (picked.length > 0) return picked;
      // Whoever watches the computer wants to know about their own side.
      return all.filter(({ side }) => toPlay === null || side === (computer ? opponent(toPlay) : toPlay));
    }

    async function update(): Promise<void> {
      const friends = friendsNow();
      const question = JSON.stringify(friends.map(({ id, at }) => [id, at]));
      if (question === asked) return;
      asked = question;
      const menaces = await find(view, friends);
      if (!menaces || !current) return;
      drawn.set(threatMarks(menaces, friends, all));
      const words = threatsInWords(menaces, (id) => nameOf(view, id));
      if (words !== said) announce("threats", (said = words));
    }

    function refresh(): void {
      update().catch(() => tell(session, saying(null, "The threats could not be worked out.")));
    }

    refresh();
    const stops = [pointed.subscribe(refresh), session.selection.subscribe(refresh)];
    return () => {
      current = false;
      for (const stop of stops) stop();
      drawn.set([]);
      announce("threats", null);
    };
  }, [session, view, pointed, drawn, computer, actorsOf, activeOf, nameOf, find]);
}
