import { expect, test } from "vitest";
import { seededRandom } from "../../src/base/core/dice";
import { between, clamp, distance, type Point } from "../../src/base/geometry/point";
import { stateOf } from "../../src/base/match/match";
import { fitCamera, toPixels } from "../../src/board/camera";
import type { Pen } from "../../src/board/pen";
import { paintLabels } from "../../src/board/pieces/label";
import type { Mark } from "../../src/board/scene";
import { figureOf } from "../../src/grid/rules/figures";
import { aimAt as aimAtSquare } from "../../src/grid/store/aim";
import { aimMarks as squareMarks } from "../../src/grid/ui/marks/aim";
import { centreOf, RADIUS } from "../../src/grid/ui/marks/tokens";
import { radiusOf } from "../../src/might/rules/classes";
import { standing } from "../../src/might/rules/fighters";
import { aimAt } from "../../src/might/store/aim";
import { NO_SELECTION } from "../../src/might/store/session";
import { aimMarks } from "../../src/might/ui/marks/aim";
import { gridGame } from "../grid/files/played";
import { deployed, playedOn } from "../might/files/played";

/** A laptop's board, a short window's and a phone's. */
const WIDTHS = [705, 530, 390];

type Disc = readonly [at: Point, radius: number];

function along(points: readonly Point[], radius: number): Disc[] {
  return points.flatMap((to, index) =>
    Array.from({ length: 41 }, (_, step): Disc => [between(points[index - 1] ?? to, to, step / 40), radius]),
  );
}

/** Paints the labels on a pen that only notes their boxes, and lists the widths at which one hides a disc. */
function hiddenAt(marks: readonly Mark[], size: number, discs: readonly Disc[]): number[] {
  return WIDTHS.filter((width) => {
    const camera = fitCamera({ width, height: width }, size);
    const boxes: number[][] = [];
    const noted = {
      font: "",
      // Inter averages half an em a letter.
      measureText: (text: string) => ({ width: (Number(/(\d+)px/.exec(noted.font)![1]) * text.length) / 2 }),
      roundRect: (...box: number[]) => boxes.push(box),
    };
    const pen = new Proxy(noted, { get: (_, name) => Reflect.get(noted, name) ?? (() => undefined) });
    paintLabels(pen as unknown as Pen, marks, camera);
    expect(boxes).toHaveLength(1);
    const [x = 0, y = 0, across = 0, down = 0] = boxes[0]!;
    expect([clamp(x, 0, width - across), clamp(y, 0, width - down)]).toEqual([x, y]);
    return discs.some(([at, radius]) => {
      const pixel = toPixels(camera, at);
      const nearest = { x: clamp(pixel.x, x, x + across), y: clamp(pixel.y, y, y + down) };
      return distance(pixel, nearest) < radius * camera.scale - 1;
    });
  });
}

test("a move's tooltip covers neither the ghost, its route, its target nor the line to it", () => {
  const seen = { moves: 0, targets: 0 };
  for (let seed = 1; seed <= 60; seed++) {
    const state = stateOf(playedOn(deployed("tips", seed), seed, 20 + 2 * seed));
    const random = seededRandom(seed);
    for (let tried = 0; tried < 30; tried++) {
      const aim = aimAt(state, NO_SELECTION, { x: 24 * random(), y: 24 * random() }, null);
      if (aim.kind !== "move") continue;
      const { path, turn } = aim.route.move;
      const target = standing(state).find(({ id }) => id === aim.attacks[0]?.target);
      const discs = along(path, radiusOf(turn.fighter));
      if (target) discs.push([target.at, radiusOf(target)], ...along([turn.fighter.at, target.at], 0.2));
      expect(hiddenAt(aimMarks(state, NO_SELECTION, aim), 24, discs), `seed ${seed}`).toEqual([]);
      seen.moves++;
      if (target) seen.targets++;
    }
  }
  expect(seen.moves).toBeGreaterThan(500);
  expect(seen.targets).toBeGreaterThan(30);
});

test("nor does it on the grid", () => {
  const seen = { moves: 0, targets: 0 };
  for (let seed = 1; seed <= 40; seed++) {
    const state = stateOf(
      gridGame(seed, (match) => match.moments.length > 2 * seed && stateOf(match).step.kind === "act"),
    );
    const { size } = state.map;
    for (let index = 0; index < size * size; index++) {
      const aim = aimAtSquare(state, null, { x: index % size, y: Math.floor(index / size) });
      if (aim.kind !== "move") continue;
      const { id, at } = aim.move.turn.figure;
      const discs = along([figureOf(state, id).at!, ...aim.move.path].map(centreOf), RADIUS);
      const [attack] = aim.attacks;
      if (attack) discs.push(...along([at, figureOf(state, attack.target).at!].map(centreOf), RADIUS));
      expect(hiddenAt(squareMarks(state, null, aim), size, discs), `seed ${seed}`).toEqual([]);
      seen.moves++;
      if (attack) seen.targets++;
    }
  }
  expect(seen.moves).toBeGreaterThan(300);
  expect(seen.targets).toBeGreaterThan(30);
});
