import type { GameTypes } from "../core/game";
import type { Match } from "../match/match";
import type { Goal, Lesson, Scene, Scripted } from "./lesson";

/** Where a lesson stands. It is finished when there is neither an enemy's move to come nor a goal. */
export interface Progress<G extends GameTypes> {
  /** How many tasks are done. */
  readonly done: number;
  readonly scene: Scene<G>;
  readonly enemy: Scripted<G> | null;
  /** Null until the enemy has moved. */
  readonly goal: Goal<G> | null;
}

interface Gesture<G extends GameTypes> {
  readonly state: G["state"];
  readonly events: readonly G["event"][];
}

/** Each command, together with those that the session played after it. */
function gesturesOf<G extends GameTypes>({ moments }: Match<G>): Gesture<G>[] {
  const gestures: Gesture<G>[] = [];
  for (const { entry, state } of moments) {
    const earlier = (entry.automatic && gestures.pop()?.events) ?? [];
    gestures.push({ state, events: [...earlier, ...entry.events] });
  }
  return gestures;
}

function progressAt<G extends GameTypes>(lesson: Lesson<G>, done: number, enemyMoves: number): Progress<G> {
  const task = lesson.tasks[done];
  const scene = task ?? lesson.ending;
  const enemy = scene.enemy?.[enemyMoves] ?? null;
  return { done, scene, enemy, goal: enemy ? null : (task ?? null) };
}

/** Read from the match alone, so that it can't fall out of step with the board. */
export function progressOf<G extends GameTypes>(lesson: Lesson<G>, match: Match<G>): Progress<G> {
  let done = 0;
  let enemyMoves = 0;
  for (const { state, events } of gesturesOf(match)) {
    const { enemy, goal } = progressAt(lesson, done, enemyMoves);
    if (enemy) enemyMoves++;
    else if (goal?.isMet(state, events)) [done, enemyMoves] = [done + 1, 0];
  }
  return progressAt(lesson, done, enemyMoves);
}

export function isFinished<G extends GameTypes>({ enemy, goal }: Progress<G>): boolean {
  return !enemy && !goal;
}
