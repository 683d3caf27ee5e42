import type { ShortcutGroup } from "../../../shared/table/frame/ShortcutList";

export const SHORTCUTS: readonly ShortcutGroup[] = [
  {
    title: "The cursor",
    shortcuts: [
      [["←", "↑", "↓", "→"], "Move it 1″, or 0.1″ with Shift"],
      [["Enter"], "Click there: place, activate, move or pick a target"],
      [["Shift", "Enter"], "Add a waypoint"],
      [["Backspace"], "Remove the last waypoint"],
      [["M"], "Measure"],
    ],
  },
  {
    title: "Send the cursor (Shift goes back)",
    shortcuts: [
      [["N"], "To the next fighter that can activate"],
      [["T"], "To the next enemy, targets first"],
      [["C"], "To the next enemy, to charge it"],
      [["S"], "To the next shrine"],
      [["L"], "To the next piece of terrain"],
    ],
  },
  {
    title: "Playing",
    shortcuts: [
      [["Space"], "Roll, accept or confirm"],
      [["1–9"], "How many dice to attack with"],
      [["F"], "Spend Fate on the advised die"],
      [["D"], "Defend"],
      [["E"], "End the activation"],
      [["A"], "Place, pick or deploy for me"],
    ],
  },
];

export const MISSION_SHORTCUTS: ShortcutGroup = {
  title: "Missions",
  shortcuts: [
    [["I"], "List the known missions, and all six"],
    [["K"], "Peek at secret missions, or hide them"],
  ],
};
