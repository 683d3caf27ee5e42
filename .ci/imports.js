// The import rules, for dependency-cruiser. Imports of types count too.

/** From the top down. A folder may import from any later row, but not from the others in its own. */
const PARTS = [["app", "cli"], ["lab"], ["might", "grid", "pools"], ["shared"], ["board"], ["base"]];
const IN_A_GAME = [
  ["ui"],
  ["store"],
  ["review"],
  ["bots", "files", "words"],
  ["content"],
  ["rules"],
  ["missions"],
];
const ORDERS = {
  src: PARTS,
  "src/might": IN_A_GAME,
  "src/grid": IN_A_GAME,
  "src/pools": IN_A_GAME,
  "src/lab": [["ui"], ["store"], ["run"], ["files", "words"], ["content"]],
  "src/shared": [
    ["parts"],
    ["replay", "lessons"],
    ["table", "editors"],
    ["session"],
    ["library"],
    ["storage", "reference"],
    ["kit"],
  ],
};

const PRODUCT = "^src/(might|grid|pools|lab)/";
const BELOW_STORE = ["^src/base/", `${PRODUCT}(?!ui/|store/|index\\.ts)`];

const folders = (parent, names) => `^${parent}/(${names.join("|")})/`;
const packages = (...names) => `(^|/)node_modules/(@types/)?(${names.join("|")})/`;
const forbid = (name, from, to) => ({ name, severity: "error", from, to });

const order = Object.entries(ORDERS).flatMap(([parent, rows]) => [
  ...rows.flatMap((row, depth) =>
    row.map((folder) =>
      forbid(
        "imports-run-one-way",
        { path: folders(parent, [folder]) },
        { path: `^${parent}/`, pathNot: folders(parent, [folder, ...rows.slice(depth + 1).flat()]) },
      ),
    ),
  ),
  forbid(
    "every-folder-has-a-place",
    { path: `^${parent}/[^/]+/`, pathNot: folders(parent, rows.flat()) },
    {},
  ),
]);

export default {
  forbidden: [
    ...order,
    forbid("no-cycles", {}, { circular: true }),
    forbid("no-missing-modules", {}, { couldNotResolve: true, pathNot: "^(~icons/|virtual:)" }),
    forbid("source-imports-no-tooling", { path: "^src/" }, { path: "^(tests|scripts)/" }),
    forbid("app-meets-games-once", { path: "^src/app/(?!games\\.ts)" }, { path: PRODUCT }),
    forbid("app-meets-games-once", { path: "^src/app/games\\.ts" }, { path: `${PRODUCT}(?!index\\.ts)` }),
    forbid(
      "only-board-imports-konva",
      { pathNot: "^src/board/" },
      { path: packages("konva", "react-konva") },
    ),
    forbid(
      "no-browser-below-store",
      { path: [...BELOW_STORE, "^src/cli/"] },
      {
        path: [
          packages("react", "react-dom", "zustand", "idb"),
          "^src/(shared|board)/",
          `${PRODUCT}(ui|store)/`,
        ],
      },
    ),
    forbid("only-cli-imports-node", { pathNot: "^src/cli/" }, { dependencyTypes: ["core"] }),
  ],
  options: {
    doNotFollow: { path: "node_modules" },
    tsPreCompilationDeps: true,
    skipAnalysisNotInRules: true,
    enhancedResolveOptions: {
      exportsFields: ["exports"],
      conditionNames: ["import", "require", "node", "default", "types"],
      mainFields: ["module", "main", "types"],
    },
  },
};
