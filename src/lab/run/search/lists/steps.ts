// Tells the way from one list to another as a few changes, each of which leaves a list that can be played.
import { sumBy, uniq } from "es-toolkit";
import { pointsOf, type Recruit, type Warband } from "../../../../might/rules/warband";
import type { Change } from "../../../content/lists";
import { castAs, type Casting } from "./dressing";
import type { Space } from "./space";

const MOST_STEPS = 3;
/** A change that left more of the points unspent would be blamed for the waste. */
const UNSPENT = 0.05;

export interface Step {
  readonly change: Omit<Change, "worth">;
  readonly warband: Warband;
}

/** One fighter's part in the whole change: at its place in the old list, or among the newcomers. */
interface Edit {
  readonly fighter: Recruit;
  readonly place: number | null;
  readonly might: number | null;
}

function editsOf({ fighters }: Warband, { mights, added }: Casting): Edit[] {
  return [
    ...added.map((fighter) => ({ fighter, place: null, might: fighter.might })),
    ...fighters
      .map((fighter, place) => ({ fighter, place, might: mights[place] ?? null }))
      .filter(({ fighter, might }) => might !== fighter.might),
  ];
}

function mightSaved({ fighter, place, might }: Edit): number {
  return (place === null ? 0 : fighter.might) - (might ?? 0);
}

function changeOf(edits: readonly Edit[]): Step["change"] {
  return {
    dropped: edits.filter(({ might }) => might === null).map(({ fighter }) => fighter),
    added: edits.filter(({ place }) => place === null).map(({ fighter }) => fighter),
    altered: edits.flatMap(({ fighter, place, might }) =>
      place !== null && might !== null ? { fighter, might } : [],
    ),
  };
}

/** Each step gives up something of a class or two, and buys what that pays for. No fighter is changed twice. */
export function stepsTo(
  casting: Casting,
  old: Warband,
  { options, isLegal }: Space,
  deploys: (list: Warband) => boolean,
): Step[] {
  const edits = editsOf(old, casting);
  const after = (done: readonly Edit[]): Warband =>
    castAs(old, {
      mights: old.fighters.map(
        ({ might }, place) => (done.find((edit) => edit.place === place) ?? { might }).might,
      ),
      added: changeOf(edits.filter((edit) => done.includes(edit))).added,
    });
  const savings = edits.filter((edit) => mightSaved(edit) > 0);
  const purchases = edits.filter((edit) => mightSaved(edit) < 0);
  const groups = uniq(savings.map(({ fighter }) => fighter.class))
    .map((id) => savings.filter(({ fighter }) => fighter.class === id))
    .sort((one, other) => sumBy(other, mightSaved) - sumBy(one, mightSaved));
  const spent = Math.min(pointsOf(old, options), pointsOf(after(edits), options));
  const most = pointsOf(after(edits), options);
  const steps: Step[] = [];
  let done: readonly Edit[] = [];
  const close = (now: readonly Edit[]): void => {
    steps.push({
      change: changeOf(edits.filter((edit) => now.includes(edit) && !done.includes(edit))),
      warband: after(now),
    });
    done = now;
  };
  for (let n = 1; n < groups.length && steps.length < MOST_STEPS - 1; n++) {
    let now = uniq([...done, ...groups.slice(0, n).flat()]);
    const saved = now.length;
    for (const purchase of purchases.filter((each) => !done.includes(each))) {
      const list = after([...now, purchase]);
      if (pointsOf(list, options) <= most && (isLegal(list) || !isLegal(after(now))))
        now = [...now, purchase];
    }
    const isBalanced = pointsOf(after(now), options) >= (1 - UNSPENT) * spent;
    const leavesSome = purchases.some((each) => !now.includes(each));
    if (now.length > saved && leavesSome && isBalanced && isLegal(after(now)) && deploys(after(now)))
      close(now);
  }
  close(edits);
  return steps;
}
