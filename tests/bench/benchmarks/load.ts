import type { Page } from "@playwright/test";
import { gzipSync } from "node:zlib";
import { isOver, playUntil } from "../../browser/player";
import { button, fixChance } from "../../browser/table";
import { quickHands } from "../hands";
import { inLab } from "../lab";
import type { Figures } from "../run";

async function heapMb(page: Page) {
  const session = await page.context().newCDPSession(page);
  // Some objects are freed only by the collection after the one that frees their owners.
  for (let pass = 0; pass < 3; pass++) await session.send("HeapProfiler.collectGarbage");
  const { usedSize } = await session.send("Runtime.getHeapUsage");
  await session.detach();
  return usedSize / 1e6;
}

export default function load(): Promise<Figures> {
  return inLab(async (open) => {
    const scripts: Promise<Buffer>[] = [];
    const page = await open(".", (fresh) => {
      fresh.on("response", (response) => {
        if (/\.m?js$/.test(response.url())) scripts.push(response.body());
      });
      return fixChance(fresh, 1);
    });
    await button(page, "Quick game").click();
    await button(page, /^Roll off/).waitFor();
    await page.getByTestId("board-surface").waitFor({ state: "attached" });
    const gzipped = (await Promise.all(scripts)).map((script) => gzipSync(script).length);

    const heaps: number[] = [];
    for (let game = 1; game <= 10; game++) {
      await playUntil(page, quickHands(page), isOver);
      heaps.push(await heapMb(page));
      console.error(`Game ${game} of 10: ${heaps.at(-1)!.toFixed(2)} MB`);
      await page.goBack();
      await button(page, "Quick game").click();
    }
    return {
      gzipKb: gzipped.reduce((sum, bytes) => sum + bytes) / 1000,
      heapRatio: heaps[9]! / heaps[1]!,
      heapAfterTwoMb: heaps[1]!,
      heapAfterTenMb: heaps[9]!,
    };
  });
}
