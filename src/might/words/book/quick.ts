import { perSide, type Side } from "../../../base/core/side";
import type { RuleTable } from "../../../base/words/book/book";
import { count, signed } from "../../../base/words/numbers";
import { capital } from "../../../base/words/phrase";
import { BOARD_SIZE } from "../../rules/board";
import { ABILITIES, classesOf, type Ability } from "../../rules/classes";
import { DEFAULT_OPTIONS, pointsFor, shareOf, startingFateFor, type Options } from "../../rules/options";
import { SHRINE_SPACING } from "../../rules/shrines";
import { modifierNamed, rangeOf, type CommonModifier } from "../../rules/targets";
import { profileName } from "../classes";
import { OPTION_WORDS } from "../options";
import { TRAIT_WORDS } from "../traits";
import { anyClass, basicShare, criticalDoes, furyApplies, holders, sixesNeeded, surcharges } from "./clauses";
import { hitTable, tableFor, TERRAIN_TABLE } from "./tables";

/** Words that the author's game shares, or words that depart from it. */
export type Span = string | { readonly house: string; readonly original: string };

export interface QuickTopic {
  readonly title: string;
  readonly text: readonly Span[];
  readonly tables?: readonly RuleTable[];
}

type Variable = (options: Options) => string | number;

/** A template tag. Each variable is also asked about the author's game, and marked if the answers differ. */
function writerFor(options: Options): (words: TemplateStringsArray, ...variables: Variable[]) => Span[] {
  return (words, ...variables) =>
    words.flatMap((before, index): Span[] => {
      const variable = variables[index];
      if (!variable) return [before];
      const [house, original] = [String(variable(options)), String(variable(DEFAULT_OPTIONS))];
      if (house === original) return [before + house];
      return [
        house.startsWith(" ") ? `${before} ` : before,
        { house: house.trim(), original: original.trim() },
      ];
    });
}

function forSides(valueFor: (side: Side) => number): string {
  const { A, B } = perSide(valueFor);
  return A === B ? String(A) : `${A} (second side: ${B})`;
}

function modifierTable(options: Options): RuleTable {
  return tableFor(options, ["Modifier", "Die", "When"], (rules) => {
    const value = (name: CommonModifier): string => signed(modifierNamed(name, rules).value);
    return [
      ["Charge", value("charge"), "A class that charges moves into contact and attacks"],
      ["Fury", value("fury"), `${capital(holders("fury", rules))}, ${furyApplies(rules)}`],
      [
        "Close shot",
        value("close-shot"),
        `${capital(holders("closeShot", rules))}, within ${rules.closeShotRange}″`,
      ],
      ["Cover", value("cover"), `Shot at a part-hidden target (not by ${holders("ignoresCover", rules)})`],
      ["Defending", value("defending"), "The target is defending"],
    ];
  });
}

function halving({ hitsToHalve }: Options): string {
  if (hitsToHalve === null) return "No number of hits";
  return hitsToHalve === 1 ? "Any hit" : `Scoring ${hitsToHalve} or more hits`;
}

function victory({ missions, standardVp }: Options): string {
  if (missions === "none") return "Score";
  const played = `Score your ${missions === "themed" ? "themed" : "secret"} missions`;
  return standardVp ? `${played}, and` : `${played} alone, and not`;
}

/** All that is needed in play, in a few lines. */
export function quickTopics(options: Options): QuickTopic[] {
  const say = writerFor(options);
  return [
    {
      title: "Set-up",
      text: say`The board is ${() => BOARD_SIZE}″ square, with a shrine at its centre. Roll off: starting with the higher, take turns to place shrines over ${() => SHRINE_SPACING}″ apart until there are ${(o) => o.shrineCount}.${(o) => (o.mirroredShrines ? " Each brings a twin, opposite it through the centre." : "")} Whoever ${(o) => (o.edgePick === "lastShrine" ? "placed" : "did not place")} the last picks an edge and deploys within ${(o) => `${o.deployDepth}″`} of it; the other deploys opposite.`,
    },
    {
      title: "Each round",
      text: say`Play ${(o) => count(o.rounds, "round")}. Gain 1 Fate for each shrine with one of your fighters within ${(o) => `${o.shrineReach}″`}.${(o) => (anyClass(o, (each) => each.regeneration > 0) ? " Classes that regain Might do so, up to what they started with." : "")} Roll off: the higher goes first. Take turns to activate one fighter, which gets D6 actions${(o) => (anyClass(o, (each) => each.extraActions > 0) ? " and its class's extra" : "")} to move, attack or defend.`,
    },
    {
      title: "Fate",
      text: say`Start with ${(o) => forSides((side) => startingFateFor(o, side))}. After rolling, spend 1 to reroll one of your dice (once a die) or to raise it by 1 (any number of times).`,
    },
    {
      title: "Moving",
      text: say`Fighters and impassable terrain block the way. Rough ground counts double.${(o) => (o.moveAfterAttack ? "" : " No moving after an attack.")}`,
      tables: [TERRAIN_TABLE],
    },
    {
      title: "Attacking",
      text: say`Roll a die for each action spent, at the closest visible enemy (${(o) => holders("anyTarget", o)} pick any): melee in contact, or a shot ${(o) => (o.range === null ? "at any range" : `within ${o.range}″`)} by a class that shoots${(o) => (anyClass(o, (each) => each.range !== null) ? " up to its own range" : "")}. Attack one enemy an activation; ${(o) => holders("severalTargets", o)} may go on to the next closest. Compare remaining Might.${(o) => (anyClass(o, (each) => each.armour > 0) ? " Take the target's armour from each die." : "")} A natural 6 always hits, and a natural 1 always misses.`,
      tables: [hitTable(options), modifierTable(options)],
    },
    {
      title: "Wounds",
      text: say`Each hit takes ${(o) => o.mightPerHit} Might. ${halving} halves the target's Might instead, rounding down, if that is worse.${(o) => (o.criticals ? ` An attack with ${sixesNeeded(o)} ${criticalDoes(o)}.` : "")} At 0 it is killed.`,
    },
    {
      title: "Defending",
      text: [
        "A class that defends may spend an action to do so. That ends its activation, and lasts until its next.",
      ],
    },
    {
      title: "Victory",
      text: say`${victory} ${(o) => o.fateVp} VP for each Fate held at the end, and ${(o) => o.killVp} for each enemy killed.`,
    },
  ];
}

/** The quick reference, with what a sheet that stands alone needs besides. */
export function sheetTopics(options: Options): QuickTopic[] {
  const say = writerFor(options);
  const warbands = {
    title: "Warbands",
    text: say`A fighter costs its Might${surcharges}. Spend up to ${(o) => forSides((side) => pointsFor(o, side))} points on at most ${(o) => count(o.maxFighters, "fighter")}: at least ${basicShare} Basic, and at most ${(o) => o.maxRare} Rare.${(o) => (o.waiveLimits ? " These limits are waived." : "")}`,
  };
  const traits = {
    title: "Traits",
    text: [
      ...say`${(o) => (o.traits ? "Each warband takes one." : "none")} `,
      Object.values(TRAIT_WORDS)
        .map(({ name, sentence }) => `${name}: ${sentence}`)
        .join(" "),
    ],
  };
  const missions = {
    title: "Missions",
    text: say`The booklet has the six missions. A share is ${shareOf} points. ${() => OPTION_WORDS.landingRadius.label}: ${(o) => `${o.landingRadius}″`}.`,
  };
  return [
    warbands,
    ...quickTopics(options),
    ...(options.traits ? [traits] : []),
    ...(options.missions === "none" ? [] : [missions]),
  ];
}

const ABILITY_HEADS: Readonly<Record<Ability, string>> = {
  shoots: "Shoots",
  charges: "Charges",
  defends: "Defends",
  severalTargets: "Several targets",
  fury: "Fury",
  anyTarget: "Any target",
  ignoresCover: "Ignores cover",
  closeShot: "Close shot",
};

const NONE = "–";

/** One line a class, however much it can do. */
export function classGrid(options: Options): RuleTable {
  const head = [
    "Class",
    "Rarity",
    "Move",
    "Base",
    ...ABILITIES.map((ability) => ABILITY_HEADS[ability]),
    "Range",
    "Extra cost",
    "Armour",
    "Regains",
    "Extra actions",
  ];
  return tableFor(options, head, (rules) =>
    [...classesOf(rules).values()].map((profile) => [
      profileName(profile),
      capital(profile.rarity),
      `${profile.speed}″`,
      `${profile.base}″`,
      ...ABILITIES.map((ability) => (profile[ability] ? "Yes" : NONE)),
      profile.range === null ? NONE : `${rangeOf(profile, rules) ?? profile.range}″`,
      ...[profile.surcharge, profile.armour, profile.regeneration, profile.extraActions].map((n) =>
        String(n || NONE),
      ),
    ]),
  );
}
