import { clamp, distance, towards, type Point } from "../../../base/geometry/point";
import { CHARGE_LANDS } from "../../../board/effects/poses";
import type { Motion, Token } from "../../../board/scene";
import { show, type Beat } from "./beats";
import { TUMBLE, type Cue } from "./cue";

/** An attack between two tokens as they stood before it. */
export interface Blow {
  readonly attacker: Token;
  readonly target: Token;
  readonly manner: "shot" | "strike" | "charge";
  /** 0 is a miss. */
  readonly damage: number;
  readonly critical?: boolean;
  /** The target's name, if it dies. */
  readonly slain: string | null;
  /** What its death is worth. */
  readonly vp?: number;
}

const CHARGE = 440;
/** With its dice, an attack holds play for no more than 1.2 s. */
const LONGEST = 1180 - TUMBLE;

export function blow({ attacker, target, manner, damage, critical, slain, vp = 0 }: Blow): Beat {
  const [from, at, radius, tone] = [attacker.at, target.at, target.radius, attacker.side];
  const range = distance(from, at);
  /** So far along the line of the blow, and so far to its side. */
  const by = (along: number, aside = 0): Point => {
    const [x, y] = [(at.x - from.x) / range, (at.y - from.y) / range];
    return { x: x * along - y * aside, y: y * along + x * aside };
  };
  const impact = { from, at, radius, tone };
  const lands = { shot: clamp(130 + 10 * range, 160, 260), strike: 130, charge: CHARGE * CHARGE_LANDS }[
    manner
  ];
  // A shot that misses flies on past.
  const end = damage === 0 && manner === "shot" ? towards(from, at, range + radius + 1) : at;
  const lunge: Motion = { kind: "lunge", token: attacker.id, by: by(0.45), charges: manner === "charge" };
  const cues: Cue[] = {
    shot: [show(0, 2 * lands, { kind: "bolt", from: towards(from, at, attacker.radius), to: end, tone })],
    strike: [show(0, 2 * lands, lunge), show(lands - 60, 340, { kind: "slash", ...impact })],
    charge: [show(0, CHARGE, lunge), show(lands - 20, 420, { kind: "shock", ...impact })],
  }[manner];
  cues.push({ delay: 0, sound: manner }, { delay: lands, mark: "lands" });
  const words = { kind: "text", at, clearance: radius } as const;

  if (damage === 0) {
    cues.push(
      show(lands - 130, 400, { kind: "lunge", token: target.id, by: by(0.1, radius * 1.4) }),
      show(lands, 550, { kind: "dust", ...impact, at: end }),
      show(lands, 900, { ...words, text: "Miss", tone: "plain" }),
      { delay: lands, sound: "miss" },
    );
    return { cues, wait: lands + 300 };
  }

  cues.push(show(lands, 480, { kind: "sparks", ...impact, tone: critical ? "warn" : "bad" }));
  if (slain === null) {
    cues.push(
      show(lands, 240, { kind: "lunge", token: target.id, by: by(manner === "charge" ? 0.45 : 0.25) }),
      show(lands, 1100, {
        ...words,
        text: `${critical ? "Critical " : ""}−${damage}`,
        tone: critical ? "warn" : "bad",
      }),
      { delay: lands, sound: "hit" },
    );
    return { cues, wait: lands + 400 };
  }

  const prize = vp > 0 ? `+${vp} VP` : "";
  cues.push(
    show(lands, 520, { kind: "fade", token: target, by: by(0.9) }),
    show(lands, 1500, { kind: "kill", at, radius, text: `${slain} slain`, detail: prize, tone }),
    { delay: lands, sound: "kill" },
  );
  if (vp > 0)
    cues.push(
      show(lands + 110, LONGEST - lands - 110, {
        kind: "flight",
        from: at,
        purse: `score-${tone}`,
        text: prize,
        tone,
      }),
      { delay: LONGEST, sound: "score" },
    );
  return { cues, wait: LONGEST };
}
