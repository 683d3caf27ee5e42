import { useLayoutEffect, useRef, type RefObject } from "react";
import { create } from "zustand";
import type { Span } from "../../../board/scene";

interface Throw extends Span {
  readonly dice: readonly string[];
}

// A die can't tell a roll from an undo or a reload by its face, so it is told.
const useThrow = create<Throw | null>(() => null);

export function showThrow(thrown: Throw | null): void {
  useThrow.setState(thrown, true);
}

function tumble(turn: number): Keyframe[] {
  return [
    { transform: `translate(-30%, -45%) rotate(${turn}deg) scale(0.55)`, easing: "ease-in" },
    {
      transform: `translate(-12%, 0) rotate(${turn * 0.4}deg) scale(0.85)`,
      offset: 0.35,
      easing: "ease-out",
    },
    {
      transform: `translate(-5%, -18%) rotate(${turn * 0.15}deg) scale(0.92)`,
      offset: 0.6,
      easing: "ease-in",
    },
    { transform: `translate(0, 0) rotate(${turn * -0.02}deg) scale(1)`, offset: 0.85 },
    { transform: "none" },
  ];
}

/** How long each passing face shows, in milliseconds. */
const GLIMPSE = 70;

/** Not in CSS: React listens for a CSS animation's iterations, which would wake the main thread for every frame. */
function flicker(faces: readonly Element[]): Animation[] {
  const turn = { opacity: [0.8, 0], offset: [0, 1 / faces.length], easing: "step-end" };
  return faces.map((face, index) =>
    face.animate(turn, { duration: GLIMPSE * faces.length, delay: -GLIMPSE * index, iterations: Infinity }),
  );
}

/** Tumbles the element, and flickers its children, whenever the named die is thrown. True until it lands. */
export function useTumble(name: string): [element: RefObject<HTMLSpanElement | null>, tumbling: boolean] {
  const element = useRef<HTMLSpanElement>(null);
  const thrown = useThrow((latest) => (latest?.dice.includes(name) ? latest : null));
  useLayoutEffect(() => {
    const die = element.current;
    if (!thrown || !die) return undefined;
    const { start, duration, dice } = thrown;
    // A die that is drawn afresh joins the throw where it has got to.
    const delay = start - performance.now();
    const place = dice.indexOf(name);
    const turn = (place % 2 === 0 ? -1 : 1) * (400 + 50 * place);
    const animations = [
      die.animate(tumble(turn), { duration, delay, fill: "backwards" }),
      ...flicker([...die.children]),
    ];
    return () => animations.forEach((animation) => animation.cancel());
  }, [thrown, name]);
  return [element, thrown !== null];
}
