import type { Mark } from "../../../board/scene";
import { distance, towards } from "../../../geometry/point";
import { radiusOf } from "../../../rules/might/classes";
import type { State } from "../../../rules/might/state";
import { lengthOf, type RulerEnd } from "../../../store/might/ruler";
import { inches } from "../../../words/numbers";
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
    { kind: "label", at: to.at, clearance: 1, awayFrom: [from.at], lines },
  ];
}
