import { fitOf } from "../shared/editors/import/fit";
import { lazily } from "../shared/kit/lazily";
import type { Part } from "../shared/parts/part";

export const pools: Part = {
  books: async () => [(await import("./words/book")).POOLS_BOOK],
  routes: {
    "/pools": lazily(async () => (await import("./ui/Pools")).Pools),
  },
  shelves: [
    {
      tab: "creatures",
      title: "Creatures",
      kind: "creature",
      format: async () => (await import("./files/schema")).CREATURE_FORMAT,
      Shelf: lazily(async () => (await import("./ui/CreatureShelf")).CreatureShelf),
      lists: {
        Import: lazily(async () => (await import("./ui/ImportCreatures")).ImportCreatures),
        fit: async (bytes) => fitOf(await (await import("./files/read")).draftCreatures(bytes)),
      },
    },
  ],
};
