import { useEffect, useState } from "react";
import type { Scene } from "../../../board/scene";
import type { State } from "../../rules/state";
import { bandsFor } from "../../store/bands";

/** Nothing until they are ready: the bands of an earlier position would mislead. */
export function useBands(state: State): Scene["bands"] {
  const [found, setFound] = useState<{ readonly state: State; readonly bands: Scene["bands"] }>();
  useEffect(() => {
    const { step } = state;
    if (step.kind === "act")
      void bandsFor(state).then((paths) => setFound({ state, bands: { paths, tone: step.side } }));
  }, [state]);
  return found?.state === state ? found.bands : undefined;
}
