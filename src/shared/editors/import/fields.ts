/** One box of the form that corrects an entry. */
export interface Field<Entry> {
  readonly label: string;
  readonly size: "number" | "word" | "name";
  readonly text: string;
  readonly options?: readonly { readonly value: string; readonly label: string }[];
  readonly change: (text: string) => Entry;
}

type Numbered<Key extends string> = Readonly<Record<Key, number | null>> & {
  readonly said?: Readonly<Partial<Record<Key, string>>>;
};

/** Anything but a whole number is kept as it was typed, for the reader's message. */
export function numberField<Key extends string, Entry extends Numbered<Key>>(
  entry: Entry,
  key: Key,
  label: string,
): Field<Entry> {
  return {
    label,
    size: "number",
    text: String(entry[key] ?? entry.said?.[key] ?? ""),
    change: (text) => ({
      ...entry,
      [key]: /^\d{1,9}$/.test(text) ? Number(text) : null,
      said: { ...entry.said, [key]: text },
    }),
  };
}

export function nameField<Entry extends { readonly name: string }>(entry: Entry): Field<Entry> {
  return { label: "Name", size: "name", text: entry.name, change: (name) => ({ ...entry, name }) };
}
