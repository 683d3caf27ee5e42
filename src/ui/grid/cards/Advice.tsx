import type { ReactNode } from "react";
import type { Mark } from "../../../board/scene";
import type { Side } from "../../../core/side";
import { figureOf, isStanding } from "../../../rules/grid/figures";
import type { Square } from "../../../rules/grid/square";
import type { Command, State } from "../../../rules/grid/types";
import { named, squareName } from "../../../words/grid/names";
import { narrateReason } from "../../../words/grid/reason";
import { phrase } from "../../../words/phrase";
import { HintCard, type Shown } from "../../table/computer/HintCard";
import { useTable } from "../context";
import { ringRound } from "../marks/standing";
import { tokenOf } from "../tokens";

function ghost(state: State, id: string, at: Square): Mark {
  return { kind: "ghost", token: tokenOf(state, { ...figureOf(state, id), at }) };
}

function ring(state: State, id: string, tone: "warn" | "bad"): Mark[] {
  const figure = figureOf(state, id);
  return isStanding(figure) ? [ringRound(figure, tone)] : [];
}

function show(command: Command, state: State): Shown {
  switch (command.kind) {
    case "deploy":
      return {
        words: ["deploy as shown"],
        marks: Object.entries(command.places).map(([id, at]) => ghost(state, id, at)),
      };
    case "activate":
      return {
        words: phrase`activate ${named(state, command.figure)}`,
        marks: ring(state, command.figure, "warn"),
      };
    case "move": {
      const end = command.path.at(-1);
      if (!end || state.step.kind !== "act") return { words: ["move"], marks: [] };
      return {
        words: [`move to ${squareName(end)}`],
        marks: [
          { kind: "squares", squares: command.path, tone: "warn" },
          ghost(state, state.step.activation.figure, end),
        ],
      };
    }
    case "attack":
      return {
        words: phrase`attack ${named(state, command.target)}`,
        marks: ring(state, command.target, "bad"),
      };
    case "end":
      return { words: ["end the activation"], marks: [] };
    case "pass":
      return { words: ["stop the player turn"], marks: [] };
    default:
      return { words: ["confirm"], marks: [] };
  }
}

export function Advice({ side }: { readonly side: Side }): ReactNode {
  return <HintCard table={useTable()} side={side} show={show} narrateReason={narrateReason} />;
}
