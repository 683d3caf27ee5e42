import * as z from "zod/mini";
import type { GameTypes } from "../core/game";
import { LEVELS } from "../core/level";
import { patched } from "../match/patch";
import { DICE_MODES, isSetting, type Entry, type RecordHead } from "../match/record";
import { isFields, type Fields } from "./format";
import type { OlderOptions } from "./options";
import { address, count, face, flawIn, kind, schemaOf, side, type Schema } from "./schema";
import { exceedsSizeLimits } from "./size-limits";

/** What a game must say of itself for its records to be read. */
export interface GameSchemas<G extends GameTypes> {
  readonly id: string;
  readonly olderOptions: OlderOptions;
  /** Adds to an opening state what older ones lack and no command changes. */
  readonly olderState?: (stored: Fields) => Fields;
  readonly setup: Schema<G["setup"]>;
  readonly command: Schema<G["command"]>;
  readonly event: Schema<G["event"]>;
  /** A schema for each field, so that only the fields that a command changed are checked again. */
  readonly state: Readonly<Record<string, Schema>>;
  /** What doesn't add up in a well-formed state, or in the events that led to it. */
  brokenInvariant(state: G["state"], events: readonly G["event"][], before?: G["state"]): string | null;
}

const MAX_CHANGES = 1000;
const MAX_PATH = 16;

const change = z.object({
  path: z.array(z.union([z.string(), count])).check(z.maxLength(MAX_PATH)),
  value: z.optional(z.unknown()),
});

function headSchema({ setup, event }: GameSchemas<GameTypes>): Schema {
  return schemaOf<RecordHead<GameTypes>>()(
    z.object({
      id: address,
      game: z.string(),
      revision: count,
      battle: z.optional(z.string()),
      dice: z.object({ mode: z.literal("seeded"), seed: z.int() }),
      setup,
      opening: z.object({ state: z.unknown(), events: z.array(event) }),
    }),
  );
}

const why = z.array(z.union([z.string(), z.object({ who: z.string() })]));

function entrySchema({ command, event }: GameSchemas<GameTypes>): Schema {
  return schemaOf<Entry<GameTypes>>()(
    z.discriminatedUnion("kind", [
      kind("command", {
        command,
        faces: z.array(face),
        loaded: z.optional(count),
        real: z.optional(z.literal(true)),
        events: z.array(event),
        patch: z.array(change).check(z.maxLength(MAX_CHANGES)),
        automatic: z.optional(z.literal(true)),
        revealing: z.optional(z.literal(true)),
        computer: z.optional(side),
        why: z.optional(why),
      }),
      kind(["undo", "take-back"], { to: count }),
      kind("seat", { side, level: z.nullable(z.enum(LEVELS)) }),
      kind("dice", { mode: z.enum(DICE_MODES), seed: z.int() }),
      kind("load", { faces: z.array(face) }),
      kind("hint", {}),
    ]),
  );
}

const OVERSIZED = "it holds far more than a game ever does";

interface Flaw {
  readonly text: string;
  /** The index of the entry that it is in, if it is in one. All before it are sound. */
  readonly entry?: number;
}

/** The first thing wrong with a record, or null if every state in it, undone or not, is sound. */
export function recordFlaw(game: GameSchemas<GameTypes>, { entries, ...head }: Fields): Flaw | null {
  const passed = new WeakSet<object>();
  const entryShape = entrySchema(game);
  const states: unknown[] = [];

  function stateFlaw(state: unknown, events: readonly unknown[]): string | null {
    if (!isFields(state)) return "the state is missing";
    if (exceedsSizeLimits(state, passed)) return OVERSIZED;
    const before = states.at(-1) as Fields | undefined;
    for (const [field, schema] of Object.entries(game.state)) {
      if (before && before[field] === state[field]) continue;
      const flaw = flawIn(schema, state[field], "state", field);
      if (flaw) return flaw;
    }
    states.push(state);
    return game.brokenInvariant(state, events, before);
  }

  function entryFlaw(data: unknown): string | null {
    const flaw = exceedsSizeLimits(data) ? OVERSIZED : flawIn(entryShape, data);
    if (flaw) return flaw;
    const entry = data as Entry<GameTypes>;
    if (isSetting(entry)) return null;
    if (entry.kind !== "command") {
      return states.splice(entry.to + 1).length > 0 ? null : "it undoes a command that was never made";
    }
    let state: unknown;
    try {
      state = patched(states.at(-1), entry.patch);
    } catch {
      return "its patch does not fit the state before it";
    }
    return stateFlaw(state, entry.events);
  }

  const inHead = exceedsSizeLimits(head) ? OVERSIZED : flawIn(headSchema(game), head);
  if (inHead) return { text: inHead };
  if (!Array.isArray(entries)) return { text: "its list of entries is missing" };
  const { state, events } = head.opening as RecordHead<GameTypes>["opening"];
  const inOpening = stateFlaw(state, events);
  if (inOpening) return { text: `in the opening, ${inOpening}` };
  for (const [index, entry] of entries.entries()) {
    const flaw = entryFlaw(entry);
    if (flaw) return { text: `in entry ${index + 1}, ${flaw}`, entry: index };
  }
  return null;
}
