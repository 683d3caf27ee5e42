export interface History<Draft> {
  readonly past: readonly Draft[];
  readonly draft: Draft;
  readonly future: readonly Draft[];
  /** Changes in a row with the same name, such as typing, are undone together. */
  readonly run?: string | undefined;
}

export function recorded<Draft>(history: History<Draft>, draft: Draft, run?: string): History<Draft> {
  const continues = run !== undefined && run === history.run;
  return { past: continues ? history.past : [...history.past, history.draft], draft, future: [], run };
}

export function undone<Draft>(history: History<Draft>): History<Draft> {
  const { past, draft, future } = history;
  const last = past.at(-1);
  return last ? { past: past.slice(0, -1), draft: last, future: [draft, ...future] } : history;
}

export function redone<Draft>(history: History<Draft>): History<Draft> {
  const [next, ...future] = history.future;
  return next ? { past: [...history.past, history.draft], draft: next, future } : history;
}
