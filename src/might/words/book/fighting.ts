import { author, ruling, type Topic } from "../../../base/words/book/book";
import { count } from "../../../base/words/numbers";
import { capital } from "../../../base/words/phrase";
import { CONTACT } from "../../rules/fighters";
import type { Options } from "../../rules/options";
import { TRAIT_WORDS } from "../traits";
import { anyClass, criticalDoes, furyApplies, holders, sixesNeeded } from "./clauses";
import { closestDiagram, coverDiagram, sightDiagram } from "./diagrams";
import { option, ours } from "./option";
import { damageTable, hitTable } from "./tables";

export function sightTopic(): Topic {
  return {
    title: "Sight",
    rules: [
      {
        id: "M21",
        title: "Line of sight",
        passages: [
          ruling(
            "Sight lines run from the centre of the attacker's base to every point on the near rim of the target's. The target is hidden when solid terrain cuts them all, with one piece or several. No sight passes between pieces that touch.",
          ),
          ruling(
            "Fighters never hide anyone, and an enemy in contact is always visible. Sight can be one-way: a base that pokes round a corner can be shot by someone it can't see.",
          ),
        ],
        diagram: sightDiagram(),
      },
      {
        id: "M22",
        title: "Cover",
        passages: [
          author("A target that is only partly visible has cover (M29)."),
          ruling(
            "That is when any sight line passes through solid terrain, cover terrain or a third fighter's base. Grazing an edge doesn't count.",
          ),
          ruling(
            `Ignore a piece of cover terrain when the attacker's base is in it or within ${CONTACT}″ of it, and the target's is not.`,
          ),
        ],
        diagram: coverDiagram(),
      },
    ],
  };
}

function rangeRule(options: Options): string {
  const limit = options.range === null ? "Range is unlimited" : `A shot reaches ${options.range}″`;
  return anyClass(options, ({ range }) => range !== null)
    ? `${limit}, unless the class has a shorter range (M3).`
    : `${limit}.`;
}

function damageRule({ hitsToHalve, mightPerHit }: Options): string {
  if (hitsToHalve === 1)
    return `If any die hits, the target drops to half its Might or loses ${mightPerHit} for each hit, whichever is worse.`;
  const each = `The target loses ${mightPerHit} Might for each hit`;
  return hitsToHalve === null
    ? `${each}, and hits never halve it.`
    : `${each}. With ${hitsToHalve} or more hits it drops to half its Might instead, if that is worse.`;
}

export function attackingTopic(options: Options): Topic {
  return {
    title: "Attacking",
    rules: [
      {
        id: "M23",
        title: "Choosing a target",
        passages: [
          author(
            `A fighter never has to attack. If it does, it must take the closest visible enemy. Only ${holders("anyTarget", options)} may pick any visible enemy.`,
          ),
          ruling(
            `Visible enemies up to 0.05″ further off than the closest are tied with it, and the attacker picks among them.`,
          ),
        ],
        diagram: closestDiagram(options),
      },
      {
        id: "M24",
        title: "Melee and shooting",
        passages: [
          author("Every class can attack in melee. A class that shoots can also make ranged attacks."),
          ruling(`An attack on an enemy in contact is melee, and any other is ranged. ${rangeRule(options)}`),
          option(options, "range"),
        ],
      },
      {
        id: "M25",
        title: "Attack dice",
        passages: [
          author(
            `A fighter attacks one enemy in an activation, and rolls one die for each action it spends. ${capital(holders("severalTargets", options))} may attack several enemies, from closest to furthest, with at least one die at each.`,
          ),
          ruling(
            "All the dice at one enemy are rolled together as one attack, and no enemy is attacked twice in an activation. The next target of a fighter that attacks several is the closest visible enemy it has not yet attacked, from where it now stands.",
          ),
        ],
      },
      {
        id: "M26",
        title: "Rolling to hit",
        passages: [
          author(
            "Compare the Might that the two fighters have left. Each die hits if it reaches the number below, after modifiers. A natural 6 always hits, and a natural 1 always misses.",
          ),
        ],
        table: hitTable(options),
      },
      {
        id: "M27",
        title: `Charge: +${options.chargeBonus}`,
        passages: [
          author(
            `A class that charges adds ${options.chargeBonus} to each die when it moves into contact and attacks in melee in the same activation.`,
          ),
          ruling("It can't charge an enemy that it was in contact with when it activated."),
        ],
      },
      {
        id: "M28",
        title: `Fury: +${options.furyBonus}`,
        passages: [
          author(`${capital(holders("fury", options))} add a further ${options.furyBonus}.`),
          ruling(
            options.fury === "charge"
              ? `They get it only on a charge, for +${options.chargeBonus + options.furyBonus} in all.`
              : `They get it ${furyApplies(options)}.`,
          ),
          option(options, "fury", "It can apply on a charge, in any melee or on every attack."),
        ],
      },
      {
        id: "M29",
        title: `Cover: −${options.coverPenalty}`,
        passages: [
          author(
            `Take ${options.coverPenalty} from each die of a ranged attack on a target in cover (M22). ${capital(holders("ignoresCover", options))} ignore this.`,
          ),
        ],
      },
      {
        id: "M30",
        title: `Close shot: +${options.closeShotBonus}`,
        passages: [
          author(
            `${capital(holders("closeShot", options))} add ${options.closeShotBonus} to each die of a ranged attack on an enemy within ${options.closeShotRange}″.`,
          ),
        ],
      },
      {
        id: "M31",
        title: `Defending target: −${options.defendPenalty}`,
        passages: [
          author(
            `Take ${options.defendPenalty} from each die of any attack, melee or ranged, on a target that is defending (M33).`,
          ),
          ruling("All modifiers add up."),
          ours(
            anyClass(options, ({ armour }) => armour > 0)
              ? "Take the target's armour (H1) from each die too, whether or not it defends."
              : "",
          ),
        ],
      },
      {
        id: "M32",
        title: "Damage",
        passages: [
          author(`${damageRule(options)} At 0 it is killed and leaves the board.`),
          ruling(
            "When you halve, round down what remains. The table shows the Might left after one attack that is not critical.",
          ),
        ],
        table: damageTable(options),
      },
    ],
  };
}

export function defendingTopic(): Topic {
  return {
    title: "Defending",
    rules: [
      {
        id: "M33",
        title: "Defending",
        passages: [
          author(
            "A class that defends may spend one action to do so, which ends its activation. It is harder to hit (M31) until it next activates, even if that is in the next round.",
          ),
        ],
      },
    ],
  };
}

export function victoryTopic(options: Options): Topic {
  return {
    title: "Victory",
    rules: [
      {
        id: "M34",
        title: "Victory points",
        passages: [
          author(
            `After the last round, score ${count(options.fateVp, "victory point")} (VP) for each Fate you hold and ${options.killVp} for each enemy killed. The most VP wins.`,
          ),
          ruling("Equal VP is a draw. A game with missions is scored by those instead (S4)."),
          option(options, "killVp"),
          option(options, "fateVp"),
        ],
      },
    ],
  };
}

export function extrasTopic(options: Options): Topic {
  return {
    title: "Extras",
    rules: [
      {
        id: "M35",
        title: "Critical hits",
        passages: [
          option(options, "criticals", "The author wished for critical hits; this design is ours (H6)."),
          ours(`While they are on, an attack with ${sixesNeeded(options)} ${criticalDoes(options)}.`),
        ],
      },
      {
        id: "M36",
        title: "Warband traits",
        passages: [
          option(
            options,
            "traits",
            "Each warband takes one trait. The author wished for traits; these are our design.",
          ),
          ruling(`Stealthy adds to cover (M29), and ${holders("ignoresCover", options)} ignore both.`),
        ],
        table: {
          head: ["Trait", "Effect"],
          rows: Object.values(TRAIT_WORDS).map(({ name, sentence }) => [name, sentence]),
        },
      },
    ],
  };
}
