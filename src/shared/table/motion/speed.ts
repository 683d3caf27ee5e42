import { useSyncExternalStore } from "react";
import { usePreferences, type Speed } from "../../storage/preferences";

const lessMotion = matchMedia("(prefers-reduced-motion: reduce)");

function watch(changed: () => void): () => void {
  const stop = usePreferences.subscribe(changed);
  lessMotion.addEventListener("change", changed);
  return () => {
    stop();
    lessMotion.removeEventListener("change", changed);
  };
}

/** The player's choice, or else the system's. */
export function currentSpeed(): Speed {
  return usePreferences.getState().speed ?? (lessMotion.matches ? "off" : "normal");
}

export function useSpeed(): Speed {
  return useSyncExternalStore(watch, currentSpeed);
}
