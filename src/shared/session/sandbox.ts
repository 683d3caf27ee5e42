import { createStore } from "zustand/vanilla";

/** The match store whose sandbox is open, so that the next game always begins with it shut. */
export const sandbox = createStore<{ readonly on: object | null }>(() => ({ on: null }));

export function openSandbox(store: object): void {
  sandbox.setState({ on: store });
}

export function closeSandbox(): void {
  sandbox.setState({ on: null });
}
