import { expect, test } from "vitest";
import { seededRandom } from "../../../src/base/core/dice";
import { plain } from "../../../src/base/words/phrase";
import type { Event } from "../../../src/might/rules/event";
import { openingState } from "../../../src/might/rules/start";
import type { Attack } from "../../../src/might/rules/state";
import { lastMove, narrate, narrateTakeBack } from "../../../src/might/words/events";
import { randomGame, randomSetup } from "../rules/random-play";
import { RULE_IDS, STATE } from "./game";

const shot: Attack = {
  attacker: "b3",
  target: "a2",
  melee: false,
  distance: 7.55,
  attackerMight: 10,
  targetMight: 24,
  targetNumber: 6,
  modifiers: [],
  needs: 6,
};
const charge: Attack = { ...shot, melee: true, modifiers: [{ name: "charge", value: 1 }], needs: 5 };
const covered: Attack = { ...shot, modifiers: [{ name: "cover", value: -1 }], needs: 7 };
const resolved = (hits: number, mightLeft: number, critical = false): Event => ({
  kind: "attack-resolved",
  attack: shot,
  dice: [],
  hits,
  critical,
  mightLeft,
});
const ended: Event = { kind: "activation-ended", fighter: "b3", unspent: 0 };

test.each<[string, Event]>([
  [
    "Sneak 1 shoots Dragon from 7.6″, needing 6 (Might 10 against 24). Rolls 2, 6.",
    { kind: "attack-rolled", attack: shot, faces: [2, 6] },
  ],
  [
    "Sneak 1 charges Dragon, needing 5+ (Might 10 against 24 needs 6; charge +1). Rolls 5.",
    { kind: "attack-rolled", attack: charge, faces: [5] },
  ],
  [
    "Sneak 1 shoots Dragon from 7.6″, needing a natural 6 (Might 10 against 24 needs 6; cover −1). Rolls 1.",
    { kind: "attack-rolled", attack: covered, faces: [1] },
  ],
  ["No hits: Dragon stays at Might 24.", resolved(0, 24)],
  ["1 hit: Dragon drops from Might 24 to 12.", resolved(1, 12)],
  ["2 hits, a critical: Dragon drops from Might 24 to 6.", resolved(2, 6, true)],
  ["24 hits: Dragon is killed.", resolved(24, 0)],
  [
    "Hero moves 3.0″ (1.0″ on rough ground), within reach of shrine 2.",
    { kind: "moved", fighter: "a1", path: [], length: 3, rough: 1, actions: 2, shrines: [2] },
  ],
  [
    "Fate phase: 2 Fate for Dragon Temple from shrines 1 and 3; none for Invaders.",
    { kind: "fate-gained", shrines: { A: [1, 3], B: [] } },
  ],
  [
    "Victory for Invaders, by 12 VP to 9.",
    { kind: "game-over", winner: "B", conceded: null, score: { A: 9, B: 12 } },
  ],
])("%s", (line, event) => {
  expect(plain(narrate(event, STATE)!.phrase)).toBe(line);
});

test("an event reads the same at the end of the game as when it happened, and names a real rule", () => {
  const kinds = new Set<string>();
  for (const seed of [1, 2, 3, 4, 5]) {
    const plies = randomGame(openingState(randomSetup(seededRandom(seed))), seed);
    const last = plies.at(-1)!.state;
    for (const { events, state, command } of plies) {
      expect(plain(narrateTakeBack(command, last).phrase)).toMatch(/^Taken back: (a|the) .+\.$/);
      for (const event of events) {
        kinds.add(event.kind);
        const said = narrate(event, last);
        expect(said).toEqual(narrate(event, state));
        if (!said) continue;
        expect(plain(said.phrase)).not.toMatch(/undefined|NaN|\[object|→| {2}|[^.]$/);
        expect([null, ...RULE_IDS]).toContain(said.rule);
      }
    }
  }
  expect(kinds.size).toBe(15);
});

test("the last move stands alone, and skips what isn't worth telling", () => {
  const events: Event[] = [resolved(1, 12), ended, { kind: "round-began", round: 2 }];
  expect(plain(lastMove(events, STATE)!)).toBe("Sneak 1 hits Dragon, whose Might drops from 24 to 12.");
  expect(lastMove([ended], STATE)).toBeNull();
});
