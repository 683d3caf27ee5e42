import type { ReactNode } from "react";
import type { Side } from "../../../base/core/side";
import type { Point } from "../../../base/geometry/point";
import { inches } from "../../../base/words/numbers";
import { phrase } from "../../../base/words/phrase";
import type { Mark } from "../../../board/scene";
import { HintCard } from "../../../shared/table/computer/HintCard";
import { shown, type Shown } from "../../../shared/table/computer/shown";
import { arrow } from "../../../shared/table/marks/arrows";
import { turnOf } from "../../rules/activation";
import type { Command } from "../../rules/command";
import { fighterOf } from "../../rules/fighters";
import { planMove } from "../../rules/movement";
import type { State } from "../../rules/state";
import { isOpeningRollOff } from "../../store/opening";
import { named, shrinesNamed } from "../../words/names";
import { narrateReason } from "../../words/reason";
import { useMatch, useSession } from "../context";
import { actorsOf } from "../marks/deeds";
import { ringsRound, zoneMark } from "../marks/standing";
import { tokenOf } from "../marks/tokens";

function ghost(state: State, id: string, at: Point): Mark {
  const { radius, icon } = tokenOf(state, { ...fighterOf(state, id), at });
  return { kind: "footprint", at, radius, ...(state.step.kind === "deploy" && { icon }) };
}

function moving(state: State, path: readonly Point[]): Shown {
  const turn = turnOf(state);
  const plan = turn.ok ? planMove(state, turn.value, path) : turn;
  if (!plan.ok) return shown("move");
  const { id, at } = plan.value.turn.fighter;
  return shown(`move ${inches(plan.value.length)} as shown`, [
    { kind: "line", points: plan.value.path, tone: "warn", dashed: true },
    ghost(state, id, at),
  ]);
}

function lineOfAttack(state: State, target: string): Mark[] {
  const turn = turnOf(state);
  const [from, to] = [turn.ok && turn.value.fighter.id, target].map((id) =>
    actorsOf(state).find((actor) => actor.id === id),
  );
  return from && to ? [arrow(from, [], to, { tone: "warn", weight: 1 })] : [];
}

function dieNamed({ step }: State, die: number): string {
  if (step.kind === "attack-roll") return `die ${die + 1}`;
  return step.kind === "act" ? "the action die" : "its die";
}

export function show(command: Command, state: State): Shown {
  switch (command.kind) {
    case "place-shrine":
      return shown("place the shrine in the ring", [
        { kind: "ring", at: command.at, radius: 1, tone: "warn" },
      ]);
    case "pick-edge":
      return shown(`pick the ${command.edge} edge`, [zoneMark(state, command.edge, "plain")]);
    case "deploy":
      return shown(
        "deploy as shown",
        Object.entries(command.places).map(([id, at]) => ghost(state, id, at)),
      );
    case "mark": {
      const names = command.fighters.flatMap((id) => [", ", named(state, id)]).slice(1);
      return shown(
        phrase`mark ${names.length > 0 ? names : "nobody"}`,
        ringsRound(state, command.fighters, "bad"),
      );
    }
    case "loot":
      return shown(`loot ${command.markers.length > 0 ? shrinesNamed(command.markers) : "nothing"}`);
    case "activate":
      return shown(
        phrase`activate ${named(state, command.fighter)}`,
        ringsRound(state, [command.fighter], "warn"),
      );
    case "move":
      return moving(state, command.path);
    case "attack":
      return shown(
        phrase`attack ${named(state, command.target)} with ${command.dice} ${command.dice === 1 ? "die" : "dice"}`,
        [...ringsRound(state, [command.target], "bad"), ...lineOfAttack(state, command.target)],
      );
    case "raise":
    case "reroll":
      return shown(`spend a Fate to ${command.kind} ${dieNamed(state, command.die)}`);
    case "accept":
      return shown("accept the roll");
    case "end":
      return shown("end the activation");
    case "confirm-deployment":
      return shown("confirm");
    default:
      return shown(command.kind);
  }
}

export function Advice({ side }: { readonly side: Side }): ReactNode {
  // The reason to accept is about Fate, which the opening roll-off keeps out of a newcomer's way.
  const terse = isOpeningRollOff(useMatch());
  return (
    <HintCard session={useSession()} side={side} show={show} narrateReason={narrateReason} terse={terse} />
  );
}
