import { distance, within, type Point } from "../../../base/geometry/point";
import { once, type Goal, type Pointer, type Scripted } from "../../../base/lessons/lesson";
import { actionsLeft, turnOf } from "../../rules/activation";
import { radiusOf } from "../../rules/classes";
import type { Command } from "../../rules/command";
import { fighterOf, inContact, isStanding } from "../../rules/fighters";
import type { Might } from "../../rules/game";
import { routerFor, type Route, type Router } from "../../rules/route";
import type { State } from "../../rules/state";

type Part = Omit<Goal<Might>, "ask">;

export function pointAt(id: string, label: string): (state: State) => Pointer[] {
  return (state) => {
    const fighter = fighterOf(state, id);
    return isStanding(fighter) ? [{ at: fighter.at, radius: radiusOf(fighter) + 0.45, label }] : [];
  };
}

export function activate(fighter: string, face: number): Part {
  return {
    keys: "N picks a fighter, then Enter",
    kinds: ["activate"],
    dice: [face],
    wrong: {
      rule: "M16",
      text: "In a game you may pick any ready fighter, but this lesson needs the other.",
    },
    pointers: pointAt(fighter, "Activate"),
    answer: () => ({ kind: "activate", fighter }),
    isMet: once("activated"),
  };
}

function along(state: State, way: (router: Router) => Route | null): Command | null {
  const turn = turnOf(state);
  const route = turn.ok ? way(routerFor(state, turn.value)) : null;
  return route && { kind: "move", path: route.move.path.slice(1) };
}

/** Any part of the base in the circle will do, in as many moves as the actions allow. */
export function moveInto(id: string, at: Point, radius: number): Part {
  return {
    keys: "arrows, then Enter",
    kinds: ["move"],
    wrong: { rule: "M18", text: "That move would leave too few actions. Head straight for the gold circle." },
    pointers: () => [{ at, radius, label: "Move here", place: true }],
    answer: (state) => along(state, (router) => router.to(at)),
    isMet(state) {
      const fighter = fighterOf(state, id);
      return isStanding(fighter) && within(distance(fighter.at, at), radius + radiusOf(fighter));
    },
  };
}

export function charge(id: string, target: string): Part {
  return {
    keys: "T picks a target, then Enter",
    kinds: ["move"],
    wrong: { rule: "M27", text: "A charge must end touching its target, with actions left to strike." },
    pointers: pointAt(target, "Charge"),
    answer(state) {
      const enemy = fighterOf(state, target);
      return isStanding(enemy) ? along(state, (router) => router.toContact(enemy)) : null;
    },
    isMet(state) {
      const [fighter, enemy] = [fighterOf(state, id), fighterOf(state, target)];
      return isStanding(fighter) && isStanding(enemy) && inContact(fighter, enemy);
    },
  };
}

/** With every action that is left. */
export function attack(target: string, dice: readonly number[]): Part {
  return {
    keys: "T, Enter, then Space",
    kinds: ["attack"],
    dice,
    wrong: {
      rule: "M25",
      text: "A fighter attacks only once in an activation, so roll every die that you can.",
    },
    pointers: pointAt(target, "Attack"),
    answer(state) {
      const turn = turnOf(state);
      return turn.ok ? { kind: "attack", target, dice: actionsLeft(turn.value.activation) } : null;
    },
    isMet: ({ step }, events) =>
      once("attack-rolled")(step, events) && !("activation" in step && actionsLeft(step.activation) > 0),
  };
}

/** Raises the attack's first die, which is one short, and lets the roll stand if it is asked to. */
export function mendRoll(isEnough: (hits: number, mightLeft: number) => boolean): Part {
  return {
    keys: "F spends Fate as advised",
    kinds: ["raise", "accept"],
    answer: ({ step }) =>
      step.kind === "attack-roll" && step.dice[0]?.raises === 0 && !step.dice[0].rerolled
        ? { kind: "raise", die: 0 }
        : { kind: "accept" },
    isMet: (_, events) =>
      events.some((event) => event.kind === "attack-resolved" && isEnough(event.hits, event.mightLeft)),
  };
}

/** The enemy walks as far as its actions allow, which ends its activation. */
export function walks(fighter: string, face: number, to: Point): Scripted<Might>[] {
  return [
    { command: { kind: "activate", fighter }, dice: [face] },
    { command: { kind: "move", path: [to] } },
  ];
}

export function attacks(fighter: string, target: string, dice: readonly number[]): Scripted<Might>[] {
  return [
    { command: { kind: "activate", fighter }, dice: [dice.length] },
    { command: { kind: "attack", target, dice: dice.length }, dice },
  ];
}
