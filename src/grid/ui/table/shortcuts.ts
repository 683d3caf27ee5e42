import type { ShortcutGroup } from "../../../shared/table/frame/ShortcutList";

export const SHORTCUTS: readonly ShortcutGroup[] = [
  {
    title: "The cursor",
    shortcuts: [
      [["←", "↑", "↓", "→"], "Move it one square, or three with Shift"],
      [["Enter"], "Click there: place, activate, move or pick a target"],
    ],
  },
  {
    title: "Send the cursor (Shift goes back)",
    shortcuts: [
      [["N"], "To the next figure that can activate"],
      [["T"], "To the next enemy, targets first"],
      [["O"], "To the next scoring square in reach, or objective"],
      [["L"], "To the next stretch of terrain"],
    ],
  },
  {
    title: "Playing",
    shortcuts: [
      [["Space"], "Roll or confirm"],
      [["E"], "End the activation"],
      [["S"], "Stop the player turn early"],
      [["A"], "Deploy for me"],
    ],
  },
];
