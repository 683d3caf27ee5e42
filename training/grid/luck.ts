import { FACES } from "../../src/base/core/dice";
import { blend, meanOf, type Outlook } from "../../src/base/core/judge";
import type { Network } from "../../src/base/learning/network";
import { glanceWith, type Glance } from "../../src/grid/bots/master/glance";
import { landBlow, oddsOf } from "../../src/grid/rules/attack";
import { apply, type Grid } from "../../src/grid/rules/game";
import { rollOff } from "../../src/grid/rules/turns";
import type { Command, State } from "../../src/grid/rules/types";
import type { Roll } from "../course";

/** Over every way that the command's dice can fall. Null if it has none. */
function expected(glance: Glance, state: State, command: Command): Outlook | null {
  if (command.kind === "roll-off") {
    const after = (faces: number[]): Outlook => glance(rollOff(state, () => faces.pop() ?? 1).state);
    const tied = glance(state);
    return meanOf(FACES.flatMap((one) => FACES.map((other) => (one === other ? tied : after([one, other])))));
  }
  const outcome = command.kind === "attack" ? apply(state, command, () => 1) : null;
  const event = outcome?.ok ? outcome.value.events[0] : undefined;
  if (event?.kind !== "attacked") return null;
  const { attack } = event;
  return blend(
    oddsOf(attack).map(({ damage, chance }) => [chance, glance(landBlow(state, attack, damage).state)]),
  );
}

/** What came of the dice, less what was to be expected. */
export function luckOf(network: Network, { before, command, after }: Roll<Grid>): Outlook | null {
  const glance = glanceWith(network, "A");
  const mean = expected(glance, before, command);
  if (!mean) return null;
  const { chance, margin } = glance(after);
  return { chance: chance - mean.chance, margin: margin - mean.margin };
}
