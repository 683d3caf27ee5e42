// Gives a search's nameless fighters the names and pictures of the list that they came from.
import { minBy, omit } from "es-toolkit";
import { profileOf } from "../../../../might/rules/classes";
import type { Recruit, Warband } from "../../../../might/rules/warband";
import type { ImproveQuestion } from "../../../content/lists";

export interface Casting {
  /** For each of the old list, its new Might, or null if it leaves. */
  readonly mights: readonly (number | null)[];
  readonly added: readonly Recruit[];
}

/** Whoever can stay unchanged does. The rest of a class pair off, strongest with strongest. */
export function castingOf(
  { warband, options, locked = [] }: ImproveQuestion,
  wanted: readonly Recruit[],
): Casting {
  const waiting = wanted.toSorted(
    (one, other) =>
      other.might - one.might || Number(one.class > other.class) - Number(one.class < other.class),
  );
  const take = (suits: (each: Recruit) => boolean): number | null => {
    const at = waiting.findIndex(suits);
    return at < 0 ? null : (waiting.splice(at, 1)[0]?.might ?? null);
  };
  const mights = warband.fighters.map((old, place) =>
    locked.includes(place) ? old.might : take((each) => each.class === old.class && each.might === old.might),
  );
  for (const [place, old] of [...warband.fighters.entries()].sort(
    ([, one], [, other]) => other.might - one.might,
  ))
    mights[place] ??= take((each) => each.class === old.class);
  const added = waiting.map(({ class: id, might }) => {
    const kin = warband.fighters.filter((old) => old.class === id);
    // A hero's name is its own, but the rank and file of a class share theirs. A photo is of one miniature.
    const ranks = kin.filter((old) => kin.filter(({ name }) => name === old.name).length > 1);
    const like = minBy(ranks, (old) => Math.abs(old.might - might));
    return like
      ? { ...omit(like, ["photo"]), might }
      : { name: profileOf(options, id)?.name ?? id, class: id, might };
  });
  return { mights, added };
}

/** Those who stay keep their order, and newcomers follow. */
export function castAs(warband: Warband, { mights, added }: Casting): Warband {
  const kept = warband.fighters.flatMap((old, place) => {
    const might = mights[place];
    return might ? { ...old, might } : [];
  });
  return { ...warband, fighters: [...kept, ...added] };
}

export function dressed(question: ImproveQuestion, wanted: readonly Recruit[]): Warband {
  return castAs(question.warband, castingOf(question, wanted));
}
