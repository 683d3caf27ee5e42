import type { Topic } from "../../../base/words/book/book";
import { count } from "../../../base/words/numbers";
import { damageFrom } from "../../rules/attack-table";
import {
  CLASS_BOUNDS,
  MAX_ADDED_CLASSES,
  NEEDS_BOUNDS,
  OPTION_BOUNDS,
  type Bounds,
} from "../../rules/option-bounds";
import type { Options } from "../../rules/options";
import { option, ours } from "./option";

const EXAMPLE_MIGHT = 20;

function span({ least, most }: Bounds, unit = ""): string {
  return `${least}${unit} to ${most}${unit}`;
}

function criticalExample(options: Options): string {
  const sixes = options.criticalSixes;
  const left = (criticals: boolean): number =>
    damageFrom(EXAMPLE_MIGHT, sixes, sixes, { ...options, criticals }).mightLeft;
  return `An attack whose only hits are ${count(sixes, "natural 6")} takes Might ${EXAMPLE_MIGHT} to ${left(true)} with criticals on, and to ${left(false)} with them off.`;
}

export function workshopTopic(options: Options): Topic {
  return {
    title: "The workshop",
    rules: [
      {
        id: "H1",
        title: "Classes of your own",
        passages: [
          ours(
            "The workshop's rules are our own design, not the author's. Left at their defaults, they give the author's game.",
          ),
          ours(
            `Rewrite any of the ten classes (M3), and add up to ${MAX_ADDED_CLASSES} more. A class has a name, a rarity, a speed of ${span(CLASS_BOUNDS.speed, "″")} an action, any of the author's abilities, and the numbers below.`,
          ),
          ours(
            "No ability brings another with it. Picking any target does not ignore cover, and while fury needs a charge (M28), a class that can't charge never gets it.",
          ),
        ],
        table: {
          head: ["Number", "What it does"],
          rows: [
            ["Base", `${span(CLASS_BOUNDS.base, "″")} across. Otherwise it goes by rarity.`],
            ["Range", "The furthest that it shoots. If the game has a range too, the shorter counts."],
            ["Surcharge", "Points that each such fighter costs on top of its Might."],
            ["Armour", `${span(CLASS_BOUNDS.armour)}, taken from each die of every attack on it.`],
            [
              "Regeneration",
              "Might regained in each Fate phase while it is in play, up to what it started with.",
            ],
            ["Extra actions", `${span(CLASS_BOUNDS.extraActions)}, added to what its action die gives.`],
          ],
        },
      },
      {
        id: "H2",
        title: "Costs and limits",
        passages: [
          ours(
            "A fighter's cost is its Might, the surcharge on every fighter and its class's own, added together. Cost matters only in building a warband (M2): missions and regeneration use starting Might.",
          ),
          ours(
            "A game can't begin if a warband has a class that these rules lack, or bases that don't fit in its strip.",
          ),
          option(options, "surcharge"),
          option(options, "maxFighters"),
          option(options, "maxRare"),
          option(options, "minBasicPercent"),
        ],
      },
      {
        id: "H3",
        title: "Your own attack table",
        passages: [
          ours(
            `Each row of the table for hitting (M26) may need anything from ${span(NEEDS_BOUNDS)}. Whatever it says, a natural 6 hits and a natural 1 misses.`,
          ),
          option(options, "needs"),
        ],
      },
      {
        id: "H4",
        title: "The size of modifiers",
        passages: [
          ours(
            `Each bonus and penalty to hit may be from ${span(OPTION_BOUNDS.chargeBonus)}. Traits (M36) add to whatever you choose.`,
          ),
          option(options, "chargeBonus"),
          option(options, "furyBonus"),
          option(options, "closeShotBonus"),
          option(options, "closeShotRange"),
          option(options, "coverPenalty"),
          option(options, "defendPenalty"),
        ],
      },
      {
        id: "H5",
        title: "Harder or softer hits",
        passages: [
          ours(
            `Damage (M32) has two numbers: the Might that a hit takes, from ${span(OPTION_BOUNDS.mightPerHit)}, and the hits that halve the target, from ${span(OPTION_BOUNDS.hitsToHalve)} or never. When both apply, the target suffers the worse.`,
          ),
          option(options, "mightPerHit"),
          option(options, "hitsToHalve"),
        ],
      },
      {
        id: "H6",
        title: "Other criticals",
        passages: [
          ours(
            "While critical hits (M35) are on, choose how many natural 6s make one and what it does: halve the target once more, kill it, or count each natural 6 as two hits. Those extra hits also count towards halving (H5).",
          ),
          option(options, "criticalSixes"),
          option(options, "criticalEffect"),
          ours(criticalExample(options)),
        ],
      },
      {
        id: "H7",
        title: "More or fewer shrines",
        passages: [
          ours(
            `A game may have ${span(OPTION_BOUNDS.shrineCount)} shrines. Placing (M8) stops early when no legal spot is left, trying every half inch.`,
          ),
          ours(
            "Mirrored shrines need an odd number. Each twin takes the next number, and a shrine may be placed only where its twin is legal too.",
          ),
          option(options, "shrineCount"),
          option(options, "mirroredShrines"),
        ],
      },
      {
        id: "H8",
        title: "Edges and strips",
        passages: [
          ours(
            `The choice of edge (M9) may go to either player, and the strips may be ${span(OPTION_BOUNDS.deployDepth, "″")} deep.`,
          ),
          option(options, "edgePick"),
          option(options, "deployDepth"),
        ],
      },
    ],
  };
}
