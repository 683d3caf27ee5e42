import { COLOUR_NAMES, type Colour } from "../../../base/core/colours";
import type { Role } from "../../../base/files/lists/draft";
import type { LineProblem, Note } from "../../../base/files/lists/lines";
import { quoted } from "../../../base/files/problem";
import { TRAITS, type Trait } from "../../rules/traits";
import { MAX_RECRUITS } from "../setup";
import type { Item } from "./item";

/** An item, with what its place in the list says of it. */
export interface Placed extends Item {
  readonly line: number;
  /** How likely it is to be talk about the warband, and not a part of it. */
  readonly aside?: "likely" | "perhaps" | undefined;
  /** How many fighters share its cost, if that stands in a heading. */
  readonly among?: number;
  /** Above 0 if its list is in the habit of writing "One" as a count. */
  readonly oneLean?: number;
  readonly inTable?: true;
  /** Its class is only that of the row above. */
  readonly borrows?: boolean;
}

const MAX_TITLE_LENGTH = 60;
const METADATA =
  /^(?:exported|generated|created|updated|date|source|author|player|by)\b.*[:\d]|^(?:re|fwd?|from|to|sent|subject|player):|^(?:hi|hello|hey|dear)\b/i;

/** Which line of a list is what, before any number is given a meaning. Tables and typed lists both fill one in. */
export class Outline {
  readonly items: Placed[] = [];
  readonly roles = new Map<number, Role>();
  readonly notes: Note[] = [];
  /** Each stands for as long as its line holds fighters. */
  readonly problems: LineProblem[] = [];
  readonly totals: { readonly line: number; readonly points: number; readonly isPart: boolean }[] = [];
  size: number | undefined;
  readonly details: { name?: string; colour?: Colour; trait?: Trait } = {};

  /** Far enough past the limit that reading on would tell the player nothing more. */
  get isFull(): boolean {
    return this.items.length > 2 * MAX_RECRUITS;
  }

  note(line: number, text: string): void {
    this.notes.push({ line, text });
  }

  passOver(line: number, text: string): void {
    this.note(line, `Passed over ${quoted(text)}, which is not a fighter.`);
  }

  /** The first such line above the fighters names the warband. */
  title(line: number, text: string): void {
    const points = /[\s(,:[–—-]{1,5}(\d{1,9})(?: ?\/ ?\d{1,9})? ?(?:pts?|points?)\b.{0,30}$/i.exec(
      text.slice(0, 200),
    );
    const name = text.slice(0, points?.index).replace(/:$/, "").trim();
    const isAbove = this.items.length === 0;
    if (points && isAbove)
      this.totals.push({ line, points: Number(points[1]), isPart: this.details.name !== undefined });
    const isName = name.length <= MAX_TITLE_LENGTH && !METADATA.test(name) && /[\p{L}\p{So}]/u.test(name);
    if (isName && isAbove && this.details.name === undefined) {
      this.detail(line, "name", name);
      this.note(line, `Took ${quoted(name)} as the warband's name.`);
    } else this.passOver(line, text);
  }

  total(line: number, text: string, points: number | null): void {
    this.roles.set(line, "total");
    this.note(line, `Passed over the total, ${quoted(text)}.`);
    if (points !== null) this.totals.push({ line, points, isPart: /\bsub/i.test(text) });
    this.size =
      Number(
        /\d{1,3}(?= (?:models|fighters|minis|figures))|(?<=(?:models|fighters): )\d+/i.exec(text)?.[0],
      ) || this.size;
  }

  detail(line: number, what: "name" | "colour" | "trait", text: string): void {
    this.roles.set(line, "title");
    const known: readonly string[] = what === "colour" ? COLOUR_NAMES : TRAITS;
    if (what === "name") this.details.name = text;
    else if (known.includes(text.toLowerCase())) Object.assign(this.details, { [what]: text.toLowerCase() });
    else this.note(line, `Passed over the ${what} ${quoted(text)}, which is not one of ${known.join(", ")}.`);
  }
}
