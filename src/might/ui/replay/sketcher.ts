import { boxPolygon } from "../../../base/geometry/shape";
import type { Sketcher } from "../../../shared/replay/coach/play-marks";
import { zoneOf } from "../../rules/board";
import { fighterOf } from "../../rules/fighters";
import type { Might } from "../../rules/game";
import type { State } from "../../rules/state";
import { actorsOf } from "../marks/deeds";
import { tokenOf } from "../marks/tokens";

export function mightSketcher(view: State): Sketcher<Might> {
  return {
    bases: actorsOf(view),
    tokenAt: (unit, at) => tokenOf(view, { ...fighterOf(view, unit), at }),
    areaOf: (command) =>
      command.kind === "pick-edge" ? boxPolygon(zoneOf(command.edge, view.options)).corners : null,
  };
}
