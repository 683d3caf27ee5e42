// Our own rules for a fair game, and the ready warbands' versions for them. docs/findings.md has the figures.
import { deepEqual } from "../../base/core/equal";
import { AUTHOR_CLASSES, CLASS_NAMES, type AuthorClass } from "../rules/classes";
import { DEFAULT_OPTIONS, type HouseRules, type Options } from "../rules/options";
import { costOf, type Warband } from "../rules/warband";
import { WARBANDS } from "./warbands";

const SURCHARGES: Partial<Record<AuthorClass, number>> = {
  soldier: 3,
  beast: 1,
  drone: 4,
  gunner: 4,
  sniper: 3,
  gunslinger: 4,
  monster: 3,
  mech: 3,
};

export const CLUB_RULES: HouseRules = {
  name: "Club rules",
  options: {
    ...DEFAULT_OPTIONS,
    mirroredShrines: true,
    range: 6,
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
  "dragon-temple": [11, 13, 10, 10, 9, 9, 8, 8, 8],
  invaders: [18, 17, 7, 7, 3, 3, 4, 4, 4, 4],
  "temple-archers": [12, 14, 8, 8, 8, 8, 6, 6, 6, 6],
  "invader-assault": [15, 10, 10, 8, 8, 6, 6, 7, 7, 7],
  "bridge-trolls": [24, 24, 20, 20],
  "iron-company": [18, 11, 9, 8, 8, 8, 8, 6, 6],
  "wild-hunt": [15, 10, 10, 8, 8, 9, 6, 6, 6, 5],
  "restless-host": [12, 8, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 3, 3, 3, 3],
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
