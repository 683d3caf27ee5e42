import type { Point } from "../../base/geometry/point";
import { toPixels, type Camera } from "../camera";
import { fade, font, INK, TONES } from "../palette";
import type { Effect, Span } from "../scene";
import { easeInOut, easeOut, swell, unfinished, type EffectOf } from "./progress";
import { keptInView } from "./view";

/** The share of a flight for which it hangs where it was won, to be read. */
const HANGS = 0.25;
const STEPS = 24;
const PULSE = 320;

function course(from: Point, to: Point): Keyframe[] {
  return Array.from({ length: STEPS + 1 }, (_, step) => {
    const share = step / STEPS;
    const shown = easeOut(Math.min(1, share * 6));
    const flown = easeInOut(Math.max(0, (share - HANGS) / (1 - HANGS)));
    const x = from.x + (to.x - from.x) * flown;
    const y = from.y + (to.y - from.y) * flown - swell(flown) * Math.min(60, from.y / 3, to.y / 3);
    return {
      transform: `translate(${x}px, ${y}px) translate(-50%, -50%) scale(${shown * (1 - 0.3 * flown)})`,
      opacity: step === STEPS ? 0.4 : 1,
    };
  });
}

function launch(flight: EffectOf<"flight">, camera: Camera, canvas: DOMRect, now: number): () => void {
  const purse = document.querySelector(`[data-purse="${flight.purse}"]`);
  const type = 18 * camera.textScale;
  const start = keptInView(camera, toPixels(camera, flight.from), 3 * type, type);
  const from = { x: canvas.x + start.x, y: canvas.y + start.y };
  const box = purse?.getBoundingClientRect();
  // A layout that hides the purse leaves the prize where it was won.
  const to = box?.width ? { x: box.x + box.width / 2, y: box.y + box.height / 2 } : from;
  const colour = TONES[flight.tone];
  const chip = document.createElement("div");
  chip.textContent = flight.text;
  chip.ariaHidden = "true";
  chip.style.cssText = `position:fixed;left:0;top:0;z-index:20;opacity:0;pointer-events:none;white-space:nowrap;
    padding:.15em .55em;border:2px solid ${INK};border-radius:1em;font:${font(800, type)};
    color:${INK};background:${colour};box-shadow:0 0 1em .15em ${fade(colour, 0.7)}`;
  document.body.append(chip);
  const delay = flight.start - now;
  chip.animate(course(from, to), { delay, duration: flight.duration }).onfinish = () => {
    chip.remove();
    purse?.animate({ scale: [1, 1.35, 1], filter: ["none", "brightness(1.6)", "none"] }, PULSE);
  };
  return () => {
    for (const animation of chip.getAnimations()) animation.cancel();
    chip.remove();
  };
}

/** What lies over the canvas would lie over a banner too. */
function clearWayFor({ start, duration }: Span, now: number): (() => void)[] {
  return [...document.querySelectorAll("[data-under-banner]")].map((element) => {
    const hiding = element.animate(
      { opacity: [1, 0, 0, 1], offset: [0, 0.05, 0.9, 1] },
      { delay: start - now, duration },
    );
    return () => hiding.cancel();
  });
}

/** The share of the effects that is done with elements of the page. What is returned undoes it. */
export function playOnPage(effects: readonly Effect[], camera: Camera, canvas: Element): () => void {
  const now = performance.now();
  const stops = unfinished(effects, now).flatMap((effect) =>
    effect.kind === "flight"
      ? launch(effect, camera, canvas.getBoundingClientRect(), now)
      : effect.kind === "banner"
        ? clearWayFor(effect, now)
        : [],
  );
  return () => stops.forEach((stop) => stop());
}
