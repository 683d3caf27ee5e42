import { isDeepStrictEqual } from "node:util";
import { expect, test } from "vitest";
import { pick, seededRandom, type Random } from "../../../src/base/core/dice";
import { opponent, SIDES, type Side } from "../../../src/base/core/side";
import { writeRecord } from "../../../src/base/files/record";
import { play, startMatch, stateOf, type Match } from "../../../src/base/match/match";
import { isSealed, nextUndo, undo } from "../../../src/base/match/undo";
import { randomMissions } from "../../../src/might/content/random-missions";
import { mightSchemas } from "../../../src/might/files/game";
import { MISSION_NAMES, missionsFrom } from "../../../src/might/missions/mission";
import type { Command } from "../../../src/might/rules/command";
import { might, pending, type Might } from "../../../src/might/rules/game";
import { defaultOptions } from "../../../src/might/rules/options";
import { after, playedOn, readRecord } from "../files/played";
import { allowed } from "../rules/position";
import { candidates, randomCommand, randomGame, randomPosition, randomSetup } from "../rules/random-play";
import { forSeeds } from "../rules/seeds";
import { picksOf } from "./scene";

/** A wide landing zone and a small share, so that aimless fighters score in secret. */
const OPTIONS = { missions: "competitive", rounds: 5, landingRadius: 12, share: 2 } as const;

const begun = (random: Random, seed: number) =>
  allowed(startMatch(might, randomSetup(random, OPTIONS), { id: "g", seed }));

const isOver = (match: Match<Might>) => stateOf(match).step.kind === "over";

/** All that the other side and the table are told, and how each of these commands would be answered. */
function seen(match: Match<Might>, other: Side, tries: readonly Command[]) {
  const state = stateOf(match);
  const { events = [], faces, revealing } = match.moments.at(-1)?.entry ?? {};
  return {
    told: ([other, "spectator"] as const).map((who) => [
      might.view(state, who),
      might.viewEvents(events, who),
    ]),
    offers: [faces, revealing, pending(state), nextUndo(match), isSealed(match)],
    refusals: tries.map((command) => {
      const verdict = might.apply(state, command, () => 1);
      return verdict.ok || verdict.refusal;
    }),
  };
}

const hidden = (match: Match<Might>, side: Side) =>
  stateOf(match).missions.filter(({ attacker, revealed }) => attacker === side && !revealed);

test("two games that differ in one side's secrets look the same to the other until one is revealed", () => {
  const rounds = new Set<number>();
  const kept = new Set<string>();
  forSeeds(40, (random, seed) => {
    const side = pick(SIDES, random);
    let one = begun(random, seed);
    while (!isDeepStrictEqual(pending(stateOf(one)), { kind: "missions", side }))
      one = after(one, randomCommand(stateOf(one), random));
    const deal = () => randomMissions(stateOf(one), side, random);
    const picks = deal();
    // Half the twins share a mission, and so play on past its reveal with another primary.
    const shared = random() < 0.5 ? picks.slice(0, 1) : [];
    const others = [...deal().filter(({ name }) => name !== shared[0]?.name), ...shared];
    let twin = after(one, { kind: "pick-missions", picks: others.slice(-2) });
    one = after(one, { kind: "pick-missions", picks });

    const shown = (match: Match<Might>) =>
      stateOf(match).missions.flatMap(({ name, attacker, revealed }) => (revealed ? [attacker + name] : []));
    while (!isOver(one) && isDeepStrictEqual(shown(one), shown(twin))) {
      const state = stateOf(one);
      const tries: Command[] = [
        ...candidates(state, random),
        { kind: "mark", fighters: [pick(state.fighters, random).id] },
        { kind: "loot", markers: [1] },
        { kind: "finish" },
      ];
      const [first, second] = [one, twin].map((match) => JSON.stringify(seen(match, opponent(side), tries)));
      expect(first).toBe(second);
      rounds.add(state.round);
      for (const { name, ledger } of hidden(one, side)) kept.add(ledger.length > 0 ? "scored" : name);
      const command = randomCommand(state, random);
      [one, twin] = [after(one, command), after(twin, command)];
    }
  });
  expect([...rounds].sort()).toEqual([0, 1, 2, 3, 4, 5]);
  expect(kept).toEqual(new Set([...MISSION_NAMES, "scored"]));
});

test("a random game ends with every pairing of missions, and its events add up to its score", () => {
  const pairings = MISSION_NAMES.flatMap((A) => MISSION_NAMES.map((B) => ({ A, B })));
  for (const [seed, names] of pairings.entries()) {
    const missions = SIDES.flatMap((side) => missionsFrom(picksOf([names[side]]), side, false));
    const opening = {
      ...randomPosition(seededRandom(seed)),
      options: defaultOptions("competitive"),
      missions,
    };
    const events = randomGame(opening, seed).flatMap((ply) => ply.events);
    const score = { A: 0, B: 0 };
    for (const event of events)
      if (event.kind === "mission-scored") score[event.scoring.side] += event.scoring.vp;
    expect(events.at(-1)).toMatchObject({ kind: "game-over", score });
    expect(events.filter(({ kind }) => kind === "mission-revealed")).toHaveLength(2);
  }
});

test("however far it goes, undo never hides again what the table has been shown", () => {
  const shown = (match: Match<Might>) => [
    isOver(match),
    might.view(stateOf(match), "spectator").missions.map(({ name, attacker }) => attacker + name),
  ];
  let stoppedInPlay = 0;
  forSeeds(12, (random, seed) => {
    for (let match = begun(random, seed); !isOver(match);) {
      match = allowed(play(might, match, randomCommand(stateOf(match), random), random() < 0.2));
      if (random() > 0.05 && !match.moments.at(-1)?.entry.revealing) continue;
      let back = match;
      while (nextUndo(back)) back = undo(back);
      expect(shown(back)).toEqual(shown(match));
      expect(undo(back)).toBe(back);
      if (isSealed(back) && !isOver(back)) stoppedInPlay++;
    }
  });
  expect(stoppedInPlay).toBeGreaterThan(0);
});

test("a game with missions reloads equal, in play and when over", () => {
  forSeeds(6, (random, seed) => {
    const midway = playedOn(begun(random, seed), seed, 120);
    for (const match of [midway, playedOn(midway, seed)])
      expect(readRecord(mightSchemas, writeRecord(match.record))).toEqual({ ok: true, value: match });
  });
});
