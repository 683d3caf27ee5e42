import { create } from "zustand";

/** An import dialog that is open, or waits its turn. */
export interface ListRequest {
  /** The kind of item that it reads. */
  readonly kind: string;
  /** Without one, the list is pasted. */
  readonly file?: File | undefined;
  /** Without it, what was saved is opened. */
  readonly onSaved?: ((ids: readonly string[]) => void) | undefined;
}

/** The app shows the dialog for `requests[at]`, over whatever screen is open. */
export const useListQueue = create<{
  requests: readonly (ListRequest & { readonly id: number })[];
  at: number;
}>(() => ({
  requests: [],
  at: 0,
}));

let made = 0;

export function importLists(requests: readonly ListRequest[]): void {
  useListQueue.setState({ requests: requests.map((request) => ({ ...request, id: made++ })), at: 0 });
}
