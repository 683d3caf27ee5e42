import type { GameTypes } from "../../../base/core/game";
import type { PerSide, Side } from "../../../base/core/side";
import type { Point } from "../../../base/geometry/point";
import type { Analysis } from "../../../base/review/analysis";
import type { GameReview, Story } from "../../../base/review/review";
import type { Book } from "../../../base/words/book/book";
import type { Phrase } from "../../../base/words/phrase";
import { loadPhotos } from "../../../board/pieces/photos";
import type { Mark, Scene, Token } from "../../../board/scene";
import type { Landscape } from "../../../board/terrain/landscape";
import type { Pieces } from "../../../board/view/snapshot";
import { loadIcons, type Pictured } from "../../kit/icons/icons";
import { casualtyOf } from "../../table/casualties";
import type { Records } from "./records";

export interface Member {
  readonly pictured: Pictured & { readonly photo?: string };
  readonly name: string;
  readonly profile: string;
  /** How it came out of the battle. */
  readonly fortune: string;
  readonly fallen: boolean;
}

/** What a game's report needs beyond its review, whichever game it is. It holds no secret. */
export interface ReportData {
  readonly place: string;
  readonly field: Landscape & Pick<Scene, "colours">;
  /** Null until the game is over. */
  readonly result: Phrase | null;
  readonly houseRules: readonly string[];
  readonly lists: PerSide<{ readonly notes: readonly string[]; readonly members: readonly Member[] }>;
  /** One for each round of the review. */
  readonly chapters: readonly { readonly story: Story; readonly pieces: Pieces }[];
  /** Any rules that were played besides those that the app's own credits name. */
  readonly alsoBy: Book["credit"] | null;
}

/** All that goes into a report. */
export interface Findings {
  readonly review: GameReview;
  readonly records: Records;
  readonly data: ReportData;
  /** As far as the coach got. */
  readonly analysis: Analysis<GameTypes> | null;
  /** How many the game has. */
  readonly commands: number;
}

export function trail(side: Side, points: readonly Point[]): Mark {
  return { kind: "line", points, tone: side, dashed: true, dots: points.slice(0, 1) };
}

/** The tokens as a round left them, and a marker for each who fell in it, from the tokens at each of its moments. */
export function aftermath(moments: readonly (readonly Token[])[]): { tokens: Token[]; fallen: Mark[] } {
  const tokens = (moments.at(-1) ?? []).map((token): Token => ({ ...token, status: "ready" }));
  const lastSeen = new Map(moments.flat().map((token) => [token.id, token]));
  for (const { id } of tokens) lastSeen.delete(id);
  return { tokens, fallen: [...lastSeen.values()].map(casualtyOf) };
}

export async function loadPictures(cast: readonly Member["pictured"][]): Promise<void> {
  await Promise.all([loadIcons(cast), loadPhotos(cast.flatMap(({ photo }) => photo ?? []))]);
}
