import { COLOUR_NAMES } from "../../core/colours";
import { ok, refuse, type Result } from "../../core/result";
import { TRAITS } from "../../rules/might/traits";
import { pointsOf, type Recruit, type Warband } from "../../rules/might/warband";
import { MOST_RECRUITS } from "../might/setup";
import { quoted } from "../problem";
import { wholeNumber } from "../table/cells";
import { unreadable, type LineProblem, type Note, type Unreadable } from "../table/lines";
import { classNamed, inDigits, notAClass, titled } from "./terms";

export interface Reading {
  readonly warband: Warband;
  /** What the input was taken for: "CSV", "a typed list"... */
  readonly kind: string;
  readonly notes: readonly Note[];
}

/** A row of a table or an item of a list, as it was written. */
export interface Entry {
  readonly name: string | null;
  readonly class: string;
  readonly might: string;
  readonly count: string;
  readonly icon: string;
}

export type Detail = "name" | "colour" | "trait";

const MOST_PROBLEMS = 20;
const METADATA = /^(?:exported|generated|created|updated|date|source|author|player|by)\b.*[:\d]/i;

/** Gathers what a reader finds, and holds tables and lists to the same checks. */
export class Muster {
  readonly fighters: Recruit[] = [];
  readonly details = new Map<Detail, string>();
  private readonly notes: Note[] = [];
  private readonly problems: LineProblem[] = [];
  private readonly totals: { line: number; points: number }[] = [];
  private isOverfull = false;

  /** Whether reading on would tell the player nothing more. */
  get hasGivenUp(): boolean {
    return this.isOverfull || this.problems.length >= MOST_PROBLEMS;
  }

  get hasBegun(): boolean {
    return this.fighters.length + this.problems.length > 0;
  }

  note(line: number | null, text: string): void {
    this.notes.push({ line, text });
  }

  fault(line: number, message: string): void {
    if (!this.hasGivenUp) this.problems.push({ line, message });
  }

  passOver(line: number, text: string): void {
    this.note(line, `Passed over ${quoted(text)}, which is not a fighter.`);
  }

  /** The first such line above the fighters names the warband. */
  heading(line: number, text: string): void {
    const points = /[\s(,:[–—-]{1,5}(\d{1,9})(?: ?\/ ?\d{1,9})? ?(?:pts?|points?)\b.{0,30}$/i.exec(text);
    const name = text.slice(0, points?.index).replace(/:$/, "").trim();
    if (
      this.hasBegun ||
      this.details.has("name") ||
      name.length > 60 ||
      METADATA.test(name) ||
      !/[\p{L}\p{So}]/u.test(name)
    ) {
      this.passOver(line, text);
      return;
    }
    this.details.set("name", name);
    this.note(line, `Took ${quoted(name)} as the warband's name.`);
    if (points) this.totals.push({ line, points: Number(points[1]) });
  }

  total(line: number, text: string, points: number | null): void {
    this.note(line, `Passed over the total, ${quoted(text)}.`);
    if (points !== null && !/^sub/i.test(text)) this.totals.push({ line, points });
  }

  detail(line: number, detail: Detail, text: string): void {
    const known: readonly string[] = detail === "colour" ? COLOUR_NAMES : TRAITS;
    const value = detail === "name" ? text : text.toLowerCase();
    if (detail === "name" || known.includes(value)) this.details.set(detail, value);
    else
      this.note(line, `Passed over the ${detail} ${quoted(text)}, which is not one of ${known.join(", ")}.`);
  }

  add(line: number, entry: Entry): void {
    const className = classNamed(entry.class);
    const might = wholeNumber(entry.might);
    const count = wholeNumber(inDigits(entry.count));
    const who = quoted(entry.name ?? (entry.class || "This fighter"));
    if (count === 0) this.note(line, `Left out ${who}, whose count is 0.`);
    else if (!entry.class) this.fault(line, `${who} has no class. Give one, such as Soldier or Warrior.`);
    else if (!className) this.fault(line, notAClass(entry.class));
    else if (!entry.might) this.fault(line, `${who} has no Might. Give it as a whole number, such as 6.`);
    else if (!might)
      this.fault(
        line,
        `The Might of ${who} must be a whole number of 1 or more, not ${quoted(entry.might)}.`,
      );
    else if (count === null)
      this.fault(
        line,
        `The count of ${who} must be a whole number up to ${MOST_RECRUITS}, not ${quoted(entry.count)}.`,
      );
    else if (this.fighters.length + count > MOST_RECRUITS) {
      this.fault(
        line,
        `A count of ${count} for ${who} goes over the limit of ${MOST_RECRUITS} fighters an import.`,
      );
      this.isOverfull = true;
    } else {
      if (entry.name === null) this.note(line, `No name is given, so it is called ${titled(className)}.`);
      const icon = entry.icon ? { icon: entry.icon } : {};
      const fighter = { name: entry.name ?? titled(className), class: className, might, ...icon };
      this.fighters.push(...Array.from({ length: count }, () => fighter));
    }
  }

  finish(kind: string, fallbackName: string): Result<Reading, Unreadable> {
    if (this.problems.length > 0) return refuse({ problems: this.problems });
    if (this.fighters.length === 0) {
      return unreadable(
        this.notes.find(({ line }) => line !== null)?.line ?? 1,
        "No fighters were found. Write each like “2 Archers (Soldier M6)”, or use a table headed Name, Class and Might.",
      );
    }
    const colour = COLOUR_NAMES.find((name) => name === this.details.get("colour"));
    const trait = TRAITS.find((name) => name === this.details.get("trait"));
    const name = this.details.get("name") ?? fallbackName;
    const warband = { name, fighters: this.fighters, ...(colour && { colour }), ...(trait && { trait }) };
    const sum = pointsOf(warband);
    const mismatches = this.totals
      .filter(({ points }) => points !== sum)
      .map(({ line, points }) => ({
        line,
        text: `This says ${points} points, but the fighters add up to ${sum}.`,
      }));
    const notes = [...this.notes, ...mismatches].sort((one, other) => (one.line ?? 0) - (other.line ?? 0));
    return ok({ warband, kind, notes });
  }
}
