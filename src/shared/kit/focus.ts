// How the focus came to be where it is. The browser's `:focus-visible` is not enough: it is also true of a
// drop-down that was clicked, and of a clicked button that gets the focus back when Escape closes its dialog.
import { controlAt } from "./presses";

let clicked = new WeakSet<EventTarget>();
let visibleFocus: EventTarget | null = null;

function notePress({ target }: PointerEvent): void {
  const control = controlAt(target);
  if (control) clicked.add(control);
}

function noteKey({ key }: KeyboardEvent): void {
  if (key === "Tab") clicked = new WeakSet();
}

document.addEventListener("pointerdown", notePress, true);
document.addEventListener("keydown", noteKey, true);
document.addEventListener("focusin", ({ target }) => {
  visibleFocus = target instanceof Element && target.matches(":focus-visible") ? target : null;
});

/** Whether a pointer has pressed this control since the last Tab. */
export function wasClicked(control: EventTarget | null): boolean {
  return control !== null && clicked.has(control);
}

export function wasReachedByKeyboard(element: EventTarget | null): boolean {
  return element === visibleFocus && !wasClicked(element);
}
