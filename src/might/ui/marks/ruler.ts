import { distance, towards } from "../../../base/geometry/point";
import { inches } from "../../../base/words/numbers";
import type { Mark } from "../../../board/scene";
import { radiusOf } from "../../rules/classes";
import type { State } from "../../rules/state";
import { lengthOf, type RulerEnd } from "../../store/ruler";
import { sightMarks } from "./sight";

function edgeOf({ at, fighter }: RulerEnd, other: RulerEnd): RulerEnd["at"] {
  return fighter ? towards(at, other.at, Math.min(radiusOf(fighter), distance(at, other.at))) : at;
}

export function rulerMarks(state: State, from: RulerEnd, to: RulerEnd): Mark[] {
  const points = [edgeOf(from, to), edgeOf(to, from)];
  const sight =
    from.fighter && to.fighter && from.fighter.id !== to.fighter.id
      ? sightMarks(state, from.fighter, to.fighter)
      : null;
  const lines = [{ text: inches(lengthOf(from, to)), strong: true }, ...(sight ? [sight.line] : [])];
  return [
    ...(sight?.marks ?? []),
    { kind: "line", points, dots: points, tone: "plain" },
    {
      kind: "label",
      at: to.at,
      clearance: 1,
      awayFrom: [from.at],
      clearOf: [{ points, radius: 0.2 }],
      lines,
    },
  ];
}
