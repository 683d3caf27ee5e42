import { useEffectEvent, useLayoutEffect } from "react";
import { keyNames } from "../../board/key-names";
import { wasClicked, wasReachedByKeyboard } from "./focus";
import { closest, TEXT_FIELDS } from "./presses";

const PRESSABLE = "button, a, input:not([type=range]), summary";

function isPress({ key }: KeyboardEvent): boolean {
  return key === " " || key === "Enter";
}

/** Keys that a focused control answers itself. One that was merely clicked answers none, unless it takes text. */
function belongsToFocus(event: KeyboardEvent): boolean {
  const { target } = event;
  if (document.querySelector("dialog:modal") ?? closest(target, TEXT_FIELDS)) return true;
  if (closest(target, "select")) return !wasClicked(target);
  return isPress(event) && wasReachedByKeyboard(target) && closest(target, PRESSABLE) !== null;
}

/** Where keys play the game, one that has nothing to do just now must not work the last thing clicked. */
function keepFromClicked(event: KeyboardEvent): void {
  if (!wasClicked(event.target) || belongsToFocus(event) || event.altKey || event.ctrlKey || event.metaKey)
    return;
  const chooses = keyNames(event).some((key) => /^(.|Arrow.+|Page.+|Home|End)$/.test(key));
  if (isPress(event) || (chooses && closest(event.target, "select"))) event.preventDefault();
}

/**
 * Hears keys anywhere on the page, unless a dialog is open. `handle` says whether it used the key.
 * A held key acts once, so that it can't run on through the next choices, but for the arrows, the page keys
 * and those in `repeating`.
 */
export function useKeys(
  handle: (key: string, event: KeyboardEvent) => boolean,
  repeating: readonly string[] = [],
): void {
  const heard = useEffectEvent((event: KeyboardEvent) => {
    if (event.altKey || event.defaultPrevented || belongsToFocus(event)) return;
    const used = keyNames(event)
      .filter((key) => key === "Z" || !(event.ctrlKey || event.metaKey))
      .filter((key) => !event.repeat || /^(Arrow|Page)/.test(key) || repeating.includes(key))
      .some((key) => handle(key, event));
    if (used) event.preventDefault();
  });
  // Listens before the first paint, or a key pressed as the table appears would be lost.
  useLayoutEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    document.addEventListener("keydown", (event) => heard(event), { signal });
    // The window hears a key only after every shortcut has.
    window.addEventListener("keydown", (event) => keepFromClicked(event), { signal });
    return () => listening.abort();
  }, []);
}

export function useShortcut(shortcut: string | undefined, act: () => void): void {
  useKeys((key, { shiftKey }) => {
    // With Shift, Z means redo, which is the opposite wish.
    if (key !== shortcut || (key === "Z" && shiftKey)) return false;
    act();
    return true;
  });
}
