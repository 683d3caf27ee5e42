import { SIDES } from "../../base/core/side";
import type { Point } from "../../base/geometry/point";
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
import { BOARD_SIZE } from "../rules/board";
import type { Event, EventOf, RollKind } from "../rules/event";
import { fighterOf, isStanding, standing } from "../rules/fighters";
import { might } from "../rules/game";
import { shrinesOf } from "../rules/shrines";
import type { State } from "../rules/state";
import { standardRates } from "../rules/victory";
import { fighterName } from "../words/names";
import { tokenOf } from "./marks/tokens";

export function dieName(roll: RollKind, index = 0): string {
  return `${roll} ${index}`;
}

function thrown(roll: RollKind, indices: readonly number[]): Beat {
  return tumbled(indices.map((index) => dieName(roll, index)));
}

function attacked({ attack, critical, mightLeft }: EventOf<"attack-resolved">, before: State): Beat {
  const attacker = fighterOf(before, attack.attacker);
  const target = fighterOf(before, attack.target);
  if (!isStanding(attacker) || !isStanding(target)) return SILENCE;
  const charges = attack.modifiers.some(({ name }) => name === "charge");
  return blow({
    attacker: tokenOf(before, attacker),
    target: tokenOf(before, target),
    manner: attack.melee ? (charges ? "charge" : "strike") : "shot",
    damage: attack.targetMight - mightLeft,
    critical,
    slain: mightLeft === 0 ? fighterName(target) : null,
    vp: standardRates(before.options).kill,
  });
}

/** One Fate for each side that a shrine pays, however many fighters are in reach. */
function fateGained({ shrines }: EventOf<"fate-gained">, state: State): Beat {
  const prizes = shrinesOf(state).flatMap(({ number, at }) =>
    SIDES.filter((side) => shrines[side].includes(number)).map(
      (side) => ({ from: at, purse: `fate-${side}`, text: "+1 Fate", tone: side }) as const,
    ),
  );
  const bursts = prizes.map(({ from }) => show(0, 700, { kind: "burst", at: from, radius: 1, tone: "fate" }));
  return paid(prizes, "fate", bursts);
}

/** Only a revealed mission gives this event. At the end of the game, the result tells of them all. */
function missionScored({ scoring: { side, vp } }: EventOf<"mission-scored">, after: State): Beat {
  if (vp <= 0 || after.step.kind === "over") return SILENCE;
  const from = { x: BOARD_SIZE / 2, y: BOARD_SIZE / 2 };
  return { ...paid([{ from, purse: `score-${side}`, text: `+${vp} VP`, tone: side }], "score"), wait: 400 };
}

function regenerated(event: EventOf<"regenerated">, state: State): Beat {
  const mended = fighterOf(state, event.fighter);
  if (!isStanding(mended)) return SILENCE;
  const { at, radius } = tokenOf(state, mended);
  const cues = [
    show(0, 600, { kind: "burst", at, radius: radius + 0.3, tone: "good" }),
    show(0, 1100, {
      kind: "text",
      at,
      clearance: radius,
      text: `+${event.might - event.was} Might`,
      tone: "good",
    }),
  ];
  return { cues, wait: 150 };
}

function struck(pieces: readonly { readonly at: Point }[], text: string): Beat {
  const cues = pieces.flatMap(({ at }) => [
    show(0, 500, { kind: "burst", at, radius: 0.9, tone: "warn" }),
    show(0, 1000, { kind: "text", at, clearance: 0.7, text, tone: "warn" }),
  ]);
  return cues.length > 0 ? { cues: [...cues, { delay: 0, sound: "hit" }], wait: 500 } : { cues, wait: 0 };
}

function beatOf(event: Event, before: State, after: State): Beat {
  switch (event.kind) {
    case "rolled-off":
      return thrown("roll-off", [...SIDES.keys()]);
    case "activated":
      return thrown("action", [0]);
    case "attack-rolled":
      return thrown("attack", [...event.faces.keys()]);
    case "fate-spent":
      return event.how === "reroll"
        ? thrown(event.roll, [event.index])
        : { cues: [{ delay: 0, sound: "fate" }], wait: 0 };
    case "moved":
      return slid(event.fighter, event.path, event.length);
    case "attack-resolved":
      return attacked(event, before);
    case "mission-scored":
      return missionScored(event, after);
    case "round-began":
      return heralded(
        "Round",
        event.round,
        event.round >= after.options.rounds,
        `of ${after.options.rounds}`,
      );
    case "fate-gained":
      return fateGained(event, after);
    case "regenerated":
      return regenerated(event, after);
    case "shrine-placed":
      return {
        cues: [
          show(0, 380, { kind: "appear", shrine: event.shrine }),
          show(120, 500, { kind: "burst", at: event.at, radius: 0.7, tone: "fate" }),
          { delay: 0, sound: "fate" },
        ],
        wait: 380,
      };
    case "marked":
      return struck(
        standing(after).filter(({ id }) => event.fighters.includes(id)),
        "Marked",
      );
    case "looted":
      return struck(
        shrinesOf(before).filter(({ number }) => event.markers.includes(number)),
        "Looted",
      );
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

export const cuesFrom = directorOf(might, beatOf);
