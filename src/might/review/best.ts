import { SIDES, type PerSide } from "../../base/core/side";
import { stateOf, type Match } from "../../base/match/match";
import { bestOf, NO_DEEDS, recordsOf, type Best, type Deeds } from "../../base/review/best";
import type { Event } from "../rules/event";
import { standing } from "../rules/fighters";
import type { Might } from "../rules/game";
import { shrinesReached } from "../rules/shrines";
import type { Fighter, State } from "../rules/state";
import { standardRates } from "../rules/victory";

function deedsIn(event: Event, state: State): Deeds[] {
  if (event.kind === "attack-resolved") {
    const { attack, mightLeft } = event;
    return [
      {
        ...NO_DEEDS,
        id: attack.attacker,
        kills: Number(mightLeft === 0),
        damage: attack.targetMight - mightLeft,
      },
    ];
  }
  if (event.kind !== "fate-gained") return [];
  // A shrine pays a side once, so only the first of its holders is credited.
  return SIDES.flatMap((side) =>
    event.shrines[side].flatMap((shrine) => {
      const holder = standing(state, side).find((each) => shrinesReached(state, [each]).includes(shrine));
      return holder ? { ...NO_DEEDS, id: holder.id, earned: 1 } : [];
    }),
  );
}

/** Best first, by what its kills and its shrines' Fate are worth in this game. */
export function fighterRecords(match: Match<Might>): Best<Fighter>[] {
  const { fighters, options } = stateOf(match);
  const rates = standardRates(options);
  const deeds = match.moments.flatMap(({ entry, state }) =>
    entry.events.flatMap((event) => deedsIn(event, state)),
  );
  return recordsOf(fighters, deeds, ({ kills, earned }) => kills * rates.kill + earned * rates.fate);
}

export function bestFighters(match: Match<Might>): PerSide<Best<Fighter> | null> {
  return bestOf(fighterRecords(match));
}
