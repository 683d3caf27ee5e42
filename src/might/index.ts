import { isFields } from "../base/files/format";
import { fitOf } from "../shared/editors/import/fit";
import { lazily } from "../shared/kit/lazily";
import { describeGame, type Showcase } from "../shared/parts/part";
import type { Might } from "./rules/game";

export const mightGame = describeGame<Might>({
  id: "might",
  menu: {
    title: "Might",
    about: "For two at one screen: Dragon Temple, with 5 more Fate, against Invaders",
    quick: "Quick game",
    setUp: "New game",
    setUpPath: "/new",
  },
  records: async () => (await import("./records")).mightRecords,
  mayHoldSecrets: (setup) =>
    isFields(setup) && isFields(setup.options) && setup.options.missions === "competitive",
  summariser: async () => (await import("./ui/home/summary")).mightSummariser,
  beginQuickGame: async () => (await import("./store/new-game")).beginQuickGame(),
  soloOffer: async (last) => (await import("./ui/home/solo")).mightOffer(last),
  lessons: async () => (await import("./ui/learn/lessons")).LESSONS,
  ladder: {
    Section: lazily(async () => (await import("./ui/ladder/Ladder")).Ladder),
    SoFar: lazily(async () => (await import("./ui/ladder/ClimbSoFar")).ClimbSoFar),
    Table: lazily(async () => (await import("./ui/ladder/BattleTable")).BattleTable),
    Replay: lazily(async () => (await import("./ui/ladder/BattleReplay")).BattleReplay),
  },
  Puzzles: lazily(async () => (await import("./ui/puzzles/Puzzles")).Puzzles),
  books: async () => [
    (await import("./words/book/book")).MIGHT_BOOK,
    (await import("./words/book/missions")).MISSIONS_BOOK,
  ],
  Table: lazily(async () => (await import("./ui/game/MightGame")).SavedMightGame),
  Replay: lazily(async () => (await import("./ui/replay/MightReplay")).MightReplay),
  routes: {
    "/new": lazily(async () => (await import("./ui/new-game/NewGame")).NewGame),
    "/shared/:code": lazily(async () => (await import("./ui/warbands/SharedWarband")).SharedWarband),
    "/shared-rules/:code": lazily(async () => (await import("./ui/workshop/SharedRules")).SharedRules),
    "/workshop": lazily(async () => (await import("./ui/workshop/HouseRulesShelf")).ToShelf),
    "/print/:id": lazily(async () => (await import("./ui/print/PrintWarband")).PrintWarband),
    "/odds": lazily(async () => (await import("./ui/odds/Calculator")).Calculator),
    "/puzzle/:id": lazily(async () => (await import("./ui/puzzles/PuzzlePage")).PuzzlePage),
    "/demo": lazily(async () => (await import("./ui/demo/Demo")).Demo),
  },
  shelves: [
    {
      tab: "warbands",
      title: "Warbands",
      kind: "warband",
      format: async () => (await import("./files/items")).WARBAND_FORMAT,
      Shelf: lazily(async () => (await import("./ui/warbands/WarbandShelf")).WarbandShelf),
      Editor: lazily(async () => (await import("./ui/warbands/WarbandEditor")).WarbandEditor),
      lists: {
        Import: lazily(async () => (await import("./ui/warbands/WarbandImport")).WarbandImport),
        fit: async (bytes) => fitOf(await (await import("./files/lists/read")).draftWarband(bytes)),
      },
    },
    {
      tab: "battlefields",
      title: "Battlefields",
      kind: "battlefield",
      format: async () => (await import("./files/items")).BATTLEFIELD_FORMAT,
      Shelf: lazily(async () => (await import("./ui/battlefields/BattlefieldShelf")).BattlefieldShelf),
      Editor: lazily(async () => (await import("./ui/battlefields/BattlefieldEditor")).BattlefieldEditor),
    },
    {
      tab: "house-rules",
      title: "House rules",
      kind: "house-rules",
      format: async () => (await import("./files/items")).HOUSE_RULES_FORMAT,
      Shelf: lazily(async () => (await import("./ui/workshop/HouseRulesShelf")).HouseRulesShelf),
      path: "workshop",
      Editor: lazily(async () => (await import("./ui/workshop/Workshop")).Workshop),
    },
  ],
});

export const mightShowcase: Showcase = {
  Diorama: lazily(async () => (await import("./ui/home/MightDiorama")).MightDiorama),
  firstOffer: async () => (await import("./ui/home/solo")).firstOffer(),
};
