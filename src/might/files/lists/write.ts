import { writeCsv } from "../../../base/files/lists/cells";
import { COUNT_WORD } from "../../../base/files/lists/counts";
import { typedName } from "../../../base/files/lists/typed";
import { DEFAULT_OPTIONS } from "../../rules/options";
import { pointsOf, type Warband } from "../../rules/warband";
import { groupsOf } from "./groups";
import { CLASS, titled } from "./terms";

export function warbandCsv(warband: Warband): string {
  const { name, colour = null, trait = null } = warband;
  return writeCsv([
    ["Name", "Class", "Might", "Count", "Icon", "Warband", "Colour", "Trait"],
    ...groupsOf(warband).map(({ fighter, count }) => [
      ...[fighter.name, titled(fighter.class), fighter.might, count, fighter.icon ?? null],
      ...[name, colour, trait && titled(trait)],
    ]),
  ]);
}

const MEANINGFUL = new RegExp(
  `(?:^| )(?:${CLASS}|${COUNT_WORD}|and|plus|as|is|are|name|class|might|[mx])(?![\\p{L}])`,
  "iu",
);

function written(name: string): string {
  return typedName(name, MEANINGFUL);
}

export function warbandText(warband: Warband): string {
  const { name, colour, trait } = warband;
  const fighters = groupsOf(warband).map(({ fighter, count }) => {
    const icon = fighter.icon ? ` [icon: ${written(fighter.icon)}]` : "";
    return `${count} x ${written(fighter.name)} (${titled(fighter.class)} M${fighter.might})${icon}`;
  });
  return [
    `Warband: ${written(name)}`,
    ...(colour ? [`Colour: ${colour}`] : []),
    ...(trait ? [`Trait: ${titled(trait)}`] : []),
    ...["", ...fighters, ""],
    `Total: ${pointsOf(warband, DEFAULT_OPTIONS)} points\n`,
  ].join("\n");
}
