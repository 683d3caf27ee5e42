/** Autofill and some extensions send a `keydown` that has none of these. */
type Keystroke = Partial<Pick<KeyboardEvent, "key" | "code" | "shiftKey">>;

/**
 * What a keystroke may mean as a shortcut, likeliest first. Where a layout has no Latin letters, or needs
 * Shift for its digits, a key also goes by its place on the keyboard.
 */
export function keyNames({ key, code = "", shiftKey }: Keystroke): string[] {
  if (!key) return [];
  if (key === " ") return ["Space"];
  if (key.length > 1) return [key];
  const typed = key.toUpperCase();
  const letter = /[ -~]/.test(key) ? undefined : /^Key([A-Z])$/.exec(code)?.[1];
  const digit = shiftKey || /\d/.test(key) ? undefined : /^Digit(\d)$/.exec(code)?.[1];
  const placed = letter ?? digit;
  return placed === undefined ? [typed] : [placed, typed];
}
