import { bearing } from "../../../base/words/bearing";
import { count } from "../../../base/words/numbers";
import { phrase } from "../../../base/words/phrase";
import type { Mark } from "../../../board/scene";
import { shown, type Shown } from "../../../shared/table/computer/shown";
import { arrow, tag } from "../../../shared/table/marks/arrows";
import { figureOf, isStanding } from "../../rules/figures";
import { squaresBetween, type Square } from "../../rules/square";
import type { Command, State } from "../../rules/types";
import { named } from "../../words/names";
import { actorsOf } from "./deeds";
import { ringRound } from "./standing";
import { tokenOf } from "./tokens";

function ghost(state: State, id: string, at: Square): Mark {
  const { at: centre, radius, icon } = tokenOf(state, { ...figureOf(state, id), at });
  return { kind: "footprint", at: centre, radius, ...(state.step.kind === "deploy" && { icon }) };
}

/** A ring alone is lost among those of the ready figures, so it has a word too. */
function pointOut(state: State, id: string, text: string): Mark[] {
  const figure = figureOf(state, id);
  if (!isStanding(figure)) return [];
  const token = tokenOf(state, figure);
  return [
    ringRound(figure, "warn"),
    tag(token, { text, tone: "warn", strong: true }, token.at, actorsOf(state)),
  ];
}

function shot(state: State, target: string): Mark[] {
  if (state.step.kind !== "act") return [];
  const [from, to] = [state.step.activation.figure, target].map((id) =>
    actorsOf(state).find((actor) => actor.id === id),
  );
  return from && to ? [arrow(from, [], to, { tone: "warn", weight: 1 })] : [];
}

/** One command of a hint, in words and on the board. */
export function showCommand(command: Command, state: State): Shown {
  switch (command.kind) {
    case "deploy":
      return shown(
        "deploy as shown",
        Object.entries(command.places).map(([id, at]) => ghost(state, id, at)),
      );
    case "activate":
      return shown(
        phrase`activate ${named(state, command.figure)}`,
        pointOut(state, command.figure, "Activate"),
      );
    case "move": {
      const end = command.path.at(-1);
      const figure = state.step.kind === "act" && figureOf(state, state.step.activation.figure);
      if (!end || !figure || !isStanding(figure)) return shown("move");
      const way = `${count(squaresBetween(figure.at, end), "square")} to the ${bearing(figure.at, end)}`;
      return shown(`move to the dashed gold ring, ${way}`, [
        { kind: "squares", squares: command.path, tone: "warn" },
        ghost(state, figure.id, end),
      ]);
    }
    case "attack":
      return shown(phrase`attack ${named(state, command.target)}`, [
        ...shot(state, command.target),
        ...pointOut(state, command.target, "Attack"),
      ]);
    case "end":
      return shown("end the activation");
    case "pass":
      return shown("stop the player turn");
    default:
      return shown("confirm");
  }
}
