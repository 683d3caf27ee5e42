import { database } from "./database";
import { tryReading } from "./status";

/** The names that this page has read or given. One that could not be stored lasts as long as the page. */
const names = new Map<string, string>();

const unsaved = new Set<string>();

export function knownName(id: string): string | null {
  return names.get(id) ?? null;
}

export async function loadName(id: string): Promise<void> {
  const name = await tryReading(
    "names",
    database().then((opened) => opened.get("names", id)),
  );
  if (typeof name === "string" && !unsaved.has(id)) names.set(id, name);
}

/** Every name that a game has been given. */
export async function gameNames(): Promise<string[]> {
  const stored = await tryReading(
    "names",
    database().then((opened) => opened.getAll("names")),
  );
  return [...names.values(), ...(stored ?? []).filter((name) => typeof name === "string")];
}

/** With null, takes the name away. False if that could not be stored. */
export async function nameGame(id: string, name: string | null): Promise<boolean> {
  if (name === null) names.delete(id);
  else names.set(id, name);
  try {
    const writing = (await database()).transaction("names", "readwrite");
    await Promise.all([writing.store.put(name, id), writing.done]);
    unsaved.delete(id);
    return true;
  } catch {
    unsaved.add(id);
    return false;
  }
}

/** Tries again to store a name that storage refused. False if it still does. */
export async function retryName(id: string): Promise<boolean> {
  return !unsaved.has(id) || nameGame(id, knownName(id));
}
