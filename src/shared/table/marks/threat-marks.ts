import { distance, type Point } from "../../../base/geometry/point";
import { list } from "../../../base/words/numbers";
import type { Mark } from "../../../board/scene";
import { after, arrow, tag } from "./arrows";
import type { Actor } from "./trail";

/** An attack that an enemy could make at its next activation. */
export interface Menace {
  readonly attacker: string;
  readonly target: string;
  /** The move that it would make first, without its start. Empty if it needs none. */
  readonly via: readonly Point[];
  /** Up to 1: how pressing it is. */
  readonly weight: number;
  readonly caption: string;
}

/** Arrows stop this many radii from a base's centre, so that they hide neither its icon nor its number. */
const STAND_OFF = 1.5;
/** How many radii along its arrow a caption lies, if the arrow is that long. */
const CAPTION_AT = 2.5;
/** More arrows than this, to several friends, are a tangle. */
const MOST_ARROWS = 4;

function grown(base: Actor): Actor {
  return { ...base, radius: base.radius * STAND_OFF };
}

/**
 * A friend that nothing threatens is ringed in green. One friend's threats are all drawn, with captions. Several
 * friends' are counted, and of the threats that need a move, only each friend's and each enemy's worst is drawn.
 * If that is still too many, the counts stand alone.
 */
export function threatMarks(
  menaces: readonly Menace[],
  friends: readonly Actor[],
  all: readonly Actor[],
): Mark[] {
  const alone = friends.length === 1;
  const worstFirst = menaces.toSorted(
    (one, other) => other.weight - one.weight || one.via.length - other.via.length,
  );
  const isDrawn = (menace: Menace): boolean =>
    menace.via.length === 0 ||
    menace === worstFirst.find(({ target }) => target === menace.target) ||
    menace === worstFirst.find(({ attacker }) => attacker === menace.attacker);
  const worst = worstFirst.filter(isDrawn);
  const arrows = (alone || worst.length <= MOST_ARROWS ? worst : [])
    .toReversed()
    .flatMap(({ attacker, target, via, weight, caption }): Mark[] => {
      const [from, to] = [all.find(({ id }) => id === attacker), friends.find(({ id }) => id === target)];
      if (!from || !to) return [];
      const shaft = arrow(grown(from), via, grown(to), { tone: "bad", dashed: via.length > 0, weight });
      if (!alone) return [shaft];
      const line = { text: caption, tone: "bad", strong: true } as const;
      const [at] = after(shaft.points, CAPTION_AT * from.radius);
      const roomy = at && distance(at, to.at) > 2 * CAPTION_AT * to.radius;
      return [
        shaft,
        roomy ? { kind: "label", small: true, at, clearance: 0, lines: [line] } : tag(from, line, to.at, all),
      ];
    });
  const verdicts = friends.map((friend): Mark => {
    const { length } = menaces.filter(({ target }) => target === friend.id);
    if (length > 0 && !alone)
      return tag(friend, { text: `×${length}`, tone: "bad", strong: true }, friend.at, all);
    return { kind: "ring", at: friend.at, radius: grown(friend).radius, tone: length > 0 ? "bad" : "good" };
  });
  return [...verdicts, ...arrows];
}

export function threatsInWords(menaces: readonly Menace[], nameOf: (id: string) => string): string {
  const targets = [...new Set(menaces.map(({ target }) => target))];
  const lines = targets.map((id) => {
    const attackers = menaces.filter(({ target }) => target === id).map(({ attacker }) => nameOf(attacker));
    return `${nameOf(id)} is threatened by ${list(attackers)}`;
  });
  return lines.join(". ") || "No threats";
}
