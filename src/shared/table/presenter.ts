import { create } from "zustand";
import type { Effect, LiveMarks, Mark, Scene, Token } from "../../board/scene";

/** Outlives the table, so that the next game is presented too. */
export const usePresenting = create<boolean>(() => false);

/** The least height of the figures on a token, in pixels, that the back of a room can read. */
const PRESENTED_TYPE = 16;

function enlarged(token: Token): Token {
  return { ...token, leastType: PRESENTED_TYPE };
}

export function presentedScene(scene: Scene): Scene {
  const effects = (scene.effects ?? []).map((effect): Effect =>
    effect.kind === "fade" ? { ...effect, token: enlarged(effect.token) } : effect,
  );
  return { ...scene, tokens: scene.tokens.map(enlarged), effects };
}

export function presentedMarks(live: LiveMarks): LiveMarks {
  const shown = (mark: Mark): Mark =>
    mark.kind === "ghost" ? { ...mark, token: enlarged(mark.token) } : mark;
  return { get: () => live.get().map(shown), subscribe: (changed) => live.subscribe(changed) };
}

export function togglePresenting(): void {
  const presenting = !usePresenting.getState();
  usePresenting.setState(presenting, true);
  // A browser may refuse full screen, and the larger type is worth having without it.
  const ignore = (): void => undefined;
  if (presenting && document.fullscreenEnabled) document.documentElement.requestFullscreen().catch(ignore);
  if (!presenting && document.fullscreenElement) document.exitFullscreen().catch(ignore);
}
