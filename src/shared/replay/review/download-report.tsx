import cinzel from "@fontsource-variable/cinzel/files/cinzel-latin-wght-normal.woff2?inline";
import type { ReactNode } from "react";
import { flushSync } from "react-dom";
import { createRoot } from "react-dom/client";
import { shownTitle } from "../../../base/words/shown-name";
import { snapshotsOf } from "../../../board/view/snapshot";
import chartStyles from "../../kit/charts/Charts.module.css?inline";
import theme from "../../kit/theme.css?inline";
import { download, fileStem } from "../../storage/download";
import graphStyles from "../graph/Graph.module.css?inline";
import { Report } from "./Report";
import type { Findings, ReportData } from "./report-data";
import reportStyles from "./report.css?inline";
import reviewStyles from "./Review.module.css?inline";

const FONT = `@font-face{font-family:"Cinzel Variable";font-weight:400 900;src:url(${cinzel})}`;

const HEAD = [
  '<meta charset="utf-8">',
  '<meta name="viewport" content="width=device-width,initial-scale=1">',
  // As a literal tag, the single file's builder would take this for the app's own policy.
  Object.assign(document.createElement("meta"), {
    httpEquiv: "Content-Security-Policy",
    content: "default-src 'none';img-src data:;font-src data:;style-src 'unsafe-inline'",
  }).outerHTML,
  `<style>${[FONT, theme, chartStyles, graphStyles, reviewStyles, reportStyles].join("\n")}</style>`,
].join("\n");

/** With more pictures than this, they are less sharp, so that the page stays small. */
const MAX_SHARP = 8;

async function picturesOf({ field, chapters }: ReportData): Promise<string[]> {
  const snapshot = await snapshotsOf(field, chapters.length > MAX_SHARP ? 1 : 1.5);
  const pictures: string[] = [];
  for (const { pieces } of chapters) {
    // Lets the screen answer between pictures.
    await new Promise((resume) => setTimeout(resume));
    pictures.push(snapshot(pieces));
  }
  return pictures;
}

/** React's renderer for servers would be a large thing to carry for this alone. */
function markupOf(content: ReactNode): string {
  const holder = document.createElement("div");
  const faults: unknown[] = [];
  const root = createRoot(holder, { onUncaughtError: (error) => faults.push(error) });
  flushSync(() => root.render(content));
  const markup = holder.innerHTML;
  root.unmount();
  if (faults.length > 0) throw faults[0];
  return markup;
}

/** Gives the file's name. */
export async function downloadReport(subject: string, findings: Findings): Promise<string> {
  const body = markupOf(<Report {...findings} pictures={await picturesOf(findings.data)} />);
  const title = Object.assign(document.createElement("title"), {
    textContent: `${shownTitle(subject)}: a battle report`,
  });
  const page = `<!doctype html>\n<html lang="en-GB">\n<head>\n${HEAD}\n${title.outerHTML}\n</head>\n<body>${body}</body>\n</html>\n`;
  const name = `${fileStem(subject, "battle")}-report.html`;
  download(name, page, "text/html");
  return name;
}
