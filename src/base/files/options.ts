// What was stored before a rule option existed lacks it, and is filled in as it is read.
import { mapValues } from "es-toolkit";
import { isFields, type Fields } from "./format";

/** The value of each option that gives the game as it was before there was such an option. */
export type OlderOptions = (stored: Fields) => object;

function optionsIn(holder: unknown): Fields | null {
  return isFields(holder) && isFields(holder.options) ? holder.options : null;
}

/** Takes anything that should have `options`, unchecked, and gives it back itself if none is missing. */
export function withOptionsFilled<T>(holder: T, older: OlderOptions): T {
  const stored = optionsIn(holder);
  if (!stored) return holder;
  const all = older(stored);
  const isOlder = Object.keys(all).some((name) => !Object.hasOwn(stored, name));
  // An unknown option beside a missing one is a misspelling, which the check then reports.
  const isMisspelt = Object.keys(stored).some((name) => !Object.hasOwn(all, name));
  return isOlder && !isMisspelt ? { ...holder, options: { ...all, ...stored } } : holder;
}

/** A record holds its options in its set-up and its opening state. No command changes them, so no patch does. */
export function withRecordOptionsFilled(record: Fields, older: OlderOptions): Fields {
  const { setup, opening } = record;
  if (!isFields(opening)) return record;
  const { state } = opening;
  const known: OlderOptions = (stored) =>
    mapValues(older(stored) as Fields, (value, name) => {
      const copy = [setup, state].map(optionsIn).find((options) => options && Object.hasOwn(options, name));
      return copy ? copy[name] : value;
    });
  return {
    ...record,
    setup: withOptionsFilled(setup, known),
    opening: { ...opening, state: withOptionsFilled(state, known) },
  };
}
