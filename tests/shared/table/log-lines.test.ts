import { describe, expect, test } from "vitest";
import { play, signed, startMatch, stateOf } from "../../../src/base/match/match";
import { plain } from "../../../src/base/words/phrase";
import { gridComputer } from "../../../src/grid/bots/bots";
import { GRID_SETUP } from "../../../src/grid/content/setup";
import { narrator as gridNarrator } from "../../../src/grid/ui/table/narrator";
import { mightComputer } from "../../../src/might/bots/bots";
import { QUICK_SETUP } from "../../../src/might/content/setup";
import { narrator as mightNarrator } from "../../../src/might/ui/table/narrator";
import { allowed } from "../../../src/shared/session/new-game";
import { decide } from "../../../src/shared/session/question";
import { logText } from "../../../src/shared/table/log-lines";

/** Veteran against itself, with the set-up marked as a Quick game's is. */
function playOut({ game }, computer, setup) {
  let match = allowed(startMatch(game, setup, { id: "log", seed: 3 }));
  for (let seed = 0; game.pending(stateOf(match)).kind !== "over"; seed++) {
    const view = stateOf(match);
    const { side } = game.pending(view);
    const { commands, why, routine } = side
      ? decide(computer, { level: "veteran", side, view, seed })
      : { commands: [{ kind: "roll-off" }] };
    for (const [index, command] of commands.entries()) {
      match = allowed(play(game, match, command, view.round === 0));
      if (view.round > 0 && index === 0 && why && !routine) match = signed(match, { computer: side, why });
    }
  }
  return match;
}

const texts = (sayings) => sayings.map(({ phrase }) => plain(phrase));

describe.each([
  ["might", mightNarrator, mightComputer, QUICK_SETUP, "mightLeft"],
  ["grid", gridNarrator, gridComputer, GRID_SETUP, "lifeLeft"],
])("the log of a whole %s game", (_, narrator, computer, setup, left) => {
  const match = playOut(narrator, computer, setup);
  const view = stateOf(match);
  const events = match.moments.flatMap(({ entry }) => entry.events);
  const { lines, sentences } = logText(narrator, match.record, view, false);
  const activations = lines.filter(({ detail }) => texts(detail).some((text) => / activates/.test(text)));

  test("has a line for each activation, which holds all its moves and attacks", () => {
    expect(activations).toHaveLength(events.filter(({ kind }) => kind === "activated").length);
    const others = lines.filter((line) => !activations.includes(line));
    expect(texts(others).join()).not.toMatch(/moves|hits?\b|attacks|Plan:/);
  });

  test("marks each kill, and names the slain", () => {
    const kills = lines.filter(({ look }) => look === "kill");
    expect(kills.length).toBeGreaterThan(0);
    expect(
      texts(kills)
        .join()
        .match(/ (kills|slays) \w/g),
    ).toHaveLength(events.filter((event) => event[left] === 0).length);
  });

  test("shows every sentence that it speaks", () => {
    const shown = lines.flatMap((line) => (line.detail.length > 0 ? line.detail : [line]));
    expect(texts(shown).sort()).toEqual(texts(sentences).sort());
  });

  test("leaves out a set-up that nobody played, unless it is to be whole", () => {
    expect(texts(sentences)[0]).toMatch(/^(Round|Turn) 1/);
    expect(texts(logText(narrator, match.record, view, true).lines).join()).toContain(
      "Deployment is complete",
    );
    const entries = match.record.entries.map(({ automatic: _, ...entry }) => entry);
    const played = logText(narrator, { ...match.record, entries }, view, false);
    expect(texts(played.lines).join()).toContain("Deployment is complete");
  });

  test("still shows a reason that an older release stored", () => {
    const at = match.record.entries.findIndex(({ why }) => why);
    const entries = match.record.entries.slice(0, at + 1);
    entries[at] = { ...entries[at], why: ["shifts its ground"] };
    const { lines } = logText(narrator, { ...match.record, entries }, view, false);
    expect(texts(lines.at(-1).detail).join()).toMatch(/Plan: .* shifts its ground\./);
  });
});
