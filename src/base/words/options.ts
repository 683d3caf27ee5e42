export interface OptionWords {
  readonly label: string;
  readonly explanation: string;
  readonly rule: string;
  /** For a choice between words. */
  readonly values?: Readonly<Record<string, string>>;
  /** What leaving a number out means. */
  readonly blank?: string;
}

type Setting = string | number | boolean | null;

/** A few words for each option that differs, with its later value. */
export function optionChanges<Option extends string>(
  words: Readonly<Record<NoInfer<Option>, OptionWords>>,
  [before, after]: readonly [Readonly<Record<Option, Setting>>, Readonly<Record<Option, Setting>>],
): string[] {
  return (Object.keys(before) as Option[])
    .filter((option) => !Object.is(before[option], after[option]))
    .map((option) => {
      const { label, values, blank = "" } = words[option];
      const value: Setting = after[option];
      if (typeof value === "boolean") return `${label} ${value ? "on" : "off"}`;
      return `${label}: ${value === null ? blank : (values?.[String(value)] ?? value)}`;
    });
}
