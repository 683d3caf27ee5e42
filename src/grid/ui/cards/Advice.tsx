import type { ReactNode } from "react";
import type { Side } from "../../../base/core/side";
import { phrase } from "../../../base/words/phrase";
import type { Mark } from "../../../board/scene";
import { HintCard, shown, type Shown } from "../../../shared/table/computer/HintCard";
import { figureOf, isStanding } from "../../rules/figures";
import type { Square } from "../../rules/square";
import type { Command, State } from "../../rules/types";
import { named, squareName } from "../../words/names";
import { narrateReason } from "../../words/reason";
import { useSession } from "../context";
import { ringRound } from "../marks/standing";
import { tokenOf } from "../marks/tokens";

function ghost(state: State, id: string, at: Square): Mark {
  const { at: centre, radius, icon } = tokenOf(state, { ...figureOf(state, id), at });
  return { kind: "footprint", at: centre, radius, ...(state.step.kind === "deploy" && { icon }) };
}

function ring(state: State, id: string, tone: "warn" | "bad"): Mark[] {
  const figure = figureOf(state, id);
  return isStanding(figure) ? [ringRound(figure, tone)] : [];
}

function show(command: Command, state: State): Shown {
  switch (command.kind) {
    case "deploy":
      return shown(
        "deploy as shown",
        Object.entries(command.places).map(([id, at]) => ghost(state, id, at)),
      );
    case "activate":
      return shown(phrase`activate ${named(state, command.figure)}`, ring(state, command.figure, "warn"));
    case "move": {
      const end = command.path.at(-1);
      if (!end || state.step.kind !== "act") return shown("move");
      return shown(`move to ${squareName(end)}`, [
        { kind: "squares", squares: command.path, tone: "warn" },
        ghost(state, state.step.activation.figure, end),
      ]);
    }
    case "attack":
      return shown(phrase`attack ${named(state, command.target)}`, ring(state, command.target, "bad"));
    case "end":
      return shown("end the activation");
    case "pass":
      return shown("stop the player turn");
    default:
      return shown("confirm");
  }
}

export function Advice({ side }: { readonly side: Side }): ReactNode {
  return <HintCard session={useSession()} side={side} show={show} narrateReason={narrateReason} />;
}
