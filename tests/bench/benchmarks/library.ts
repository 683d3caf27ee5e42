import type { Page } from "@playwright/test";
import { setTimeout as rest } from "node:timers/promises";
import { storeOldGames } from "../../browser/many-games";
import { deployed, playedOn } from "../../might/files/played";
import { inLab, median, stopwatch } from "../lab";
import type { Figures } from "../run";

const ROUNDS = 7;
const [FEW, MANY] = [10, 1000];
/** Long enough, in milliseconds, for a screen's pictures to be painted. */
const SETTLING = 1000;
const PATIENT = { timeout: 600_000 };

const SCREENS = {
  home: { address: "#/", shown: "[aria-label='Other saved games'] li" },
  shelf: { address: "#/library/finished", shown: "[aria-label='Finished games'] li canvas" },
};

/** A fresh page that has started the app and read nothing. */
async function restart(page: Page) {
  await page.evaluate("location.hash = '#/nowhere'");
  await page.reload();
  await page.waitForSelector("h1");
  await rest(SETTLING / 2);
}

async function show(page: Page, { address, shown }: (typeof SCREENS)["home"]) {
  await page.evaluate(`location.hash = "${address}"`);
  await page.waitForSelector(shown, PATIENT);
  await rest(SETTLING);
}

/** Waits until every game has been summarised. Gives the longest that the page stood still meanwhile. */
async function upgrade(page: Page, games: number) {
  await restart(page);
  await page.evaluate(`{
    window.longest = 0;
    new PerformanceObserver((tasks) => {
      for (const { duration } of tasks.getEntries()) longest = Math.max(longest, duration);
    }).observe({ type: "longtask" });
  }`);
  await show(page, SCREENS.shelf);
  await page.getByText("still to be listed").waitFor({ state: "detached", ...PATIENT });
  if (games === MANY) await page.getByText(`of ${games - 1}`).waitFor();
  return page.evaluate<number>("longest");
}

export default function library(): Promise<Figures> {
  const newest = playedOn(deployed(), 1, 40);
  const finished = [1, 2, 3].map((seed) => playedOn(deployed("game", seed), seed));
  return inLab(async (open) => {
    async function libraryOf(games: number) {
      const page = await open(".");
      await restart(page);
      await storeOldGames(page, games, newest, finished);
      const began = performance.now();
      const pause = await upgrade(page, games);
      const upgradeSeconds = (performance.now() - began) / 1000;
      async function time(screen: keyof typeof SCREENS) {
        await restart(page);
        return (await stopwatch(page))(() => show(page, SCREENS[screen]));
      }
      return { time, pause, upgradeSeconds };
    }
    const [few, many] = [await libraryOf(FEW), await libraryOf(MANY)];
    const rounds: Record<keyof typeof SCREENS, { few: number; many: number }>[] = [];
    for (let round = 0; round < ROUNDS; round++) {
      const home = { few: await few.time("home"), many: await many.time("home") };
      const shelf = { few: await few.time("shelf"), many: await many.time("shelf") };
      rounds.push({ home, shelf });
    }
    const of = (figure: (round: (typeof rounds)[number]) => number) => median(rounds.map(figure));
    return {
      homeRatio: of(({ home }) => home.many / home.few),
      shelfRatio: of(({ shelf }) => shelf.many / shelf.few),
      homeMs: of(({ home }) => home.many),
      shelfMs: of(({ shelf }) => shelf.many),
      upgradeSeconds: many.upgradeSeconds,
      upgradePauseMs: many.pause,
    };
  });
}
