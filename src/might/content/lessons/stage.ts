import { must } from "../../../base/core/result";
import type { Ground, Look } from "../../../base/core/scenery";
import type { PerSide } from "../../../base/core/side";
import type { Point } from "../../../base/geometry/point";
import { boxPolygon } from "../../../base/geometry/shape";
import type { Lesson } from "../../../base/lessons/lesson";
import type { Might } from "../../rules/game";
import { DEFAULT_OPTIONS } from "../../rules/options";
import { openingState } from "../../rules/start";
import type { Setup } from "../../rules/state";
import type { Piece } from "../../rules/terrain";
import type { Recruit } from "../../rules/warband";
import { pieceOf } from "../battlefield-pieces";

interface Actor extends Recruit {
  readonly at: Point;
  readonly activated?: boolean;
}

interface Stage {
  readonly ground: Ground;
  readonly terrain: readonly Piece[];
  /** Their ids are a1, a2… and b1, b2… */
  readonly cast: PerSide<readonly Actor[]>;
  readonly shrines?: readonly Point[];
  /** None until it has been taught, so that no roll waits for it. */
  readonly fate?: number;
  readonly round?: number;
}

const SLIPS: Lesson<Might>["slips"] = {
  move: { rule: "M18", text: "Moving would spend actions that you need for this step." },
  attack: { rule: "M25", text: "A fighter attacks only once in an activation, and this step comes first." },
  end: { rule: "M17", text: "Ending now would throw away the actions that are left." },
  defend: { rule: "M33", text: "Defending would end this activation at once." },
  raise: { rule: "M11", text: "That would spend Fate, which is better kept." },
  reroll: { rule: "M11", text: "That would spend Fate, which is better kept." },
  accept: { rule: "M12", text: "Once a roll is accepted, Fate can no longer change it." },
};

export function round(look: Look, x: number, y: number, radius: number): Piece {
  return pieceOf(look, { centre: { x, y }, radius });
}

export function block(look: Look, left: number, top: number, right: number, bottom: number): Piece {
  return pieceOf(look, boxPolygon({ left, top, right, bottom }));
}

/** A game in mid-round, with the learner to activate. */
export function staged(stage: Stage): Pick<Lesson<Might>, "setup" | "opening" | "slips"> {
  const { ground, terrain, cast, shrines = [], fate = 0 } = stage;
  const setup: Setup = {
    options: { ...DEFAULT_OPTIONS, startingFate: fate },
    battlefield: { name: "Training ground", ground, terrain },
    players: { A: "", B: "" },
    warbands: {
      A: { name: "Dragon Temple", colour: "orange", fighters: cast.A },
      B: { name: "Invaders", colour: "blue", fighters: cast.B },
    },
  };
  const bare = openingState(setup);
  const fighters = bare.fighters.map((fighter, index) => {
    const { at, activated = false } = must([...cast.A, ...cast.B][index], "actor");
    return { ...fighter, at, activated };
  });
  return {
    setup,
    slips: SLIPS,
    opening: {
      ...bare,
      fighters,
      shrines,
      edges: { A: "south", B: "north" },
      round: stage.round ?? 1,
      step: { kind: "activate", side: "A" },
    },
  };
}
