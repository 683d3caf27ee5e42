import type { Page } from "@playwright/test";
import { test } from "./fixtures";

export async function pagesOn(page: Page, format: string) {
  const pdf = await page.pdf({ format, path: test.info().outputPath(`${format}.pdf`) });
  return pdf.toString("latin1").match(/\/Type\s*\/Page\b/g)?.length;
}
