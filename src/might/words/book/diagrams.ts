import { must } from "../../../base/core/result";
import { fanTo, rimAt } from "../../../base/geometry/fan";
import type { Point } from "../../../base/geometry/point";
import type { Circle } from "../../../base/geometry/shape";
import type { Diagram, Mark } from "../../../base/words/book/diagram";
import { count } from "../../../base/words/numbers";
import { BOARD_SIZE } from "../../rules/board";
import { LARGE_BASE, profileOf } from "../../rules/classes";
import type { Options } from "../../rules/options";
import { profileName } from "../classes";
import { holders } from "./clauses";
import { base, box, disc, gap, label, ruler, WIDTH } from "./drawing";

function sightLines(viewer: Circle, target: Circle): Mark {
  const fan = fanTo(viewer.centre, target);
  const corners = [viewer.centre, rimAt(fan, -fan.spread), rimAt(fan, fan.spread)];
  return { kind: "area", paint: "sight", shape: { corners } };
}

export function measuringDiagram(): Diagram {
  const [large, small, shrine] = [disc(1.5, 1.4, LARGE_BASE), disc(6.75, 1.4), disc(10.25, 1.4, 0)];
  return {
    width: WIDTH,
    height: 3.3,
    caption: "Measure from base edge to base edge, and from base edge to the middle of a shrine.",
    marks: [
      base("A", large),
      base("B", small),
      { kind: "shrine", at: shrine.centre },
      ...gap(large, small),
      ...gap(small, shrine),
      label(1.5, 2.7, `${LARGE_BASE * 2}″ base`),
      label(10.25, 2.7, "Shrine"),
    ],
  };
}

/** The whole board has to fit, so this one alone is drawn smaller than life. */
export function deploymentDiagram(options: Options): Diagram {
  const [left, top, size] = [2.4, 0.4, 7.2];
  const [right, bottom, scale] = [left + size, top + size, size / BOARD_SIZE];
  const depth = options.deployDepth * scale;
  return {
    width: WIDTH,
    height: 8,
    caption: `The two strips lie along opposite edges, each ${options.deployDepth}″ deep. Shrine 1 is at the centre.`,
    marks: [
      box("board", { left, top, right, bottom }),
      box("B", { left, top, right, bottom: top + depth }),
      box("A", { left, top: bottom - depth, right, bottom }),
      label(WIDTH / 2, top + depth / 2, "The opposite edge"),
      label(WIDTH / 2, bottom - depth / 2, "The edge picked"),
      { kind: "shrine", at: { x: WIDTH / 2, y: top + size / 2 } },
      ruler({ x: right + 0.45, y: top }, { x: right + 0.45, y: top + depth }),
      label(right + 1.15, top + depth / 2, `${options.deployDepth}″`),
      ruler({ x: right + 0.45, y: bottom - depth }, { x: right + 0.45, y: bottom }),
      label(right + 1.15, bottom - depth / 2, `${options.deployDepth}″`),
      ruler({ x: left - 0.45, y: top }, { x: left - 0.45, y: bottom }),
      label(left - 1.3, top + size / 2, `${BOARD_SIZE}″`),
    ],
  };
}

export function roughGroundDiagram(options: Options): Diagram {
  const walker = must(profileOf(options, "soldier"), "soldier");
  const along = (x: number): Point => ({ x, y: 2 });
  return {
    width: WIDTH,
    height: 4,
    caption: `An 8″ move with 2″ of it in a marsh costs 10″: ${count(Math.ceil(10 / walker.speed), "action")} for a ${profileName(walker)}.`,
    marks: [
      box("rough", { left: 5, top: 1, right: 7, bottom: 3 }),
      label(6, 0.55, "Marsh"),
      { kind: "area", paint: "A", shape: disc(2, 2) },
      base("A", disc(10, 2)),
      ruler(along(2), along(5)),
      ruler(along(5), along(7)),
      ruler(along(7), along(10)),
      label(3.7, 1.5, "3″"),
      label(6, 1.5, "2″"),
      label(8.3, 1.5, "3″"),
      label(3.5, 3.5, "costs 3″"),
      label(6, 3.5, "costs 4″"),
      label(8.5, 3.5, "costs 3″"),
    ],
  };
}

/** One viewer, and each target with the verdict on it. */
function view(viewer: Circle, targets: readonly (readonly [Circle, string])[]): Mark[] {
  return [
    ...targets.flatMap(([target, verdict]) => [
      sightLines(viewer, target),
      base("B", target),
      label(target.centre.x + 1.75, target.centre.y, verdict),
    ]),
    base("A", viewer),
  ];
}

export function sightDiagram(): Diagram {
  return {
    width: WIDTH,
    height: 6,
    caption: "A building cuts every line to the hidden fighter, and only some to the one in cover.",
    marks: [
      ...view(disc(1.2, 3), [
        [disc(8.6, 1), "Clear"],
        [disc(8.6, 3), "Cover"],
        [disc(8.6, 5), "Hidden"],
      ]),
      box("solid", { left: 4.6, top: 3, right: 6.6, bottom: 5.3 }),
    ],
  };
}

export function coverDiagram(): Diagram {
  return {
    width: WIDTH,
    height: 6.6,
    caption:
      "A wood or a third fighter in the way gives cover. The low wall that the attacker touches does not.",
    marks: [
      { kind: "area", paint: "cover", shape: disc(6.2, 1.5, 1.1) },
      box("cover", { left: 1.7, top: 2.1, right: 2.1, bottom: 4.7 }),
      ...view(disc(1.2, 3.4), [
        [disc(8.6, 1.1), "Cover"],
        [disc(8.6, 3.4), "Clear"],
        [disc(8.6, 5.7), "Cover"],
      ]),
      base("A", disc(6, 5.2)),
    ],
  };
}

export function closestDiagram(options: Options): Diagram {
  const [viewer, hidden, target, further] = [disc(4.5, 3), disc(1.4, 3), disc(8.5, 1.4), disc(10.3, 4.4)];
  return {
    width: WIDTH,
    height: 6,
    caption: `The closest enemy is hidden, so the next closest is the target. Only ${holders("anyTarget", options)} could pick the third.`,
    marks: [
      box("solid", { left: 2.6, top: 1.6, right: 3.2, bottom: 4.4 }),
      { kind: "dashes", from: viewer.centre, to: hidden.centre },
      base("A", viewer),
      ...[hidden, target, further].map((enemy) => base("B", enemy)),
      ...gap(viewer, target, 0.6),
      ...gap(viewer, further, -0.65),
      label(1.4, 4, "Hidden"),
      label(10.2, 1.4, "Target"),
      label(10.3, 5.4, "Further"),
    ],
  };
}
