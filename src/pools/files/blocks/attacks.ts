// Tells attacks from the rest of a creature's gear and abilities.
import { quoted } from "../../../base/files/problem";
import { MAX_ATTACKS, type Creature, type CreatureAttack } from "../../rules/creature";
import { DAMAGE, RANGE, trimmed } from "../../rules/trimmings";
import type { Item } from "./items";
import type { Query } from "./query";
import { OWN_DIE, skillsFor } from "./skills";

export interface Finding {
  readonly attack: CreatureAttack | null;
  /** Says what was printed beside the attack and does not count. */
  readonly notice: string | null;
  readonly queries: readonly Query[];
}

const NEVER =
  /^(?:armou?r|size|pace|flight|fear\b|fleet|weakness|vulnerab|immun|invulnerab|(?:fast |slow )?regenerat|heal)/i;
const WEAPON =
  /(?:sword|axe|bow|gun|blade|hammer)s?\b|\b(?:spear|dagger|knife|mace|club|staff|pistol|rifle|musket|rapier|halberd|bite|claw|sting)s?\b/i;
const NOT_HARM =
  /^ ?(?:["”']|(?:(?:hit|power) )?(?:rounds?|turns?|minutes?|hours?|days?|weeks?|wounds?|inches|feet|yards|running|gold|silver|copper|coins?|[gsc]p|dollars|credits|points(?! of))\b)/i;
const RIDER = /\b(?:extra|additional|bonus|adds?|added|instead|heals?)\b|\+ ?$/i;
const OPENING = new RegExp(
  String.raw`^[( ]*(?:(?:range|rng):? ?\S+ ?|${RANGE.source}|(?:fighting|shooting|athletics|throwing)(?: d\S+)?|[,;. ])*(?:(?:damage|dmg):? )?$`,
  "i",
);

interface Roll {
  readonly damage: string;
  /** `stated` stands where a stat line puts damage, `prose` is called damage in a sentence, `rider` adds to something else. */
  readonly kind: "stated" | "prose" | "rider";
}

function rollsIn(body: string, isGear: boolean): Roll[] {
  return [...body.matchAll(new RegExp(DAMAGE, "giu"))].flatMap(({ 0: sum, index: at }): Roll[] => {
    const before = body.slice(0, at);
    const after = body.slice(at + sum.length);
    const isCalled =
      /^(?: [\p{L}-]+){0,2} (?:damage|dmg)\b/iu.test(after) ||
      /\b(?:damage|dmg)(?::| is| of)? $/i.test(before);
    const opens =
      before.length < 80 &&
      OPENING.test(before) &&
      !/(?:fighting|shooting|athletics|throwing) $/i.test(before);
    const addsStrength = /^str.*[+-]|\+ ?str/i.test(sum);
    const isAlone = /^(?: ?[,;.()/]|$| AP\b)/i.test(after);
    const mayHarm = /^\d/.test(sum) || /\+ ?$/.test(before) || (opens && (isAlone || /^d/i.test(sum)));
    if (NOT_HARM.test(after) || /\bmin\.? $/i.test(before)) return [];
    if (!isCalled && !addsStrength && !mayHarm) return [];
    const isRider =
      RIDER.test(before.slice(-40).replace(/.*[.;]/, "")) ||
      /^ (?:extra|additional|bonus|more)\b/i.test(after);
    const isStated =
      (opens && (isAlone || isCalled || addsStrength)) ||
      (isGear && (isCalled || addsStrength || RANGE.test(body)));
    const kind = isRider
      ? "rider"
      : isStated
        ? "stated"
        : isCalled || addsStrength || opens
          ? "prose"
          : "rider";
    return [{ damage: trimmed("damage", sum).value, kind }];
  });
}

export function adding(attack: CreatureAttack): (creature: Creature) => Creature {
  return (creature) => ({
    ...creature,
    attacks: [...new Set([...creature.attacks, attack])].slice(0, MAX_ATTACKS),
  });
}

function replacing(attack: CreatureAttack, ...others: CreatureAttack[]): (creature: Creature) => Creature {
  return (creature) => ({
    ...creature,
    attacks: creature.attacks.flatMap((each) => (each === attack ? others : [each])),
  });
}

export function findingOf(item: Item, line: number, skills: string): Finding {
  const { name } = item;
  const body = item.body.replace(OWN_DIE, "(");
  const what = `${quoted(name || body)} on line ${line}`;
  const attackOf = (damage: string): CreatureAttack => ({
    name,
    skill: skillsFor(item, damage, skills)[0],
    damage,
  });
  const offer = (text: string, damage: string): Query => ({
    text,
    label: `Add ${name || "an attack"}${damage ? `, ${damage}` : " without its damage"}`,
    change: adding(attackOf(damage)),
  });
  const none = (...queries: Query[]): Finding => ({ attack: null, notice: null, queries });
  // A shotgun's "1-3d6" falls with the range.
  const [spread, far = "", near = "", sides = ""] = /\b([1-9])-([2-9])(d\d+)/.exec(body) ?? [];
  const rolls = rollsIn(spread ? body.replace(spread, near + sides) : body, item.label === "gear");
  const roll =
    rolls.find(({ kind }) => kind === "stated") ?? rolls.find(({ kind }) => kind === "prose") ?? rolls[0];
  if (!roll) {
    if (item.label === "powers" && /^bolt\b/i.test(name))
      return none(offer(`${what} gives no roll for damage, so it is not an attack.`, "2d6"));
    const isWeapon = WEAPON.test(name) && (item.label === "gear" || name.split(" ").length === 1);
    return isWeapon ? none(offer(`${what} gives no roll for damage, so it is not an attack.`, "")) : none();
  }
  const isNever = NEVER.test(name) && !(roll.kind === "stated" && item.label === "gear");
  if (isNever && !/damage|\dd\d|str/i.test(body)) return none();
  if (isNever || roll.kind === "rider" || (roll.kind === "prose" && !name))
    return none(offer(`${what} was not taken as an attack of its own.`, roll.damage));

  const piercing = /\bAP:? ?(\d+)\b/i.exec(body)?.[1];
  const damage = piercing ? `${roll.damage}, AP ${piercing}` : roll.damage;
  const attack = attackOf(damage);
  const [, skill] = skillsFor(item, damage, skills);
  const second = rolls.find((each) => each.damage !== roll.damage && each.kind !== "rider");
  const queries: Query[] = [];
  if (roll.kind === "prose" && !WEAPON.test(name))
    queries.push({
      text: `Took ${what} as an attack, for ${damage}.`,
      label: `${name} is not an attack`,
      change: replacing(attack),
    });
  if (skill)
    queries.push({
      text: `Took the skill of ${what} to be ${attack.skill}.`,
      label: `${name || "Attack"}: ${skill}`,
      change: replacing(attack, { ...attack, skill }),
    });
  if (spread)
    queries.push({
      text: `Took ${what} at short range.`,
      label: `${name} does ${far}${sides}`,
      change: replacing(attack, { ...attack, damage: far + sides }),
    });
  if (second) queries.push(offer(`${what} also gives ${second.damage}, which was left out.`, second.damage));
  const beside = trimmed("damage", body.replace(/^\((.*)\)\.?$/, "$1"));
  const rest = beside.value === damage ? beside.leftOut : [body.replace(roll.damage, "…")];
  const leftOut = roll.kind === "stated" && !spread ? rest.map((piece) => quoted(piece)) : [];
  const notice =
    leftOut.length > 0 ? `Read ${quoted(name)} as ${damage}, leaving out ${leftOut.join(" and ")}.` : null;
  return { attack, notice, queries };
}
