// Large bases may fit on one battlefield and not on the next. Packing them is slow, so answers are kept.
import { memoize, range } from "es-toolkit";
import { hasRoom } from "../../../../might/content/fitting";
import { profileOf, radiusOf } from "../../../../might/rules/classes";
import type { Options } from "../../../../might/rules/options";
import { isPromisedRoom } from "../../../../might/rules/room";
import { tooLargeToDeploy } from "../../../../might/rules/start";
import type { Warband } from "../../../../might/rules/warband";
import { mightSetup, seatingOf } from "../../game/series";
import { mightMatchUp } from "../../match-ups";

/** A run of seeds of one stream. */
export interface Seeds {
  readonly seed: number;
  readonly from: number;
  readonly count: number;
}

export interface Room {
  /** On a sample of battlefields, which keeps a search from lists that would seldom deploy. */
  readonly fits: (list: Warband) => boolean;
  /** On the battlefield of each seed. */
  readonly deploys: (list: Warband, seeds: Seeds) => boolean;
}

const SAMPLE: Seeds = { seed: 0, from: 0, count: 16 };
const NOBODY: Warband = { name: "", fighters: [] };

export function roomUnder(options: Options): Room {
  const matchUp = mightMatchUp([NOBODY, NOBODY], options);
  const battlefieldOf = memoize((seed: number) => mightSetup(matchUp, seed).battlefield);
  const radiiOf = ({ fighters }: Warband): number[] =>
    fighters
      .flatMap((each) => profileOf(options, each.class) ?? [])
      .map((profile) => radiusOf({ profile }))
      .sort((one, other) => one - other);
  const basesOf = memoize(
    (list: Warband) => ({
      fits: hasRoom(list.fighters, options),
      deploysOn: memoize(
        (seed: number) =>
          tooLargeToDeploy({ options, battlefield: battlefieldOf(seed), warbands: { A: list, B: NOBODY } })
            .length === 0,
      ),
    }),
    { getCacheKey: (list) => radiiOf(list).join() },
  );
  const deploys: Room["deploys"] = (list, { seed, from, count }) => {
    if (isPromisedRoom(radiiOf(list), options)) return true;
    const { deploysOn } = basesOf(list);
    return range(from, from + count).every((pair) =>
      deploysOn(seatingOf({ ...matchUp, seed }, 2 * pair).seed),
    );
  };
  return { deploys, fits: (list) => basesOf(list).fits && deploys(list, SAMPLE) };
}
