import type { Game, GameTypes } from "../../../base/core/game";
import type { Side } from "../../../base/core/side";
import { distance, type Point } from "../../../base/geometry/point";
import { stateOf, type Match } from "../../../base/match/match";
import type { LabelLine, Mark } from "../../../board/scene";
import { arrow, tag, type Base } from "./arrows";

export interface Actor extends Base {
  readonly id: string;
  readonly side: Side;
}

/** What one event had a fighter do. With neither a path nor a blow, it only ended its activation. */
export interface Deed {
  /** Where it stood beforehand. */
  readonly by: Actor;
  readonly path?: readonly Point[];
  readonly blow?: { readonly on: Actor; readonly damage: number };
}

/** "wipe" is for an event after which older marks could mislead, such as an edit. */
export type DeedReader<G extends GameTypes> = (
  event: G["event"],
  before: G["state"],
) => Deed | "wipe" | undefined;

function* deedsBack<G extends GameTypes>(
  game: Game<G>,
  { moments, record }: Match<G>,
  read: DeedReader<G>,
): Generator<Deed> {
  for (let index = moments.length - 1; index >= 0; index--) {
    const before = game.view(moments[index - 1]?.state ?? record.opening.state, "spectator");
    for (const event of game.viewEvents(moments[index]?.entry.events ?? [], "spectator").toReversed()) {
      const deed = read(event, before);
      if (deed === "wipe") return;
      if (deed) yield deed;
    }
  }
}

/** All that the opponent did since the side to play last acted, or else that side's latest fighter. Newest first. */
export function lastDeeds<G extends GameTypes>(game: Game<G>, match: Match<G>, read: DeedReader<G>): Deed[] {
  const toPlay = game.pending(stateOf(match)).side;
  const deeds: Deed[] = [];
  for (const deed of deedsBack(game, match, read)) {
    const { id, side } = (deeds[0] ?? deed).by;
    if (deed.by.side !== side || (side === toPlay && deed.by.id !== id)) break;
    deeds.push(deed);
  }
  return deeds;
}

/** Inches: the radius of a trail's start, too small to be taken for a fighter. */
const DOT = 0.09;

/**
 * Each move as a trail from a dot, and each blow as an arrow, with what its target lost in all.
 * That is left unsaid at `aloft`, where the blow itself is still saying it.
 */
export function trailMarks(
  deeds: readonly Deed[],
  tokens: readonly Base[],
  aloft: readonly Point[] = [],
): Mark[] {
  return deeds.flatMap((deed): Mark[] => {
    const { by, path, blow } = deed;
    const weight = by.id === deeds[0]?.by.id ? 0.7 : 0.35;
    const end = path?.at(-1);
    if (path && end) {
      const start = { at: by.at, radius: DOT };
      return [
        { kind: "area", shape: { centre: start.at, radius: start.radius }, tone: by.side },
        arrow(start, path.slice(1, -1), { ...by, at: end }, { tone: by.side, dashed: true, weight }),
      ];
    }
    if (!blow) return [];
    const same = deeds.filter((each) => each.blow?.on.id === blow.on.id);
    const lost = same.reduce((sum, each) => sum + (each.blow?.damage ?? 0), 0);
    const line: LabelLine = lost > 0 ? { text: `−${lost}`, tone: "bad", strong: true } : { text: "Miss" };
    const said = aloft.some((at) => distance(at, blow.on.at) < blow.on.radius);
    return [
      arrow(by, [], blow.on, { tone: by.side, weight }),
      ...(same[0] === deed && !said ? [tag(blow.on, line, by.at, tokens)] : []),
    ];
  });
}
