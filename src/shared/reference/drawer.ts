import { createContext } from "react";
import { create } from "zustand";
import type { Book } from "../../base/words/book/book";

interface RulesDrawerState {
  readonly open: boolean;
  /** The rule to show, such as "M23". */
  readonly rule: string | null;
  /** Counts the openings, so that asking for the same rule again scrolls back to it. */
  readonly asked: number;
  /** The books of the rules in force on this screen, which take the place of their namesakes. Always the same promise. */
  readonly inForce: (() => Promise<readonly Book[]>) | null;
}

export const useRulesDrawer = create<RulesDrawerState>(() => ({
  open: false,
  rule: null,
  asked: 0,
  inForce: null,
}));

export function openRules(rule?: string): void {
  useRulesDrawer.setState(({ asked }) => ({ open: true, rule: rule ?? null, asked: asked + 1 }));
}

export function closeRules(): void {
  useRulesDrawer.setState({ open: false, rule: null });
}

export function toggleRules(rule?: string): void {
  if (useRulesDrawer.getState().open) closeRules();
  else openRules(rule);
}

/** Loads the rule books of every part. The app provides it. */
export const BooksContext = createContext<(() => Promise<readonly Book[]>) | null>(null);
