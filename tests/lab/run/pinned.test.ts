// Novice and Veteran are fixed yardsticks. The results are the first release's, and are never to be regenerated.
import { describe, expect, test } from "vitest";
import { PINNED_GAMES } from "./pinned-games";
import results from "./pinned-results.json";

const SEEDS = Array.from({ length: 20 }, (_, index) => index + 1);

describe.each(["might", "missions", "grid"] as const)("%s", (game) => {
  describe.each(["novice", "veteran"] as const)("%s", (level) => {
    test.each(SEEDS)("plays seed %i as the first release did", (seed) => {
      expect(PINNED_GAMES[game](level, seed)).toBe(results[game][level][seed]);
    });
  });
});
