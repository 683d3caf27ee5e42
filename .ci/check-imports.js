// Checks the rules of imports.js, and that no folders import each other. Usage: check-imports.js, in the project's root.
import { cruise } from "dependency-cruiser";
import rules from "./imports.js";

const { enhancedResolveOptions, ...options } = rules.options;
const { output } = await cruise(
  ["src"],
  { ...options, ruleSet: rules, validate: true },
  enhancedResolveOptions,
);
const faults = output.summary.violations.map(({ rule, from, to }) => `${rule.name}: ${from} → ${to}`);

/** The two things, side by side in one folder, that an import joins. A folder's own files count as one thing. */
function ends(from, to) {
  const [one, other] = [from, to].map((path) => path.split("/").slice(0, -1));
  let depth = 0;
  while (depth < one.length && one[depth] === other[depth]) depth++;
  return [one, other].map((folders) => [...one.slice(0, depth), folders[depth] ?? "*"].join("/"));
}

const imports = output.modules
  .flatMap(({ source, dependencies }) => dependencies.map(({ resolved }) => [source, resolved]))
  .filter((paths) => paths.every((path) => path.startsWith("src/")))
  .map(([from, to]) => [...ends(from, to), from, to])
  .filter(([one, other]) => one !== other);

const reached = new Map(imports.map(([one]) => [one, new Set()]));
for (const [one, other] of imports) reached.get(one).add(other);
// A set's loop also visits what is added on the way.
for (const all of reached.values())
  for (const each of all) reached.get(each)?.forEach((next) => all.add(next));

for (const [one, other, from, to] of imports)
  if (reached.get(other)?.has(one)) faults.push(`no-folder-cycles: ${from} → ${to}`);

console.log(faults.join("\n") || `The imports of ${output.summary.totalCruised} modules are in order.`);
process.exitCode = faults.length > 0 ? 1 : 0;
