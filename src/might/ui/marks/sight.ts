import { opponent } from "../../../base/core/side";
import { rimAt } from "../../../base/geometry/fan";
import type { LabelLine, Mark, Tone } from "../../../board/scene";
import { radiusOf } from "../../rules/classes";
import { baseOf, standing } from "../../rules/fighters";
import { isVisible, sightLines, type Sight } from "../../rules/sight";
import type { Standing, State } from "../../rules/state";
import { rangeOf } from "../../rules/targets";
import { threatShown } from "../../store/threats";
import { sighting } from "../../words/sight";
import { ringsRound } from "./standing";

/** Marks, and the line of a label that says the same in words. */
interface Captioned {
  readonly marks: Mark[];
  readonly line: LabelLine;
}

const TONES: Readonly<Record<Sight, Tone>> = { clear: "good", cover: "warn", hidden: "bad" };

/** The fan of sight lines (M21), with whatever is in its way outlined. */
export function sightMarks(state: State, viewer: Standing, target: Standing): Captioned {
  const { sight, obstacles, words } = sighting(state, viewer, target);
  const tone = TONES[sight];
  const fan = sightLines(viewer, target);
  const corners = [viewer.at, ...[-1, -0.8, 0, 0.8, 1].map((share) => rimAt(fan, share * fan.spread))];
  const bases = standing(state).filter(({ id }) =>
    obstacles.some((each) => "fighter" in each && each.fighter === id),
  );
  const blockers = [
    ...obstacles.flatMap((each) => ("piece" in each ? [each.piece.shape] : [])),
    ...bases.map(baseOf),
  ].map((shape): Mark => ({ kind: "area", shape, tone }));
  const lines: Mark =
    sight === "hidden"
      ? { kind: "line", points: [viewer.at, rimAt(fan, 0)], tone, dashed: true }
      : { kind: "area", shape: { corners }, tone };
  return { marks: [...blockers, lines], line: { text: words, tone } };
}

/** Sight need not be mutual (M21), so each enemy is marked both ways. */
export function exposureMarks(state: State, fighter: Standing): Captioned {
  const marks: Mark[] = [];
  let [sees, seenBy] = [0, 0];
  for (const enemy of standing(state, opponent(fighter.side))) {
    const badge = { kind: "badge", at: enemy.at, radius: radiusOf(enemy) } as const;
    if (isVisible(state, enemy, fighter)) {
      seenBy++;
      marks.push({ ...badge, sign: "eye", slot: 0, tone: "bad" });
    }
    if (isVisible(state, fighter, enemy)) {
      sees++;
      marks.push({ ...badge, sign: "sights", slot: 1, tone: "good" });
    }
  }
  return { marks, line: { text: `Sees ${sees} · seen by ${seenBy}` } };
}

/** A base that touches this ring is in range. */
export function rangeMarks({ options }: State, fighter: Standing): Mark[] {
  const range = fighter.profile.shoots ? rangeOf(fighter.profile, options) : null;
  if (range === null) return [];
  return [
    {
      kind: "ring",
      at: fighter.at,
      radius: radiusOf(fighter) + range,
      tone: "plain",
      dashed: true,
      open: true,
    },
  ];
}

/** How far the fighter could move and still attack, and whom it could attack. */
export function threatMarks(state: State, fighter: Standing): Mark[] {
  const threat = threatShown(state, fighter);
  if (!threat) return [];
  const targets = [...threat.attacks, ...threat.shots, ...threat.reaches].map(({ target }) => target);
  return [
    { kind: "band", outlines: threat.outlines, tone: "bad" },
    ...rangeMarks(state, fighter),
    ...ringsRound(state, targets, "warn"),
  ];
}
