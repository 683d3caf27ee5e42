import { answerTasks } from "../../src/cli/pool";
import { candidatesIn, examine, type Candidate } from "./examine";

export type Task = { readonly game: number } | { readonly candidate: Candidate };

answerTasks((task: Task) => ("game" in task ? candidatesIn(task.game) : examine(task.candidate)));
