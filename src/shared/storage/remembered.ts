import * as z from "zod/mini";
import { create, type StoreApi, type UseBoundStore } from "zustand";
import { persist, type PersistStorage } from "zustand/middleware";
import { failureOf, useStorageStatus } from "./status";

interface Remembered<T> {
  /** Stored as `might-and-fate/NAME`. */
  readonly name: string;
  readonly version: number;
  /** What fails it, or is of another version, gives way to `initial`. */
  readonly schema: z.ZodMiniType<T>;
  readonly initial: T;
}

/** A store of JSON that outlasts a reload. It is kept in sessionStorage, so each tab has its own. */
export function remembered<T extends object>({
  name,
  version,
  schema,
  initial,
}: Remembered<T>): UseBoundStore<StoreApi<T>> {
  const stored = z.object({ version: z.literal(version), state: schema });
  let wasTooLarge = false;
  /** Only at a change, so that a notice that was dismissed stays away. */
  function report(tooLarge: boolean): void {
    if (tooLarge !== wasTooLarge) useStorageStatus.setState({ unremembered: tooLarge });
    wasTooLarge = tooLarge;
  }
  const storage: PersistStorage<T> = {
    getItem(key) {
      try {
        return stored.parse(JSON.parse(sessionStorage.getItem(key) ?? "null"));
      } catch {
        return null;
      }
    },
    setItem(key, value) {
      try {
        // Removed first, so that a write that fails leaves no older choice to come back.
        sessionStorage.removeItem(key);
        sessionStorage.setItem(key, JSON.stringify(value));
        report(false);
      } catch (error) {
        // With storage full or forbidden, it lasts until the page is closed.
        report(failureOf(error) === "full");
      }
    },
    removeItem: (key) => sessionStorage.removeItem(key),
  };
  return create<T>()(persist(() => initial, { name: `might-and-fate/${name}`, version, storage }));
}
