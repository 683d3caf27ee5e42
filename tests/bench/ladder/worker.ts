import { answerTasks } from "../../../src/cli/pool";
import { mightBots } from "../../../src/might/bots/bots";
import { rungOf } from "../../../src/might/content/ladder/ladder";
import { HEEDLESS } from "./heedless";
import { playRung } from "./play";

export interface Task {
  readonly rung: string;
  readonly heedless: boolean;
  readonly seed: number;
}

export interface Answer {
  readonly score: number;
  readonly stars: number;
}

answerTasks<Task>(({ rung, heedless, seed }): Answer => {
  const { result, stars } = playRung(rungOf(rung)!, heedless ? HEEDLESS[rung]! : mightBots.veteran, seed);
  return { score: result === "drawn" ? 0.5 : Number(result === "won"), stars };
});
