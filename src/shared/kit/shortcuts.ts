import { useEffectEvent, useLayoutEffect } from "react";

/** Keys that a focused control answers itself. */
function belongsToFocus({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof HTMLElement)) return false;
  if (target.closest("input:not([type=radio], [type=checkbox], [type=range]), textarea, select")) return true;
  // A button that was merely clicked must not swallow Space, so only one reached by keyboard does.
  return (
    (key === " " || key === "Enter") &&
    wasReachedByKeyboard(target) &&
    target.closest("button, a, input:not([type=range]), summary") !== null
  );
}

let keyboardFocus: EventTarget | null = null;
document.addEventListener("focusin", ({ target }) => {
  keyboardFocus = target instanceof Element && target.matches(":focus-visible") ? target : null;
});

export function wasReachedByKeyboard(element: Element): boolean {
  return element === keyboardFocus;
}

function nameOf({ key }: KeyboardEvent): string {
  if (key === " ") return "Space";
  return key.length === 1 ? key.toUpperCase() : key;
}

/** Hears keys anywhere on the page, unless a dialog is open. `handle` says whether it used the key. */
export function useKeys(handle: (key: string, event: KeyboardEvent) => boolean): void {
  const heard = useEffectEvent((event: KeyboardEvent) => {
    const key = nameOf(event);
    const modified = event.altKey || ((event.ctrlKey || event.metaKey) && key !== "Z");
    if (modified || event.defaultPrevented || belongsToFocus(event) || document.querySelector("dialog:modal"))
      return;
    if (handle(key, event)) event.preventDefault();
  });
  // Listens before the first paint, or a key pressed as the table appears would be lost.
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => heard(event);
    window.addEventListener("keydown", listener);
    return () => window.removeEventListener("keydown", listener);
  }, []);
}

/** A held key acts once, so that it can't run on through the next choices. */
export function useShortcut(shortcut: string | undefined, act: () => void): void {
  useKeys((key, { repeat }) => {
    if (key !== shortcut) return false;
    if (!repeat) act();
    return true;
  });
}
