import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { stateOf } from "../../../src/base/match/match";
import { grid } from "../../../src/grid/rules/game";
import { cuesFrom as gridCues } from "../../../src/grid/ui/cues";
import { might } from "../../../src/might/rules/game";
import { cuesFrom as mightCues } from "../../../src/might/ui/cues";
import { matchAt } from "../../../src/shared/session/timeline";
import { createDriver } from "../../../src/shared/session/driver";
import { createMatchStore } from "../../../src/shared/session/match-store";
import { TUMBLE } from "../../../src/shared/table/motion/cue";
import { createPerformer } from "../../../src/shared/table/motion/performer";
import { stagesOf } from "../../../src/shared/table/motion/stages";
import { deployed, playedOn } from "../../might/files/played";
import { gridGame } from "../../grid/files/played";

vi.mock("../../../src/shared/table/motion/speaker", () => ({ hush: vi.fn(), playSound: vi.fn() }));
beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const GAMES = [
  {
    name: "Might & Fate",
    game: might,
    direct: mightCues,
    whole: playedOn(deployed("game", 1), 1),
    blow: "attack-resolved",
  },
  {
    name: "the grid",
    game: grid,
    direct: gridCues,
    whole: gridGame(1, ({ moments }) => moments.length >= 400),
    blow: "attacked",
  },
];

describe.each(GAMES)("$name", ({ game, direct, whole, blow }) => {
  const moments = whole.moments;
  /** For each attack, the commands played before its last dice and up to its blow. */
  const attacks = moments
    .flatMap(({ entry }, index) =>
      entry.events.some(({ kind }) => kind === blow)
        ? [
            {
              from: moments.findLastIndex((each, at) => at <= index && each.entry.faces.length > 0),
              to: index + 1,
            },
          ]
        : [],
    )
    .filter(({ from, to }) => to - from <= 2);

  function played(from: number, to: number, speed: "normal" | "off" = "normal") {
    const store = createMatchStore({ game, automatic: () => null, save: () => {} }, matchAt(whole, from));
    const performer = createPerformer(store, direct, () => speed);
    performer.follow();
    const seen = [];
    store.shown.subscribe((shown) => seen.push(shown));
    const before = store.getState();
    const match = matchAt(whole, to);
    store.setState({ match, view: game.view(stateOf(match), "spectator") });
    return { store, performer, seen, before, after: store.getState() };
  }

  test("no roll shows anything of its outcome until its dice have landed", () => {
    const rolls = moments.flatMap(({ entry }, index) => (entry.faces.length > 0 ? [index] : []));
    expect(rolls.length).toBeGreaterThan(10);
    for (const from of rolls) {
      const { store, before, after } = played(from, from + 1);
      vi.advanceTimersByTime(TUMBLE - 1);
      const { match, view, scored, tumbling } = store.shown.getState();
      expect([match === before.match, view === before.view, scored === before.view]).toEqual([
        true,
        true,
        true,
      ]);
      expect(tumbling).toHaveLength(moments[from].entry.faces.length);
      vi.runAllTimers();
      expect(store.shown.getState().view).toBe(after.view);
    }
  });

  test("an attack shows its dice, then its blow, then the score, and takes at most 1.2 s", () => {
    expect(attacks.length).toBeGreaterThan(3);
    for (const { from, to } of attacks) {
      const { seen, before, after } = played(from, to);
      vi.runAllTimers();
      expect(
        seen.map(({ tumbling, view, scored }) =>
          tumbling.length > 0
            ? "rolling"
            : view === before.view
              ? "landed"
              : scored === after.view
                ? "scored"
                : "struck",
        ),
      ).toEqual(["rolling", "landed", "struck", "scored"]);
      expect(stagesOf(direct(after.match, from), from).at(-1)!.delay).toBeLessThanOrEqual(1200);
    }
  });

  test("what follows a blow is shown no sooner than its score", () => {
    for (const { from, to } of attacks.filter(({ to }) => to < moments.length))
      for (const { shown, scored } of stagesOf(direct(matchAt(whole, to + 1), from), from))
        expect(shown <= to || scored >= to).toBe(true);
  });

  test("a skip takes a round's banner away", () => {
    const last = moments.findLastIndex(({ entry }) =>
      entry.events.some(({ kind }) => kind === "round-began"),
    );
    const { performer } = played(last, last + 1);
    const banners = () => performer.effects.getState().filter(({ kind }) => kind === "banner");
    expect(banners()).toHaveLength(1);
    performer.skip();
    expect(banners()).toEqual([]);
  });

  test("Off is instant, and a skip or an undo catches up for good", () => {
    const { from, to } = attacks[0]!;
    expect(played(from, to, "off").seen.map(({ behind }) => behind)).toEqual([false]);
    for (const how of ["skip", "undo"]) {
      const { store, performer, seen } = played(from, to);
      if (how === "skip") performer.skip();
      else store.undo();
      vi.runAllTimers();
      expect(seen.map(({ behind }) => behind)).toEqual([true, false]);
      expect(seen[1].match).toBe(store.getState().match);
    }
  });

  test("the computer waits for what is being shown", async () => {
    const { from, to } = attacks[0]!;
    const { store } = played(from, from);
    store.seat({ A: "novice", B: "novice" });
    const think = async () => ({ commands: moments.slice(from, to + 1).map(({ entry }) => entry.command) });
    const send = store.send;
    const sent: boolean[] = [];
    store.send = (...given) => (sent.push(store.shown.getState().behind), send(...given));
    const stop = createDriver(store, { think, pace: () => 0 }).follow();
    while (sent.length <= to - from) await vi.advanceTimersToNextTimerAsync();
    stop();
    expect(sent).not.toContain(true);
  });
});
