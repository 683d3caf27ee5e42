import { must } from "../../../src/base/core/result";
import { SIDES, type PerSide, type Side } from "../../../src/base/core/side";
import { boxPolygon, type Shape } from "../../../src/base/geometry/shape";
import { missionsFrom, type MissionPick } from "../../../src/might/missions/mission";
import { profileOf, type ClassName } from "../../../src/might/rules/classes";
import { DEFAULT_OPTIONS, type Options } from "../../../src/might/rules/options";
import { passTurn } from "../../../src/might/rules/round";
import { openingState } from "../../../src/might/rules/start";
import type { Fighter, Setup, State } from "../../../src/might/rules/state";
import { LOOKS, type Piece, type TerrainKind } from "../../../src/might/rules/terrain";
import type { Warband } from "../../../src/might/rules/warband";
import { point, Scenario, type XY } from "./scenario";

export { allowed, point, refusalOf, Scenario, type XY } from "./scenario";

export interface Placed {
  readonly class: ClassName;
  /** What remains. */
  readonly might: number;
  readonly at?: XY;
  readonly cost?: number;
  readonly defending?: boolean;
  readonly activated?: boolean;
}

/** Fighters by id. The first letter of an id is the side. */
export type Cast = Readonly<Record<string, Placed>>;

export interface Scene {
  readonly terrain?: readonly Piece[];
  readonly shrines?: readonly XY[];
  readonly options?: Partial<Options>;
  readonly fate?: Partial<PerSide<number>>;
  readonly round?: number;
  readonly turn?: Side;
  /** Primary first. They are open unless the `missions` option is "competitive". */
  readonly missions?: PerSide<readonly MissionPick[]>;
  /** Starts before the roll-off for the shrines, instead of in an Activations phase. */
  readonly start?: "setup";
}

export const ofClass =
  (name: ClassName) =>
  (might: number, at?: XY, more: Partial<Placed> = {}): Placed => ({ class: name, might, at, ...more });

export const soldier = ofClass("soldier");
export const warrior = ofClass("warrior");
export const beast = ofClass("beast");
export const gunner = ofClass("gunner");
export const berserker = ofClass("berserker");
export const sniper = ofClass("sniper");
export const monster = ofClass("monster");
export const mech = ofClass("mech");

export const piece = (kind: TerrainKind, shape: Shape): Piece => ({ kind, look: LOOKS[kind][0], shape });

export const circle = (kind: TerrainKind, x: number, y: number, radius: number): Piece =>
  piece(kind, { centre: { x, y }, radius });

export const polygon = (kind: TerrainKind, ...corners: readonly XY[]): Piece =>
  piece(kind, { corners: corners.map(point) });

export const box = (kind: TerrainKind, [left, top]: XY, [right, bottom]: XY): Piece =>
  piece(kind, boxPolygon({ left, top, right, bottom }));

export function warband(...fighters: readonly Placed[]): Warband {
  return {
    name: "Warband",
    fighters: fighters.map((each) => ({ name: each.class, class: each.class, might: each.might })),
  };
}

/** By default, one Soldier a side on an empty field. */
export function setupOf({
  A = warband(soldier(5)),
  B = warband(soldier(5)),
  terrain = [],
  options,
}: Partial<PerSide<Warband>> & Pick<Scene, "terrain" | "options"> = {}): Setup {
  return {
    options: { ...DEFAULT_OPTIONS, ...options },
    battlefield: { name: "Field", ground: "meadow", terrain },
    players: { A: "", B: "" },
    warbands: { A, B },
  };
}

function fighterFrom([id, placed]: [string, Placed], options: Options): Fighter {
  return {
    id,
    side: id.toUpperCase().startsWith("A") ? "A" : "B",
    name: id,
    number: null,
    icon: null,
    class: placed.class,
    profile: must(profileOf(options, placed.class), "class"),
    cost: placed.cost ?? placed.might,
    might: placed.might,
    at: placed.at && placed.might > 0 ? point(placed.at) : null,
    activated: placed.activated ?? false,
    defending: placed.defending ?? false,
  };
}

/** Any position at all: neither the warband limits (M2) nor the demand for room (M7) apply. */
export function stateAt(cast: Cast, scene: Scene = {}): State {
  const opening = openingState(setupOf(scene));
  const state = {
    ...opening,
    fighters: Object.entries(cast).map((each) => fighterFrom(each, opening.options)),
    fate: { ...opening.fate, ...scene.fate },
    missions: SIDES.flatMap((side) =>
      missionsFrom(scene.missions?.[side] ?? [], side, opening.options.missions === "themed"),
    ),
  };
  if (scene.start === "setup") return state;
  const { shrines = [], round = 1, turn = "A" } = scene;
  return passTurn({ ...state, shrines: shrines.map(point), edges: { A: "south", B: "north" }, round }, turn)
    .state;
}

export function position(cast: Cast, scene?: Scene): Scenario {
  return new Scenario(stateAt(cast, scene));
}
