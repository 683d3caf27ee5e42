import { readdirSync } from "node:fs";

/** A benchmark is a file in ./benchmarks whose default export measures these. */
export type Figures = Record<string, number>;

const folder = new URL("./benchmarks/", import.meta.url);
const names = readdirSync(folder).map((file) => file.replace(/\.ts$/, ""));
const [name, ...extra] = process.argv.slice(2);

if (name === undefined || extra.length > 0 || !names.includes(name)) {
  const fault =
    name === undefined || extra.length > 0 ? "Name one benchmark" : `There is no benchmark "${name}"`;
  console.error(`${fault}. Usage: npm run bench -- ${names.join("|")}`);
  process.exit(2);
}

const benchmark: { default: () => Promise<Figures> } = await import(new URL(`${name}.ts`, folder).href);
const figures = Object.entries(await benchmark.default()).map(
  ([key, value]) => [key, Number(value.toFixed(3))] as const,
);
for (const [key, value] of figures) console.log(`${key.padEnd(20)} ${value}`);
console.log(JSON.stringify(Object.fromEntries(figures)));
