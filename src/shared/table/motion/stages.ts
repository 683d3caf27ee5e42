import { TUMBLE, type Cue } from "./cue";

/** What is on the table from `delay` on. The numbers count commands from the start of the game. */
export interface Stage {
  readonly delay: number;
  readonly shown: number;
  readonly thrown: number;
  readonly scored: number;
  readonly tumbling: readonly string[];
}

type Change = Partial<Stage> & Pick<Stage, "delay">;

function changesOf(cues: readonly Cue[], first: number): Change[] {
  const changes: Change[] = [];
  let [count, begins, due] = [first, 0, 0];
  let cause: "dice" | "blow" | null = null;
  for (const cue of cues) {
    const { delay } = cue;
    if ("dice" in cue) {
      [cause, due] = ["dice", delay + TUMBLE];
      changes.push({ delay, thrown: count + 1, tumbling: cue.dice }, { delay: due, tumbling: [] });
    } else if (!("mark" in cue)) {
      // Only a command with something to show waits for the one before it to finish.
      due = Math.max(due, begins);
    } else if (cue.mark === "lands") {
      [cause, due] = ["blow", Math.max(due, delay)];
    } else {
      count++;
      // A roll that stands by itself is never shown as a choice.
      if (cause !== "dice" || cue === cues.at(-1)) {
        changes.push({ delay: due, shown: count });
        if (cause === "blow") due = Math.max(due, delay);
        changes.push({ delay: due, scored: count });
      }
      [cause, begins] = [null, delay];
    }
  }
  return changes.sort((one, other) => one.delay - other.delay);
}

/** The dice, then the blow, then the score, then whatever follows. The first stage is at once. */
export function stagesOf(cues: readonly Cue[], first: number): Stage[] {
  const stages: Stage[] = [];
  let stage: Stage = { delay: 0, shown: first, thrown: first, scored: first, tumbling: [] };
  for (const change of changesOf(cues, first)) {
    if (change.delay > stage.delay) stages.push(stage);
    stage = { ...stage, ...change };
  }
  return [...stages, stage];
}
