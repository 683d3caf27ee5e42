// Which skill an attack uses. Stat blocks seldom say, as players know it from the weapon.
import { plainly, RANGE } from "../../rules/trimmings";
import type { Item } from "./items";

export const NO_ROLL = "no roll";
export const UNSKILLED = "unskilled";

/** The skill's die, as in "Knife d8 (Str+d4)". */
export const OWN_DIE = /^(d\d+(?:[+-]\d+)?) \((?=[^()]*(?:str|\dd\d))/i;

const ARCANE = ["Spellcasting", "Faith", "Psionics", "Weird Science", "Focus"];
const THROWING = ["Throwing", "Athletics"];
const SHOT =
  /bows?\b|gun|pistol|rifle|musket|revolver|carbine|blaster|laser|cannon|blunderbuss|\bsmg\b|ballista|catapult|launcher/i;
const THROWN =
  /throw|hurl|javelin|grenade|\bbomb|dynamite|shuriken|\bdarts?\b|\bbolas?\b|\b(?:rock|boulder|stone)s?$/i;
const AREA = /\b(?:cone|template|[sml]bt|burst|blast radius|adjacent|everyone|anyone|within|aura)\b|breath/i;

/** The skill as the text gives it, such as "Fighting d8", with any bracket after it. */
export function skillIn(text: string, name: string): string | undefined {
  const pattern = String.raw`\b${name.replace(/ing$/, "(?:ing)?")}(?: ?\([a-z ]+\))?[ :(]{0,3}(d\d+(?: ?[+-] ?\d+)?)( ?\([^()]*\))?`;
  const [, die, remark = ""] = new RegExp(pattern, "i").exec(plainly(text)) ?? [];
  return die && `${name} ${die.toLowerCase().replace(/ /g, "")}${remark}`;
}

/** The skill taken, and another if there is room for doubt. */
export function skillsFor({ name, body, label }: Item, damage: string, skills: string): [string, string?] {
  const known = (names: readonly string[], text = skills): string | undefined =>
    names.map((each) => skillIn(text, each)).find(Boolean);
  const all = ["Fighting", "Shooting", ...THROWING, ...ARCANE];
  const [fighting, shooting, throwing] = [["Fighting"], ["Shooting"], THROWING].map((names) => known(names));
  const either = (taken = UNSKILLED, other?: string): [string, string?] =>
    other === undefined || other === taken ? [taken] : [taken, other];
  const usual = (skill: string | undefined): [string, string?] =>
    skill ? [skill] : either(UNSKILLED, shooting ?? known(all));

  const own = OWN_DIE.exec(body)?.[1] ?? known(all, body);
  if (own) return [own];
  if (/\bno (?:attack )?roll|\bautomatic(?:ally| hit| damage)/i.test(body) && label !== "gear")
    return [NO_ROLL];
  // The victim's roll to get clear is not the attack's.
  const told = body.replace(/\b(?:must|may|unless|or be|resist\w*|avoid\w*)\b[^.]*/gi, "");
  const named = all.find((each) => new RegExp(String.raw`\b${each}\b`).test(told));
  if (named) return usual(known(THROWING.includes(named) ? [named, ...THROWING] : [named]));
  if (label === "powers") return usual(known(ARCANE));
  const addsStrength = /str/i.test(damage);
  const hasRange = RANGE.test(body) || /\b(?:range|rng)\b(?!:? (?:melee|touch|-))/i.test(body);
  if (/\bsling\b/i.test(name)) return either(throwing ?? shooting, shooting);
  if (SHOT.test(name) && (hasRange || !addsStrength)) return usual(shooting);
  if (/\b(?:long|short|cross)?bow$/i.test(name)) return usual(shooting);
  if (THROWN.test(name)) return usual(throwing);
  if (hasRange && addsStrength)
    return label === "gear"
      ? either(fighting ?? throwing, throwing ?? UNSKILLED)
      : either(throwing ?? shooting, shooting ?? fighting);
  if (hasRange) return shooting ? [shooting] : either(throwing, throwing ? UNSKILLED : known(all));
  if (addsStrength) return usual(fighting);
  if (label !== "gear" && AREA.test(`${name} ${body}`))
    return either(NO_ROLL, shooting ?? throwing ?? fighting ?? UNSKILLED);
  if (/spit|spray|ray\b|beam|bolt|quill/i.test(name))
    return either(shooting ?? known(ARCANE) ?? throwing, fighting);
  return fighting || label === "gear" ? either(fighting, shooting) : either(NO_ROLL, shooting ?? UNSKILLED);
}
