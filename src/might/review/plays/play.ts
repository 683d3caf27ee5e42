import { bestOf } from "../../../base/core/bot";
import { must } from "../../../base/core/result";
import type { Play } from "../../../base/review/analysis";
import { count, inches, listed } from "../../../base/words/numbers";
import { phrase, type Phrase } from "../../../base/words/phrase";
import { clauses } from "../../../base/words/review/reason";
import { depthFrom } from "../../rules/board";
import type { Command } from "../../rules/command";
import { fighterOf, isStanding, standing } from "../../rules/fighters";
import type { Might } from "../../rules/game";
import { shrinesReached } from "../../rules/shrines";
import type { State } from "../../rules/state";
import { attackVerb } from "../../words/attack";
import { named, shrinesNamed } from "../../words/names";
import { flanksOf, nearestEdge } from "./set-up";
import { rehearse, type Rehearsal } from "./rehearsal";

function spending(commands: readonly Command[], die: string, raised = 1): Phrase[] {
  const raises = commands.filter(({ kind }) => kind === "raise").length;
  return [
    ...(raises > 0 ? [[`spend ${raises} Fate to raise ${raised > 1 ? `${raised} dice` : die}`]] : []),
    ...(commands.at(-1)?.kind === "reroll" ? [[`spend 1 Fate to reroll ${die}`]] : []),
  ];
}

function acting(view: State, id: string, { commands, events, strike, fighter, kept }: Rehearsal): Phrase {
  const moves = events.filter((event) => event.kind === "moved");
  const walked = moves.reduce((sum, { length }) => sum + length, 0);
  const start = fighterOf(view, id);
  const had = isStanding(start) ? shrinesReached(view, [start]) : [];
  const gained = fighter ? shrinesReached(view, [fighter]).filter((shrine) => !had.includes(shrine)) : [];
  const last = commands.at(-1)?.kind;
  const steps: Phrase[] = [
    ...spending(commands, "the action die"),
    moves.length > 0
      ? [`move ${inches(walked)}${gained.length > 0 ? ` to ${shrinesNamed(gained)}` : ""}`]
      : [],
    strike
      ? phrase`${attackVerb(strike.attack).toLowerCase()} ${named(view, strike.attack.target)} with ${count(strike.dice, "die", "dice")}`
      : [],
    last === "defend" ? ["defend"] : [],
    last === "end" || last === "finish" ? [moves.length > 0 ? "stop" : "stop where it stands"] : [],
  ];
  const rest = kept > 0 ? `, with ${count(kept, "action")} left` : "";
  return phrase`${named(view, id)}: ${clauses(steps)}${rest}.`;
}

function inWords(view: State, rehearsal: Rehearsal): Phrase {
  const { step } = view;
  const { commands, table } = rehearsal;
  if (step.kind === "act") return acting(view, step.activation.fighter, rehearsal);
  if (step.kind === "attack-roll" || step.kind === "roll-off") {
    const dice = new Set(commands.flatMap((command) => (command.kind === "raise" ? command.die : [])));
    const spends = spending(commands, step.kind === "roll-off" ? "the die" : "a die", dice.size);
    const roll =
      step.kind === "roll-off" ? ["The roll-off"] : phrase`The attack on ${named(view, step.attack.target)}`;
    return phrase`${roll}: ${spends.length > 0 ? clauses(spends) : "let the roll stand"}.`;
  }
  if (step.kind === "deploy") {
    const held = shrinesReached(table, standing(table, step.side));
    const reach = `Deploy within reach of ${held.length > 0 ? shrinesNamed(held) : "no shrine"}`;
    const chief = bestOf(standing(table, step.side), ({ cost }) => cost);
    if (!chief) return [`${reach}.`];
    const flank = nearestEdge(chief.at, flanksOf(must(view.edges, "edges")[step.side]));
    return phrase`${reach}, with ${named(view, chief.id)} ${inches(depthFrom(flank, chief.at))} from the ${flank} edge.`;
  }
  const [command] = commands;
  switch (command?.kind) {
    case "activate":
      return phrase`Activate ${named(view, command.fighter)}.`;
    case "place-shrine": {
      const edge = nearestEdge(command.at);
      return [`Place the shrine ${inches(depthFrom(edge, command.at))} from the ${edge} edge.`];
    }
    case "pick-edge":
      return [`Take the ${command.edge} edge.`];
    case "mark":
      return phrase`Mark ${command.fighters.length > 0 ? listed(command.fighters.map((id) => named(view, id))) : "nobody"}.`;
    case "loot":
      return [`Loot ${command.markers.length > 0 ? shrinesNamed(command.markers) : "nothing"}.`];
    case "pick-missions":
      return ["Pick the missions."];
    default:
      return ["Skip to the end of the game."];
  }
}

export function playOf(view: State, commands: readonly Command[]): Play<Might> {
  const rehearsal = rehearse(view, commands);
  const { events, table, fighter, strike } = rehearsal;
  const { step } = view;
  return {
    commands,
    unit: fighter?.id ?? null,
    paths: events.flatMap((event) => (event.kind === "moved" ? [event.path] : [])),
    target: step.kind === "attack-roll" ? step.attack.target : (strike?.attack.target ?? null),
    placed:
      step.kind === "deploy"
        ? standing(table, step.side).map(({ id, at }) => ({ unit: id, at }))
        : events.flatMap((event) => (event.kind === "shrine-placed" ? [{ unit: null, at: event.at }] : [])),
    words: inWords(view, rehearsal),
  };
}
