import type { ReactNode } from "react";
import { Glimpse } from "../../../shared/lessons/Glimpse";
import { standing } from "../../rules/figures";
import type { State } from "../../rules/types";
import { MapPicture } from "../maps/MapPicture";
import { centreOf, RADIUS } from "../marks/tokens";

export function GridGlimpse({ state }: { readonly state: State }): ReactNode {
  const pieces = standing(state).map((of) => ({ of, at: centreOf(of.at), radius: RADIUS }));
  return (
    <Glimpse colours={state.colours} size={state.map.size} pictured={state.figures} pieces={pieces}>
      <MapPicture map={state.map} pixels={320} />
    </Glimpse>
  );
}
