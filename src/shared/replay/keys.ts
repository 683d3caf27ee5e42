import type { ShortcutGroup } from "../table/frame/ShortcutList";
import type { Playback } from "./playback";

export const REPLAY_SHORTCUTS: readonly ShortcutGroup[] = [
  {
    title: "The replay",
    shortcuts: [
      [["Space"], "Play or pause"],
      [["←", "→"], "One step back or on"],
      [["↓", "↑"], "On the graph, one activation back or on"],
      [["Page Up", "Page Down"], "One round back or on"],
      [["Home", "End"], "The start, the end"],
    ],
  },
  {
    title: "The table",
    shortcuts: [
      [["+", "−", "0"], "Zoom in, zoom out, fit"],
      [["R"], "Rules"],
      [["P"], "Presenter mode"],
      [["Tab"], "Reach any button"],
      [["?"], "This list"],
    ],
  },
];

const MOVES: Readonly<Record<string, (playback: Playback) => void>> = {
  ArrowLeft: ({ step }) => step(-1),
  ArrowRight: ({ step }) => step(1),
  PageUp: ({ skipRound }) => skipRound(-1),
  PageDown: ({ skipRound }) => skipRound(1),
  Home: ({ goTo }) => goTo(0),
  End: ({ goTo, end }) => goTo(end),
};

/** The log and the rules scroll by these keys. */
function keepsKeys(target: EventTarget | null): boolean {
  if (!(target instanceof Element) || target === document.body) return false;
  return !target.closest("[data-arrangement]") || target.closest("[data-scrolls]") !== null;
}

/** Says whether it used the key. */
export function actOnKey(playback: Playback, key: string, { target }: KeyboardEvent): boolean {
  if (key === "Space") {
    playback.toggle();
    return true;
  }
  const move = keepsKeys(target) ? undefined : MOVES[key];
  move?.(playback);
  return move !== undefined;
}
