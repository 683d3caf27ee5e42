import { readFileSync } from "node:fs";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { openMatch, stateOf } from "../../../src/base/match/match";
import { mightSchemas } from "../../../src/might/files/game";
import { openSession } from "../../../src/might/store/session";
import { whyNotPlayOn } from "../../../src/shared/replay/play-on";
import { createPlayback } from "../../../src/shared/replay/playback";
import { matchAt, roundMarks } from "../../../src/shared/session/timeline";
import { after, deployed, playedOn, readRecord } from "../../might/files/played";
import { allowed } from "../../might/rules/scenario";

const ready = deployed();
const whole = playedOn(ready, 3, 150);
const [start, end] = [ready.moments.length, whole.moments.length];

function watch() {
  const shown: [commands: number, animated: boolean][] = [];
  const playback = createPlayback(whole, {
    show: (match, animated) => shown.push([match.moments.length, animated]),
    linger: () => 100,
  });
  return { shown, playback };
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test("the record of each moment holds that moment and nothing later, whatever was undone", () => {
  expect(whole.record.entries.length).toBeGreaterThan(end);
  for (let at = 0; at <= end; at += 7) {
    const { record, moments } = matchAt(whole, at);
    expect(moments).toHaveLength(at);
    expect(openMatch(record).moments.map(({ entry }) => entry)).toEqual(moments.map(({ entry }) => entry));
  }
});

test("it opens at round 1, skips by rounds, and animates only single steps forwards", () => {
  const { shown, playback } = watch();
  const second = roundMarks(whole)[1]!.at;
  expect([second - 1, second].map((at) => stateOf(matchAt(whole, at)).round)).toEqual([1, 2]);
  playback.step(1);
  playback.skipRound(1);
  playback.step(-1);
  playback.skipRound(-1);
  playback.skipRound(-1);
  playback.step(-1);
  expect(shown).toEqual([
    [start + 1, true],
    [second, false],
    [second - 1, false],
    [start, false],
    [0, false],
  ]);
});

test("autoplay keeps its pace, stops for a move by hand and at the end, and then begins again", () => {
  const { playback } = watch();
  playback.setState({ pace: "slow" });
  playback.toggle();
  vi.advanceTimersByTime(400);
  expect(playback.getState()).toMatchObject({ at: start + 3, playing: true });
  playback.step(-1);
  vi.runAllTimers();
  expect(playback.getState()).toMatchObject({ at: start + 2, playing: false });
  playback.toggle();
  vi.runAllTimers();
  expect(playback.getState()).toMatchObject({ at: end, playing: false });
  playback.toggle();
  expect(playback.getState()).toMatchObject({ at: start, playing: true });
});

test("a secret game can be played on from only once it is over, and not from its end", () => {
  const secret = allowed(
    readRecord(mightSchemas, readFileSync(new URL("../../saves/secrets-1.json", import.meta.url))),
  );
  const last = secret.moments.length;
  const { host } = openSession(secret, () => undefined);
  expect([0, last].map((at) => whyNotPlayOn(host, secret, at)?.rule)).toEqual(["S5", "S5"]);
  const over = after(secret, { kind: "concede", side: "A" });
  expect(whyNotPlayOn(host, over, last)).toBeNull();
  expect(whyNotPlayOn(host, over, last + 1)?.phrase).toEqual([expect.stringContaining("over here")]);
});
