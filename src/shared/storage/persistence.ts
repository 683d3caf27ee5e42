// Whether the browser has promised to keep our storage, and when a copy was last taken out of it.
import * as z from "zod/mini";
import { create } from "zustand";
import { moment } from "../../base/files/backup";

const KEY = "might-and-fate/last-backup";
const NOTE = z.object({ version: z.literal(1), madeAt: moment });

interface Persistence {
  /** Null until the browser has answered. */
  readonly persistent: boolean | null;
  /** Milliseconds since 1970. */
  readonly backedUpAt: number | null;
}

export const usePersistence = create<Persistence>(() => ({ persistent: null, backedUpAt: null }));

async function hear(question: "persist" | "persisted"): Promise<void> {
  try {
    usePersistence.setState({ persistent: await navigator.storage[question]() });
  } catch {
    // A browser that can't be asked has promised nothing.
    usePersistence.setState({ persistent: false });
  }
}

let asked = false;

/** Some browsers prompt, so ask only once, and not in full screen, which the prompt would end. */
export async function askToPersist(): Promise<void> {
  if (asked || (typeof document !== "undefined" && document.fullscreenElement)) return;
  asked = true;
  await hear("persist");
}

/** Never prompts. */
export async function checkPersistence(): Promise<void> {
  try {
    const note = z.safeParse(NOTE, JSON.parse(localStorage.getItem(KEY) ?? "null")).data;
    if (note) usePersistence.setState({ backedUpAt: note.madeAt });
  } catch {
    // Then none is on record.
  }
  await hear("persisted");
}

export function noteBackup(madeAt: number): void {
  usePersistence.setState({ backedUpAt: madeAt });
  try {
    localStorage.setItem(KEY, JSON.stringify({ version: 1, madeAt }));
  } catch {
    // A later page will only ask for a backup sooner than it need.
  }
}
