import { list } from "../../base/words/numbers";
import { capital } from "../../base/words/phrase";
import { ABILITIES, CLASSES, type Ability, type ClassName } from "../rules/classes";
import { CLOSE_SHOT } from "../rules/targets";

/** Each follows "It". */
const ABILITY_WORDS: Readonly<Record<Ability, string>> = {
  shoots: "shoots",
  charges: "charges",
  defends: "defends",
  severalTargets: "can attack several enemies",
  fury: "has fury",
  anyTarget: "picks any visible target",
  ignoresCover: "ignores cover",
  closeShot: `aims better within ${CLOSE_SHOT}″`,
};

export function className(name: ClassName): string {
  return capital(name);
}

export function abilitiesOf(name: ClassName): string[] {
  return ABILITIES.filter((ability) => CLASSES[name][ability]).map((ability) => ABILITY_WORDS[ability]);
}

/** "Moves 2″ an action. Charges and defends." */
export function describeClass(name: ClassName, speed = CLASSES[name].speed): string {
  return `Moves ${speed}″ an action. ${capital(list(abilitiesOf(name)))}.`;
}
