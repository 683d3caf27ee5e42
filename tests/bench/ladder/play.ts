import type { Bot } from "../../../src/base/core/bot";
import { ok } from "../../../src/base/core/result";
import { stateOf } from "../../../src/base/match/match";
import { playOut } from "../../../src/lab/run/game/play";
import { mightBots } from "../../../src/might/bots/bots";
import { battleOn, type Rung } from "../../../src/might/content/ladder/rung";
import { deserved } from "../../../src/might/content/ladder/stars";
import { might, type Might } from "../../../src/might/rules/game";
import { mightRecords } from "../../../src/might/records";

/** Plays a rung's battle with a bot in the player's seat. */
export function playRung(rung: Rung, player: Bot<Might>, seed: number): ReturnType<typeof deserved> {
  let tries = 0;
  const match = battleOn(rung, () => ({ id: "bench", seed: tries++ }));
  const opening = { state: stateOf(match), events: match.moments.flatMap(({ entry }) => entry.events) };
  const arena = { ...mightRecords, game: { ...might, start: () => ok(opening) } };
  const bots = { A: player, B: mightBots[rung.level] };
  const { fault, outcomes } = playOut(arena, match.record.setup, bots, seed);
  if (fault) throw new Error(`${rung.id}, seed ${seed}: ${fault.detail}`);
  const events = outcomes.flatMap((outcome) => outcome.events);
  return deserved(rung, events, outcomes.at(-1)!.state);
}
