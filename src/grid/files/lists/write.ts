import { writeCsv } from "../../../base/files/lists/cells";
import { COUNT_WORD, VAGUE_COUNT } from "../../../base/files/lists/counts";
import { runsOf, type Run } from "../../../base/files/lists/runs";
import { typedName } from "../../../base/files/lists/typed";
import { STAT_NAMES, type Force, type Profile } from "../../rules/force";
import { STAT_WORD } from "./stats";

/** Neighbours that differ in nothing but their photos, which only JSON carries. */
export function groupsOf({ figures }: Force): Run<Profile>[] {
  return runsOf(figures, ["name", ...STAT_NAMES, "icon"]);
}

export function forceCsv(force: Force): string {
  return writeCsv([
    ["Name", "Speed", "Range", "Attack", "Defence", "Life", "Count", "Icon", "Force", "Colour"],
    ...groupsOf(force).map(({ member, count }) => [
      ...[member.name, ...STAT_NAMES.map((stat) => member[stat]), count, member.icon ?? null],
      ...[force.name, force.colour ?? null],
    ]),
  ]);
}

const MEANINGFUL = new RegExp(
  `(?:^|[ '-])(?:${STAT_WORD}|${COUNT_WORD}|${VAGUE_COUNT}|with|has|have|each|[srdlx])(?!\\p{L})`,
  "iu",
);

export function forceText(force: Force): string {
  const figures = groupsOf(force).map(({ member, count }) => {
    const stats = STAT_NAMES.map((stat) => `${stat} ${member[stat]}`).join(", ");
    const icon = member.icon ? ` [icon: ${typedName(member.icon, MEANINGFUL)}]` : "";
    return `${count} x ${typedName(member.name, MEANINGFUL)}: ${stats}${icon}`;
  });
  const colour = force.colour ? [`Colour: ${force.colour}`] : [];
  return [`Force: ${typedName(force.name, MEANINGFUL)}`, ...colour, "", ...figures, ""].join("\n");
}
