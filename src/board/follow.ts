import { between, clamp, type Point } from "../base/geometry/point";
import type { Circle } from "../base/geometry/shape";
import { FRAME, toPixels, type Camera } from "./camera";
import type { Effect, Token } from "./scene";
import { FITTED, zoomedCamera, type Zoom } from "./zoom";

/** In pixels to the inch: a base is then as wide as a fingertip, and closer would only hide its neighbours. */
const CLOSEST = 38;
/** A smaller gain is not worth a moving board. */
const LEAST_FACTOR = 1.2;
/** Inches left clear round a subject. */
const MARGIN = 1;

/** The closest view that holds all of the subject that is on the board. */
export function framing(fitted: Camera, size: number, subject: readonly Circle[]): Zoom {
  if (subject.length === 0) return FITTED;
  function along(axis: keyof Point, pixels: number): { middle: number; scale: number } {
    const low = clamp(
      Math.min(...subject.map(({ centre, radius }) => centre[axis] - radius)) - MARGIN,
      0,
      size,
    );
    const high = clamp(
      Math.max(...subject.map(({ centre, radius }) => centre[axis] + radius)) + MARGIN,
      0,
      size,
    );
    return { middle: (low + high) / 2, scale: (pixels - 2 * FRAME) / (high - low) };
  }
  const [x, y] = [along("x", fitted.viewport.width), along("y", fitted.viewport.height)];
  const factor = Math.min(x.scale, y.scale, CLOSEST) / fitted.scale;
  return factor < LEAST_FACTOR ? FITTED : { factor, centre: { x: x.middle, y: y.middle } };
}

function placesOf(effect: Effect, tokens: readonly Token[]): readonly Point[] {
  if ("path" in effect) return effect.path;
  if ("from" in effect && "to" in effect) return [effect.from, effect.to];
  if ("at" in effect) return [effect.at];
  if (!("token" in effect)) return [];
  const { token } = effect;
  return typeof token === "string" ? tokens.filter(({ id }) => id === token).map(({ at }) => at) : [token.at];
}

/** The view in which to watch these effects: the present one, unless it would miss any of them. */
export function watching(
  fitted: Camera,
  size: number,
  zoom: Zoom,
  effects: readonly Effect[],
  tokens: readonly Token[],
): Zoom {
  const places = effects.flatMap((effect) => placesOf(effect, tokens));
  const camera = zoomedCamera(fitted, size, zoom);
  const { width, height } = fitted.viewport;
  const seen = places
    .map((place) => toPixels(camera, place))
    .every(({ x, y }) => Math.min(x, y, width - x, height - y) >= FRAME);
  return seen
    ? zoom
    : framing(
        fitted,
        size,
        places.map((centre) => ({ centre, radius: 1 })),
      );
}

/** A share of the way from one view to another. */
export function partWay(size: number, from: Zoom, to: Zoom, share: number): Zoom {
  if (share >= 1) return to;
  const centreOf = ({ factor, centre }: Zoom): Point =>
    factor === 1 ? { x: size / 2, y: size / 2 } : centre;
  return {
    factor: 1 / ((1 - share) / from.factor + share / to.factor),
    centre: between(centreOf(from), centreOf(to), share),
  };
}
