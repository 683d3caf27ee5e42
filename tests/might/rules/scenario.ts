import { scriptedDice } from "../../../src/base/core/dice";
import { must } from "../../../src/base/core/result";
import { SIDES, type Side } from "../../../src/base/core/side";
import type { Point } from "../../../src/base/geometry/point";
import { actionsLeft } from "../../../src/might/rules/activation";
import type { Edge } from "../../../src/might/rules/board";
import type { Command } from "../../../src/might/rules/command";
import type { Event } from "../../../src/might/rules/event";
import { fighterOf, findStanding, ready } from "../../../src/might/rules/fighters";
import { apply } from "../../../src/might/rules/game";
import type { Verdict } from "../../../src/might/rules/outcome";
import type { Refusal } from "../../../src/might/rules/refusal";
import { sightOf, type Sight } from "../../../src/might/rules/sight";
import type { Standing, State } from "../../../src/might/rules/state";

export type XY = readonly [x: number, y: number];

export const point = ([x, y]: XY): Point => ({ x, y });

/** Names the die by its index. */
export type FateSpend = { readonly raise: number } | { readonly reroll: number; readonly face: number };

export class Refused extends Error {
  constructor(readonly refusal: Refusal) {
    super(`Refused: ${JSON.stringify(refusal)}`);
  }
}

/** The value of a verdict that should not be a refusal. */
export function allowed<T>(verdict: Verdict<T>): T {
  if (!verdict.ok) throw new Refused(verdict.refusal);
  return verdict.value;
}

/** Why the rules refuse this play, or null when they allow it. */
export function refusalOf(play: () => unknown): Refusal | null {
  try {
    play();
    return null;
  } catch (error) {
    if (error instanceof Refused) return error.refusal;
    throw error;
  }
}

/** A game played with the dice given, so that a test reads like a battle report. A refusal throws. */
export class Scenario {
  readonly events: Event[] = [];

  constructor(public state: State) {}

  send(command: Command, ...faces: readonly number[]): this {
    const { state, events } = allowed(apply(this.state, command, scriptedDice(faces)));
    this.state = state;
    this.events.push(...events);
    return this;
  }

  spend(...spends: readonly FateSpend[]): this {
    for (const spend of spends) {
      if ("raise" in spend) this.send({ kind: "raise", die: spend.raise });
      else this.send({ kind: "reroll", die: spend.reroll }, spend.face);
    }
    return this;
  }

  accept(): this {
    return this.send({ kind: "accept" });
  }

  /** Whoever has the choice and does not make the next spend accepts. */
  rollOff(faces: readonly [number, number], fate: readonly FateSpend[] = []): this {
    this.send({ kind: "roll-off" }, ...faces);
    for (const spend of fate) {
      const { step } = this.state;
      const spender = SIDES["raise" in spend ? spend.raise : spend.reroll];
      if (step.kind === "roll-off" && step.chooser !== spender) this.accept();
      this.spend(spend);
    }
    while (this.state.step.kind === "roll-off") this.accept();
    return this;
  }

  shrine(at: XY): this {
    return this.send({ kind: "place-shrine", at: point(at) });
  }

  edge(edge: Edge): this {
    return this.send({ kind: "pick-edge", edge });
  }

  deploy(places: Readonly<Record<string, XY>>): this {
    const entries = Object.entries(places).map(([id, at]) => [id, point(at)] as const);
    return this.send({ kind: "deploy", places: Object.fromEntries(entries) });
  }

  confirm(): this {
    return this.send({ kind: "confirm-deployment" });
  }

  activate(fighter: string, { roll, fate = [] }: { roll: number; fate?: readonly FateSpend[] }): this {
    return this.send({ kind: "activate", fighter }, roll).spend(...fate);
  }

  move(...path: readonly XY[]): this {
    return this.send({ kind: "move", path: path.map(point) });
  }

  /** Leaves the roll open for Fate. */
  rollAttack(target: string, roll: readonly number[]): this {
    return this.send({ kind: "attack", target, dice: roll.length }, ...roll);
  }

  attack(
    target: string,
    { roll, fate = [] }: { roll: readonly number[]; fate?: readonly FateSpend[] },
  ): this {
    return this.rollAttack(target, roll)
      .spend(...fate)
      .accept();
  }

  defend(): this {
    return this.send({ kind: "defend" });
  }

  end(): this {
    return this.send({ kind: "end" });
  }

  /** Finishes this round with nobody doing anything. A wins a roll-off that is due. */
  idle(): this {
    const { round } = this.state;
    do {
      const { step } = this.state;
      if (step.kind === "roll-off-due") this.rollOff([6, 1]);
      else if (step.kind !== "activate") this.end();
      else this.activate(must(ready(this.state, step.side)[0], "ready fighter").id, { roll: 1 });
    } while (this.state.round === round && !["over", "loot"].includes(this.state.step.kind));
    return this;
  }

  fighter(id: string): Standing {
    return allowed(findStanding(this.state, id));
  }

  might(id: string): number {
    return fighterOf(this.state, id).might;
  }

  sight(viewer: string, target: string): Sight {
    return sightOf(this.state, this.fighter(viewer), this.fighter(target));
  }

  get turn(): Side | null {
    const { step } = this.state;
    return "side" in step && step.kind !== "mark" && step.kind !== "loot" ? step.side : null;
  }

  get actions(): number | null {
    return "activation" in this.state.step ? actionsLeft(this.state.step.activation) : null;
  }
}
