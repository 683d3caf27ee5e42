import { COLOUR_NAMES, type Colour } from "../../core/colours";
import { ok, refuse, type Result } from "../../core/result";
import { quoted } from "../problem";
import { wholeNumber } from "./cells";
import { inDigits } from "./counts";
import { unreadable, type LineProblem, type Note, type Unreadable } from "./lines";

const MAX_PROBLEMS = 20;
const MAX_TITLE_LENGTH = 60;
const METADATA = /^(?:exported|generated|created|updated|date|source|author|player|by)\b.*[:\d]/i;

/** What the reader of a warband, a force or creatures has found so far, and what it has to say of it. */
export class Collector {
  name: string | undefined;
  colour: Colour | undefined;
  private readonly notes: Note[] = [];
  private readonly problems: LineProblem[] = [];
  private size = 0;
  private isOverfull = false;

  constructor(
    private readonly whole: string,
    private readonly member: string,
  ) {}

  /** Whether reading on would tell the player nothing more. */
  get hasGivenUp(): boolean {
    return this.isOverfull || this.problems.length >= MAX_PROBLEMS;
  }

  get hasBegun(): boolean {
    return this.size + this.problems.length > 0;
  }

  note(line: number | null, text: string): void {
    this.notes.push({ line, text });
  }

  fault(line: number, message: string): void {
    if (!this.hasGivenUp) this.problems.push({ line, message });
  }

  passOver(line: number, text: string): void {
    this.note(line, `Passed over ${quoted(text)}, which is not a ${this.member}.`);
  }

  /** Takes the first such line above the list as its name, and passes over any other. */
  title(line: number, text: string, name = text.replace(/:$/, "")): boolean {
    const isName = name.length <= MAX_TITLE_LENGTH && !METADATA.test(name) && /[\p{L}\p{So}]/u.test(name);
    if (!isName || this.hasBegun || this.name !== undefined) {
      this.passOver(line, text);
      return false;
    }
    this.name = name;
    this.note(line, `Took ${quoted(name)} as the ${this.whole}'s name.`);
    return true;
  }

  paint(line: number, text: string): void {
    this.colour = this.oneOf(line, "colour", COLOUR_NAMES, text) ?? this.colour;
  }

  protected oneOf<T extends string>(
    line: number,
    what: string,
    known: readonly T[],
    text: string,
  ): T | undefined {
    const found = known.find((each) => each === text.toLowerCase());
    if (!found)
      this.note(line, `Passed over the ${what} ${quoted(text)}, which is not one of ${known.join(", ")}.`);
    return found;
  }

  protected leavesOut(line: number, who: string, count: string): boolean {
    const isNone = wholeNumber(count) === 0;
    if (isNone) this.note(line, `Left out ${who}, whose count is 0.`);
    return isNone;
  }

  /** How many join the list: none if the count is at fault. */
  protected admit(line: number, who: string, written: string, most: number): number {
    const count = wholeNumber(inDigits(written));
    if (count === null)
      this.fault(line, `The count of ${who} must be a whole number up to ${most}, not ${quoted(written)}.`);
    else if (this.size + count > most) {
      this.fault(
        line,
        `A count of ${count} for ${who} goes over the limit of ${most} ${this.member}s an import.`,
      );
      this.isOverfull = true;
    } else {
      this.size += count;
      return count;
    }
    return 0;
  }

  /** The notes in the order of their lines, or why nothing is imported. */
  protected verdict(advice: string): Result<readonly Note[], Unreadable> {
    if (this.problems.length > 0) return refuse({ problems: this.problems });
    if (this.size > 0) return ok(this.notes.toSorted((one, other) => (one.line ?? 0) - (other.line ?? 0)));
    const first = this.notes.find(({ line }) => line !== null);
    return unreadable(first?.line ?? 1, `No ${this.member}s were found. ${advice}`);
  }
}
