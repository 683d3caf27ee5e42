// What the second and third stars are given for. The player is side A.
import { sumBy } from "es-toolkit";
import type { Side } from "../../../base/core/side";
import type { Event, EventOf } from "../../rules/event";
import { fighterOf, isKilled } from "../../rules/fighters";
import type { Attack, State } from "../../rules/state";
import { scoreOf, tallyOf } from "../../rules/victory";

export interface Feat {
  readonly words: string;
  /** So far, from the events that stand and the position that they led to. */
  readonly count: (events: readonly Event[], state: State) => number;
  readonly bound: "least" | "most";
  readonly target: number;
}

export function isMet({ bound, target }: Feat, count: number): boolean {
  return bound === "least" ? count >= target : count <= target;
}

function atLeast(target: number, words: string, count: Feat["count"]): Feat {
  return { words, count, bound: "least", target };
}

function atMost(target: number, words: string, count: Feat["count"]): Feat {
  return { words, count, bound: "most", target };
}

function attacksBy(
  side: Side,
  counts: (event: EventOf<"attack-resolved">, state: State) => boolean,
): Feat["count"] {
  return (events, state) =>
    events.filter(
      (event) =>
        event.kind === "attack-resolved" &&
        fighterOf(state, event.attack.attacker).side === side &&
        counts(event, state),
    ).length;
}

function has({ modifiers }: Attack, name: Attack["modifiers"][number]["name"]): boolean {
  return modifiers.some((modifier) => modifier.name === name);
}

function shrineFate(events: readonly Event[], side: Side): number {
  return sumBy(events, (event) => (event.kind === "fate-gained" ? event.shrines[side].length : 0));
}

export function winBy(vp: number): Feat {
  return atLeast(vp, `Win by ${vp} VP or more`, (_, state) => scoreOf(state).A - scoreOf(state).B);
}

export function earn(fate: number): Feat {
  return atLeast(fate, `Earn ${fate} Fate from shrines`, (events) => shrineFate(events, "A"));
}

export function outEarn(fate: number): Feat {
  return atLeast(
    fate,
    `Earn ${fate} more Fate from shrines than the enemy`,
    (events) => shrineFate(events, "A") - shrineFate(events, "B"),
  );
}

export function charge(times: number): Feat {
  const count = attacksBy("A", ({ attack, hits }) => has(attack, "charge") && hits > 0);
  return atLeast(times, `Hit with ${times} charges`, count);
}

export function outmatch(times: number): Feat {
  const count = attacksBy("A", ({ attack, hits }) => attack.attackerMight > attack.targetMight && hits > 0);
  return atLeast(times, `Hit a weaker enemy with ${times} attacks`, count);
}

export function hitWithFate(times: number): Feat {
  const count = attacksBy(
    "A",
    ({ dice, hits }) => hits > 0 && dice.some((die) => die.rerolled || die.raises > 0),
  );
  return atLeast(times, `Hit with ${times} attacks on which you spent Fate`, count);
}

export function kill(enemies: number): Feat {
  return atLeast(enemies, `Kill ${enemies} enemies`, (_, state) => tallyOf(state, "A").kills);
}

export function shotInTheOpen(most: number): Feat {
  const count = attacksBy("B", ({ attack }) => !attack.melee && !has(attack, "cover"));
  return atMost(
    most,
    `Be shot at without cover no more than ${most === 1 ? "once" : `${most} times`}`,
    count,
  );
}

export function lose(most: number): Feat {
  const words = most === 0 ? "Lose no fighter" : `Lose no more than ${most} of your fighters`;
  return atMost(
    most,
    words,
    (_, { fighters }) => fighters.filter((each) => each.side === "A" && isKilled(each)).length,
  );
}

export function drawFire(name: string, times: number): Feat {
  const count = attacksBy("B", ({ attack }, state) => fighterOf(state, attack.target).name === name);
  return atLeast(times, `Draw ${times} attacks onto a ${name}`, count);
}

export function scoreMissions(vp: number): Feat {
  return atLeast(vp, `Score ${vp} VP from missions`, (_, state) => tallyOf(state, "A").missionVp);
}
