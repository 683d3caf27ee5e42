import { useEffect, useEffectEvent, type RefObject } from "react";
import { wasReachedByKeyboard } from "../kit/shortcuts";

/** Gives `home` the focus at first, and whenever the control that had it leaves the page. */
export function useFocusKeeper(home: RefObject<HTMLElement | null>, onKeyboardReturn: () => void): void {
  const returned = useEffectEvent(onKeyboardReturn);
  useEffect(() => {
    let last: Element | null = null;
    const isLost = (): boolean => document.activeElement === document.body;
    const note = (): void => {
      last = document.activeElement;
    };
    const observer = new MutationObserver(() => {
      if (!last || last.isConnected || !isLost()) return;
      const byKeyboard = wasReachedByKeyboard(last);
      home.current?.focus({ preventScroll: true });
      if (byKeyboard) returned();
    });
    document.addEventListener("focusin", note);
    observer.observe(document.body, { childList: true, subtree: true });
    if (isLost()) home.current?.focus({ preventScroll: true });
    return () => {
      document.removeEventListener("focusin", note);
      observer.disconnect();
    };
  }, [home]);
}
