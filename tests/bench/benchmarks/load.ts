import type { Page } from "@playwright/test";
import { basename } from "node:path";
import { gzipSync } from "node:zlib";
import { distance } from "../../../src/base/geometry/point";
import type { State } from "../../../src/might/rules/state";
import { isOver, playUntil } from "../../browser/player";
import { button, fixChance, storedState } from "../../browser/table";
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

const hasMoved = (before: State) => (now: State) =>
  now.fighters.some(({ at }, index) => at && distance(at, before.fighters[index]!.at!) > 0);

async function gzippedKb(scripts: Map<string, Promise<ArrayBuffer>>) {
  let total = 0;
  for (const [url, body] of [...scripts]) {
    const kb = gzipSync(await body).length / 1000;
    console.error(`${kb.toFixed(1).padStart(6)} kB ${basename(url)}`);
    total += kb;
  }
  return total;
}

export default function load(): Promise<Figures> {
  return inLab(async (open) => {
    const scripts = new Map<string, Promise<ArrayBuffer>>();
    const page = await open(".", (fresh) => {
      // Fetched again, since the browser does not always keep the body of a worker's script.
      fresh.context().on("request", (request) => {
        const url = request.url();
        if (/^http.*\.m?js$/.test(url))
          scripts.set(
            url,
            fetch(url).then((response) => response.arrayBuffer()),
          );
      });
      return fixChance(fresh, 1);
    });
    await button(page, "Quick game").click();
    await button(page, /^Roll off/).waitFor();
    await page.getByTestId("board-surface").waitFor({ state: "attached" });
    await playUntil(page, quickHands(page), ({ step }) => step.kind === "act");
    await page.getByTestId("bands").waitFor({ state: "attached" });
    await playUntil(page, quickHands(page), hasMoved(await storedState(page)));
    const gzipKb = await gzippedKb(scripts);

    const heaps: number[] = [];
    for (let game = 1; game <= 10; game++) {
      await playUntil(page, quickHands(page), isOver);
      heaps.push(await heapMb(page));
      console.error(`Game ${game} of 10: ${heaps.at(-1)!.toFixed(2)} MB`);
      await page.goBack();
      await button(page, "Quick game").click();
    }
    return {
      gzipKb,
      heapRatio: heaps[9]! / heaps[1]!,
      heapAfterTwoMb: heaps[1]!,
      heapAfterTenMb: heaps[9]!,
    };
  });
}
