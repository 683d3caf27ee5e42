import * as z from "zod/mini";
import type { GameSchemas } from "../../base/files/record-check";
import { bothSides, count, editOf, face, kind, point, schemaOf, side } from "../../base/files/schema";
import type { Command } from "../rules/command";
import type { Event } from "../rules/event";
import { might, type Might } from "../rules/game";
import { brokenInvariant } from "./invariants";
import { markers, missionName, picks, scoring } from "./missions";
import { olderOptions, setup, trait } from "./setup";
import { attack, die, edge, id, olderState, state, winner } from "./state";

const edit = editOf(point);

const command = schemaOf<Command>()(
  z.discriminatedUnion("kind", [
    kind(["roll-off", "confirm-deployment", "accept", "defend", "end", "finish"], {}),
    kind("place-shrine", { at: point }),
    kind("pick-edge", { edge }),
    kind("pick-missions", { picks }),
    kind("mark", { fighters: z.array(id) }),
    kind("loot", { markers }),
    kind("deploy", { places: z.record(id, point) }),
    kind("activate", { fighter: id }),
    kind("move", { path: z.array(point) }),
    kind("attack", { target: id, dice: count }),
    kind(["raise", "reroll"], { die: count }),
    kind("edit", { edit }),
    kind("concede", { side }),
  ]),
);

const event = schemaOf<Event>()(
  z.discriminatedUnion("kind", [
    kind(["trait-taken", "trait-used"], { side, trait }),
    kind("rolled-off", { faces: bothSides(face) }),
    kind("roll-off-settled", { winner: z.nullable(side), round: count }),
    kind("shrine-placed", { side, shrine: count, at: point }),
    kind("edge-picked", { side, edge }),
    kind("missions-picked", { side, picks: z.nullable(picks) }),
    kind("mission-revealed", { name: missionName, attacker: side }),
    kind("mission-scored", { name: missionName, attacker: side, scoring }),
    kind("counters-changed", { attacker: side, counters: markers, stripped: count }),
    kind("marked", { side, fighters: z.array(id) }),
    kind("looted", { side, markers }),
    kind("deployed", { side }),
    kind("round-began", { round: count }),
    kind("fate-gained", { shrines: bothSides(z.array(count)) }),
    kind("regenerated", { fighter: id, was: count, might: count }),
    kind("activated", { fighter: id, face, actions: count }),
    kind("fate-spent", {
      side,
      how: z.enum(["raise", "reroll"]),
      roll: z.enum(["roll-off", "action", "attack"]),
      index: count,
      before: die,
      after: die,
    }),
    kind("moved", {
      fighter: id,
      path: z.array(point).check(z.minLength(1)),
      length: z.number(),
      rough: z.number(),
      actions: count,
      shrines: z.array(count),
    }),
    kind("attack-rolled", { attack, faces: z.array(face) }),
    kind("attack-resolved", {
      attack,
      dice: z.array(die),
      hits: count,
      critical: z.boolean(),
      mightLeft: count,
    }),
    kind("defended", { fighter: id }),
    kind("activation-ended", { fighter: id, unspent: count }),
    kind("edited", { edit, was: count }),
    kind("game-over", { winner, conceded: z.nullable(side), score: bothSides(z.number()) }),
  ]),
);

export const mightSchemas: GameSchemas<Might> = {
  id: might.id,
  olderOptions,
  olderState,
  setup,
  command,
  event,
  state: state.shape,
  brokenInvariant,
};
