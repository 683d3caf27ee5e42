import { DEPLOYMENT_ROWS, type GridMap } from "../rules/map";
import { isSame, type Square } from "../rules/square";

export const STANDARD_SIZE = 12;

type Layers = Pick<GridMap, "walls" | "cover" | "objectives">;

/** The south is the north turned half round, so that neither side has the better ground. */
function bothHalves(size: number, north: Layers): Layers {
  const painted: Square[] = [];
  const layer = (squares: readonly Square[]): Square[] => {
    const from = painted.length;
    for (const { x, y } of squares)
      for (const square of [
        { x, y },
        { x: size - 1 - x, y: size - 1 - y },
      ])
        if (!painted.some((each) => isSame(each, square))) painted.push(square);
    return painted.slice(from);
  };
  return { objectives: layer(north.objectives), walls: layer(north.walls), cover: layer(north.cover) };
}

/** The northern rows below the deployment zone: # is a wall, + is cover and O is an objective. */
function drawn(rows: readonly string[]): Layers {
  const marked = (sign: string): Square[] =>
    rows.flatMap((row, y) =>
      row.split("").flatMap((each, x) => (each === sign ? [{ x, y: y + DEPLOYMENT_ROWS }] : [])),
    );
  return { walls: marked("#"), cover: marked("+"), objectives: marked("O") };
}

// prettier-ignore
const STANDARD_COVER = drawn([
  "........+...",
  ".......+..+.",
  "......+.....",
  ".+..+.......",
]).cover;

/** The standard board at any size (G2). A wall screens each objective from the nearer side. */
export function standardMap(size: number): GridMap {
  const objective = { x: Math.floor(size / 4), y: Math.floor((size - 1) / 2) };
  const scaled = (n: number): number => Math.round((n * (size - 1)) / (STANDARD_SIZE - 1));
  const outsideZone = ({ y }: Square): boolean => y >= DEPLOYMENT_ROWS;
  return {
    name: "Standard Board",
    ground: "meadow",
    size,
    ...bothHalves(size, {
      objectives: [objective],
      walls: [-1, 0, 1].map((dx) => ({ x: objective.x + dx, y: objective.y - 2 })).filter(outsideZone),
      cover: STANDARD_COVER.map(({ x, y }) => ({ x: scaled(x), y: scaled(y) })).filter(outsideZone),
    }),
  };
}

export const STANDARD_MAP = standardMap(STANDARD_SIZE);

// prettier-ignore
const FOUNDRY = drawn([
  "..+......+..",
  ".#..###...#.",
  ".#......+.#.",
  "...+.O.#....",
]);

// prettier-ignore
const SALT_FLATS = drawn([
  "..............",
  "..+...##...+..",
  "..........+...",
  "....++......#.",
  "..O......+....",
]);

interface ReadyMap {
  readonly id: string;
  readonly description: string;
  readonly map: GridMap;
}

export const MAPS: readonly ReadyMap[] = [
  {
    id: "standard-board",
    description: "Two objectives far enough apart to split a force, each screened by a wall.",
    map: STANDARD_MAP,
  },
  {
    id: "old-foundry",
    description: "Both objectives stand in one walled yard. Sight is short, and the fighting is close.",
    map: { name: "Old Foundry", ground: "ash", size: 12, ...bothHalves(12, FOUNDRY) },
  },
  {
    id: "salt-flats",
    description: "A wide, open board with an objective on each flank. Range counts, and so does cover.",
    map: { name: "Salt Flats", ground: "desert", size: 14, ...bothHalves(14, SALT_FLATS) },
  },
];
