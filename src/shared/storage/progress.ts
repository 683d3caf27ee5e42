// Each entry has a key of its own and is never written over, so neither another tab nor a backup can lower anything.
import { sortBy, uniqBy } from "es-toolkit";
import { create } from "zustand";
import type { Problem } from "../../base/files/problem";
import {
  openProgressEntry,
  progressFile,
  type KeptMistake,
  type ProgressEntry,
} from "../../base/files/progress";
import { readJson } from "../../base/files/read";
import { PREFIX } from "./progress-keys";
import { failureOf, type Failure } from "./status";

export const MAX_MISTAKES = 30;

interface Progress {
  /** The best on each rung of the ladder, by its id. */
  readonly stars: ReadonlyMap<string, number>;
  /** The ids of puzzles, whether ready-made or the player's own mistakes. */
  readonly solved: ReadonlySet<string>;
  /** The newest first. */
  readonly mistakes: readonly KeptMistake[];
  /** Stored entries that won't open. They are left as they are, and go into backups. */
  readonly damaged: readonly { readonly key: string; readonly problem: Problem }[];
  /** Storage could not be read, or has refused an entry, which then lasts until the page is closed. */
  readonly failure: { readonly of: "reading" | "writing"; readonly cause: Failure } | null;
}

interface Stored {
  readonly key: string;
  /** The bare text, if that is not JSON. */
  readonly file: unknown;
  readonly opened: ReturnType<typeof openProgressEntry>;
}

let unsaved: readonly ProgressEntry[] = [];
let refusal: Failure = "full";

function storedAt(key: string): Stored {
  const text = localStorage.getItem(PREFIX + key) ?? "";
  const data = readJson(text);
  return data.ok
    ? { key, file: data.value, opened: openProgressEntry(data.value) }
    : { key, file: text, opened: data };
}

function readAll(): { stored: Stored[]; unread: Failure | null } {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return { stored: keys.sort().map((key) => storedAt(key.slice(PREFIX.length))), unread: null };
  } catch (error) {
    return { stored: [], unread: failureOf(error) };
  }
}

function read(): Progress {
  const { stored, unread } = readAll();
  const entries = [...stored.flatMap(({ opened }) => (opened.ok ? opened.value : [])), ...unsaved];
  const stars = entries.filter((entry) => entry.kind === "stars").sort((a, b) => a.stars - b.stars);
  const mistakes = entries.filter((entry) => entry.kind === "mistake");
  return {
    stars: new Map(stars.map((entry) => [entry.id, entry.stars])),
    solved: new Set(entries.flatMap(({ kind, id }) => (kind === "solved" ? id : []))),
    mistakes: uniqBy(mistakes, ({ id }) => id).sort((a, b) => b.madeAt - a.madeAt),
    damaged: stored.flatMap(({ key, opened }) => (opened.ok ? [] : { key, problem: opened.refusal })),
    failure:
      unsaved.length > 0 ? { of: "writing", cause: refusal } : unread && { of: "reading", cause: unread },
  };
}

export const useProgress = create<Progress>(read);

function refresh(): void {
  useProgress.setState(read());
}

if (typeof window !== "undefined") {
  window.addEventListener("storage", ({ key }) => {
    if (key === null || key.startsWith(PREFIX)) refresh();
  });
}

function isStored(entry: ProgressEntry): boolean {
  let key = [entry.kind, entry.id, ...(entry.kind === "stars" ? [entry.stars] : [])].join("/");
  try {
    // Whatever has its key, be it damaged or from a later version, stays.
    while (localStorage.getItem(PREFIX + key) !== null) key += "+";
    localStorage.setItem(PREFIX + key, JSON.stringify(progressFile(entry)));
    return true;
  } catch (error) {
    refusal = failureOf(error);
    return false;
  }
}

function adds(entry: ProgressEntry, { stars, solved, mistakes }: Progress): boolean {
  if (entry.kind === "stars") return entry.stars > (stars.get(entry.id) ?? 0);
  return entry.kind === "solved" ? !solved.has(entry.id) : mistakes.every(({ id }) => id !== entry.id);
}

/** Also tries again whatever storage has refused. */
function add(entries: readonly ProgressEntry[]): void {
  const before = read();
  const waiting = [...unsaved, ...entries.filter((entry) => adds(entry, before))];
  unsaved = waiting.filter((entry) => !isStored(entry));
  refresh();
}

export function keepStars(rung: string, stars: number): void {
  if (stars > 0) add([{ kind: "stars", id: rung, stars }]);
}

export function markSolved(id: string): void {
  add([{ kind: "solved", id }]);
}

export function forgetMistake(id: string): void {
  const isIts = (entry: ProgressEntry): boolean => entry.kind !== "stars" && entry.id === id;
  unsaved = unsaved.filter((entry) => !isIts(entry));
  for (const { key, opened } of readAll().stored)
    if (opened.ok && isIts(opened.value)) localStorage.removeItem(PREFIX + key);
  refresh();
}

/** False if it is malformed or too long. To make room, solved mistakes go first, and then the oldest. */
export function keepMistake(mistake: KeptMistake): boolean {
  const entry = openProgressEntry(progressFile({ ...mistake, kind: "mistake" }));
  if (!entry.ok) return false;
  add([entry.value]);
  const { mistakes, solved } = useProgress.getState();
  const byWorth = sortBy(mistakes, [({ id }) => Number(solved.has(id))]);
  for (const { id } of byWorth.slice(MAX_MISTAKES)) forgetMistake(id);
  return true;
}

/** For a backup: everything, including what is damaged and what storage has refused. */
export function progressFiles(): { files: unknown[]; whole: boolean } {
  const { stored, unread } = readAll();
  return { files: [...stored.map(({ file }) => file), ...unsaved.map(progressFile)], whole: !unread };
}

interface Merged {
  readonly arrival: "added" | "present" | "unsaved";
  /** How many mistakes there was no room for. None that is here makes way for them. */
  readonly leftOut: number;
}

export function mergeProgress(entries: readonly ProgressEntry[]): Merged {
  const before = read();
  const fresh = entries.filter((entry) => adds(entry, before));
  const mistakes = uniqBy(
    fresh.filter((entry) => entry.kind === "mistake"),
    ({ id }) => id,
  ).sort((a, b) => b.madeAt - a.madeAt);
  const fitting = mistakes.slice(0, Math.max(0, MAX_MISTAKES - before.mistakes.length));
  // The small entries first, in case storage fills.
  const arriving = [...fresh.filter(({ kind }) => kind !== "mistake"), ...fitting];
  const isNew = arriving.length + unsaved.length > 0;
  add(arriving);
  return {
    arrival: unsaved.length > 0 ? "unsaved" : isNew ? "added" : "present",
    leftOut: mistakes.length - fitting.length,
  };
}
