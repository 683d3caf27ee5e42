import { stemmer } from "stemmer";

/** Keyboards have no ″ or −, and phones curl their quotes. */
export function folded(text: string): string {
  return text
    .toLowerCase()
    .replace(/[″“”]/g, '"')
    .replace(/[‘’]/g, "'")
    .replace(/[−\u2010-\u2014]/g, "-")
    .replace(/\bre[- ](?=roll)/g, "re");
}

/** What players call a thing, by the rulebook's word for it. */
const SYNONYMS: Readonly<Record<string, string>> = {
  actions: "ap",
  blocks: "obstacle",
  board: "map tabletop",
  critical: "crit",
  damage: "wound injury hurt harm",
  defend: "defence defense guard parry brace",
  deploy: "deployment setup",
  dice: "die",
  die: "dice",
  fighter: "model miniature mini unit",
  ground: "terrain",
  kill: "dead death casualty slain",
  life: "health hp",
  melee: "combat fight",
  might: "strength health hp",
  move: "movement walk run speed",
  rolloff: "initiative priority",
  rough: "difficult",
  shoot: "shot fire missile",
  shrine: "objective",
  sight: "los visibility",
  table: "chart matrix",
  tie: "draw",
  victory: "win vp score",
  warband: "army gang team",
};

/** Words of a question that say nothing of its subject. */
const FILLERS = new Set(
  "a an the to of do does i my how what when is are can work works rule rules".split(" "),
);

/** The stem of each word. A hyphenated one counts both in parts and whole. */
export function stemsOf(text: string): Set<string> {
  const words = text.match(/[a-z]+(?:-[a-z]+)*/g) ?? [];
  const forms = words.flatMap((word) => [word.replaceAll("-", ""), ...word.split("-")]);
  const joined = text.includes("roll off") ? ["rolloff"] : [];
  return new Set([...forms, ...joined].map((form) => stemmer(form)));
}

/** A word of a query, and the stems that answer it. */
export interface Term {
  readonly word: string;
  readonly stems: readonly string[];
}

function termOf(word: string): Term {
  const stem = stemmer(word);
  const meant = Object.entries(SYNONYMS).filter(([, others]) => stemsOf(others).has(stem));
  return { word, stems: [stem, ...meant.map(([ours]) => stemmer(ours))] };
}

export function termsOf(query: string): Term[] {
  const words = folded(query)
    .replace(/(?<=[a-z\d])[?!,.]+(?=\s|$)/g, "")
    .split(/\s+|(?<=[a-z])-(?=[a-z]|$)/)
    .filter(Boolean);
  const telling = words.filter((word) => !FILLERS.has(word));
  return (telling.length > 0 ? telling : words).map(termOf);
}
