import { clamp, distance, type Point } from "../../base/geometry/point";
import type { Mark, Token } from "../../board/scene";

/** Where the keyboard's cursor rests, and the token that Enter would click there. */
export interface Stop {
  readonly at: Point;
  readonly token: string | null;
}

/** What a game tells the cursor about the current position. */
export interface KeyboardStops {
  /** Where it goes when the game changes. Null if the board has no part in the next choice. */
  readonly home: () => Stop | null;
  /** For each key, the places that it steps through, and what to say if there are none. */
  readonly tours: Readonly<Record<string, { readonly stops: () => readonly Stop[]; readonly none: string }>>;
  /** What is there, for those who can't see it. */
  readonly describe: (stop: Stop) => string;
  /** In inches: an arrow's step, and its step with Shift. */
  readonly strides: readonly [number, number];
}

export const ARROWS: Readonly<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** The active token is looked through, or it could never be moved by less than its radius. */
export function stepped(
  from: Point,
  way: Point,
  stride: number,
  size: number,
  tokens: readonly Token[],
  squares = false,
): Stop {
  const kept = (n: number): number => (squares ? clamp(Math.floor(n), 0, size - 1) + 0.5 : clamp(n, 0, size));
  const at = { x: kept(from.x + way.x * stride), y: kept(from.y + way.y * stride) };
  const under = tokens.find((token) => token.status !== "active" && distance(token.at, at) <= token.radius);
  return { at, token: under?.id ?? null };
}

/** The stop after the one that the cursor is on, or else the first. */
export function nextStop(stops: readonly Stop[], from: Stop | null, backwards: boolean): Stop | undefined {
  const tour = backwards ? stops.toReversed() : stops;
  const index = tour.findIndex(({ at, token }) => token === from?.token && distance(at, from.at) === 0);
  return tour[(index + 1) % tour.length];
}

/** Four corners, which leave whatever is under the cursor in view. */
export function cursorMarks({ at, token }: Stop, tokens: readonly Token[], squares = false): Mark[] {
  const [arm, corridor] = squares ? [0.22, 0.1] : [0.35, 0.2];
  const out = squares ? 0.5 : (tokens.find(({ id }) => id === token)?.radius ?? 0.5) + 0.25;
  return [-1, 1].flatMap((dx) =>
    [-1, 1].map((dy): Mark => {
      const corner = { x: at.x + dx * out, y: at.y + dy * out };
      const points = [{ ...corner, x: corner.x - dx * arm }, corner, { ...corner, y: corner.y - dy * arm }];
      return { kind: "line", points, tone: "warn", corridor };
    }),
  );
}

export function labelsInWords(marks: readonly Mark[]): string[] {
  return marks.flatMap((mark) =>
    mark.kind === "label" && !mark.small ? mark.lines.map(({ text }) => text) : [],
  );
}
