import { author, ruling, type Topic } from "../../../base/words/book/book";
import { CONTACT } from "../../rules/fighters";
import { DEFAULT_OPTIONS } from "../../rules/options";
import { TRAIT_WORDS } from "../traits";
import { DIAGRAMS } from "./diagrams";
import { option } from "./option";
import { DAMAGE_TABLE, HIT_TABLE } from "./tables";

export const SIGHT: Topic = {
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
      diagram: DIAGRAMS.sight,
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
      diagram: DIAGRAMS.cover,
    },
  ],
};

export const ATTACKING: Topic = {
  title: "Attacking",
  rules: [
    {
      id: "M23",
      title: "Choosing a target",
      passages: [
        author(
          "A fighter never has to attack. If it does, it must take the closest visible enemy. Only a Sniper may pick any visible enemy.",
        ),
        ruling(
          `Visible enemies up to 0.05″ further off than the closest are tied with it, and the attacker picks among them.`,
        ),
      ],
      diagram: DIAGRAMS.closest,
    },
    {
      id: "M24",
      title: "Melee and shooting",
      passages: [
        author("Every class can attack in melee. A class that shoots can also make ranged attacks."),
        ruling("An attack on an enemy in contact is melee, and any other is ranged. Range is unlimited."),
        option("range"),
      ],
    },
    {
      id: "M25",
      title: "Attack dice",
      passages: [
        author(
          "A fighter attacks one enemy in an activation, and rolls one die for each action it spends. Gunners and Mechs may attack several enemies, from closest to furthest, with at least one die at each.",
        ),
        ruling(
          "All the dice at one enemy are rolled together as one attack, and no enemy is attacked twice in an activation. The next target of a Gunner or Mech is the closest visible enemy it has not yet attacked, from where it now stands.",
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
      table: HIT_TABLE,
    },
    {
      id: "M27",
      title: "Charge: +1",
      passages: [
        author(
          "A class that charges adds 1 to each die when it moves into contact and attacks in melee in the same activation.",
        ),
        ruling("It can't charge an enemy that it was in contact with when it activated."),
      ],
    },
    {
      id: "M28",
      title: "Fury: +1",
      passages: [
        author("Berserkers and Monsters add a further 1."),
        ruling("They get it only on a charge, for +2 in all."),
        option("fury", "It can apply in any melee instead, or on every attack."),
      ],
    },
    {
      id: "M29",
      title: "Cover: −1",
      passages: [
        author("Take 1 from each die of a ranged attack on a target in cover (M22). Snipers ignore this."),
      ],
    },
    {
      id: "M30",
      title: "Close shot: +1",
      passages: [
        author(
          `A Gunslinger adds 1 to each die of a ranged attack on an enemy within ${DEFAULT_OPTIONS.closeShotRange}″.`,
        ),
      ],
    },
    {
      id: "M31",
      title: "Defending target: −1",
      passages: [
        author("Take 1 from each die of any attack, melee or ranged, on a target that is defending (M33)."),
        ruling("All modifiers add up."),
      ],
    },
    {
      id: "M32",
      title: "Damage",
      passages: [
        author(
          "If any die hits, the target drops to half its Might or loses 1 for each hit, whichever is worse. At 0 it is killed and leaves the board.",
        ),
        ruling("When you halve, round down what remains. The table shows the Might left after one attack."),
      ],
      table: DAMAGE_TABLE,
    },
  ],
};

export const DEFENDING: Topic = {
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

export const VICTORY: Topic = {
  title: "Victory",
  rules: [
    {
      id: "M34",
      title: "Victory points",
      passages: [
        author(
          `After the last round, score ${DEFAULT_OPTIONS.fateVp} victory point (VP) for each Fate you hold and ${DEFAULT_OPTIONS.killVp} for each enemy killed. The most VP wins.`,
        ),
        ruling("Equal VP is a draw. A game with missions is scored by those instead (S4)."),
        option("killVp"),
        option("fateVp"),
      ],
    },
  ],
};

export const EXTRAS: Topic = {
  title: "Extras",
  rules: [
    {
      id: "M35",
      title: "Critical hits",
      passages: [
        option(
          "criticals",
          `An attack with ${DEFAULT_OPTIONS.criticalSixes} or more natural 6s does its usual damage (M32), and then halves the target's Might again, rounding down. The author wished for critical hits; this design is ours.`,
        ),
      ],
    },
    {
      id: "M36",
      title: "Warband traits",
      passages: [
        option("traits", "Each warband takes one trait. The author wished for traits; these are our design."),
        ruling("Stealthy adds to cover (M29), and Snipers ignore both."),
      ],
      table: {
        head: ["Trait", "Effect"],
        rows: Object.values(TRAIT_WORDS).map(({ name, sentence }) => [name, sentence]),
      },
    },
  ],
};
