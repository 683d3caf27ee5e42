import { SIDES } from "../../base/core/side";
import { count } from "../../base/words/numbers";
import {
  directorOf,
  heralded,
  paid,
  show,
  SILENCE,
  slid,
  tumbled,
  type Beat,
} from "../../shared/table/motion/beats";
import { blow } from "../../shared/table/motion/blow";
import { figureOf, isStanding, standing } from "../rules/figures";
import { grid } from "../rules/game";
import { isAdjacent } from "../rules/square";
import type { Event, EventOf, State } from "../rules/types";
import { figureName } from "../words/names";
import { centreOf, tokenOf } from "./marks/tokens";

function attacked({ attack, damage, lifeLeft }: EventOf<"attacked">, before: State): Beat {
  const [attacker, target] = [figureOf(before, attack.attacker), figureOf(before, attack.target)];
  if (!isStanding(attacker) || !isStanding(target)) return SILENCE;
  // The rules have no charge, but a figure that has run up to its enemy looks like one.
  const charges = before.step.kind === "act" && before.step.activation.moved;
  const dice = tumbled(SIDES);
  const { cues, wait } = blow({
    attacker: tokenOf(before, attacker),
    target: tokenOf(before, target),
    manner: attack.distance === 1 ? (charges ? "charge" : "strike") : "shot",
    damage,
    slain: lifeLeft === 0 ? figureName(target) : null,
  });
  return {
    cues: [...dice.cues, ...cues.map((cue) => ({ ...cue, delay: dice.wait + cue.delay }))],
    wait: dice.wait + wait,
  };
}

function scored({ figures }: EventOf<"scored">, state: State): Beat {
  const scorers = standing(state).filter(({ id, side }) => figures[side].includes(id));
  const flows = scorers.flatMap(({ at }) =>
    state.map.objectives
      .filter((objective) => isAdjacent(objective, at))
      .map((objective) =>
        show(0, 500, { kind: "flow", from: centreOf(objective), to: centreOf(at), tone: "fate" }),
      ),
  );
  const prizes = scorers.map(
    ({ at, side }) => ({ from: centreOf(at), purse: `score-${side}`, text: "+1", tone: side }) as const,
  );
  return paid(prizes, "score", flows);
}

/** Every roll is of one die a side, so each die goes by its side's name. */
function beatOf(event: Event, before: State, after: State): Beat {
  switch (event.kind) {
    case "rolled-off":
      return tumbled(SIDES);
    case "moved":
      return slid(event.figure, event.path.map(centreOf), 1.5 * (event.path.length - 1));
    case "attacked":
      return attacked(event, before);
    case "scored":
      return scored(event, after);
    case "round-began":
      // The score changes as the last beat ends, and must not wait for the banner.
      return {
        ...heralded(
          "Turn",
          event.round,
          event.round >= after.options.turnLimit,
          `First to ${count(after.options.target, "point")}`,
        ),
        wait: 0,
      };
    case "game-over":
      return {
        cues: [
          { delay: 0, mark: "lands" },
          { delay: 0, sound: "victory" },
        ],
        wait: 0,
      };
    default:
      return SILENCE;
  }
}

export const cuesFrom = directorOf(grid, beatOf);
