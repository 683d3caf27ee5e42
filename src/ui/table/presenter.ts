import { create } from "zustand";

/** Outlives the table, so that the next game is presented too. */
export const usePresenting = create<boolean>(() => false);

/** The least height of the figures on a token, in pixels, that the back of a room can read. */
export const PRESENTED_TYPE = 16;

export function togglePresenting(): void {
  const presenting = !usePresenting.getState();
  usePresenting.setState(presenting, true);
  // A browser may refuse full screen, and the larger type is worth having without it.
  const ignore = (): void => undefined;
  if (presenting && document.fullscreenEnabled) document.documentElement.requestFullscreen().catch(ignore);
  if (!presenting && document.fullscreenElement) document.exitFullscreen().catch(ignore);
}
