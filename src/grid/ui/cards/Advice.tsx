import type { ReactNode } from "react";
import type { Side } from "../../../base/core/side";
import { phrase } from "../../../base/words/phrase";
import type { Mark } from "../../../board/scene";
import { HintCard, type Shown } from "../../../shared/table/computer/HintCard";
import { figureOf, isStanding } from "../../rules/figures";
import type { Square } from "../../rules/square";
import type { Command, State } from "../../rules/types";
import { named, squareName } from "../../words/names";
import { narrateReason } from "../../words/reason";
import { useSession } from "../context";
import { ringRound } from "../marks/standing";
import { tokenOf } from "../marks/tokens";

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
  return <HintCard session={useSession()} side={side} show={show} narrateReason={narrateReason} />;
}
