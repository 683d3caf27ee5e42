import { expect, test, vi } from "vitest";
import { analyse } from "../../../src/base/review/analyse";
import { GRID_SETUP } from "../../../src/grid/content/setup";
import { gridCoach } from "../../../src/grid/review/coach";
import type { Grid } from "../../../src/grid/rules/game";
import { answerer, type Request } from "../../../src/shared/replay/coach/answer";
import { createReviewer } from "../../../src/shared/replay/coach/reviewer";
import { nearestStop, stopBeside, stretchBehind } from "../../../src/shared/replay/graph/stretches";
import { gridGame } from "../../base/review/games";

const match = gridGame(1, { ...GRID_SETUP, options: { ...GRID_SETUP.options, turnLimit: 1 } });
const whole = analyse(gridCoach, match);

/** The real worker's code on this thread. It throws at its `failAt`th request. */
function workerFailingAt(failAt = Infinity) {
  const answer = answerer(gridCoach);
  let asked = 0;
  const worker = {
    onmessage: null as ((event: unknown) => void) | null,
    onerror: null as ((event: unknown) => void) | null,
    terminate: vi.fn(),
    postMessage(request: Request<Grid>) {
      setTimeout(() => {
        if (++asked === failAt) worker.onerror?.({ message: "no chalk", preventDefault: vi.fn() });
        else worker.onmessage?.({ data: structuredClone(answer(structuredClone(request))) });
      });
    },
  };
  return worker as unknown as Worker;
}

test("the graph comes first, and the review fills in to what the coach finds in one go", async () => {
  const onWhole = vi.fn();
  const reviewer = createReviewer(() => workerFailingAt(), match, onWhole);
  const swings: (number | undefined)[] = [];
  reviewer.subscribe(({ analysis }) => analysis && swings.push(analysis.swings.length));
  reviewer.start();
  expect(await reviewer.settled()).toEqual({ analysis: whole, fault: null });
  expect(swings[0]).toBe(0);
  await vi.waitFor(() => expect(onWhole.mock.calls).toEqual([[whole]]));
});

test("a fault keeps the graph, and a new start clears it", async () => {
  const workers = [workerFailingAt(2), workerFailingAt()];
  const reviewer = createReviewer(() => workers.shift()!, match, vi.fn());
  reviewer.start();
  expect(await reviewer.settled()).toMatchObject({
    analysis: { stops: whole.stops, account: null },
    fault: "no chalk",
  });
  reviewer.start();
  expect(await reviewer.settled()).toEqual({ analysis: whole, fault: null });
});

test("a place in the replay finds its stretch and the stops round it", () => {
  const stops = [0, 4, 10].map((at) => ({ ...whole.stops[0]!, at }));
  expect([0, 1, 4, 5, 10].map((at) => stretchBehind(stops, at))).toEqual([-1, 0, 0, 1, 1]);
  expect([-3, 2.1, 6.9, 40].map((at) => nearestStop(stops, at))).toEqual([0, 4, 4, 10]);
  expect(nearestStop([], 6.6)).toBe(7);
  expect([0, 4, 5, 10].map((at) => stopBeside(stops, at, 1))).toEqual([4, 10, 10, 10]);
  expect([0, 4, 5, 10].map((at) => stopBeside(stops, at, -1))).toEqual([0, 0, 4, 4]);
});
