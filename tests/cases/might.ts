import { SIDES, type PerSide, type Side } from "../../src/base/core/side";
import type { MissionPick } from "../../src/might/missions/mission";
import type { Edge } from "../../src/might/rules/board";
import type { ClassName } from "../../src/might/rules/classes";
import { pending } from "../../src/might/rules/game";
import { defaultOptions, type Options } from "../../src/might/rules/options";
import type { State } from "../../src/might/rules/state";
import type { TerrainKind } from "../../src/might/rules/terrain";
import { scoreOf } from "../../src/might/rules/victory";
import { circle, polygon, stateAt, type Placed, type XY } from "../might/rules/position";
import { Refused, Scenario, type FateSpend } from "../might/rules/scenario";

type CasePiece = { kind: TerrainKind } & ({ polygon: XY[] } | { circle: [number, number, number] });

type CaseStep =
  | { rollOff: [number, number]; fate?: FateSpend[] }
  | { shrine: XY }
  | { edge: Edge }
  | { deploy: Record<string, XY> }
  | { activate: string; roll: number; fate?: FateSpend[] }
  | { move: XY[] }
  | { attack: string; roll: number[]; fate?: FateSpend[] }
  | { defend: true }
  | { end: true }
  | { idle: true }
  | { look: [string, string] }
  | { mark: string[]; side: Side }
  | { loot: number[]; side: Side };

export interface MightCase {
  fighters: Record<string, Omit<Placed, "class"> & { class: string }>;
  terrain?: CasePiece[];
  shrines?: XY[];
  options?: Partial<Omit<Options, "range">> & { range?: number | "none" | null };
  fate?: Partial<PerSide<number>>;
  round?: number;
  turn?: Side;
  start?: "setup";
  missions?: PerSide<MissionPick[]>;
  steps: readonly CaseStep[];
}

function opening({ fighters, terrain = [], options = {}, missions, ...scene }: MightCase): State {
  const cast = Object.entries(fighters).map(([id, each]) => [
    id,
    { ...each, class: each.class.toLowerCase() as ClassName },
  ]);
  return stateAt(Object.fromEntries(cast), {
    ...scene,
    missions: scene.start ? undefined : missions,
    options: {
      ...defaultOptions(missions ? "themed" : "none"),
      ...options,
      range: typeof options.range === "number" ? options.range : null,
    },
    terrain: terrain.map((piece) =>
      "circle" in piece ? circle(piece.kind, ...piece.circle) : polygon(piece.kind, ...piece.polygon),
    ),
  });
}

function pickEdge(table: Scenario, edge: Edge, missions: MightCase["missions"]): void {
  table.edge(edge);
  if (missions) for (const side of SIDES) table.send({ kind: "pick-missions", picks: missions[side] });
}

/** Plays the step, and returns whatever it adds to the observation. */
function take(table: Scenario, step: CaseStep, { missions }: MightCase): object {
  if ("look" in step) return { sight: table.sight(...step.look) };
  if ("rollOff" in step) table.rollOff(step.rollOff, step.fate);
  else if ("shrine" in step) table.shrine(step.shrine);
  else if ("edge" in step) pickEdge(table, step.edge, missions);
  else if ("deploy" in step) table.deploy(step.deploy).confirm();
  else if ("activate" in step) table.activate(step.activate, step);
  else if ("move" in step) table.move(...step.move);
  else if ("attack" in step) table.attack(step.attack, step);
  else if ("defend" in step) table.defend();
  else if ("end" in step) table.end();
  else if ("idle" in step) table.idle();
  else if (pending(table.state).side !== step.side)
    throw new Refused({ code: "not-now", step: table.state.step.kind });
  else if ("mark" in step) table.send({ kind: "mark", fighters: step.mark });
  else table.send({ kind: "loot", markers: step.loot });
  return {};
}

function observe(table: Scenario): object {
  const { state } = table;
  const { step } = state;
  return {
    round: Math.max(1, state.round),
    turn: table.turn,
    actions: table.actions,
    fate: state.fate,
    might: Object.fromEntries(state.fighters.map(({ id, might }) => [id, might])),
    winner: step.kind === "over" ? step.winner : null,
    score: step.kind === "over" ? scoreOf(state) : null,
  };
}

export function observeMight(given: MightCase): object[] {
  let table = new Scenario(opening(given));
  return given.steps.map((step) => {
    // A step may be several commands, and a refusal of any of them undoes the others.
    const trial = new Scenario(table.state);
    try {
      const extra = take(trial, step, given);
      table = trial;
      return { refused: false, ...observe(table), ...extra };
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      return { refused: true, ...observe(table) };
    }
  });
}
