// Our own rules for a fair game, and the ready warbands' versions for them. docs/findings.md has the figures.
import { deepEqual } from "../../base/core/equal";
import { AUTHOR_CLASSES, CLASS_NAMES, type AuthorClass } from "../rules/classes";
import { DEFAULT_OPTIONS, type HouseRules, type Options } from "../rules/options";
import { costOf, type Warband } from "../rules/warband";
import { WARBANDS } from "./warbands";

const SURCHARGES: Partial<Record<AuthorClass, number>> = {
  soldier: 2,
  beast: 1,
  drone: 3,
  gunner: 3,
  sniper: 3,
  gunslinger: 3,
  monster: 2,
  mech: 2,
};

export const CLUB_RULES: HouseRules = {
  name: "Club rules",
  options: {
    ...DEFAULT_OPTIONS,
    mirroredShrines: true,
    range: 4,
    classes: Object.fromEntries(
      CLASS_NAMES.flatMap((id) => {
        const surcharge = SURCHARGES[id];
        return surcharge ? [[id, { ...AUTHOR_CLASSES[id], surcharge }]] : [];
      }),
    ),
  },
};

/** Each fighter's, in the order of its list. */
const MIGHT: Readonly<Record<string, readonly number[]>> = {
  "dragon-temple": [14, 14, 10, 10, 9, 9, 8, 8, 8],
  invaders: [18, 17, 9, 9, 5, 5, 4, 4, 4, 4],
  "temple-archers": [13, 15, 8, 8, 8, 8, 7, 7, 7, 7],
  "invader-assault": [16, 10, 10, 9, 9, 7, 7, 7, 7, 7],
  "bridge-trolls": [23, 23, 23, 23],
  "iron-company": [19, 12, 10, 8, 8, 8, 8, 7, 7],
  "wild-hunt": [15, 10, 10, 8, 8, 9, 7, 7, 6, 5],
  "restless-host": [9, 6, 5, 5, 5, 5, 5, 5, 5, 5, 4, 4, 4, 4, 4, 4],
};

/** Whether fighters cost what they do in Club rules, as they still do under a handicap or after most edits. */
export function chargesAsClub(options: Options): boolean {
  return CLASS_NAMES.every((id) => {
    const recruit = { name: "", class: id, might: 1 };
    return costOf(recruit, options) === costOf(recruit, CLUB_RULES.options);
  });
}

/** A ready warband's Club version, if these rules charge as Club does. Any other is given back itself. */
export function versionFor(warband: Warband, options: Options): Warband {
  if (!chargesAsClub(options)) return warband;
  const ready = WARBANDS.find(
    (each) => each.warband.name === warband.name && deepEqual(each.warband.fighters, warband.fighters),
  );
  const might = ready && MIGHT[ready.id];
  if (!might) return warband;
  const fighters = warband.fighters.map((each, n) => ({ ...each, might: might[n] ?? each.might }));
  return { ...warband, fighters, rules: CLUB_RULES };
}
