import { profileOf } from "../../src/might/rules/classes";
import { DEFAULT_OPTIONS } from "../../src/might/rules/options";

/** A sample from before the workshop, as it is written today: with the author's later options, and stamped fighters. */
export function asWrittenToday(text: string) {
  return JSON.parse(text, (key, value: unknown) => {
    if (typeof value !== "object" || value === null) return value;
    if (key === "options" && "shrineReach" in value) return { ...DEFAULT_OPTIONS, ...value };
    if ("side" in value && "class" in value && typeof value.class === "string")
      return { profile: profileOf(DEFAULT_OPTIONS, value.class), ...value };
    return value;
  });
}
