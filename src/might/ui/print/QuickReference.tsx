import type { ReactNode } from "react";
import type { RuleTable } from "../../../base/words/book/book";
import { BOARD_SIZE } from "../../rules/board";
import { DEFAULT_OPTIONS } from "../../rules/options";
import { SHRINE_SPACING } from "../../rules/shrines";
import { modifierNamed } from "../../rules/targets";
import { modifierLabel } from "../../words/attack";
import { HIT_TABLE, TERRAIN_TABLE } from "../../words/book/tables";
import { classesWith } from "../../words/classes";
import styles from "./Sheet.module.css";

const { rounds, startingFate, shrineReach, killVp, fateVp } = DEFAULT_OPTIONS;

const MODIFIERS: RuleTable = {
  head: ["Modifier", "When"],
  rows: [
    [
      modifierLabel(modifierNamed("charge", DEFAULT_OPTIONS)),
      "A class that charges moves into contact and attacks",
    ],
    [
      modifierLabel(modifierNamed("fury", DEFAULT_OPTIONS)),
      `${classesWith("fury", DEFAULT_OPTIONS)} charging`,
    ],
    [
      modifierLabel(modifierNamed("close-shot", DEFAULT_OPTIONS)),
      `${classesWith("closeShot", DEFAULT_OPTIONS)} shooting within ${DEFAULT_OPTIONS.closeShotRange}″`,
    ],
    [
      modifierLabel(modifierNamed("cover", DEFAULT_OPTIONS)),
      `Shot at a part-hidden target (not by ${classesWith("ignoresCover", DEFAULT_OPTIONS)})`,
    ],
    [modifierLabel(modifierNamed("defending", DEFAULT_OPTIONS)), "The target is defending"],
  ],
};

const TOPICS: readonly { title: string; text: string; tables?: readonly RuleTable[] }[] = [
  {
    title: "Set-up",
    text: `The board is ${BOARD_SIZE}″ square, with a shrine at its centre. Roll off: starting with the higher, take turns to place shrines over ${SHRINE_SPACING}″ apart until there are ${DEFAULT_OPTIONS.shrineCount}. Whoever placed the last picks an edge and deploys within ${DEFAULT_OPTIONS.deployDepth}″ of it; the other deploys opposite.`,
  },
  {
    title: `Each of ${rounds} rounds`,
    text: `Gain 1 Fate for each shrine with one of your fighters within ${shrineReach}″. Roll off: the higher goes first. Take turns to activate one fighter, which gets D6 actions to move, attack or defend.`,
  },
  {
    title: "Fate",
    text: `Start with ${startingFate}. After rolling, spend 1 to reroll one of your dice (once a die) or to raise it by 1 (any number of times).`,
  },
  {
    title: "Moving",
    text: "Fighters and impassable terrain block the way. Rough ground counts double.",
    tables: [TERRAIN_TABLE],
  },
  {
    title: "Attacking",
    text: `Roll a die for each action spent, at the closest visible enemy (${classesWith("anyTarget", DEFAULT_OPTIONS)} pick any): melee in contact, or a shot at any range by a class that shoots. Attack one enemy an activation; ${classesWith("severalTargets", DEFAULT_OPTIONS)} may go on to the next closest. Compare remaining Might. A natural 6 always hits, and a natural 1 always misses.`,
    tables: [HIT_TABLE, MODIFIERS],
  },
  {
    title: "Wounds",
    text: "An attack with any hit halves the target's Might, rounding down, or takes 1 for each hit if that is more. At 0 it is killed. Bold boxes follow single hits.",
  },
  {
    title: "Defending",
    text: "A class that defends may spend an action to do so. That ends its activation, and lasts until its next.",
  },
  {
    title: "Victory",
    text: `Score ${fateVp} VP for each Fate held at the end, and ${killVp} for each enemy killed.`,
  },
];

function SmallTable({ table: { head, rows } }: { readonly table: RuleTable }): ReactNode {
  return (
    <table>
      <thead>
        <tr>
          {head.map((cell) => (
            <th key={cell}>{cell}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, index) => (
          <tr key={index}>
            {row.map((cell, column) => (
              <td key={column}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function QuickReference(): ReactNode {
  return (
    <section className={styles.reference} aria-label="Quick reference">
      {TOPICS.map(({ title, text, tables = [] }) => (
        <div key={title}>
          <h3 className="name">{title}</h3>
          <p>{text}</p>
          {tables.map((table, index) => (
            <SmallTable key={index} table={table} />
          ))}
        </div>
      ))}
      <p className={styles.credit}>Rules: Deathzap (deathzap.co.uk). Icons: game-icons.net, CC BY 3.0.</p>
    </section>
  );
}
