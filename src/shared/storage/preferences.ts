import { pickBy, union } from "es-toolkit";
import * as z from "zod/mini";
import { create } from "zustand";
import { deepEqual } from "../../base/core/equal";
import type { Fields } from "../../base/files/format";

const KEY = "might-and-fate/preferences";
const VERSION = 1;

export const SPEEDS = ["off", "fast", "normal", "slow"] as const;

export const ASKING = ["useful", "sure"] as const;

export type Speed = (typeof SPEEDS)[number];

// Each has its own default, so one damaged or missing value costs no other.
const SCHEMA = z.object({
  /** Null until the player chooses, which leaves it to the system's wish for less motion. */
  speed: z.catch(z.nullable(z.enum(SPEEDS)), null),
  muted: z.catch(z.boolean(), false),
  /** Which rolls pause for Fate. */
  ask: z.catch(z.enum(ASKING), "useful"),
  tutor: z.catch(z.boolean(), false),
  /** The ids of the lessons that have been finished. */
  lessons: z.catch(z.array(z.string()), []),
  /** How many miniatures the player owns, by kind. */
  models: z.catch(z.record(z.string(), z.int().check(z.minimum(0))), {}),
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

/** Choices that storage has refused. They last until the page is closed. */
let unsaved: Partial<Preferences> = {};

export function setPreferences(change: Partial<Preferences>): void {
  usePreferences.setState(change);
  unsaved = { ...unsaved, ...change };
  try {
    // What another tab or a later version has stored is kept.
    localStorage.setItem(KEY, JSON.stringify({ version: VERSION, ...stored(), ...unsaved }));
    unsaved = {};
  } catch {
    // The next choice tries again.
  }
}

/** The sound values among these that differ from the defaults. */
function choicesIn(values: Fields): Partial<Preferences> {
  const defaults = SCHEMA.parse({});
  return pickBy(SCHEMA.parse(values), (value, key) => !deepEqual(value, defaults[key]));
}

/** What a backup holds. Undefined if there is nothing but the defaults. */
export function chosenPreferences(): Fields | undefined {
  const chosen = choicesIn({ ...usePreferences.getState(), ...stored(), ...unsaved });
  return Object.keys(chosen).length > 0 ? { version: VERSION, ...chosen } : undefined;
}

/** Adds a backup's finished lessons, and its choices where none has been made here. */
export function mergePreferences(theirs: Fields): "added" | "present" | "unsaved" {
  const ours = { ...stored(), ...unsaved };
  const { lessons: finished = [], ...choices } = choicesIn(theirs);
  const known = SCHEMA.parse(ours).lessons;
  const lessons = union([...known, ...usePreferences.getState().lessons], finished);
  const change = {
    ...pickBy(choices, (_, key) => !(key in ours)),
    ...(lessons.length > known.length && { lessons }),
  };
  const isNew = Object.keys({ ...unsaved, ...change }).length > 0;
  if (!isNew) return "present";
  setPreferences(change);
  return Object.keys(unsaved).length > 0 ? "unsaved" : "added";
}
