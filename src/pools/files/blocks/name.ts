// A name has no label, so each thing above a block that could be one is weighed.
import { cut, linesOf, type Passage, type Printed, type Span } from "./passage";
import { CORE, type Block } from "./sections";

export interface Candidate extends Span {
  readonly line: number;
  readonly weight: number;
}

const WILD_CARD =
  /[([] ?(?:wc|wild ?card|extra) ?[)\]]|(?:^|[,-] | )(?:WC|wild ?card)\b:?|[\p{So}\p{Co}†‡]\ufe0f?/giu;
const SMALL_WORD = /^(?:of|the|a|an|and|or|in|on|from|with|de|von|van)$/;
const NOT_A_NAME =
  /^(?:the )?(?:bestiary|chapter|page|appendix|monsters|creatures|description|stat(?:s|istics| block)|savage worlds)\b/i;
const CAPITALS = String.raw`\p{Lu}[\p{L}'’-]*(?: (?:of |the ){0,2}\p{Lu}[\p{L}'’-]*){0,5}`;

function weighed(span: Span, line: number, weight: number): Candidate[] {
  const bare = span.text.replace(/^• ?/, "");
  const plain = bare.replace(WILD_CARD, " ").trim();
  const text = plain.replace(/^name ?: ?|^\d+[.)] |[ :.-]+$/gi, "");
  const words = text.split(" ");
  const isTitle = words.every((word) => !/^\p{Ll}/u.test(word) || SMALL_WORD.test(word));
  if (text.length > 60 || words.length > (isTitle ? 8 : 4) || !/\p{L}/u.test(text)) return [];
  if (/[:;!?]|,$|\bd\d|\dd\d|\bStr\b|[+-]\d/.test(text) || (plain.endsWith(".") && !isTitle)) return [];
  const signs: readonly (readonly [boolean, number])[] = [
    [plain !== bare, 3],
    [/^name ?:/i.test(plain), 6],
    [isTitle, 1],
    [/^\p{Ll}/u.test(text), -2],
    [plain.endsWith("."), -2],
    [bare !== span.text, -3],
    [NOT_A_NAME.test(text), -6],
  ];
  return [
    { text, at: span.at, line, weight: signs.reduce((sum, [holds, by]) => sum + (holds ? by : 0), weight) },
  ];
}

/** The name at the head of a paragraph: "Mire Lurker: It waits…", or less surely "Mire Lurker These beasts…". */
function leading({ text, at }: Span, line: number): Candidate[] {
  const [head = "", ...rest] = text.split(/[:.] | - |(?<=[([]WC[)\]]) /);
  const marked = rest.length > 0 ? weighed({ text: head, at }, line, 1) : [];
  const run = new RegExp(`^${CAPITALS}(?= \\p{Lu}\\p{Ll}* \\p{Ll})`, "u").exec(text)?.[0];
  return marked.length > 0 || !run ? marked : weighed({ text: run, at }, line, -1);
}

function candidatesOn(printed: Printed, above: string, from: number, to: number): Candidate[] {
  const { line, standsOut, opensParagraph } = printed;
  const at = Math.max(from, printed.at);
  const span = { at, text: printed.text.slice(at - printed.at, to - printed.at).replace(/[ •]+$/, "") };
  const isRunOn = printed.at + printed.text.length > to;
  if (at === printed.at) {
    const place = opensParagraph ? 3 : /[.!?)"”\d]$|\bStr$/.test(above) ? 2 : above.endsWith(",") ? -2 : 1;
    const whole = weighed(span, line, place + (standsOut ? 4 : 0));
    if (whole.length > 0) return whole;
  }
  const first = at === printed.at && (opensParagraph || isRunOn) ? leading(span, line) : [];
  if (!isRunOn) return first;
  // Several blocks in one paragraph: the name is a sentence of its own, or the last words before the stats.
  const last = new RegExp(`${CAPITALS}(?: ?[([]WC[)\\]])?[:.]?$`, "u").exec(span.text.slice(-80))?.[0];
  return [
    ...first,
    ...cut(span, /(?<=[.!?]) /g)
      .slice(1, -1)
      .flatMap((sentence) => leading({ ...sentence, text: `${sentence.text} ` }, line))
      .map((each) => ({ ...each, weight: each.weight - 2 })),
    ...(last
      ? weighed({ text: last, at: at + span.text.length - last.length }, line, first.length > 0 ? 0 : 2)
      : []),
  ];
}

/** What may be the name of `block`, the likeliest first. */
export function namesOf(passage: Passage, block: Block, previous: Block | undefined): Candidate[] {
  const from = previous?.findLast(({ label }) => CORE.includes(label))?.at ?? 0;
  const to = block[0].start;
  const lines = linesOf(passage, { at: from, text: passage.text.slice(from, to) });
  const labels = previous?.map(({ start }) => start) ?? [];
  return lines
    .flatMap((printed, index) => candidatesOn(printed, lines[index - 1]?.text ?? "", from, to))
    .filter(({ at, text }) => !labels.some((start) => start >= at && start < at + text.length))
    .map((each) => (each.at < (labels.at(-1) ?? 0) ? { ...each, weight: each.weight - 5 } : each))
    .filter(({ weight }) => weight > -2)
    .sort((one, other) => other.weight - one.weight || other.at - one.at);
}
