import { fitOf } from "../shared/editors/import/fit";
import { lazily } from "../shared/kit/lazily";
import { describeGame } from "../shared/parts/part";
import type { Grid } from "./rules/game";

export const gridGame = describeGame<Grid>({
  id: "grid",
  menu: {
    title: "The grid game",
    about: "Ten minutes, on squares: a race to ten points.",
    quick: "Quick grid game",
    setUp: "New grid game",
    setUpPath: "/grid/new",
  },
  records: async () => (await import("./records")).gridRecords,
  summariser: async () => (await import("./ui/home/summary")).gridSummariser,
  beginQuickGame: async () => (await import("./store/new-game")).beginQuickGridGame(),
  soloOffer: async (last) => (await import("./ui/home/solo")).gridOffer(last),
  lessons: async () => (await import("./ui/learn/lessons")).LESSONS,
  books: async () => [(await import("./words/book/book")).GRID_BOOK],
  Table: lazily(async () => (await import("./ui/game/GridGame")).SavedGridGame),
  Replay: lazily(async () => (await import("./ui/replay/GridReplay")).GridReplay),
  routes: {
    "/grid/new": lazily(async () => (await import("./ui/new-game/NewGridGame")).NewGridGame),
    "/shared-force/:code": lazily(async () => (await import("./ui/forces/SharedForce")).SharedForce),
  },
  shelves: [
    {
      tab: "forces",
      title: "Grid forces",
      kind: "force",
      format: async () => (await import("./files/setup")).FORCE_FORMAT,
      Shelf: lazily(async () => (await import("./ui/forces/ForceShelf")).ForceShelf),
      Editor: lazily(async () => (await import("./ui/forces/ForceEditor")).ForceEditor),
      lists: {
        Import: lazily(async () => (await import("./ui/forces/ForceImport")).ForceImport),
        fit: async (bytes) => fitOf(await (await import("./files/lists/read")).draftForce(bytes)),
      },
    },
    {
      tab: "maps",
      title: "Grid maps",
      kind: "map",
      format: async () => (await import("./files/setup")).MAP_FORMAT,
      Shelf: lazily(async () => (await import("./ui/maps/MapShelf")).MapShelf),
      Editor: lazily(async () => (await import("./ui/maps/MapEditor")).MapEditor),
    },
  ],
});
