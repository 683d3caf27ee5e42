import * as z from "zod/mini";
import type { Effect, LiveMarks, Mark, Scene, Token } from "../../board/scene";
import { remembered } from "../storage/remembered";

/** Outlives the table and a reload, so that the next game is presented too. */
const usePresenter = remembered({
  name: "presenter",
  version: 1,
  schema: z.object({ presenting: z.boolean() }),
  initial: { presenting: false },
});

export function usePresenting(): boolean {
  return usePresenter(({ presenting }) => presenting);
}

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
  const presenting = !usePresenter.getState().presenting;
  usePresenter.setState({ presenting });
  // A browser may refuse full screen, and the larger type is worth having without it.
  const ignore = (): void => undefined;
  if (presenting && document.fullscreenEnabled) document.documentElement.requestFullscreen().catch(ignore);
  if (!presenting && document.fullscreenElement) document.exitFullscreen().catch(ignore);
}
