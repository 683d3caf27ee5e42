import type { GameTypes } from "../../../base/core/game";
import { distance, type Point } from "../../../base/geometry/point";
import type { Circle } from "../../../base/geometry/shape";
import type { Play, Verdict } from "../../../base/review/analysis";
import type { LabelLine, Mark, Sweep, Token } from "../../../board/scene";
import { arrow, type Base } from "../../table/marks/arrows";

/** How one game's position lies on the board. */
export interface Sketcher<G extends GameTypes> {
  /** Those on the board. */
  readonly bases: readonly (Base & { readonly id: string })[];
  /** A unit as it would stand at one of the game's own places. */
  readonly tokenAt: (unit: string, place: Point) => Pick<Token, "at" | "radius" | "icon">;
  /** The area that a command chooses, such as an edge's zone. */
  readonly areaOf?: (command: G["command"]) => readonly Point[] | null;
}

const LOOKS = {
  played: { text: "Played", tone: "bad", dashed: true, gap: 0.15, corner: -1 },
  better: { text: "Better", tone: "good", dashed: false, gap: 0.32, corner: 1 },
} as const;

/** Inches. */
const SHRINE_RING = 1;

function middleOf(corners: readonly Point[]): Point {
  const mean = (axis: "x" | "y"): number => corners.reduce((sum, at) => sum + at[axis], 0) / corners.length;
  return { x: mean("x"), y: mean("y") };
}

interface Drawn {
  readonly marks: readonly Mark[];
  /** Its name, and what the name stands by. */
  readonly name: LabelLine;
  readonly by: Base | undefined;
}

/** Of a base's radius: how far it gives way to another in the same place, and how much of it is left. */
const SHARED = { shift: 0.52, size: 0.72 };

/** Two line-ups take many of the same places, so there each keeps to its own corner. */
function sharing<B extends Base>(base: B, others: readonly Base[], corner: number): B {
  const { at, radius } = base;
  if (others.every((other) => distance(other.at, at) >= radius)) return base;
  const shift = corner * SHARED.shift * radius;
  return { ...base, at: { x: at.x + shift, y: at.y + shift }, radius: SHARED.size * radius };
}

function drawn<G extends GameTypes>(
  { bases, tokenAt, areaOf }: Sketcher<G>,
  { commands, unit, paths, target, placed }: Play<G>,
  other: Play<G> | null,
  { text, tone, dashed, gap, corner }: (typeof LOOKS)[keyof typeof LOOKS],
): Drawn {
  const marks: Mark[] = [];
  const ring = ({ at, radius }: Base): Mark => ({ kind: "ring", at, radius: radius + gap, tone, dashed });
  const start = bases.find(({ id }) => id === unit);
  /** Where the play comes to rest, which is where its name goes. */
  let end: Base | undefined = start;
  if (start) marks.push(ring(start));
  for (const path of paths) {
    if (!start || !end) break;
    const tokens = path.slice(1).map((place) => tokenAt(start.id, place));
    const last = tokens.pop();
    if (!last) continue;
    const via = tokens.map(({ at }) => at);
    marks.push(arrow(end, via, last, { tone, dashed, weight: 1 }), { kind: "footprint", ...last, tone });
    end = last;
  }
  const victim = bases.find(({ id }) => id === target);
  if (victim && end) marks.push(arrow(end, [], victim, { tone, dashed, weight: 1 }), ring(victim));
  const taken = (other?.placed ?? []).flatMap(({ unit: id, at }) => (id === null ? [] : tokenAt(id, at)));
  for (const { unit: id, at } of placed) {
    end = id === null ? { at, radius: SHRINE_RING } : sharing(tokenAt(id, at), taken, corner);
    marks.push({ kind: "footprint", ...end, tone });
  }
  for (const corners of commands.map((command) => areaOf?.(command))) {
    if (!corners) continue;
    end = { at: middleOf(corners), radius: 0 };
    marks.push({ kind: "band", outlines: [corners], tone });
  }
  return { marks, name: { text, tone, strong: true }, by: paths.length === 0 ? (victim ?? end) : end };
}

/** Inches. */
const ARROW_ROOM = 0.2;

function roomOf(mark: Mark): Sweep[] {
  if (mark.kind === "arrow") return [{ points: mark.points, radius: ARROW_ROOM }];
  return mark.kind === "footprint" ? [{ points: [mark.at], radius: mark.radius }] : [];
}

/** The move that was made, and the better one if it is to be shown. */
export function mistakeMarks<G extends GameTypes>(
  sketcher: Sketcher<G>,
  { played, better }: Pick<Verdict<G>, "played" | "better">,
): Mark[] {
  const plays = [
    drawn(sketcher, played, better, LOOKS.played),
    ...(better ? [drawn(sketcher, better, played, LOOKS.better)] : []),
  ];
  const marks = plays.flatMap((play) => play.marks);
  const clearOf = [
    ...marks.flatMap(roomOf),
    ...sketcher.bases.map(({ at, radius }) => ({ points: [at], radius: radius * 1.5 })),
  ];
  const names = plays.flatMap(({ name, by }): Mark[] => {
    const awayFrom = plays.flatMap((other) => (other.by && other.name !== name ? other.by.at : []));
    return by
      ? [
          {
            kind: "label",
            small: true,
            at: by.at,
            clearance: by.radius * 1.6,
            lines: [name],
            awayFrom,
            clearOf,
          },
        ]
      : [];
  });
  return [...marks, ...names];
}

/** Inches round each mark, for what a move was made to reach or avoid. */
const SURROUNDINGS = 3.5;

export function surroundingsOf(marks: readonly Mark[]): Circle[] {
  if (marks.some(({ kind }) => kind === "band")) return [];
  return marks.flatMap((mark) => ("at" in mark ? { centre: mark.at, radius: SURROUNDINGS } : []));
}
