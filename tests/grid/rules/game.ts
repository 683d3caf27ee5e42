import { scriptedDice } from "../../../src/base/core/dice";
import { figureOf } from "../../../src/grid/rules/figures";
import { apply } from "../../../src/grid/rules/game";
import type { Command, Event, Refusal, State } from "../../../src/grid/rules/types";
import { square, stateAt, type Cast, type Scene, type XY } from "./position";

/** Plays commands in a chain. After a refusal, the next command throws unless `refusal` was asked first. */
export class Game {
  events: readonly Event[] = [];
  private refused: Refusal | null = null;

  constructor(public state: State) {}

  send(command: Command, ...faces: number[]) {
    if (this.refused) throw new Error(`Refused: ${JSON.stringify(this.refused)}`);
    const outcome = apply(this.state, command, scriptedDice(faces));
    if (outcome.ok) ({ state: this.state, events: this.events } = outcome.value);
    else this.refused = outcome.refusal;
    return this;
  }

  /** Why the last command was refused; null if it was allowed. */
  refusal() {
    const { refused } = this;
    this.refused = null;
    return refused;
  }

  rollOff = (a: number, b: number) => this.send({ kind: "roll-off" }, a, b);
  activate = (figure: string) => this.send({ kind: "activate", figure });
  move = (...path: XY[]) => this.send({ kind: "move", path: path.map(square) });
  attack = (target: string, ...faces: number[]) => this.send({ kind: "attack", target }, ...faces);
  end = () => this.send({ kind: "end" });
  pass = () => this.send({ kind: "pass" });
  idle = () => this.rollOff(1, 2).pass().pass();
  life = (id: string) => figureOf(this.state, id).life;
}

export const position = (cast: Cast, scene?: Scene) => new Game(stateAt(cast, scene));

/** With a1 already active. */
export const acting = (cast: Cast, scene?: Scene) => position(cast, scene).rollOff(1, 2).activate("a1");
