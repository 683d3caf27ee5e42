import { classesOf, type ClassName, type Profile } from "../rules/classes";
import type { Options } from "../rules/options";
import { rangeOf } from "../rules/targets";

/** What a class has been given to no purpose under these rules. */
function idleParts(profile: Profile, options: Options): string[] {
  const { shoots, charges, fury, closeShot } = profile;
  const checks: [boolean, string][] = [
    [
      fury && !charges && options.fury === "charge",
      "Fury does nothing: it comes with a charge, and this class doesn’t charge.",
    ],
    [fury && options.furyBonus === 0, "Fury does nothing while its bonus is 0."],
    [
      charges && options.chargeBonus === 0 && !(fury && options.fury === "charge"),
      "Charging does nothing while its bonus is 0.",
    ],
    [profile.defends && options.defendPenalty === 0, "Defending does nothing while its penalty is 0."],
    [closeShot && !shoots, "Close shot does nothing: this class doesn’t shoot."],
    [closeShot && shoots && options.closeShotBonus === 0, "Close shot does nothing while its bonus is 0."],
    [profile.ignoresCover && !shoots, "Ignoring cover does nothing: this class doesn’t shoot."],
    [profile.anyTarget && !shoots, "Picking any target does little: this class doesn’t shoot."],
    [profile.range !== null && !shoots, "Range does nothing: this class doesn’t shoot."],
    [
      shoots && profile.range !== null && rangeOf(profile, options) !== profile.range,
      `Its range does nothing: no shot reaches beyond ${options.range ?? ""}″.`,
    ],
  ];
  return checks.filter(([applies]) => applies).map(([, text]) => text);
}

/** What is allowed, but probably not meant. */
export function classWarnings(id: ClassName, options: Options): string[] {
  const classes = classesOf(options);
  const profile = classes.get(id);
  if (!profile) return [];
  const folded = ({ name }: Profile): string => name.trim().toLowerCase();
  const twins = [...classes.values()].filter((each) => folded(each) === folded(profile));
  return [
    ...(twins.length > 1 ? ["Another class has this name, so players can’t tell them apart."] : []),
    ...idleParts(profile, options),
  ];
}
