// How each part of the product describes itself to the app. Whatever is large is fetched when it is needed.
import type { ComponentType, ReactNode } from "react";
import type { AnyItem, ItemFormat } from "../../base/files/items";
import type { GameRecords } from "../../base/files/record";
import type { Match } from "../../base/match/match";
import type { Book } from "../../base/words/book/book";
import type { Named } from "../../base/words/sides";
import type { Fit } from "../editors/import/fit";
import type { ImportProps } from "../editors/import/kind";
import type { CourseEntry } from "../lessons/useLesson";
import type { Summariser } from "../library/summary";
import type { SoloGame } from "../session/solo-game";
import type { SoloOffer } from "../session/solo-offer";

/** A tab of the library. */
export interface ShelfDescription {
  /** The last part of its address. */
  readonly tab: string;
  readonly title: string;
  /** That of its format. */
  readonly kind: string;
  readonly format: () => Promise<ItemFormat<AnyItem>>;
  readonly Shelf: ComponentType<{ readonly onImport: () => void }>;
  /** Reads typed lists and spreadsheets. */
  readonly lists?: {
    readonly Import: ComponentType<ImportProps>;
    readonly fit: (bytes: Uint8Array) => Promise<Fit>;
  };
  /** The first part of its editor's address, if that is not its kind. */
  readonly path?: string;
  /** Is shown at `/PATH/:id`. Its children are what other parts add to it. */
  readonly Editor?: ComponentType<{ readonly id: string; readonly children: ReactNode }>;
}

export interface Part {
  /** Its screens by path. Each is handed what the path names, and as children what other parts add to it. */
  readonly routes: Readonly<
    Record<
      string,
      ComponentType<{ readonly id: string; readonly code: string; readonly children: ReactNode }>
    >
  >;
  readonly shelves: readonly ShelfDescription[];
  /** What it adds to another part's editor, by the kind of item, or to its screen, by the path. */
  readonly panels?: Readonly<Record<string, ComponentType<{ readonly id: string }>>>;
  readonly books?: () => Promise<readonly Book[]>;
}

export interface GameDescription<G extends Named = Named> extends Part {
  /** The `game` of its records. */
  readonly id: string;
  /** What the home screen says of it. */
  readonly menu: {
    readonly title: string;
    readonly about: string;
    readonly quick: string;
    readonly setUp: string;
    readonly setUpPath: string;
  };
  readonly records: () => Promise<GameRecords<G>>;
  /** Judged from an unchecked set-up, which is all that a damaged game can tell. */
  readonly mayHoldSecrets?: (setup: unknown) => boolean;
  readonly summariser: () => Promise<Summariser<G>>;
  /** Gives the game's id. */
  readonly beginQuickGame: () => Promise<string>;
  /** Null if what was remembered is damaged. */
  readonly soloOffer: (last: SoloGame) => Promise<SoloOffer | null>;
  readonly lessons: () => Promise<readonly CourseEntry[]>;
  readonly ladder?: {
    /** Its section of the Learn screen. `asked` is the id of the rung that the address names. */
    readonly Section: ComponentType<{ readonly asked: string | undefined }>;
    /** A line for the home screen. */
    readonly SoFar: ComponentType;
    /** These two are for a record that names a `battle`. */
    readonly Table: ComponentType<{ readonly match: Match<G> }>;
    readonly Replay: ComponentType<{ readonly match: Match<G> }>;
  };
  /** Its section of the Learn screen. */
  readonly Puzzles?: ComponentType;
  readonly Table: ComponentType<{ readonly match: Match<G> }>;
  readonly Replay: ComponentType<{ readonly match: Match<G> }>;
}

/** What the home screen leads with, before anything has been played. */
export interface Showcase {
  readonly Diorama: ComponentType;
  readonly firstOffer: () => Promise<SoloOffer>;
}

/** Forgets the game's types. That is safe because the app hands each match only to the game that it names. */
export function describeGame<G extends Named>(game: GameDescription<G>): GameDescription {
  return game as unknown as GameDescription;
}
