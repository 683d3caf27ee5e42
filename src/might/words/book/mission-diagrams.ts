import type { Diagram } from "../../../base/words/book/diagram";
import { DEFAULT_OPTIONS } from "../../rules/options";
import { base, box, disc, label, ruler, WIDTH } from "./drawing";

const REACH = DEFAULT_OPTIONS.shrineReach;
const MARKER = { x: 5.2, y: 3.4 };

export const CONTROL: Diagram = {
  width: WIDTH,
  height: 6.8,
  caption: `Might 5 and 6 together outweigh Might 9, so their side controls the marker. Might 20 is more than ${REACH}″ away, and doesn't count.`,
  marks: [
    { kind: "area", paint: "board", shape: { centre: MARKER, radius: REACH } },
    ruler(MARKER, { x: MARKER.x, y: MARKER.y - REACH }),
    label(MARKER.x + 0.5, 1.6, `${REACH}″`),
    { kind: "shrine", at: MARKER },
    base("A", disc(2.1, 2.6)),
    label(1.1, 2.6, "5"),
    base("A", disc(4.3, 5)),
    label(3.3, 4.8, "6"),
    base("B", disc(7, 4.2)),
    label(6.2, 4.8, "9"),
    base("B", disc(10, 2.4)),
    label(10, 3.5, "20"),
  ],
};

export const WHOLLY_WITHIN: Diagram = {
  width: WIDTH,
  height: 4.4,
  caption: "A base that lies across the line is not wholly within the zone.",
  marks: [
    box("A", { left: 0.4, top: 1.6, right: WIDTH - 0.4, bottom: 4 }),
    base("A", disc(3.2, 2.2)),
    label(3.2, 3.3, "Wholly within"),
    base("A", disc(8.8, 1.8)),
    label(8.8, 0.7, "Only partly"),
  ],
};
