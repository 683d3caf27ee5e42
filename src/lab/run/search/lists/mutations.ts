// Small changes to a list. They spend every point, but only the space can say whether one is allowed.
import { range, uniq } from "es-toolkit";
import { pick, type Random } from "../../../../base/core/dice";
import { mightAfter, tableRow } from "../../../../might/rules/attack-table";
import type { Options } from "../../../../might/rules/options";
import type { Recruit } from "../../../../might/rules/warband";
import { funded, recruits, type Draft, type Fighters, type Space } from "./space";

/** How many attacks of one hit each it takes to kill. */
export function woundsOf(might: number, options: Options): number {
  let wounds = 0;
  for (let left = might; left > 0; left = mightAfter(left, 1, options)) wounds++;
  return wounds;
}

/** Each least Might that moves a row of the attack table against an enemy, or survives another wound. */
export function breakPointsOf({ enemies, options, points }: Space): number[] {
  const theirs = uniq(enemies.flatMap(({ fighters }) => fighters.map(({ might }) => might)));
  const gains = (might: number): boolean =>
    theirs.some(
      (other) =>
        tableRow(might, other) !== tableRow(might - 1, other) ||
        tableRow(other, might) !== tableRow(other, might - 1),
    ) || woundsOf(might, options) > woundsOf(might - 1, options);
  return range(1, Math.max(2, Math.min(points, 2 * Math.max(...theirs) + 2))).filter(gains);
}

interface Parts {
  /** Some fighters of one class, at least one. */
  readonly some: Fighters;
  readonly one: Recruit;
  readonly rest: Fighters;
}

function split(fighters: Fighters, random: Random): Parts {
  const one = pick(fighters, random);
  const nearness = (each: Recruit): number => Math.abs(each.might - one.might);
  const kin = fighters.filter((each) => each.class === one.class).sort((a, b) => nearness(a) - nearness(b));
  const equals = kin.filter((each) => nearness(each) <= 1).length;
  const some = kin.slice(0, pick([1, 2, equals, kin.length, Math.ceil(random() * kin.length)], random) || 1);
  return { some, one, rest: fighters.filter((each) => !some.includes(each)) };
}

export type Mutate = (draft: Draft, mate: Draft) => Draft;

export function mutatorOf(space: Space, random: Random): Mutate {
  const breakPoints = breakPointsOf(space);
  const anyClass = (): string => pick(space.classes, random);
  const few = (): number => pick([1, 1, 1, 2, 2, 3, 4], random);
  const near = (might: number): number => {
    const above = breakPoints.filter((each) => each > might).slice(0, 3);
    const below = breakPoints.filter((each) => each < might).slice(-3);
    return pick([...above, ...below, might + 1, Math.max(1, might - 1), 1, 2 * might], random);
  };
  /** The difference falls on the others, on a few of them, or on everyone. */
  const paidBy = (rest: Fighters, changed: Fighters): Fighters => {
    const all = [...rest, ...changed];
    if (rest.length === 0) return funded(all, space);
    const payers = pick([rest, rest, split(rest, random).some, all], random);
    return funded(all, space, (_, place) => payers.some((each) => each === all[place]));
  };
  const recast = ({ some, rest }: Parts, id: string): Fighters =>
    paidBy(
      rest,
      some.map((each) => ({ ...each, class: id })),
    );
  const moves: readonly ((parts: Parts, all: Fighters, mate: Fighters) => Fighters)[] = [
    (parts) => recast(parts, anyClass()),
    (parts, all) => recast(parts, pick(all, random).class),
    ({ one }, all) => paidBy(all, recruits(few(), one.class, one.might)),
    ({ one }, all) => paidBy(all, recruits(few(), anyClass(), near(one.might))),
    ({ some, rest }) => paidBy([...rest, ...some.slice(few())], []),
    ({ some, one, rest }) => paidBy(rest, recruits(some.length, one.class, near(one.might))),
    // The same points buy more fighters or fewer.
    ({ some, one, rest }) => {
      const heads = some.length + pick([-1, 1], random) * few();
      const id = pick([one.class, one.class, anyClass()], random);
      return funded([...rest, ...recruits(heads, id, 1)], space, (_, place) => place >= rest.length);
    },
    ({ some, one, rest }) => {
      const might = near(one.might);
      const heads = Math.round(some.reduce((sum, each) => sum + each.might, 0) / might);
      return paidBy(rest, recruits(Math.min(heads, space.places - rest.length), one.class, might));
    },
    (_, all) =>
      funded(
        all.map((each) => ({ ...each, might: 1 })),
        space,
      ),
    ({ rest }, _, mate) =>
      paidBy(rest, mate.length > 0 ? split(mate, random).some.map((each) => ({ ...each })) : []),
  ];
  return (draft, mate) => {
    if (space.traits.length > 0 && random() < 0.1) return { ...draft, trait: pick(space.traits, random) };
    const { fighters } = draft;
    if (fighters.length === 0) return { ...draft, fighters: funded(recruits(few(), anyClass(), 1), space) };
    return { ...draft, fighters: pick(moves, random)(split(fighters, random), fighters, mate.fighters) };
  };
}
