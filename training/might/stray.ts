import type { Decision } from "../../src/base/core/bot";
import { pick, type Random } from "../../src/base/core/dice";
import type { Side } from "../../src/base/core/side";
import { forecastFor } from "../../src/might/bots/scorer/forecast";
import { deployCommands, linedUp, placesToTry } from "../../src/might/bots/master/deploying";
import { commandsOf, plannerFor } from "../../src/might/bots/scorer/plans";
import { randomSites } from "../../src/might/bots/scorer/siting";
import { MASTER_WEIGHTS } from "../../src/might/bots/scorer/weights";
import { actionsLeft, turnOf } from "../../src/might/rules/activation";
import { EDGES } from "../../src/might/rules/board";
import { ready, standing, withFighter } from "../../src/might/rules/fighters";
import type { Might } from "../../src/might/rules/game";
import { planShrine } from "../../src/might/rules/shrines";
import type { State } from "../../src/might/rules/state";

function scattered(state: State, side: Side, random: Random): State {
  const share = random();
  const line = linedUp(state, side, random);
  return standing(line, side).reduce(
    (table, fighter) =>
      random() < share ? withFighter(table, placesToTry(table, fighter, 4, random)[0] ?? fighter) : table,
    line,
  );
}

export function stray(state: State, side: Side, random: Random): Decision<Might> | null {
  const { kind } = state.step;
  if (kind === "deploy") return { commands: deployCommands(scattered(state, side, random), side) };
  if (kind === "edge") return { commands: [{ kind: "pick-edge", edge: pick(EDGES, random) }] };
  if (kind === "activate")
    return { commands: [{ kind: "activate", fighter: pick(ready(state, side), random).id }] };
  if (kind === "shrine") {
    const at = randomSites(20, random).find((site) => planShrine(state, site).ok);
    return at && random() < 0.7 ? { commands: [{ kind: "place-shrine", at }] } : null;
  }
  const turn = turnOf(state);
  if (!turn.ok || turn.value.activation.spent > 0) return null;
  const plans = plannerFor(
    forecastFor(state, side, MASTER_WEIGHTS),
    turn.value,
    false,
  )(actionsLeft(turn.value.activation));
  return { commands: commandsOf(pick(random() < 0.5 ? plans : plans.slice(0, 6), random)) };
}
