import { expect, test } from "vitest";
import swords from "~icons/game-icons/crossed-swords";
import { iconPath } from "../../src/board/icon";

test("an imported icon gives path data and no markup", () => {
  expect(iconPath(swords)).toMatch(/^m[\d\s.,a-z-]{100,}$/i);
});

test("an imported icon's coordinates are whole", () => {
  expect(iconPath(swords)).not.toContain(".");
});

test("several paths are joined, each starting from the origin", () => {
  expect(iconPath('<svg><path id="a" d="M1 1h2z"/><path d="m5 5h2z"/></svg>')).toBe("M1 1h2zM0 0m5 5h2z");
});
