import { distance, towards, type Point } from "../../base/geometry/point";
import { shifted } from "../pen";
import type { Effect, Mark, Token } from "../scene";
import { easeInOut, easeOut, progressOf, swell, unfinished } from "./progress";

/** How a token is drawn at one instant. */
interface Pose {
  readonly token: Token;
  readonly at: Point;
  readonly growth: number;
  readonly opacity: number;
}

function along(path: readonly Point[], share: number): Point | undefined {
  const legs = path.slice(1).map((to, index) => ({ from: path[index] ?? to, to }));
  let left = share * legs.reduce((sum, { from, to }) => sum + distance(from, to), 0);
  for (const { from, to } of legs) {
    if (left <= distance(from, to)) return towards(from, to, left);
    left -= distance(from, to);
  }
  return path.at(-1);
}

/** The share of a charge's lunge at which it strikes. */
export const CHARGE_LANDS = 0.6;

/** Slowly back, hard forwards, and home. */
function chargeReach(share: number): number {
  if (share < 0.4) return -2 * easeOut(share / 0.4);
  if (share < CHARGE_LANDS) return -2 + 3 * ((share - 0.4) / (CHARGE_LANDS - 0.4)) ** 2;
  return 1 - easeInOut((share - CHARGE_LANDS) / (1 - CHARGE_LANDS));
}

function posed(pose: Pose, effect: Effect, share: number): Pose {
  if (effect.kind === "slide")
    return { ...pose, at: along(effect.path, easeInOut(share)) ?? pose.at, growth: 1 + 0.1 * swell(share) };
  if (effect.kind !== "lunge") return pose;
  const reach = effect.charges ? chargeReach(share) : swell(share) ** 2;
  return { ...pose, at: shifted(pose.at, effect.by.x * reach, effect.by.y * reach) };
}

/** In the order of painting: the fading, the still, and on top those that move. */
export function posesAt(tokens: readonly Token[], effects: readonly Effect[], now: number): readonly Pose[] {
  const poses = new Map<string, Pose>();
  const running = unfinished(effects, now).map((effect) => ({
    effect,
    share: Math.max(0, progressOf(effect, now)),
  }));
  for (const { effect, share } of running) {
    if (effect.kind !== "fade") continue;
    const { token, by } = effect;
    const at = shifted(token.at, by.x * easeOut(share), by.y * easeOut(share));
    poses.set(token.id, { token, at, growth: 1 - 0.3 * share, opacity: 1 - easeInOut(share) });
  }
  // A badge hangs to the south-east, so bases on that side go down first.
  for (const token of tokens.toSorted((a, b) => b.at.x + b.at.y - (a.at.x + a.at.y)))
    if (!poses.has(token.id)) poses.set(token.id, { token, at: token.at, growth: 1, opacity: 1 });
  for (const { effect, share } of running) {
    const pose = (effect.kind === "slide" || effect.kind === "lunge") && poses.get(effect.token);
    if (!pose) continue;
    poses.delete(pose.token.id);
    poses.set(pose.token.id, posed(pose, effect, share));
  }
  return [...poses.values()];
}

/** How much of its full size a shrine has reached. */
export function shrineGrowthAt(shrine: number, effects: readonly Effect[], now: number): number {
  const effect = unfinished(effects, now).find((each) => each.kind === "appear" && each.shrine === shrine);
  return effect ? easeOut(Math.max(0, progressOf(effect, now))) : 1;
}

/** A label that says what a blow did waits until the blow has finished saying so itself. */
export function marksAt(marks: readonly Mark[], effects: readonly Effect[], now: number): readonly Mark[] {
  const speaking = unfinished(effects, now).flatMap((effect) =>
    effect.kind === "text" || effect.kind === "kill" ? effect.at : [],
  );
  return marks.filter(
    (mark) => !(mark.kind === "label" && mark.small && speaking.some((at) => distance(at, mark.at) === 0)),
  );
}
