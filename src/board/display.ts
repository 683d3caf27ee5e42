import { useEffect, useLayoutEffect, useState, useSyncExternalStore, type RefObject } from "react";
import type { Viewport } from "./camera";
import { onReset, resetCount } from "./canvas";
import { font } from "./palette";

export function useViewport(root: RefObject<HTMLElement | null>): Viewport {
  const [viewport, setViewport] = useState<Viewport>({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const element = root.current;
    if (!element) return undefined;
    const observer = new ResizeObserver(() => {
      const { clientWidth: width, clientHeight: height } = element;
      setViewport((old) => (old.width === width && old.height === height ? old : { width, height }));
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, [root]);
  return viewport;
}

/** The root font size follows the window, the browser's settings and the root's attributes. */
export function useTextScale(): number {
  const [scale, setScale] = useState(1);
  useLayoutEffect(() => {
    const probe = document.createElement("div");
    probe.style.cssText = "position:fixed;top:0;width:1rem;visibility:hidden";
    document.body.append(probe);
    const observer = new ResizeObserver(() => setScale(probe.getBoundingClientRect().width / 16));
    observer.observe(probe);
    return () => {
      observer.disconnect();
      probe.remove();
    };
  }, []);
  return scale;
}

/** A media query can only watch for leaving one ratio, so each change sets up the next. */
function watchPixelRatio(changed: () => void): () => void {
  const watching = new AbortController();
  function watch(): void {
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener(
      "change",
      () => {
        watch();
        changed();
      },
      { once: true, signal: watching.signal },
    );
  }
  watch();
  return () => watching.abort();
}

export function usePixelRatio(): number {
  return useSyncExternalStore(watchPixelRatio, () => devicePixelRatio);
}

/** The key for whatever holds a canvas, so that a reset of the graphics card replaces it. */
export function useCanvasKey(): number {
  return useSyncExternalStore(onReset, resetCount);
}

/** A canvas keeps whatever font it was drawn in. One that fails to load gives way to the fallback. */
export function useFontSettled(): boolean {
  const [settled, setSettled] = useState(false);
  useEffect(() => {
    const settle = (): void => setSettled(true);
    document.fonts.load(font(700, 12)).then(settle, settle);
  }, []);
  return settled;
}
