import { ok, type Result } from "../../../base/core/result";
import { wholeNumber } from "../../../base/files/lists/cells";
import { Collector } from "../../../base/files/lists/collector";
import type { ReadingNotes, Unreadable } from "../../../base/files/lists/lines";
import { quoted } from "../../../base/files/problem";
import { TRAITS } from "../../rules/traits";
import { pointsOf, type Recruit, type Warband } from "../../rules/warband";
import { MAX_RECRUITS } from "../setup";
import { classNamed, notAClass, titled } from "./terms";

export interface Reading extends ReadingNotes {
  readonly warband: Warband;
}

/** A row of a sheet or an item of a list, as it was written. */
export interface Entry {
  readonly name: string | null;
  readonly class: string;
  readonly might: string;
  readonly count: string;
  readonly icon: string;
}

/** Gathers what a reader finds, and holds sheets and lists to the same checks. */
export class WarbandCollector extends Collector {
  readonly fighters: Recruit[] = [];
  private readonly totals: { line: number; points: number }[] = [];
  private trait: (typeof TRAITS)[number] | undefined;

  constructor() {
    super("warband", "fighter");
  }

  /** The first such line above the fighters names the warband. */
  heading(line: number, text: string): void {
    const points = /[\s(,:[–—-]{1,5}(\d{1,9})(?: ?\/ ?\d{1,9})? ?(?:pts?|points?)\b.{0,30}$/i.exec(text);
    const name = text.slice(0, points?.index).replace(/:$/, "").trim();
    if (this.title(line, text, name) && points) this.totals.push({ line, points: Number(points[1]) });
  }

  total(line: number, text: string, points: number | null): void {
    this.note(line, `Passed over the total, ${quoted(text)}.`);
    if (points !== null && !/^sub/i.test(text)) this.totals.push({ line, points });
  }

  detail(line: number, detail: "name" | "colour" | "trait", text: string): void {
    if (detail === "name") this.name = text;
    else if (detail === "colour") this.paint(line, text);
    else this.trait = this.oneOf(line, detail, TRAITS, text) ?? this.trait;
  }

  add(line: number, entry: Entry): void {
    const className = classNamed(entry.class);
    const might = wholeNumber(entry.might);
    const who = quoted(entry.name ?? (entry.class || "This fighter"));
    if (this.leavesOut(line, who, entry.count)) return;
    if (!entry.class) this.fault(line, `${who} has no class. Give one, such as Soldier or Warrior.`);
    else if (!className) this.fault(line, notAClass(entry.class));
    else if (!entry.might) this.fault(line, `${who} has no Might. Give it as a whole number, such as 6.`);
    else if (!might)
      this.fault(
        line,
        `The Might of ${who} must be a whole number of 1 or more, not ${quoted(entry.might)}.`,
      );
    else {
      const length = this.admit(line, who, entry.count, MAX_RECRUITS);
      if (length === 0) return;
      if (entry.name === null) this.note(line, `No name is given, so it is called ${titled(className)}.`);
      const icon = entry.icon ? { icon: entry.icon } : {};
      const fighter = { name: entry.name ?? titled(className), class: className, might, ...icon };
      this.fighters.push(...Array.from({ length }, () => fighter));
    }
  }

  finish(kind: string, fallbackName: string): Result<Reading, Unreadable> {
    const { name = fallbackName, colour, trait } = this;
    const warband = { name, fighters: this.fighters, ...(colour && { colour }), ...(trait && { trait }) };
    const sum = pointsOf(warband);
    for (const { line, points } of this.totals)
      if (points !== sum) this.note(line, `This says ${points} points, but the fighters add up to ${sum}.`);
    const notes = this.verdict(
      "Write each like “2 Archers (Soldier M6)”, or use a table headed Name, Class and Might.",
    );
    return notes.ok ? ok({ warband, kind, notes: notes.value }) : notes;
  }
}
