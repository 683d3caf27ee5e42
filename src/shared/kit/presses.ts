// One gesture does one thing, on every screen. The rest of a double-click, or of a held key, is stopped here
// before any control hears it, since by then something else may stand where the first press landed.

/** Spread on a control, or a group of them, that is meant to be pressed again and again. */
export const REPEATS = { "data-repeats": "" } as const;

export const CONTROLS = "button, a, input, select, textarea, summary";
export const TEXT_FIELDS = "textarea, input:not([type=radio], [type=checkbox], [type=range], [type=file])";

const MILLISECONDS = 400;
/** In pixels: how far apart two presses may be and still be on one spot. */
const SPOT = { mouse: 12, touch: 30 };

export function closest(target: EventTarget | null, selector: string): Element | null {
  return target instanceof Element ? target.closest(selector) : null;
}

/** A label stands for its control. */
export function controlAt(target: EventTarget | null): Element | null {
  const found = closest(target, `${CONTROLS}, label`);
  return found instanceof HTMLLabelElement ? found.control : found;
}

function isOnSpot(one: PointerEvent, other: PointerEvent): boolean {
  const apart = Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);
  return apart <= (one.pointerType === "touch" ? SPOT.touch : SPOT.mouse);
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

interface Press {
  readonly down: PointerEvent;
  readonly control: Element | null;
  readonly repeater: Element | null;
}

function guardClicks(): void {
  /** The latest press that was not the rest of a double-click. */
  let first: Press | null = null;
  let press: Press | null = null;
  let lastClick: PointerEvent | null = null;
  let second = false;

  const isUnwanted = (): boolean => second && !(press?.repeater && press.repeater === first?.repeater);

  function down(event: PointerEvent): void {
    if (!event.isPrimary || event.button !== 0) return;
    if (!second) first = press;
    const { target, timeStamp, pointerType } = event;
    press = { down: event, control: controlAt(target), repeater: closest(target, "[data-repeats]") };
    const soon =
      lastClick !== null && timeStamp - lastClick.timeStamp < MILLISECONDS && isOnSpot(event, lastClick);
    // A mouse's clicks are counted by the system, at the user's own speed, but only `mousedown` has the count.
    second = soon && pointerType !== "mouse";
    // A plan acts as soon as it is pressed, and may just have taken the place of the button that opened it.
    if (soon && first?.control && !press.control) event.stopImmediatePropagation();
  }

  function count(event: MouseEvent): void {
    if (event.button !== 0) return;
    if (press?.down.pointerType === "mouse") second = event.detail > 1;
    // This is what takes the focus, opens a drop-down and moves a slider.
    if (isUnwanted() && press?.control && press.control !== first?.control) swallow(event);
    // So does a press on the blank of a dialog that the first one opened.
    else if (
      isUnwanted() &&
      first?.control &&
      closest(event.target, "dialog")?.contains(first.control) === false
    )
      swallow(event);
  }

  function up(event: PointerEvent): void {
    if (event.pointerId !== press?.down.pointerId || event.button !== 0) return;
    lastClick = isOnSpot(event, press.down) ? event : null;
    // A drag is a gesture of its own, however soon after a click it begins.
    if (!lastClick || !isUnwanted()) return;
    event.stopImmediatePropagation();
    const { pointerId, pointerType } = event;
    event.target?.dispatchEvent(new PointerEvent("pointercancel", { bubbles: true, pointerId, pointerType }));
  }

  // Two taps with a key between them are two gestures.
  window.addEventListener("keydown", ({ repeat }) => repeat || (lastClick = null), true);
  window.addEventListener("pointerdown", down, true);
  window.addEventListener("mousedown", count, true);
  window.addEventListener("pointerup", up, true);
  // A click made by a key or by script has no count.
  window.addEventListener("click", (event) => event.detail > 0 && isUnwanted() && swallow(event), true);
}

function guardKeys(): void {
  let last: KeyboardEvent | null = null;
  let pressedOn: EventTarget | null = null;

  /** A button has passed the focus on, so the second press would work whatever has it now. */
  function isStray({ key, target, timeStamp }: KeyboardEvent): boolean {
    if ((key !== "Enter" && key !== " ") || key !== last?.key) return false;
    return (
      timeStamp - last.timeStamp < MILLISECONDS &&
      target !== pressedOn &&
      closest(pressedOn, "button") !== null
    );
  }

  function mayRepeat({ key, target }: KeyboardEvent): boolean {
    if (key !== "Enter" && key !== " ") return key !== "Escape";
    if (target !== pressedOn) return false;
    if (closest(target, "textarea, [data-repeats]")) return true;
    // Space types in a field, and scrolls anything that is not a control.
    return key === " " && (closest(target, TEXT_FIELDS) !== null || closest(target, CONTROLS) === null);
  }

  function down(event: KeyboardEvent): void {
    if (event.repeat ? !mayRepeat(event) : isStray(event)) swallow(event);
    else if (!event.repeat) [last, pressedOn] = [event, event.target];
  }

  for (const other of ["pointerdown", "input"]) window.addEventListener(other, () => (last = null), true);
  window.addEventListener("keydown", down, true);
}

/** Call it before anything else listens to the page. */
export function guardPresses(): void {
  guardClicks();
  guardKeys();
}
