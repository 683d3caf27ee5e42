import * as z from "zod/mini";
import { create } from "zustand";

const KEY = "might-and-fate/preferences";
const VERSION = 1;

export const SPEEDS = ["off", "fast", "normal", "slow"] as const;

export type Speed = (typeof SPEEDS)[number];

// Each has its own default, so one damaged or missing value costs no other.
const SCHEMA = z.object({
  /** Null until the player chooses, which leaves it to the system's wish for less motion. */
  speed: z.catch(z.nullable(z.enum(SPEEDS)), null),
  muted: z.catch(z.boolean(), false),
  /** Off for one person playing both sides, who has nobody to keep missions from. */
  curtain: z.catch(z.boolean(), true),
  /** The ids of the lessons that have been finished. */
  lessons: z.catch(z.array(z.string()), []),
});

type Preferences = Readonly<z.infer<typeof SCHEMA>>;

function stored(): Record<string, unknown> {
  try {
    return z.record(z.string(), z.unknown()).parse(JSON.parse(localStorage.getItem(KEY) ?? "{}"));
  } catch {
    return {};
  }
}

export const usePreferences = create<Preferences>(() => SCHEMA.parse(stored()));

export function setPreferences(change: Partial<Preferences>): void {
  usePreferences.setState(change);
  try {
    // What another tab or a later version has stored is kept.
    localStorage.setItem(KEY, JSON.stringify({ version: VERSION, ...stored(), ...change }));
  } catch {
    // With storage full or forbidden, the choice lasts until the page is closed.
  }
}
