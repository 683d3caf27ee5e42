import { inches } from "../../base/words/numbers";
import { phrase, type Phrase } from "../../base/words/phrase";
import { sideNamed } from "../../base/words/sides";
import { listed, type Place, type Summary } from "../../base/words/summary";
import type { Event, EventOf } from "../rules/event";
import type { State } from "../rules/state";
import { attackVerb } from "./attack";
import { named, shrinesNamed } from "./names";

const PLACES: Readonly<Partial<Record<Event["kind"], Place>>> = {
  "round-began": "heading",
  "game-over": "heading",
  "rolled-off": "opens",
  "roll-off-settled": "closes",
  activated: "opens",
  moved: "continues",
  "attack-rolled": "continues",
  "attack-resolved": "continues",
  "fate-spent": "continues",
  "trait-used": "continues",
  defended: "continues",
  "activation-ended": "closes",
};

export function placeOf({ kind }: Event): Place {
  return PLACES[kind] ?? "alone";
}

export function isSetUp({ kind }: Event): boolean {
  return ["rolled-off", "roll-off-settled", "shrine-placed", "edge-picked", "deployed"].includes(kind);
}

function only<Kind extends Event["kind"]>(events: readonly Event[], kind: Kind): EventOf<Kind>[] {
  return events.filter((event): event is EventOf<Kind> => event.kind === kind);
}

function rollOff(events: readonly Event[], state: State): Phrase {
  const [settled] = only(events, "roll-off-settled");
  if (!settled) return ["The roll-off is under way."];
  if (!settled.winner) return ["The roll-off is tied."];
  return phrase`${sideNamed(state, settled.winner)} will ${settled.round === 0 ? "place first" : "go first"}.`;
}

/** A deed for each target, however many rolls it took. */
function blows(events: readonly Event[], state: State): Phrase[] {
  const attacks = only(events, "attack-rolled").map(({ attack }) => attack);
  return attacks
    .filter((attack, index) => attacks.findIndex(({ target }) => target === attack.target) === index)
    .map((attack) => {
      const target = named(state, attack.target);
      const verb = `${attackVerb(attack).toLowerCase()}s`;
      const left = only(events, "attack-resolved").findLast(
        (result) => result.attack.target === attack.target,
      )?.mightLeft;
      if (left === undefined) return phrase`${verb} ${target}`;
      if (left === 0) return phrase`${{ text: "kills", tone: "strong" }} ${target}`;
      if (left === attack.targetMight) return phrase`misses ${target}`;
      return phrase`${verb} ${target} (Might\u00a0${attack.targetMight}\u00a0to\u00a0${left})`;
    });
}

function walk(moves: readonly EventOf<"moved">[]): Phrase {
  const shrines = moves.at(-1)?.shrines ?? [];
  const length = inches(moves.reduce((sum, move) => sum + move.length, 0));
  return [shrines.length > 0 ? `moves near ${shrinesNamed(shrines)}` : `moves ${length}`];
}

/** An activation or a roll-off in one line: who, what it did, and what came of it. */
export function sumUp(events: readonly Event[], state: State): Summary {
  const [activated] = only(events, "activated");
  if (!activated) return { phrase: rollOff(events, state), kill: false };
  const moves = only(events, "moved");
  const deeds = blows(events, state);
  const movesLast =
    events.findLast(({ kind }) => kind === "moved" || kind === "attack-rolled") === moves.at(-1);
  // A walk up to an attack is only its start, unless it ends by a shrine.
  if (movesLast && moves.length > 0) deeds.push(walk(moves));
  else if (moves.at(-1)?.shrines.length) deeds.unshift(walk(moves));
  if (only(events, "defended").length > 0) deeds.push(["defends"]);
  const idle = only(events, "activation-ended").length > 0 ? "stays put" : "activates";
  const fate = only(events, "fate-spent").length;
  const cost = fate > 0 ? phrase`, for ${{ text: `${fate}\u00a0Fate`, tone: "fate" }}` : "";
  return {
    phrase: phrase`${named(state, activated.fighter)} ${deeds.length > 0 ? listed(deeds) : idle}${cost}.`,
    kill: only(events, "attack-resolved").some(({ mightLeft }) => mightLeft === 0),
  };
}
