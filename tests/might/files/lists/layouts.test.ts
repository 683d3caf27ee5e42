import fc from "fast-check";
import { expect, test } from "vitest";
import type { Entry } from "../../../../src/might/files/lists/entry";
import { draftWarband } from "../../../../src/might/files/lists/read";
import { CLASS_NAMES } from "../../../../src/might/rules/classes";
import { posted, type Group } from "./layouts";

const TROOPS = [
  "Fen Spear",
  "Bog Hound",
  "Mud Slinger",
  "Reed Stalker",
  "Ganger",
  "Pit Guard",
  "Thorn Bow",
  "Rat",
];
const HEROES = [
  "Old Mossback",
  "Seven Fingers Odo",
  "Wick the Beast",
  "Two-Toes",
  "Zoë",
  "Sgt. Stone",
  "T-800",
  "One Eye",
];

const rows = fc.uniqueArray(
  fc.record({
    at: fc.nat(7),
    count: fc.constantFrom(1, 1, 1, 2, 3, 4, 5),
    class: fc.constantFrom(...CLASS_NAMES),
    might: fc.integer({ min: 3, max: 18 }),
  }),
  { minLength: 2, maxLength: 6, selector: ({ at }) => at },
);

const told = (entries: readonly (Entry | Group)[]) =>
  entries.map(
    ({ count, name, class: className, might }) => `${count} ${name} ${className?.toLowerCase()} ${might}`,
  );
// A name may keep the plural that it was posted in.
const same = (got: string[], want: string[]) =>
  got.length === want.length &&
  got.every((each, at) => each.replace(/s(?= \w+ \d+$)/, "") === want[at]?.replace(/s(?= \w+ \d+$)/, ""));

test("a warband in any mixture of layouts comes back whole, or with a doubt on each line that does not", async () => {
  const choices = fc.array(fc.nat(839), { minLength: 20, maxLength: 20 });
  const cases = fc.sample(fc.tuple(fc.noBias(rows), fc.noBias(choices)), { seed: 1, numRuns: 1500 });
  const silent: string[] = [];
  let clean = 0;
  for (const [drawn, picks] of cases) {
    const groups = drawn.map((row) => ({
      ...row,
      name: (row.count > 1 ? TROOPS : HEROES)[row.at],
      class: row.class[0].toUpperCase() + row.class.slice(1),
    }));
    while (groups.length > 2 && groups.reduce((sum, { count, might }) => sum + count * might, 0) > 100)
      groups.pop();
    const text = posted(groups, (options) => options[(picks.pop() ?? 0) % options.length]);
    const draft = await draftWarband(text);
    if (!draft.ok) throw new Error(text);
    const lines = draft.value.lines.filter(({ entries, doubts }) => entries.length + doubts.length > 0);
    const wanted = told(groups);
    // How many of the groups the lines so far can account for, taking at most one of each line's doubts.
    let reached = [0];
    for (const line of lines)
      reached = [
        ...new Set(
          reached.flatMap((from) =>
            [line, ...line.doubts]
              .filter(({ entries }) => same(told(entries), wanted.slice(from, from + entries.length)))
              .map(({ entries }) => from + entries.length),
          ),
        ),
      ];
    if (!reached.includes(wanted.length))
      silent.push(
        `${text}\n→ ${told(lines.flatMap(({ entries }) => entries)).join("; ")}\n≠ ${wanted.join("; ")}`,
      );
    else if (lines.every(({ doubts }) => doubts.length === 0)) clean += 1;
  }
  expect(silent.slice(0, 3)).toEqual([]);
  expect(clean).toBeGreaterThan(cases.length * 0.7);
});
