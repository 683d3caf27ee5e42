import { COLOUR_NAMES, type Colour } from "../../../base/core/colours";
import { ListOutline } from "../../../base/files/lists/outline";
import { TRAITS, type Trait } from "../../rules/traits";
import { MAX_RECRUITS } from "../setup";
import type { Item } from "./item";
import type { Terms } from "./terms";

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
  /** Its fighters cost more than their Might. */
  readonly isSurcharged?: boolean;
  /** Its class is only that of the row above. */
  readonly borrows?: boolean;
}

/** Which line of a list is what, before any number is given a meaning. Tables and typed lists both fill one in. */
export class Outline extends ListOutline<Placed, { name: string; colour: Colour; trait: Trait }> {
  readonly totals: { readonly line: number; readonly points: number; readonly isPart: boolean }[] = [];

  /** The house rules that the list says it is for. */
  rules: { readonly line: number; readonly name: string } | undefined;

  constructor(readonly terms: Terms) {
    super("warband", "fighter", { colour: COLOUR_NAMES, trait: TRAITS });
  }

  /** Far enough past the limit that reading on would tell the player nothing more. */
  get isFull(): boolean {
    return this.items.length > 2 * MAX_RECRUITS;
  }

  /** A title may state the points. */
  override title(line: number, text: string): void {
    const points = /[\s(,:[–—-]{1,5}(\d{1,9})(?: ?\/ ?\d{1,9})? ?(?:pts?|points?)\b.{0,30}$/i.exec(
      text.slice(0, 200),
    );
    const name = text.slice(0, points?.index).replace(/:$/, "").trim();
    const isAbove = this.items.length === 0;
    if (points && isAbove)
      this.totals.push({ line, points: Number(points[1]), isPart: this.details.name !== undefined });
    super.title(line, text, name);
  }

  namesRules(line: number, name: string): void {
    if (!this.roles.has(line)) this.roles.set(line, "title");
    this.rules ??= { line, name };
  }

  total(line: number, text: string, points: number | null): void {
    this.sum(line, text);
    if (points !== null) this.totals.push({ line, points, isPart: /\bsub/i.test(text) });
  }
}
