import { count, signed } from "../../base/words/numbers";
import { saying, type Saying } from "../../base/words/phrase";
import type { RolledDie } from "../rules/clash";
import type { AttackPool, DefensePool } from "../rules/creature";
import { modifierCounts, type Cell } from "../rules/tables";
import { dieName } from "./names";

function step(rowFrom: string, columnFrom: string, { row, column }: Cell): string {
  return `${rowFrom} is row ${row}, and ${columnFrom} is column ${column}: step ${row + column}.`;
}

export function attackWorking(attack: AttackPool): Saying {
  const skill = attack.skill === "unskilled" ? "Unskilled" : dieName(attack.skill);
  const damage = `maximum damage ${attack.maximum}`;
  return attack.rolled
    ? saying("P3", step(skill, damage, attack))
    : saying("P6", step(`No roll counts as ${skill}, which`, damage, attack));
}

export function defenseWorking(defense: DefensePool): Saying {
  const { total, armour } = defense.toughness;
  const toughness = `Toughness ${total}${armour > 0 ? ", armour included," : ""}`;
  return saying("P4", step(`Parry ${defense.parry}`, toughness, defense));
}

/** What was typed but does not count. */
export function attackNotices({ skill, piercing }: AttackPool): Saying[] {
  const notices: Saying[] = [];
  if (skill !== "unskilled" && !modifierCounts(skill))
    notices.push(
      saying("P3", `The skill's ${signed(skill.modifier)} is left out: only a bonus on a d12 counts.`),
    );
  if (piercing > 0)
    notices.push(saying("P5", `AP ${piercing} is left out: the author has no rule for it yet.`));
  return notices;
}

export function successes(n: number, kind = ""): string {
  return count(n, `${kind}success`, `${kind}successes`);
}

export function dieVerdict(die: RolledDie): string {
  if (die.successes === 0) return "fails";
  return die.successes === 1 ? "success" : `success, ${count(die.successes - 1, "raise")}`;
}

/** "6 + 2 − 1 = 7", or only the face when there is nothing to add. */
export function dieSum({ faces, total }: RolledDie, modifier: number): string {
  const sum = faces.join(" + ") + (modifier < 0 ? ` − ${-modifier}` : "");
  return sum === String(total) ? sum : `${sum} = ${total < 0 ? signed(total) : total}`;
}
