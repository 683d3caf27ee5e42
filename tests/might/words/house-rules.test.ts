import { describe, expect, test } from "vitest";
import { seededRandom } from "../../../src/base/core/dice";
import { stateOf } from "../../../src/base/match/match";
import { plain } from "../../../src/base/words/phrase";
import { mightReview } from "../../../src/might/review/review";
import { mightStory } from "../../../src/might/review/story";
import { adviceFor, isCertain } from "../../../src/might/rules/advice";
import { damageOf } from "../../../src/might/rules/attack-table";
import { rolled } from "../../../src/might/rules/die";
import type { Event, EventOf } from "../../../src/might/rules/event";
import { apply } from "../../../src/might/rules/game";
import { DEFAULT_OPTIONS, type Options } from "../../../src/might/rules/options";
import type { State } from "../../../src/might/rules/state";
import { adviceInWords } from "../../../src/might/words/advice";
import { briefly } from "../../../src/might/words/briefly";
import { damageNotes } from "../../../src/might/words/damage";
import { narrate } from "../../../src/might/words/events";
import { missionCard } from "../../../src/might/words/mission-cards";
import { prompt } from "../../../src/might/words/prompt";
import { explain } from "../../../src/might/words/refusals";
import { positionInWords } from "../../../src/might/words/screen-reader";
import { deployed, playedOn } from "../files/played";
import { allowed, ofClass, soldier, stateAt } from "../rules/position";
import { candidates } from "../rules/random-play";
import { rewrittenSetup } from "../rules/rewritten-games";

const BROKEN = /undefined|NaN|Infinity|\[object| {2}|[+−]0\b|Only {1,2}can/;
const TROLL = { name: "Troll", rarity: "rare", speed: 2, regeneration: 3, extraActions: 2 } as const;

function told(event: Event, state: State) {
  const said = narrate(event, state)!;
  return `${plain(said.phrase)} ${said.rule}`;
}

test.each<[Partial<Options>, number[], string]>([
  [{}, [4, 4], "2 hits: b1 drops from Might 12 to 6. M32"],
  [{ hitsToHalve: null }, [4, 4], "2 hits: b1 drops from Might 12 to 10 (12 − 2 = 10). H5"],
  [{ hitsToHalve: 2, mightPerHit: 2 }, [4, 1], "1 hit: b1 drops from Might 12 to 10 (12 − 1 × 2 = 10). H5"],
  [{ hitsToHalve: 2 }, [4, 4], "2 hits: b1 drops from Might 12 to 6 (the hits halve 12 to 6). H5"],
  [{ mightPerHit: 7 }, [4, 4], "2 hits: b1 is killed (2 × 7 takes all 12). H5"],
  [{ criticals: true }, [6, 6], "2 hits, a critical: b1 drops from Might 12 to 3. M35"],
  [
    { criticals: true, criticalSixes: 1 },
    [6],
    "1 hit, a critical: b1 drops from Might 12 to 3 (the hit halves 12 to 6; the critical halves 6 to 3). H6",
  ],
  [
    { criticals: true, criticalEffect: "extraHits", mightPerHit: 2 },
    [6, 6, 4],
    "3 hits, a critical: b1 drops from Might 12 to 2 (each 6 counts twice, making 5 hits; 12 − 5 × 2 = 2). H6",
  ],
  [
    { criticals: true, criticalEffect: "kill" },
    [6, 6],
    "2 hits, a critical: b1 is killed (a critical kills outright). H6",
  ],
])("under %o the log sums up %o", (options, faces, line) => {
  const state = stateAt({ a1: soldier(12, [5, 5]), b1: soldier(12, [5, 9]) }, { options });
  const acting = allowed(apply(state, { kind: "activate", fighter: "a1" }, () => 6)).state;
  const thrown = [...faces];
  const open = allowed(
    apply(acting, { kind: "attack", target: "b1", dice: faces.length }, () => thrown.shift()!),
  ).state;
  expect(told(allowed(apply(open, { kind: "accept" }, () => 1)).events[0]!, state)).toBe(line);
});

test("extra actions are added after Disciplined has lifted the die", () => {
  const cast = { a1: ofClass("troll")(5, [5, 5], { cost: 9 }), b1: soldier(5, [5, 20]) };
  const usual = stateAt(cast, { options: { classes: { troll: TROLL } } });
  const state: State = { ...usual, traits: { A: "disciplined", B: null } };
  const line = (face: number) =>
    told(allowed(apply(state, { kind: "activate", fighter: "a1" }, () => face)).events[0]!, state);
  expect(line(1)).toBe("a1 activates with 4 actions (rolls 1, which counts as 2, plus 2 extra). H1");
  expect(line(6)).toBe("a1 activates with 8 actions (rolls 6, plus 2 extra). H1");
  expect(positionInWords(state, state.fighters[0]!)).toContain("Might 5 of 9, will regenerate to 8");
  expect(positionInWords({ ...state, round: 4 }, state.fighters[0]!)).not.toContain("regenerate");
});

test("twins and an early end to placing are told", () => {
  const state = stateAt({}, { start: "setup", options: { mirroredShrines: true, shrineCount: 9 } });
  const placing: State = { ...state, step: { kind: "shrine", side: "A" } };
  expect(plain(prompt(placing, undefined))).toContain("place shrines 2 and 3 of 9");
  const placed = allowed(apply(placing, { kind: "place-shrine", at: { x: 3, y: 3 } }, () => 1));
  expect(told(placed.events[1]!, state)).toBe("Shrine 3 stands opposite, as the twin of shrine 2. H7");
  expect(told({ kind: "edge-picked", side: "A", edge: "north" }, placed.state)).toMatch(
    /^There was room for only 3 of the 9 shrines\. .+ H7$/,
  );
});

test("mission cards give this game's zone, and don't call starting Might points once there is a surcharge", () => {
  expect(missionCard("hold-out", { ...DEFAULT_OPTIONS, deployDepth: 9, surcharge: 2 }).attacker).toBe(
    "At the end, 1 VP for every 10 starting Might of fighters wholly within its own 9″ deployment zone.",
  );
});

test("the attack card notes only what departs from the author's damage", () => {
  expect(damageNotes({ ...DEFAULT_OPTIONS, criticals: true })).toEqual([]);
  expect(damageNotes({ ...DEFAULT_OPTIONS, criticalEffect: "kill" })).toEqual([]);
  expect(
    damageNotes({ ...DEFAULT_OPTIONS, hitsToHalve: 3, criticals: true, criticalEffect: "kill" }),
  ).toEqual([
    { text: "A hit costs 1 Might. 3 or more halve it, if that costs more.", rule: "H5" },
    { text: "With 2 natural 6s, the target is killed.", rule: "H6" },
  ]);
});

/** Works the sum as a reader would, from nothing but the sentence and the dice. */
function mightBySum(line: string, { attack, dice }: EventOf<"attack-resolved">): number {
  let [might, hits] = [attack.targetMight, parseInt(line)];
  for (const step of /\(([^()]+)\)\.$/.exec(line)![1]!.split("; ")) {
    const numbers = (step.match(/\d+/g) ?? []).map(Number);
    const each = Number(/× (\d+)/.exec(step)?.[1] ?? 1);
    const before = might;
    if (step.includes("kills outright")) might = 0;
    else if (step.includes("counts twice")) {
      hits += dice.filter(({ face }) => face === 6).length;
      expect(numbers).toEqual([6, hits]);
    } else if (step.includes("halve")) {
      might = Math.floor(might / 2);
      expect(numbers).toEqual([before, might]);
    } else if (step.includes("takes all")) {
      might = Math.max(0, might - hits * each);
      expect([numbers[0], numbers.at(-1), 0]).toEqual([hits, before, might]);
    } else {
      might -= hits * each;
      expect([numbers[0], numbers[1], numbers.at(-1)]).toEqual([before, hits, might]);
    }
  }
  return might;
}

describe("in games under random rules", () => {
  const matches = Array.from({ length: 30 }, (_, seed) =>
    playedOn(deployed("game", seed, rewrittenSetup(seed)), seed),
  );
  const moments = matches.flatMap((match) =>
    match.moments.map((moment) => ({ ...moment, last: stateOf(match) })),
  );
  const lines = moments.flatMap(({ entry, state, last }) =>
    entry.events.flatMap((event) => {
      const said = narrate(event, state);
      return said ? [{ event, state, last, said, line: plain(said.phrase) }] : [];
    }),
  );

  test("every event is a whole sentence, and reads the same at the end", () => {
    for (const { event, last, said, line } of lines) {
      expect(line).not.toMatch(BROKEN);
      expect(narrate(event, last)).toEqual(said);
    }
  });

  test("every sum of damage comes to the Might that is left", () => {
    const sums = lines.flatMap(({ event, state, line }) => {
      if (event.kind !== "attack-resolved") return [];
      if (!/\d\)\.$|outright\)\.$/.test(line)) {
        const authors = { ...DEFAULT_OPTIONS, criticals: event.critical };
        expect(damageOf(event.attack, event.dice, authors).mightLeft, JSON.stringify(state.options)).toBe(
          event.mightLeft,
        );
        return [];
      }
      expect(mightBySum(line, event), line).toBe(event.mightLeft);
      return line;
    });
    for (const step of ["outright", "twice", "critical halves", "hits halve", "takes all", "×"])
      expect(sums.join()).toContain(step);
  });

  test("the modifiers that are told lead from the table's number to the roll needed", () => {
    const attacks = lines.filter(({ event }) => event.kind === "attack-rolled");
    for (const { event, line } of attacks) {
      const { targetNumber, needs } = (event as EventOf<"attack-rolled">).attack;
      const sum = (line.match(/[+−]\d/g) ?? []).reduce(
        (all, each) => all + Number(each.replace("−", "-")),
        0,
      );
      expect(targetNumber - sum, line).toBe(needs);
    }
    expect(attacks.some(({ line }) => line.includes("armour −"))).toBe(true);
  });

  test("every refusal is a whole sentence", () => {
    const random = seededRandom(1);
    const codes = new Set<string>();
    for (const { state } of moments.filter((_, index) => index % 4 === 0)) {
      const attacks = state.fighters.map(({ id }) => ({ kind: "attack", target: id, dice: 1 }) as const);
      for (const command of [...candidates(state, random), ...attacks]) {
        const verdict = apply(state, command, () => 1);
        if (verdict.ok) continue;
        codes.add(verdict.refusal.code);
        const words = `${plain(explain(verdict.refusal, state).phrase)}|${briefly(verdict.refusal, state)}`;
        if (BROKEN.test(words)) expect.fail(words);
      }
    }
    expect([...codes]).toEqual(
      expect.arrayContaining(["out-of-range", "cannot-defend", "cannot-shoot", "outside-zone"]),
    );
  });

  test("advice that is certain leaves the Might that it promises", () => {
    const promises = moments.flatMap(({ state }) =>
      state.step.kind === "attack-roll"
        ? adviceFor(state)
            .filter(isCertain)
            .map((advice) => ({ advice, state }))
        : [],
    );
    expect(promises.length).toBeGreaterThan(50);
    for (const { advice, state } of promises) {
      const spent = advice.reduce((now, spend) => allowed(apply(now, spend, () => 1)).state, state);
      const { mightLeft } = allowed(apply(spent, { kind: "accept" }, () => 1))
        .events[0] as EventOf<"attack-resolved">;
      expect(plain(adviceInWords(advice, state))).toContain(
        mightLeft === 0 ? "to kill:" : `to leave it ${mightLeft} Might:`,
      );
    }
  });

  test("the story tells of each regeneration", () => {
    const mendings = lines.filter(({ event }) => event.kind === "regenerated");
    expect(mendings.length).toBeGreaterThan(0);
    for (const { event, state, line } of mendings)
      expect(mightStory([event], state).brief.map(plain)).toEqual([line]);
  });

  test("the review counts every action rolled, and the criticals as they first fell", () => {
    for (const match of matches) {
      const { options } = stateOf(match);
      const events = match.moments.flatMap(({ entry }) => entry.events);
      const { measures } = mightReview(match).luck;
      const got = (name: string) => {
        const sides = measures.find(({ measure }) => measure === name)?.sides;
        return (sides?.A?.got ?? 0) + (sides?.B?.got ?? 0);
      };
      const criticals = events.filter(
        (event) =>
          event.kind === "attack-rolled" && damageOf(event.attack, event.faces.map(rolled), options).critical,
      );
      expect(got("criticals")).toBe(criticals.length);
      expect(got("actions")).toBe(
        events.reduce((sum, event) => sum + (event.kind === "activated" ? event.actions : 0), 0),
      );
    }
  });
});
