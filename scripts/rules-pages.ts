import { format, resolveConfig } from "prettier";
import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { loadBooks } from "../src/app/games";
import { rulesOf, SOURCES, type Book, type Rule, type RuleTable } from "../src/base/words/book/book";
import { sourcesOf } from "../src/base/words/book/departures";
import { DiagramPicture } from "../src/shared/reference/DiagramPicture";

const BOOKS = await loadBooks();

export const RULES_FOLDER = new URL("../docs/rules/", import.meta.url);

function pictureFile(rule: Rule): string {
  return `${rule.id.toLowerCase()}.svg`;
}

function tableText({ head, rows }: RuleTable): string {
  return [head, head.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

function ruleBlocks(rule: Rule): string[] {
  return [
    `### ${rule.id} ${rule.title}`,
    ...rule.passages.map(({ source, text }) => `**${SOURCES[source].label}:** ${text}`),
    ...(rule.table ? [tableText(rule.table)] : []),
    ...(rule.diagram ? [`![Diagram for ${rule.id}](${pictureFile(rule)})`, rule.diagram.caption] : []),
  ];
}

function bookText(book: Book): string {
  const { title, summary, credit, topics } = book;
  return [
    "<!-- Written by `npm run docs:rules` from each part's words/book. Edit the rules there. -->",
    `# ${title}`,
    summary,
    `Based on ${credit.author}'s _${credit.work}_ ([${credit.site}](https://${credit.site})).`,
    sourcesOf(book)
      .map((source) => SOURCES[source])
      .map(({ label, meaning }) => `- **${label}:** ${meaning}.`)
      .join("\n"),
    ...topics.flatMap((topic) => [`## ${topic.title}`, ...topic.rules.flatMap(ruleBlocks)]),
  ].join("\n\n");
}

/** What each file under docs/rules should hold, by its name. */
export async function rulesPages(): Promise<Map<string, string>> {
  const style = await resolveConfig(new URL(import.meta.url));
  const pages = new Map<string, string>();
  for (const book of BOOKS) {
    pages.set(`${book.id}.md`, await format(bookText(book), { ...style, parser: "markdown" }));
    for (const rule of rulesOf(book)) {
      if (!rule.diagram) continue;
      const picture = renderToStaticMarkup(createElement(DiagramPicture, { diagram: rule.diagram }));
      pages.set(pictureFile(rule), `${picture}\n`);
    }
  }
  return pages;
}
