import { opponent, type Side } from "../../base/core/side";
import { narrateEdit } from "../../base/words/edit";
import { count, inches, list } from "../../base/words/numbers";
import { phrase, saying, type Accent, type Phrase, type Saying } from "../../base/words/phrase";
import { sideNamed } from "../../base/words/sides";
import { OPPOSITE } from "../rules/board";
import type { Command } from "../rules/command";
import { valueOf } from "../rules/die";
import type { Event, EventOf } from "../rules/event";
import { fighterOf } from "../rules/fighters";
import { isLastRound } from "../rules/round";
import type { State } from "../rules/state";
import { attackVerb, modifierLabel, modifiersShown, needsLabel } from "./attack";
import { ruleInForce } from "./citing";
import { damageRule, damageSteps } from "./damage";
import { narrateMission } from "./mission-events";
import { EDIT_TERMS, named, shrinesNamed } from "./names";
import { endedEarly } from "./placing";
import { TRAIT_WORDS } from "./traits";

// Old events are told with today's state, so only its names, classes, options and shrines may be read here.
// A side's name may be singular or plural ("Dragon Temple", "Invaders"), so no verb has to agree with it.

/** A line for the log; null when there is nothing worth telling. */
export function narrate(event: Event, state: State): Saying | null {
  switch (event.kind) {
    case "trait-taken":
    case "trait-used": {
      const { name, sentence } = TRAIT_WORDS[event.trait];
      const trait: Accent = { text: name, tone: event.side };
      return saying(
        "M36",
        event.kind === "trait-used"
          ? phrase`${trait}: ${sentence}`
          : phrase`The trait of ${sideNamed(state, event.side)} is ${trait}. ${sentence}`,
      );
    }
    case "rolled-off":
      return saying(
        null,
        phrase`Roll-off: ${event.faces.A} for ${sideNamed(state, "A")}, ${event.faces.B} for ${sideNamed(state, "B")}.`,
      );
    case "roll-off-settled":
      return rollOffSettled(event, state);
    case "shrine-placed":
      return shrinePlaced(event, state);
    case "edge-picked":
      return edgePicked(event, state);
    case "deployed":
      return saying("M9", phrase`Deployment is complete for ${sideNamed(state, event.side)}.`);
    case "round-began":
      return saying(
        "M14",
        phrase`${{ text: `Round ${event.round} of ${state.options.rounds}`, tone: "strong" }} begins${isLastRound({ ...state, round: event.round }) ? ": the last round" : ""}.`,
      );
    case "fate-gained":
      return fateGained(event, state);
    case "regenerated":
      return saying(
        "H1",
        phrase`${named(state, event.fighter)} regenerates from Might ${event.was} to ${event.might}.`,
      );
    case "activated":
      return activated(event, state);
    case "fate-spent":
      return fateSpent(event, state);
    case "moved":
      return moved(event, state);
    case "attack-rolled":
      return attackRolled(event, state);
    case "attack-resolved":
      return attackResolved(event, state);
    case "defended":
      return saying("M33", phrase`${named(state, event.fighter)} defends.`);
    case "edited":
      return narrateEdit(event, state, (id) => named(state, id), EDIT_TERMS);
    case "activation-ended":
      return null;
    case "missions-picked":
    case "mission-revealed":
    case "mission-scored":
    case "counters-changed":
    case "marked":
    case "looted":
      return narrateMission(event, state);
    case "game-over":
      return gameOver(event, state);
  }
}

function fate(text: string): Accent {
  return { text, tone: "fate" };
}

function rollOffSettled({ winner, round }: EventOf<"roll-off-settled">, state: State): Saying {
  if (!winner) return saying(round === 0 ? "M8" : "M13", "The roll-off is tied, so both roll again.");
  return round === 0
    ? saying("M8", phrase`The roll-off goes to ${sideNamed(state, winner)}, who will place the next shrine.`)
    : saying("M16", phrase`The roll-off goes to ${sideNamed(state, winner)}, who must go first.`);
}

function shrinePlaced({ shrine, side }: EventOf<"shrine-placed">, state: State): Saying {
  // The centre's is the first, and a twin is numbered next after the one placed.
  return state.options.mirroredShrines && shrine % 2 === 1
    ? saying("H7", phrase`${fate(`Shrine ${shrine}`)} stands opposite, as the twin of shrine ${shrine - 1}.`)
    : saying("M8", phrase`${fate(`Shrine ${shrine}`)} is placed by ${sideNamed(state, side)}.`);
}

function edgePicked({ side, edge }: EventOf<"edge-picked">, state: State): Saying {
  const early = endedEarly(state);
  return saying(
    early ? "H7" : ruleInForce("M9", state.options, "edgePick", "deployDepth"),
    phrase`${early ? `${early} ` : ""}${sideNamed(state, side)} will deploy in the ${edge}, and ${sideNamed(state, opponent(side))} in the ${OPPOSITE[edge]}.`,
  );
}

function activated({ fighter, face, actions }: EventOf<"activated">, state: State): Saying {
  const who = named(state, fighter);
  const extra = fighterOf(state, fighter).profile.extraActions;
  if (extra === 0) return saying("M17", phrase`${who} activates and rolls ${count(actions, "action")}.`);
  const lifted = actions - extra > face ? `, which counts as ${actions - extra}` : "";
  return saying(
    "H1",
    phrase`${who} activates with ${actions} actions (rolls ${face}${lifted}, plus ${extra} extra).`,
  );
}

function fateGained({ shrines }: EventOf<"fate-gained">, state: State): Saying {
  if (shrines.A.length + shrines.B.length === 0)
    return saying("M15", phrase`${fate("Fate phase:")} nobody is within reach of a shrine.`);
  const gain = (side: Side): Phrase =>
    shrines[side].length === 0
      ? phrase`none for ${sideNamed(state, side)}`
      : phrase`${shrines[side].length} Fate for ${sideNamed(state, side)} from ${shrinesNamed(shrines[side])}`;
  return saying("M15", phrase`${fate("Fate phase:")} ${gain("A")}; ${gain("B")}.`);
}

function fateSpent({ side, how, roll, index, before, after }: EventOf<"fate-spent">, state: State): Saying {
  const die = { "roll-off": "the roll-off die", action: "the action die", attack: `attack die ${index + 1}` }[
    roll
  ];
  return saying(
    "M11",
    phrase`${fate("1 Fate")} from ${sideNamed(state, side)} ${how}s ${die}: ${valueOf(before)} ${valueOf(before) === valueOf(after) ? "stays" : "becomes"} ${valueOf(after)}.`,
  );
}

function moved({ fighter, length, rough, shrines }: EventOf<"moved">, state: State): Saying {
  const slowed = inches(rough) !== inches(0);
  const ground = slowed ? ` (${inches(rough)} on rough ground)` : "";
  const reach = shrines.length > 0 ? `, within reach of ${shrinesNamed(shrines)}` : "";
  return saying(
    slowed ? "M20" : "M18",
    phrase`${named(state, fighter)} moves ${inches(length)}${ground}${reach}.`,
  );
}

function attackRolled({ attack, faces }: EventOf<"attack-rolled">, state: State): Saying {
  const verb = `${attackVerb(attack).toLowerCase()}s`;
  const from = attack.melee ? "" : ` from ${inches(attack.distance)}`;
  const mights = `Might ${attack.attackerMight} against ${attack.targetMight}`;
  const modifiers = modifiersShown(attack).map((modifier) => modifierLabel(modifier).toLowerCase());
  const why =
    modifiers.length > 0 ? `${mights} needs ${needsLabel(attack.targetNumber)}; ${list(modifiers)}` : mights;
  const needs = `${attack.needs > 6 ? "a " : ""}${needsLabel(attack.needs)}`;
  return saying(
    ruleInForce("M26", state.options, "needs"),
    phrase`${named(state, attack.attacker)} ${verb} ${named(state, attack.target)}${from}, needing ${needs} (${why}). Rolls ${faces.join(", ")}.`,
  );
}

function attackResolved(
  { attack, dice, hits, critical, mightLeft }: EventOf<"attack-resolved">,
  state: State,
): Saying {
  const target = named(state, attack.target);
  if (hits === 0) return saying("M26", phrase`No hits: ${target} stays at Might ${mightLeft}.`);
  const rule = damageRule(critical, state.options);
  const steps = damageSteps(attack, dice, state.options);
  const sum = steps.length > 0 ? ` (${steps.join("; ")})` : "";
  const blow = `${count(hits, "hit")}${critical ? ", a critical" : ""}`;
  return mightLeft === 0
    ? saying(rule, phrase`${blow}: ${target} is ${{ text: "killed", tone: "strong" }}${sum}.`)
    : saying(rule, phrase`${blow}: ${target} drops from Might ${attack.targetMight} to ${mightLeft}${sum}.`);
}

function gameOver({ winner, conceded, score }: EventOf<"game-over">, state: State): Saying {
  const rule = state.options.missions === "none" ? "M34" : "S3";
  if (winner === "draw") {
    const primaries = rule === "S3" ? ", and level on primary missions" : "";
    return saying(rule, phrase`The game is a draw, at ${score.A} VP each${primaries}.`);
  }
  const victory = phrase`Victory for ${sideNamed(state, winner)}`;
  if (conceded) return saying(null, phrase`${victory}: ${sideNamed(state, conceded)} conceded.`);
  return saying(
    rule,
    score.A === score.B
      ? phrase`${victory}: level at ${score.A} VP, but with more from their own primary mission.`
      : phrase`${victory}, by ${score[winner]} VP to ${score[opponent(winner)]}.`,
  );
}

const TAKEN_BACK: Readonly<Record<Exclude<Command["kind"], "activate" | "attack">, string>> = {
  "roll-off": "the roll-off",
  "place-shrine": "the placing of a shrine",
  "pick-edge": "the choice of edge",
  "pick-missions": "the choice of missions",
  mark: "the marking of leaders",
  loot: "the choice of what to loot",
  deploy: "the placing of fighters",
  "confirm-deployment": "the deployment",
  move: "a move",
  raise: "a raise with Fate",
  reroll: "a reroll with Fate",
  accept: "the result of a roll",
  defend: "the order to defend",
  end: "the end of an activation",
  finish: "the skip to the end of the game",
  edit: "an edit in the sandbox",
  concede: "the concession",
};

function takenBack(command: Command, state: State): Phrase {
  if (command.kind === "activate") return phrase`the activation of ${named(state, command.fighter)}`;
  if (command.kind === "attack") return phrase`the attack on ${named(state, command.target)}`;
  return [TAKEN_BACK[command.kind]];
}

export function narrateTakeBack(command: Command, state: State): Saying {
  return saying(null, phrase`${{ text: "Taken back:", tone: "strong" }} ${takenBack(command, state)}.`);
}

/** The last thing worth telling, in words that need no line before them. */
export function lastMove(events: readonly Event[], state: State): Phrase | null {
  for (const event of events.toReversed()) {
    if (event.kind === "attack-resolved") return attackInBrief(event, state);
    if (event.kind === "fate-spent" || event.kind === "fate-gained" || event.kind === "trait-used") continue;
    // The round is shown anyway, and what closed the last one says more.
    if (event.kind === "round-began") continue;
    const saying = narrate(event, state);
    if (saying) return saying.phrase;
  }
  return null;
}

function attackInBrief({ attack, hits, mightLeft }: EventOf<"attack-resolved">, state: State): Phrase {
  const attacker = named(state, attack.attacker);
  const target = named(state, attack.target);
  if (hits === 0) return phrase`${attacker} attacks ${target} and misses.`;
  return mightLeft === 0
    ? phrase`${attacker} kills ${target}.`
    : phrase`${attacker} hits ${target}, whose Might drops from ${attack.targetMight} to ${mightLeft}.`;
}
