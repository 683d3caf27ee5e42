import * as z from "zod/mini";
import type { GameSchemas } from "../../base/files/record-check";
import { bothSides, colour, count, editOf, face, kind, schemaOf, side } from "../../base/files/schema";
import { grid, type Grid } from "../rules/game";
import type { Command, Event, State } from "../rules/types";
import { brokenInvariant } from "./invariants";
import { gridMap, MAX_FIGURES, olderOptions, options, profile, setup, square, squares, stat } from "./setup";

const id = z.string();
const winner = z.union([side, z.literal("draw")]);
const ending = z.enum(["target", "wiped-out", "turn-limit", "conceded"]);
const playerTurn = { side, left: count.check(z.lte(6)), reply: z.nullable(face) };

const figure = z.object({
  ...profile.shape,
  id,
  side,
  number: z.nullable(count),
  fullLife: stat.check(z.positive()),
  at: z.nullable(square),
  activated: z.boolean(),
});

const activation = z.object({
  figure: id,
  moved: z.boolean(),
  attacked: z.boolean(),
  disengaged: z.boolean(),
});

const state = schemaOf<State>()(
  z.object({
    options,
    map: gridMap,
    names: bothSides(z.object({ player: z.string(), warband: z.string() })),
    colours: bothSides(colour),
    figures: z.array(figure).check(z.maxLength(2 * MAX_FIGURES)),
    points: bothSides(count),
    round: count,
    step: z.discriminatedUnion("kind", [
      kind("deploy", { side }),
      kind("roll-off-due", {}),
      kind("activate", playerTurn),
      kind("act", { ...playerTurn, activation }),
      kind("over", { winner, ending }),
    ]),
  }),
);

const edit = editOf(square);

const command = schemaOf<Command>()(
  z.discriminatedUnion("kind", [
    kind(["confirm-deployment", "roll-off", "end", "pass"], {}),
    kind("deploy", { places: z.record(id, square) }),
    kind("activate", { figure: id }),
    kind("move", { path: squares }),
    kind("attack", { target: id }),
    kind("edit", { edit }),
    kind("concede", { side }),
  ]),
);

const attack = z.object({
  attacker: id,
  target: id,
  distance: count,
  attack: count,
  defence: count,
  obscured: z.boolean(),
  targetLife: stat,
});

const event = schemaOf<Event>()(
  z.discriminatedUnion("kind", [
    kind("deployed", { side }),
    kind("round-began", { round: count }),
    kind("rolled-off", { faces: bothSides(face), first: z.nullable(side) }),
    kind("player-turn-began", { side, activations: face }),
    kind(["activated", "activation-ended"], { figure: id }),
    kind("moved", { figure: id, path: squares.check(z.minLength(1)), forfeits: z.boolean() }),
    kind("attacked", {
      attack,
      faces: z.object({ attacker: face, defender: face }),
      damage: count,
      lifeLeft: stat,
    }),
    kind("passed", { side, unused: count }),
    kind("scored", { figures: bothSides(z.array(id)), points: bothSides(count) }),
    kind("edited", { edit, was: count }),
    kind("game-over", { winner, ending, points: bothSides(count) }),
  ]),
);

export const gridSchemas: GameSchemas<Grid> = {
  id: grid.id,
  olderOptions,
  setup,
  command,
  event,
  state: state.shape,
  brokenInvariant,
};
