import { opponent, SIDES, type Side } from "../../base/core/side";
import { narrateEdit } from "../../base/words/edit";
import { count } from "../../base/words/numbers";
import { phrase, saying, type Accent, type Phrase, type Saying } from "../../base/words/phrase";
import { sideNamed } from "../../base/words/sides";
import { OBSCURED_BONUS, totalsOf } from "../rules/attack";
import { earnsPoint, isLastTurn } from "../rules/turns";
import type { Command, Event, EventOf, State } from "../rules/types";
import { EDIT_TERMS, named } from "./names";

// Old events are told with today's state, so only its names, map and options may be read here.
// A side's name may be singular or plural, so no verb has to agree with it.

/** A line for the log; null when there is nothing worth telling. */
export function narrate(event: Event, state: State): Saying | null {
  switch (event.kind) {
    case "deployed":
      return saying("G2", phrase`Deployment is complete for ${sideNamed(state, event.side)}.`);
    case "round-began":
      return saying(
        "G4",
        phrase`${strong(`Turn ${event.round}`)} begins${isLastTurn({ ...state, round: event.round }) ? ": the last turn" : ""}.`,
      );
    case "rolled-off":
      return rolledOff(event);
    case "player-turn-began":
      return saying(
        "G4",
        phrase`Over to ${sideNamed(state, event.side)}, with ${count(event.activations, "activation")}.`,
      );
    case "activated":
      return saying("G5", phrase`${named(state, event.figure)} activates.`);
    case "moved":
      return moved(event, state);
    case "attacked":
      return attacked(event, state);
    case "edited":
      return narrateEdit(event, state, (id) => named(state, id), EDIT_TERMS);
    case "activation-ended":
      return null;
    case "passed":
      return saying(
        "G4",
        phrase`An early stop for ${sideNamed(state, event.side)}, with ${count(event.unused, "activation")} unused.`,
      );
    case "scored":
      return scored(event, state);
    case "game-over":
      return gameOver(event, state);
  }
}

function strong(text: string): Accent {
  return { text, tone: "strong" };
}

/** The next line names who goes first. */
function rolledOff({ faces, first }: EventOf<"rolled-off">): Saying {
  if (!first) return saying("G4", `Roll-off: ${faces.A} each, so both roll again.`);
  const face = (side: Side): Accent => ({ text: String(faces[side]), tone: side });
  return saying("G4", phrase`Roll-off: ${face(first)} goes before ${face(opponent(first))}.`);
}

function moved({ figure, path, forfeits }: EventOf<"moved">, state: State): Saying {
  const end = path.at(-1);
  const where = end && earnsPoint(state, end) ? ", to stand beside an objective" : "";
  const cost = forfeits ? " It left an enemy's side, so it can't attack." : "";
  return saying(
    forfeits ? "G7" : "G6",
    phrase`${named(state, figure)} moves ${count(path.length - 1, "square")}${where}.${cost}`,
  );
}

function attacked({ attack, faces, damage, lifeLeft }: EventOf<"attacked">, state: State): Saying {
  const target = named(state, attack.target);
  const [blow, guard] = totalsOf(attack, faces.attacker, faces.defender);
  const bonus = attack.obscured ? ` + ${OBSCURED_BONUS} for being obscured` : "";
  const sums = `${blow} (rolled ${faces.attacker} + attack ${attack.attack}) against ${guard} (rolled ${faces.defender} + defence ${attack.defence}${bonus})`;
  const wound =
    lifeLeft === 0
      ? phrase`${target} is ${strong("slain")}.`
      : phrase`${target} loses ${damage} life, and has ${lifeLeft} left.`;
  const miss = blow === guard ? "A tie does no damage." : "No damage.";
  return saying(
    "G10",
    phrase`${named(state, attack.attacker)} attacks ${target}: ${sums}. ${damage > 0 ? wound : miss}`,
  );
}

function scored({ figures, points }: EventOf<"scored">, state: State): Saying {
  if (figures.A.length + figures.B.length === 0)
    return saying("G11", phrase`${strong("Scoring:")} nobody is beside an objective.`);
  const gains = SIDES.filter((side) => figures[side].length > 0).flatMap((side) => [
    "; ",
    ...phrase`${sideNamed(state, side)} +${figures[side].length}, now ${points[side]}`,
  ]);
  return saying("G11", phrase`${strong("Scoring:")} ${gains.slice(1)}.`);
}

function gameOver({ winner, ending, points }: EventOf<"game-over">, state: State): Saying {
  if (winner === "draw")
    return saying(
      "G11",
      phrase`The game is a draw at the turn limit, with ${count(points.A, "point")} each.`,
    );
  const victory = phrase`Victory for ${sideNamed(state, winner)}`;
  const loser = sideNamed(state, opponent(winner));
  if (ending === "conceded") return saying(null, phrase`${victory}: ${loser} conceded.`);
  if (ending === "wiped-out") return saying("G11", phrase`${victory}: every figure of ${loser} is slain.`);
  const when = ending === "turn-limit" ? " at the turn limit" : "";
  return saying(
    "G11",
    phrase`${victory}${when}, by ${count(points[winner], "point")} to ${points[opponent(winner)]}.`,
  );
}

const TAKEN_BACK: Readonly<Record<Exclude<Command["kind"], "activate" | "attack">, string>> = {
  deploy: "the placing of figures",
  "confirm-deployment": "the deployment",
  "roll-off": "the roll-off",
  move: "a move",
  end: "the end of an activation",
  pass: "the early stop",
  edit: "an edit in the sandbox",
  concede: "the concession",
};

function takenBack(command: Command, state: State): Phrase {
  if (command.kind === "activate") return phrase`the activation of ${named(state, command.figure)}`;
  if (command.kind === "attack") return phrase`the attack on ${named(state, command.target)}`;
  return [TAKEN_BACK[command.kind]];
}

export function narrateTakeBack(command: Command, state: State): Saying {
  return saying(null, phrase`${strong("Taken back:")} ${takenBack(command, state)}.`);
}

/** The last thing worth telling, in words that need no line before them. */
export function lastMove(events: readonly Event[], state: State): Phrase | null {
  for (const event of events.toReversed()) {
    if (event.kind === "attacked") return attackInBrief(event, state);
    if (event.kind === "rolled-off" && event.first)
      return phrase`The roll-off puts ${sideNamed(state, event.first)} first.`;
    // Whose turn it is shows anyway, and what closed the last one says more.
    if (event.kind === "round-began" || event.kind === "player-turn-began") continue;
    const said = narrate(event, state);
    if (said) return said.phrase;
  }
  return null;
}

function attackInBrief({ attack, damage, lifeLeft }: EventOf<"attacked">, state: State): Phrase {
  const attacker = named(state, attack.attacker);
  const target = named(state, attack.target);
  if (damage === 0) return phrase`${attacker} attacks ${target} and does no damage.`;
  return lifeLeft === 0
    ? phrase`${attacker} slays ${target}.`
    : phrase`${attacker} wounds ${target}, whose life drops from ${attack.targetLife} to ${lifeLeft}.`;
}
