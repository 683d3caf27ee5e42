import { inches } from "../../base/words/numbers";
import { fighterOf } from "../rules/fighters";
import type { Refusal } from "../rules/refusal";
import { SHRINE_SPACING } from "../rules/shrines";
import type { State } from "../rules/state";
import { fighterName, obstacleName, pieceName } from "./names";
import { obstaclesNamed } from "./sight";

/** A few words for a label on the board, where there is something worth saying before the click. */
export function briefly(refusal: Refusal, state: State): string | null {
  switch (refusal.code) {
    case "off-board":
      return "Off the board";
    case "shrine-too-close":
      return `Within ${SHRINE_SPACING}″ of shrine ${refusal.shrine}`;
    case "shrine-in-terrain":
      return `Inside the ${pieceName(refusal.piece)}`;
    case "twin-refused":
      return `No room for its twin${"piece" in refusal.refusal ? `, in the ${pieceName(refusal.refusal.piece)}` : ""}`;
    case "outside-zone":
      return "Outside your zone";
    case "overlaps":
      return `Overlaps ${obstacleName(state, refusal.obstacle)}`;
    case "already-activated":
      return "Has already activated";
    case "no-actions":
      return "No action left to attack";
    case "one-target":
      return "One target an activation";
    case "already-attacked":
      return "Already attacked";
    case "hidden":
      return `Hidden by ${obstaclesNamed(state, refusal.obstacles)}`;
    case "cannot-shoot":
      return `${inches(refusal.distance)} away: too far to charge`;
    case "not-closest":
      return `${fighterName(fighterOf(state, refusal.closer))} is closer`;
    case "out-of-range":
      return `${inches(refusal.distance)} away: out of range`;
    default:
      return null;
  }
}
