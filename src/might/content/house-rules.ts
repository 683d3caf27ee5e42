import { AUTHOR_CLASSES, type Classes } from "../rules/classes";
import { DEFAULT_OPTIONS, type HouseRules, type Options } from "../rules/options";
import { CLUB_RULES } from "./club";

export interface ReadyRules {
  /** Remembered choices hold it, so none may change. */
  readonly id: string;
  readonly rules: HouseRules;
  readonly summary: string;
}

function ready(id: string, name: string, summary: string, changes: Partial<Options>): ReadyRules {
  return { id, rules: { name, options: { ...DEFAULT_OPTIONS, ...changes } }, summary };
}

const TAXED_SHOOTERS: Classes = Object.fromEntries(
  Object.entries(AUTHOR_CLASSES)
    .filter(([, { abilities }]) => abilities?.includes("shoots"))
    .map(([id, written]) => [id, { ...written, surcharge: 2 }]),
);

export const AUTHORS_RULES = ready("author", "The author’s game", "The rules as they were written.", {});

/** The author's game, our fair one, and then places to start from. */
export const READY_RULES: readonly ReadyRules[] = [
  AUTHORS_RULES,
  {
    id: "club",
    rules: CLUB_RULES,
    summary: "Ours, not the author’s: tuned for a fair game. Ready warbands play in versions of their own.",
  },
  ready("trolls", "Here be trolls", "A new class that heals every round, so finish what you start.", {
    classes: {
      troll: {
        name: "Troll",
        rarity: "rare",
        speed: 2,
        abilities: ["charges", "fury"],
        surcharge: 4,
        regeneration: 3,
        icon: "troll",
      },
    },
  }),
  ready("lucky-blows", "Lucky blows", "Another critical: three natural 6s fell anything.", {
    criticals: true,
    criticalSixes: 3,
    criticalEffect: "kill",
  }),
  ready("costly-guns", "Costly guns", "A surcharge on every class that shoots. Warbands need trimming.", {
    classes: TAXED_SHOOTERS,
  }),
  ready("attrition", "Attrition", "No blow halves a fighter: each hit takes a little, and cover matters.", {
    hitsToHalve: null,
    mightPerHit: 2,
    coverPenalty: 2,
  }),
  ready("pilgrimage", "Pilgrimage", "More shrines, in mirrored pairs, and a longer walk to them.", {
    shrineCount: 7,
    mirroredShrines: true,
    deployDepth: 4,
    rounds: 5,
  }),
];
