import { useEffect, useEffectEvent, useState, type ReactNode, type RefObject } from "react";
import { deepEqual } from "../../base/core/equal";
import type { Circle } from "../../base/geometry/shape";
import type { Camera } from "../camera";
import { framing, partWay, watching } from "../follow";
import type { Effect, Scene } from "../scene";
import type { Zoom } from "../zoom";
import type { Zooming } from "./useZoom";

/** In milliseconds. */
const GLIDE = 240;

/** Whether any pointer is down on the element. */
function useHeld(root: RefObject<HTMLElement | null>): boolean {
  const [held, setHeld] = useState(false);
  useEffect(() => {
    const down = new Set<number>();
    const listening = new AbortController();
    const { signal } = listening;
    function note({ type, pointerId }: PointerEvent): void {
      if (type === "pointerdown") down.add(pointerId);
      else down.delete(pointerId);
      setHeld(down.size > 0);
    }
    root.current?.addEventListener("pointerdown", note, { signal });
    for (const type of ["pointerup", "pointercancel"] as const)
      window.addEventListener(type, note, { signal });
    return () => listening.abort();
  }, [root]);
  return held;
}

/** The effects that have still to finish. */
function usePlaying(effects: readonly Effect[]): readonly Effect[] {
  const [played, setPlayed] = useState(0);
  const end = Math.max(0, ...effects.map(({ start, duration }) => start + duration));
  useEffect(() => {
    const timer = setTimeout(() => setPlayed(end), end - performance.now());
    return () => clearTimeout(timer);
  }, [end]);
  return effects.filter(({ start, duration }) => start + duration > played);
}

/** Whatever a lesson or a hint labels is part of the subject. */
function withLabelled({ subject = [], marks }: Scene): Circle[] {
  if (subject.length === 0) return [];
  return [
    ...subject,
    ...marks.flatMap((mark) => (mark.kind === "label" ? [{ centre: mark.at, radius: 1 }] : [])),
  ];
}

interface Props {
  readonly root: RefObject<HTMLElement | null>;
  readonly fitted: Camera;
  readonly scene: Scene;
  readonly zooming: Zooming;
  readonly glides: boolean;
}

/** Moves the view to the action, but never under a finger, nor away from where the player has put it. */
export function Follower({ root, fitted, scene, zooming, glides }: Props): ReactNode {
  const { size, tokens, effects = [] } = scene;
  const { zoom, byHand, show } = zooming;
  const held = useHeld(root);
  const playing = usePlaying(effects);
  const [goal, setGoal] = useState(zoom);
  const wanted = byHand
    ? zoom
    : playing.length > 0
      ? watching(fitted, size, goal, playing, tokens)
      : framing(fitted, size, withLabelled(scene));
  if (!deepEqual(wanted, goal)) setGoal(wanted);
  const free = !held && !byHand;

  const glideTo = useEffectEvent((to: Zoom) => {
    const start = performance.now();
    let frame = 0;
    function step(): void {
      const share = glides ? Math.min(1, (performance.now() - start) / GLIDE) : 1;
      show(partWay(size, zoom, to, 1 - (1 - share) ** 2));
      if (share < 1) frame = requestAnimationFrame(step);
    }
    if (!deepEqual(zoom, to)) step();
    return () => cancelAnimationFrame(frame);
  });
  useEffect(() => (free ? glideTo(goal) : undefined), [free, goal]);
  return free && (playing.length > 0 || !deepEqual(zoom, goal)) && <div data-moving />;
}
