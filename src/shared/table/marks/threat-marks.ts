import type { Point } from "../../../base/geometry/point";
import { list } from "../../../base/words/numbers";
import type { Mark } from "../../../board/scene";
import { arrow, tag } from "./arrows";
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

/** Those under threat are ringed in red and the rest in green. Captions would bury more than one friend's arrows. */
export function threatMarks(
  menaces: readonly Menace[],
  friends: readonly Actor[],
  all: readonly Actor[],
): Mark[] {
  const rings = friends.map(({ id, at, radius }): Mark => {
    const tone = menaces.some(({ target }) => target === id) ? "bad" : "good";
    return { kind: "ring", at, radius: radius * 1.55, tone };
  });
  const arrows = menaces
    .toSorted((one, other) => one.weight - other.weight)
    .flatMap(({ attacker, target, via, weight, caption }) => {
      const [from, to] = [all.find(({ id }) => id === attacker), friends.find(({ id }) => id === target)];
      if (!from || !to) return [];
      return [
        arrow(from, via, to, { tone: "bad", dashed: via.length > 0, weight }),
        ...(friends.length === 1 ? [tag(from, { text: caption, tone: "bad" }, to.at, all)] : []),
      ];
    });
  return [...rings, ...arrows];
}

export function threatsInWords(menaces: readonly Menace[], nameOf: (id: string) => string): string {
  const targets = [...new Set(menaces.map(({ target }) => target))];
  const lines = targets.map((id) => {
    const attackers = menaces.filter(({ target }) => target === id).map(({ attacker }) => nameOf(attacker));
    return `${nameOf(id)} is threatened by ${list(attackers)}`;
  });
  return lines.join(". ") || "No threats";
}
