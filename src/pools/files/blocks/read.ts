import { MAX_ROWS, type SourceLine } from "../../../base/files/lists/lines";
import { quoted } from "../../../base/files/problem";
import { MAX_ATTACKS, type CreatureAttack } from "../../rules/creature";
import { noticeOf } from "../../rules/notation";
import { plainly, trimmed, type Field } from "../../rules/trimmings";
import { adding, findingOf } from "./attacks";
import { itemsIn } from "./items";
import { namesOf, type Candidate } from "./name";
import { cut, linesOf, passageOf, type Passage, type Span } from "./passage";
import type { Query, Recorder } from "./query";
import { blocksIn, filled, type Label, type Section } from "./sections";
import { skillIn, UNSKILLED } from "./skills";

/** Names whose weights are this close are in doubt. */
const CLOSE = 2;

function nameQueries([name, rival]: readonly Candidate[]): Query[] {
  if (!name)
    return [{ text: "No name was found above these stats.", label: "Leave this creature out", change: null }];
  const other = rival && rival.text !== name.text && name.weight - rival.weight <= CLOSE ? rival.text : null;
  if (other === null && name.weight > 1) return [];
  return [
    {
      text: `Took ${quoted(name.text)} as the name.`,
      label: other === null ? "It has no name" : `Call it ${quoted(other)}`,
      change: (creature) => (creature.name === name.text ? { ...creature, name: other ?? "" } : creature),
    },
  ];
}

function readBlock(
  recorder: Recorder,
  passage: Passage,
  sections: readonly Section[],
  names: readonly Candidate[],
): void {
  const lineOf = (at: number): number => passage.lines.findLast((each) => each.at <= at)?.line ?? 1;
  const use = (span: Span): void => {
    for (const { line } of linesOf(passage, span)) recorder.mark(line, "detail");
  };
  /** What a label introduces, as far as `end`. */
  const under = (label: Label, end: RegExp): Span => {
    const section = sections.find((each) => each.label === label);
    const span = section && cut(section, end)[0];
    if (span) use({ at: section.start, text: passage.text.slice(section.start, span.at + span.text.length) });
    return span ?? { text: "", at: 0 };
  };
  const value = (field: Field, { text, at }: Span): string => {
    const notice = noticeOf(field, text);
    if (notice) recorder.note(lineOf(at), notice);
    return trimmed(field, text).value;
  };
  const number = (field: "parry" | "toughness"): string => {
    const { text, at } = under(field, /[;•]|[.,]\s|\n(?!\()|(?<=[\d)]) (?=\p{Lu})/gu);
    return value(field, { text: text.replace(/^- /, ""), at });
  };
  const traits = /(?<=[\d)]\.?)\n(?![^\n]*\bd\d|[^\n]*\nd\d)/g;
  const attributes = under("attributes", traits);
  const skills = `${under("skills", traits).text}, ${attributes.text}`;
  const strength =
    /\bstr?(?:ength)?\b[ :.(]*([^,;•(\s]+(?: ?[+-] ?\d+)?(?: ?\([^()]*\))?)/i.exec(
      plainly(attributes.text),
    )?.[1] ?? "";
  const stats = {
    strength: value("strength", { ...attributes, text: strength.replace(/^-$/, "") }).replace(/ /g, ""),
    parry: number("parry"),
    toughness: number("toughness"),
  };
  recorder.begin(names[0]?.line ?? lineOf(sections[0]?.start ?? 0), names[0]?.text ?? "", stats, []);
  recorder.query(...nameQueries(names));
  let count = 0;
  for (const item of sections.flatMap(itemsIn)) {
    const line = lineOf(item.at);
    const { attack, notice, queries } = findingOf(item, line, skills);
    if (attack && ++count > MAX_ATTACKS) {
      recorder.note(line, `Left out ${quoted(attack.name)}: a creature has at most ${MAX_ATTACKS} attacks.`);
      continue;
    }
    recorder.query(...queries);
    if (!attack) continue;
    recorder.extend(line, stats, [attack]);
    use(item);
    for (const each of [notice, noticeOf("skill", attack.skill)]) if (each) recorder.note(line, each);
  }
  if (count > 0) return;
  const unarmed: CreatureAttack = {
    name: "Unarmed",
    skill: skillIn(skills, "Fighting") ?? UNSKILLED,
    damage: "Str",
  };
  recorder.query({ text: "No attack was found.", label: "Add an unarmed attack", change: adding(unarmed) });
}

/** False if the lines hold no stat block. */
export function readBlocks(recorder: Recorder, lines: readonly SourceLine[]): boolean {
  const passage = passageOf(lines);
  const blocks = blocksIn(passage.text);
  if (blocks.length > MAX_ROWS) {
    recorder.fault(lines[0]?.line ?? 1, `There are more than ${MAX_ROWS} creatures, which is the limit.`);
    return true;
  }
  const names = blocks.map((block, index) => namesOf(passage, block, blocks[index - 1]));
  blocks.forEach((block, index) => {
    const end = names[index + 1]?.[0]?.at ?? blocks[index + 1]?.[0].start ?? passage.text.length;
    readBlock(recorder, passage, filled(passage.text, block, end), names[index] ?? []);
  });
  return blocks.length > 0;
}
