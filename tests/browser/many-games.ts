import type { Page } from "@playwright/test";
import { withHeader } from "../../src/base/files/format";
import { RECORD_FORMAT } from "../../src/base/files/record";
import type { Match } from "../../src/base/match/match";
import type { Might } from "../../src/might/rules/game";

/** Leaves so many games as the first release stored them, "game-0" the newest. The page must not be listing any. */
export function storeOldGames(
  page: Page,
  count: number,
  newest: Match<Might>,
  older: readonly Match<Might>[],
) {
  const files = JSON.stringify(
    [newest, ...older].map(({ record }) => withHeader(RECORD_FORMAT, { ...record })),
  );
  return page.evaluate(
    async ([json, games]) => {
      const [first, ...rest] = JSON.parse(json);
      await new Promise((resolve) => (indexedDB.deleteDatabase("might-and-fate").onsuccess = resolve));
      const opening = indexedDB.open("might-and-fate", 2);
      opening.onupgradeneeded = () => {
        opening.result.createObjectStore("games", { keyPath: "id" }).createIndex("savedAt", "savedAt");
        for (const name of ["heads", "entries", "names", "items"]) opening.result.createObjectStore(name);
      };
      await new Promise((resolve) => (opening.onsuccess = resolve));
      for (let number = 0; number < games; number++) {
        const { entries, ...head } = number === 0 ? first : rest[number % rest.length];
        const id = `game-${number}`;
        const writing = opening.result.transaction(["games", "heads", "entries"], "readwrite");
        writing.objectStore("games").add({ id, savedAt: Date.UTC(2026, 0) - number * 3_600_000 });
        writing.objectStore("heads").add({ ...head, id }, id);
        for (const [index, entry] of entries.entries())
          writing.objectStore("entries").add(entry, [id, index]);
        await new Promise((resolve) => (writing.oncomplete = resolve));
      }
      opening.result.close();
    },
    [files, count] as const,
  );
}
