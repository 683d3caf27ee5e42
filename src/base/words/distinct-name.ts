const TAGS = ["copy", "played on", "rematch", "restarted", "restored"] as const;

/** How one thing came from another. */
export type Tag = (typeof TAGS)[number];

const TAGGED = new RegExp(` \\((?:${TAGS.join("|")})(?: \\d+)?\\)$`);

export function untagged(name: string): string {
  return name.trim().replace(TAGGED, "");
}

export function tagOf(name: string): Tag | undefined {
  const found = TAGGED.exec(name.trim())?.[0];
  return TAGS.find((tag) => found?.includes(tag));
}

function folded(name: string): string {
  return name.trim().toLowerCase();
}

/**
 * The first that is not taken of "Name (copy)", "Name (copy 2)"…, or with no tag of "Name", "Name (2)"….
 * A tag takes the place of an earlier one, so that a copy of a copy is no longer.
 */
export function distinctName(name: string, taken: Iterable<string>, tag?: Tag): string {
  const used = new Set(Array.from(taken, folded));
  const stem = tag ? untagged(name) : name.trim();
  if (tag) used.add(folded(name));
  for (let number = 1; ; number++) {
    const mark = [tag, number > 1 && number].filter(Boolean).join(" ");
    const offer = mark ? `${stem} (${mark})`.trim() : stem;
    if (!used.has(folded(offer))) return offer;
  }
}
