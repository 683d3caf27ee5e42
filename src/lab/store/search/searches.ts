// Searches go on whichever screen is showing, and a finished one outlasts a reload.
import { throttle } from "es-toolkit";
import { useEffect } from "react";
import { create } from "zustand";
import { deepEqual } from "../../../base/core/equal";
import { causeOf } from "../../../base/core/result";
import type { Searching } from "../../run/search/search";
import { keepAnswer, readAnswer } from "./answers";
import { openPool, type Pool } from "./pool";

/** Questions and answers are plain data. */
interface Definition<Question, Answer> {
  readonly name: string;
  /** Raise it when either changes shape: a kept answer is only read by its own version. */
  readonly version: number;
  /** The most games that it may play. */
  readonly budget: (question: Question) => number;
  /** It may `show` what it has so far. What it throws is told to the player. */
  readonly find: (question: Question, searching: Searching, show: (soFar: Answer) => void) => Promise<Answer>;
  /** 1 for work in the background. */
  readonly workers?: number;
}

export interface Search<Question, Answer> {
  readonly question: Question;
  readonly seed: number;
  readonly state: "running" | "done" | "stopped" | "failed";
  readonly stage: string;
  readonly played: number;
  readonly budget: number;
  /** If it uses its whole budget. */
  readonly secondsLeft: number | null;
  /** Until it is done, whatever it has shown so far. */
  readonly answer: Answer | null;
  readonly failure: string | null;
  /** The answer could not be stored. */
  readonly unkept: boolean;
  readonly stop: () => void;
}

/** A key is whatever a search belongs to, such as a warband's id. Each has one search, the latest. */
export interface Searches<Question, Answer> {
  /** Replaces the key's search, unless that is running on the same question and seed. */
  readonly start: (key: string, question: Question, seed: number) => void;
  readonly get: (key: string) => Search<Question, Answer> | undefined;
  /** Never rejects. `useSearch` calls it. */
  readonly recall: (key: string) => Promise<void>;
  readonly useSearch: (key: string) => Search<Question, Answer> | undefined;
  /** There may be a kept answer, which could not be read. */
  readonly useUnread: (key: string) => boolean;
}

const REDRAW_MS = 250;
/** The first games include loading the bots, and would make the guess too long. */
const SETTLING_MS = 1500;

/** Call it once for each kind of search, at the top of a module. */
export function searchesOf<Question, Answer>(
  { name, version, budget: budgetOf, find, workers }: Definition<Question, Answer>,
  open: typeof openPool = openPool,
): Searches<Question, Answer> {
  type Own = Search<Question, Answer>;
  const useAll = create<ReadonlyMap<string, Own | "unread">>(() => new Map());
  const idOf = (key: string): string => `${name}/${version}/${key}`;
  const opened = (entry: Own | "unread" | undefined): Own | undefined =>
    entry === "unread" ? undefined : entry;
  const get = (key: string): Own | undefined => opened(useAll.getState().get(key));
  const put = (key: string, entry: Own | "unread"): void =>
    useAll.setState((all) => new Map(all).set(key, entry), true);

  function begun(question: Question, seed: number, stop: () => void): Own {
    const blank = { stage: "", played: 0, secondsLeft: null, answer: null, failure: null, unkept: false };
    return { ...blank, question, seed, state: "running", budget: budgetOf(question), stop };
  }

  function start(key: string, question: Question, seed: number): void {
    const before = get(key);
    if (before?.state === "running" && before.seed === seed && deepEqual(before.question, question)) return;
    before?.stop();
    let search = begun(question, seed, () => end({ state: "stopped" }));
    let played = 0;
    let first: number | undefined;

    function update(change: Partial<Own>): void {
      if (search.state !== "running") return;
      search = { ...search, played, ...change };
      put(key, search);
    }

    function end(change: Partial<Own>): void {
      pool.close();
      update({ ...change, secondsLeft: null });
    }

    const redraw = throttle(() => {
      const spent = performance.now() - (first ??= performance.now());
      const left = Math.max(0, search.budget - played);
      update({ secondsLeft: spent < SETTLING_MS ? null : (spent / 1000 / played) * left });
    }, REDRAW_MS);

    function onGame(): void {
      played++;
      redraw();
    }

    async function run(): Promise<void> {
      const searching = { seed, play: pool.play, stage: (stage: string) => update({ stage }) };
      const answer = await find(question, searching, (soFar) => update({ answer: soFar }));
      if (search.state !== "running") return;
      end({ state: "done", answer });
      await keepAnswer({ id: idOf(key), finishedAt: Date.now(), question, seed, played, answer }).catch(
        () => {
          if (get(key) === search) put(key, { ...search, unkept: true });
        },
      );
    }

    const pool: Pool = open({ onGame, ...(workers !== undefined && { workers }) });
    put(key, search);
    run().catch((error: unknown) => end({ state: "failed", failure: causeOf(error) }));
  }

  async function recalled(key: string): Promise<Own | null> {
    const kept = await readAnswer(idOf(key));
    if (!kept) return null;
    const search = begun(kept.question as Question, kept.seed, () => undefined);
    return { ...search, state: "done", played: kept.played, answer: kept.answer as Answer };
  }

  async function recall(key: string): Promise<void> {
    const entry = get(key) ? null : await recalled(key).catch(() => "unread" as const);
    if (entry && !get(key)) put(key, entry);
  }

  function useSearch(key: string): Own | undefined {
    useEffect(() => void recall(key), [key]);
    return useAll((all) => opened(all.get(key)));
  }

  function useUnread(key: string): boolean {
    return useAll((all) => all.get(key) === "unread");
  }

  return { start, get, recall, useSearch, useUnread };
}
