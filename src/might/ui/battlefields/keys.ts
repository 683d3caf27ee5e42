import { useKeys } from "../../../shared/kit/shortcuts";
import { ARROWS } from "../../../shared/table/keyboard-cursor";
import { moved, scaled, turnedBy } from "../../store/battlefield-editor-shapes";
import type { Editor } from "./useEditor";

const GROWTH = 1.1;
const REPEATING = ["Z", "R", "+", "=", "-"];

export function useEditorKeys(editor: Editor): void {
  useKeys((key, { shiftKey, target }) => {
    const {
      battlefield: { terrain },
      selected,
    } = editor.draft;
    const way = shiftKey ? -1 : 1;
    // A slider moves by the arrows itself.
    const arrow = target instanceof HTMLInputElement ? undefined : ARROWS[key];
    const step = shiftKey ? 0.1 : 0.5;
    if (key === "Z") (shiftKey ? editor.redo : editor.undo)();
    else if (key === "N" && terrain.length > 0)
      editor.select(((selected ?? (shiftKey ? 0 : -1)) + way + terrain.length) % terrain.length);
    else if (selected === null) return false;
    else if (arrow)
      editor.reshape((shape) => moved(shape, { x: arrow.x * step, y: arrow.y * step }), "nudge");
    else if (key === "R") editor.reshape((shape) => turnedBy(shape, 15 * way), "turn");
    else if (key === "+" || key === "=") editor.reshape((shape) => scaled(shape, GROWTH), "scale");
    else if (key === "-") editor.reshape((shape) => scaled(shape, 1 / GROWTH), "scale");
    else if (key === "D") editor.duplicate();
    else if (key === "Delete" || key === "Backspace") editor.remove();
    else if (key === "Escape") editor.select(null);
    else return false;
    return true;
  }, REPEATING);
}
