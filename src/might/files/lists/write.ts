import { writeCsv } from "../../../base/files/lists/cells";
import { COUNT_WORD } from "../../../base/files/lists/counts";
import { typedName } from "../../../base/files/lists/typed";
import { harmlessJson } from "../../../base/words/shown-name";
import { pointsOf, type Warband } from "../../rules/warband";
import { optionsFor } from "../carried-rules";
import { groupsOf } from "./groups";
import { CLASS, Terms, titled } from "./terms";

export function warbandCsv(warband: Warband): string {
  const { name, colour = null, trait = null, rules } = warband;
  const terms = new Terms(optionsFor(warband));
  return writeCsv([
    [
      "Name",
      "Class",
      "Might",
      "Count",
      "Icon",
      "Warband",
      "Colour",
      "Trait",
      ...(rules ? ["House rules"] : []),
    ],
    ...groupsOf(warband).map(({ fighter, count }) => [
      ...[fighter.name, terms.written(fighter.class), fighter.might, count, fighter.icon ?? null],
      ...[name, colour, trait && titled(trait)],
      ...(rules ? [rules.name] : []),
    ]),
  ]);
}

const MEANINGFUL = new RegExp(
  `(?:^| )(?:${CLASS}|${COUNT_WORD}|and|plus|as|is|are|name|class|might|[mx])(?![\\p{L}])`,
  "iu",
);

export function warbandText(warband: Warband): string {
  const { name, colour, trait, rules } = warband;
  const terms = new Terms(optionsFor(warband));
  const written = (text: string): string =>
    terms.marked(text) === text ? typedName(text, MEANINGFUL) : harmlessJson(text);
  const fighters = groupsOf(warband).map(({ fighter, count }) => {
    const icon = fighter.icon ? ` [icon: ${written(fighter.icon)}]` : "";
    return `${count} x ${written(fighter.name)} (${terms.written(fighter.class)} M${fighter.might})${icon}`;
  });
  return [
    `Warband: ${written(name)}`,
    ...(rules ? [`House rules: ${typedName(rules.name, MEANINGFUL)}`] : []),
    ...(colour ? [`Colour: ${colour}`] : []),
    ...(trait ? [`Trait: ${titled(trait)}`] : []),
    ...["", ...fighters, ""],
    `Total: ${pointsOf(warband, terms.options)} points\n`,
  ].join("\n");
}
