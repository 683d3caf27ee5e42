import { ok, type Result } from "../core/result";
import { problem, quoted, type Problem } from "./problem";

export type Fields = Readonly<Record<string, unknown>>;

export interface Format {
  readonly name: string;
  /** What players call such a file. */
  readonly noun: string;
  /** The first turns version 1 into version 2, and so on. Each may throw on a damaged file. */
  readonly migrations: readonly ((older: Fields) => Fields)[];
}

export function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** The format that a file claims to be in. */
export function formatOf(data: unknown): string | null {
  return isFields(data) && typeof data.format === "string" ? data.format : null;
}

function versionOf(format: Format): number {
  return format.migrations.length + 1;
}

export function withHeader<T extends object>(
  format: Format,
  body: T,
): { format: string; version: number } & T {
  return { format: format.name, version: versionOf(format), ...body };
}

/** The body of a file in this format, brought up to the present version but not yet checked. */
export function migrate(format: Format, data: unknown): Result<Fields, Problem> {
  const { format: name, version, ...body } = isFields(data) ? data : ({} as Fields);
  if (name !== format.name) {
    const found = typeof name === "string" ? `its format is ${quoted(name)}` : "it names no format";
    return problem("wrong-kind", `This is not a ${format.noun} from Might & Fate: ${found}.`);
  }
  if (typeof version !== "number" || !Number.isInteger(version) || version < 1)
    return problem("damaged", `This ${format.noun} is damaged: it has no valid version number.`);
  if (version > versionOf(format)) {
    return problem(
      "later-version",
      `This ${format.noun} is in format version ${version}, and this copy of Might & Fate reads up to ` +
        `version ${versionOf(format)}. Update Might & Fate to open it.`,
    );
  }
  try {
    return ok(format.migrations.slice(version - 1).reduce<Fields>((older, step) => step(older), body));
  } catch {
    return problem("damaged", `This ${format.noun} is damaged: it does not follow version ${version}.`);
  }
}
