import { test as base, expect, type BrowserContext } from "@playwright/test";

interface Problems {
  /** Says that the test causes this problem on purpose. The test then fails if it never happens. */
  expect(pattern: string | RegExp): void;
  /** Also watches a context that the test made itself. Every page of the usual one is watched already. */
  watch(context: BrowserContext): void;
}

function matches(problem: string, pattern: string | RegExp): boolean {
  return typeof pattern === "string" ? problem.includes(pattern) : problem.search(pattern) >= 0;
}

/** Playwright's `test`, which also fails if a page logs an error, throws, or asks anything of another origin. */
export const test = base.extend<{ problems: Problems }>({
  problems: [
    async ({ context, baseURL }, use) => {
      const home = new URL(baseURL!).origin;
      const seen: string[] = [];
      const expected: (string | RegExp)[] = [];

      function checkOrigin(address: string): void {
        const url = new URL(address.replace(/^ws/, "http"));
        if (url.protocol.startsWith("http") && url.origin !== home) seen.push(`other origin: ${address}`);
      }

      function watch(watched: BrowserContext): void {
        watched.on("console", (message) => {
          if (message.type() !== "error") return;
          seen.push(`console error: ${message.text()} (${message.location().url})`);
        });
        watched.on("weberror", (thrown) => {
          const { message, stack } = thrown.error();
          seen.push(`uncaught error: ${stack || message}`);
        });
        watched.on("request", (request) => checkOrigin(request.url()));
        watched.on("page", (page) => page.on("websocket", (socket) => checkOrigin(socket.url())));
      }

      watch(context);
      await use({ expect: (pattern) => void expected.push(pattern), watch });

      await expect
        .configure({ soft: true })
        .poll(() => expected.filter((pattern) => !seen.some((problem) => matches(problem, pattern))), {
          message: "expected problems that never happened",
        })
        .toEqual([]);
      const unexpected = seen.filter((problem) => !expected.some((pattern) => matches(problem, pattern)));
      expect(unexpected, "problems in the page").toEqual([]);
    },
    { auto: true },
  ],
});

export { expect };
