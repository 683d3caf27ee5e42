import { X } from "lucide-react";
import {
  useEffect,
  useLayoutEffect,
  useRef,
  type KeyboardEvent as ReactKeyboardEvent,
  type ReactNode,
} from "react";
import { Button } from "../kit/Button";
import { closeRules, useRulesDrawer } from "./drawer";
import { Reference } from "./Reference";
import styles from "./RulesPanel.module.css";

/** Hears Escape before the table does, so that one press doesn't also cancel a move. */
function closeOnEscape(event: KeyboardEvent): void {
  if (event.key !== "Escape" || document.querySelector("dialog:modal")) return;
  event.preventDefault();
  event.stopPropagation();
  closeRules();
}

/** Typing a search, or scrolling with Space or the arrows, must not play the game. */
function keepFromTable(event: ReactKeyboardEvent): void {
  if (event.target instanceof HTMLInputElement || event.key === " " || event.key.startsWith("Arrow"))
    event.stopPropagation();
}

export function RulesPanel(): ReactNode {
  const { rule, asked } = useRulesDrawer();
  const panel = useRef<HTMLElement>(null);
  const opener = useRef<Element>(null);

  // Layout effects run before the reference takes the focus, and are cleaned up while the panel still has it.
  useLayoutEffect(() => {
    if (document.activeElement !== document.body) opener.current = document.activeElement;
  }, [asked]);
  useLayoutEffect(() => {
    const element = panel.current;
    return () => {
      if (element?.contains(document.activeElement) && opener.current instanceof HTMLElement)
        opener.current.focus();
    };
  }, []);
  useEffect(() => {
    window.addEventListener("keydown", closeOnEscape, true);
    return () => window.removeEventListener("keydown", closeOnEscape, true);
  }, []);

  return (
    <aside ref={panel} className={styles.panel} aria-label="Rules" onKeyDown={keepFromTable}>
      <header>
        <h2 className="name">Rules</h2>
        <Button look="quiet" aria-label="Close the rules" onClick={closeRules}>
          <X />
        </Button>
      </header>
      <Reference key={asked} rule={rule} />
    </aside>
  );
}
