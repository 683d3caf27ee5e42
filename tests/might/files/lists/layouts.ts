// Writes a warband as a hobbyist might post it. Nothing here comes from the reader.
export interface Group {
  count: number;
  name: string;
  class: string;
  might: number;
}
export type Pick = <T>(options: readonly T[]) => T;

const WORDS = ["", "One", "Two", "Three", "Four", "Five"];
const BEFORE = [
  "",
  "",
  "Re: Post your lists!\nby fenwalker » Tue Mar 04, 2025 9:12 pm\n\n",
  "Hi all, here's my first go. Any thoughts?\n\n",
];
const AFTER = [
  "",
  "",
  "\n\nCheers!\n\nPosts: 212\nJoined: Jan 2019",
  "\n\nI might swap the Sniper for 2 more Beasts.",
  "\n\nNext time I could bring a Troll (Monster M28).\n\n4 Comments",
];

const COUNTS: ((group: Group) => string)[] = [
  ({ count, name }) => `${count}x ${name}`,
  ({ count, name }) => `${count} × ${name}`,
  ({ count, name }) => `${name} x${count}`,
  ({ count, name }) => `${name} (x${count})`,
  ({ count, name }) => `${name} [${count}]`,
  ({ count, name }) => `${count} ${name}s`,
  ({ count, name }) => `${WORDS[count]} ${name}s`,
];
const FIGURES: ((group: Group) => string)[] = [
  ({ might }) => `M${might}`,
  ({ might }) => `Might ${might}`,
  ({ might }) => `${might}`,
  ({ might, count }) => `${might} pts${count > 1 ? " each" : ""}`,
  ({ might, count }) => `@ ${might}${count > 1 ? " each" : ""}`,
  ({ might }) => `${might} pts`,
  ({ might, count }) => `${might * count} pts`,
  ({ might, count }) => `M${might} = ${might * count}`,
];
const SHAPES: ((name: string, className: string, figure: string) => string)[] = [
  (name, className, figure) => `${name} (${className}, ${figure})`,
  (name, className, figure) => `${name} - ${className} - ${figure}`,
  (name, className, figure) => `${name}, ${className}, ${figure}`,
  (name, className, figure) => `${name} [${className}] ${figure}`,
  (name, className, figure) => `${name}\n${className}, ${figure}\n`,
];
const MARKS: ((index: number) => string)[] = [
  () => "",
  () => "",
  () => "- ",
  () => "• ",
  (at) => `${at + 1}. `,
  (at) => `${at + 1} - `,
  (at) => `#${at + 1} `,
];

function typed(groups: Group[], pick: Pick) {
  const [counted, figure, shape, mark] = [pick(COUNTS), pick(FIGURES), pick(SHAPES), pick(MARKS)];
  const gear = pick(["", "", "\n    • Spear and shield\n    • 2x Dagger"]);
  const named = (group: Group) => (group.count > 1 ? counted(group) : group.name);
  const lines = pick([
    groups.map(
      (group, at) => mark(at) + shape(named(group), group.class, figure(group)).replace(/(?=\n?$)/, gear),
    ),
    groups.map((group, at) => mark(at) + shape(named(group), group.class, figure(group))),
    groups.map((group) => `${group.class}s:\n${named(group)} - ${figure(group)}\n`),
    groups.map((group) => `${named(group)}\nClass: ${group.class}\nMight: ${group.might}\n`),
    groups.map((group) => `${group.might * group.count} - ${named(group)} (${group.class})`),
    groups.map(
      (group) =>
        `${group.name} (${group.class}) ${group.count} x ${group.might} = ${group.count * group.might}`,
    ),
    groups.map(
      (group, at) => `${at === 0 ? "Leader" : "Troops"}: ${shape(named(group), group.class, figure(group))}`,
    ),
  ]);
  return lines.join("\n") + pick(["", "", "\n~~Old Gregor (Gunner M15)~~"]);
}

function table(groups: Group[], pick: Pick) {
  const counted = pick(COUNTS);
  const countTitle = pick(["Qty", "No.", "#", "No. of models", "Count", ""]);
  const isMerged = pick([true, false]);
  const name = [
    "Name",
    ...groups.map((group) => (!countTitle && group.count > 1 ? counted(group) : group.name)),
  ];
  const classes = [
    "Class",
    ...groups.map((group, at) => (isMerged && groups[at - 1]?.class === group.class ? "" : group.class)),
  ];
  const columns = [
    ...(countTitle === "#" ? [] : pick([[], [["#", ...groups.map((_, at) => at + 1)]]])),
    ...(isMerged ? [classes, name] : [name, classes]),
    pick([
      ["Might", ...groups.map(({ might }) => might)],
      ["Might", ...groups.map(({ might }) => might)],
      ["Points", ...groups.map(({ might }) => might)],
      ["Points", ...groups.map(({ might, count }) => might * count)],
    ]),
    ...(countTitle ? [[countTitle, ...groups.map(({ count }) => count)]] : []),
  ];
  const row = pick<(cells: string[]) => string>([
    (cells) => cells.join(","),
    (cells) => cells.join("\t"),
    (cells) => `| ${cells.join(" | ")} |`,
    (cells) => cells.map((cell) => cell.padEnd(24)).join(""),
  ]);
  return name.map((_, at) => row(columns.map((column) => String(column[at])))).join("\n");
}

export function posted(groups: Group[], pick: Pick) {
  const points = groups.reduce((sum, { count, might }) => sum + count * might, 0);
  const title = pick(["", "Fen Folk\n\n", `**Fen Folk** (${points} pts)\n\n`]);
  const total = pick(["", `\nTotal: ${points} points`]);
  if (pick([true, false, false])) return title + table(groups, pick) + total;
  return pick(BEFORE) + title + typed(groups, pick) + total + pick(AFTER);
}
