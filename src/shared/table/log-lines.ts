import type { Why } from "../../base/core/bot";
import type { Game, GameTypes } from "../../base/core/game";
import type { Side } from "../../base/core/side";
import { historyOf } from "../../base/match/history";
import type { GameRecord, Played } from "../../base/match/record";
import { phrase, saying, type Phrase, type Saying } from "../../base/words/phrase";
import type { Place, Summary } from "../../base/words/summary";

export interface Narrator<G extends GameTypes> {
  readonly game: Game<G>;
  readonly narrate: (event: G["event"], view: G["state"]) => Saying | null;
  readonly narrateTakeBack: (command: G["command"], view: G["state"]) => Saying;
  readonly narrateReason: (why: Why, side: Side, view: G["state"]) => Phrase;
  readonly placeOf: (event: G["event"]) => Place;
  /** Of a run of events, which may not have closed yet. */
  readonly sumUp: (events: readonly G["event"][], view: G["state"]) => Summary;
  /** Whether the event is no news when the set-up was played for the players. */
  readonly isSetUp: (event: G["event"]) => boolean;
  /** What lies where, and what it does. */
  readonly terrainInWords: (view: G["state"]) => readonly string[];
}

export interface Sentence extends Saying {
  readonly key: string;
}

export interface LogLine extends Sentence {
  readonly look: "heading" | "kill" | "plain";
  /** What it opens to. */
  readonly detail: readonly Sentence[];
}

export interface LogText {
  readonly lines: readonly LogLine[];
  /** Everything, in the order that it happened, for a screen reader. */
  readonly sentences: readonly Sentence[];
}

/** An event, a computer's reason or a take-back. */
interface Told<Event> {
  readonly key: string;
  readonly place: Place | "reason";
  readonly event?: Event;
  readonly sentence: Sentence | null;
}

type Source<G extends GameTypes> = Pick<Played<G>, "events" | "computer" | "why">;

// An entry never changes, nor does what stands before it, so each is worded once and not drawn again.
const worded = new WeakMap<object, readonly Told<GameTypes["event"]>[]>();
const summed = new WeakMap<object, LogLine>();

function toldOf<G extends GameTypes>(
  { game, narrate, narrateReason, placeOf }: Narrator<G>,
  source: Source<G>,
  entry: number,
  view: G["state"],
): readonly Told<G["event"]>[] {
  const known = worded.get(source);
  if (known) return known;
  const told = game.viewEvents(source.events, "spectator").map((event, index): Told<G["event"]> => {
    const key = `${entry}.${index}`;
    const said = narrate(event, view);
    return { key, place: placeOf(event), event, sentence: said && { key, ...said } };
  });
  if (source.why && source.computer) {
    const key = `${entry}.why`;
    const said = saying(null, phrase`Plan: ${narrateReason(source.why, source.computer, view)}`);
    told.unshift({ key, place: "reason", sentence: { key, ...said } });
  }
  worded.set(source, told);
  return told;
}

/** A reason goes with the event after it. A line of its own, such as a take-back, doesn't end a run. */
function runsOf<Event>(all: readonly Told<Event>[]): Told<Event>[][] {
  const runs: Told<Event>[][] = [];
  let open: Told<Event>[] | null = null;
  let reasons: Told<Event>[] = [];
  for (const told of all) {
    const { place } = told;
    if (place === "reason") {
      reasons.push(told);
      continue;
    }
    const run: Told<Event>[] = open && (place === "continues" || place === "closes") ? open : [];
    if (run.length === 0) runs.push(run);
    run.push(...reasons, told);
    reasons = [];
    if (place === "opens") open = run;
    else if (place === "closes" || place === "heading") open = null;
  }
  return runs;
}

function lineOf<G extends GameTypes>(
  { sumUp }: Narrator<G>,
  run: readonly Told<G["event"]>[],
  view: G["state"],
): LogLine[] {
  const first = run.find(({ place }) => place !== "reason");
  const last = run.at(-1);
  if (!first?.sentence || !last) return [];
  let line = summed.get(last);
  if (!line) {
    const detail = run.flatMap(({ sentence }) => sentence ?? []);
    if (first.place === "opens") {
      const events = run.flatMap(({ event }) => event ?? []);
      const { phrase, kill } = sumUp(events, view);
      line = { key: first.key, phrase, rule: null, look: kill ? "kill" : "plain", detail };
    } else {
      const look = first.place === "heading" ? "heading" : "plain";
      line = { ...first.sentence, look, detail: detail.length > 1 ? detail : [] };
    }
    summed.set(last, line);
  }
  return [line];
}

/** Unless it is to be `whole`, it leaves out a set-up that was played for the players. */
export function logText<G extends GameTypes>(
  narrator: Narrator<G>,
  record: GameRecord<G>,
  view: G["state"],
  whole: boolean,
): LogText {
  const all = [...toldOf(narrator, record.opening, -1, view)];
  let unplayed = !whole;
  for (const happening of historyOf(record)) {
    if (happening.kind === "take-back") {
      const key = `${happening.key}`;
      const sentence = { key, ...narrator.narrateTakeBack(happening.taken.command, view) };
      all.push({ key, place: "alone", sentence });
      continue;
    }
    unplayed &&= happening.entry.automatic === true;
    for (const told of toldOf(narrator, happening.entry, happening.key, view)) {
      unplayed &&= told.place !== "heading";
      if (!(unplayed && told.event && narrator.isSetUp(told.event))) all.push(told);
    }
  }
  return {
    lines: runsOf(all).flatMap((run) => lineOf(narrator, run, view)),
    sentences: all.flatMap(({ sentence }) => sentence ?? []),
  };
}
