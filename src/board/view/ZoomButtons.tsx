import { Scan, ZoomIn, ZoomOut } from "lucide-react";
import { useEffect, useEffectEvent, type ReactElement } from "react";
import { keyNames } from "../key-names";
import { MAX_ZOOM } from "../zoom";
import type { Zooming } from "./useZoom";
import styles from "./ZoomButtons.module.css";

const STEP = Math.SQRT2;

/** With Ctrl these keys zoom the page, and in a field they are text. */
function isForBoard({ target, ctrlKey, metaKey, altKey, defaultPrevented }: KeyboardEvent): boolean {
  const typing =
    target instanceof Element && target.closest("input:not([type=radio], [type=checkbox]), textarea, select");
  return !(
    ctrlKey ||
    metaKey ||
    altKey ||
    defaultPrevented ||
    typing ||
    document.querySelector("dialog:modal")
  );
}

export function ZoomButtons({
  zoom: { factor },
  magnify,
  fit,
  following,
}: Zooming & { readonly following: boolean }): ReactElement {
  const controls = [
    { name: "Fit the board", keys: ["0"], Icon: Scan, act: fit, spent: factor === 1 },
    { name: "Zoom out", keys: ["-", "_"], Icon: ZoomOut, act: () => magnify(1 / STEP), spent: factor === 1 },
    {
      name: "Zoom in",
      keys: ["+", "="],
      Icon: ZoomIn,
      act: () => magnify(STEP),
      spent: factor === MAX_ZOOM,
    },
  ];
  const heard = useEffectEvent((event: KeyboardEvent) => {
    const control = controls.find(({ keys }) => keyNames(event).some((key) => keys.includes(key)));
    if (!control || !isForBoard(event)) return;
    event.preventDefault();
    control.act();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => heard(event);
    window.addEventListener("keydown", listener);
    return () => window.removeEventListener("keydown", listener);
  }, []);

  // Fighters can stand in the corner, so a view that the player did not choose gives up room for only one button.
  const shown = factor === 1 || following ? controls.filter(({ spent }) => !spent).slice(0, 1) : controls;
  return (
    <div role="group" aria-label="Zoom" className={styles.zoom} data-repeats>
      {shown.map(({ name, keys: [key = ""], Icon, act, spent }) => (
        <button
          key={name}
          type="button"
          aria-label={name}
          aria-keyshortcuts={key}
          aria-disabled={spent}
          title={`${name} (${key})`}
          onClick={act}
        >
          <Icon aria-hidden />
        </button>
      ))}
    </div>
  );
}
