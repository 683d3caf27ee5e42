import { expect, test } from "vitest";
import { isOwnError } from "../../src/app/shell/own-errors";

const HOME = "https://club.example/assets/";
const traced = (stack: string) => Object.assign(new Error("Fault"), { stack });

test.each([
  ["Chrome", `Error: Fault\n    at f (${HOME}app.js:1:20)`, true],
  ["Firefox or Safari", `f@${HOME}app.js:1:20\n`, true],
  ["an extension that we called", `f@moz-extension://abc/a.js:3:4\ng@${HOME}app.js:1:20`, true],
  ["the browser itself", "", true],
  ["an extension in Chrome", "Error: Fault\n    at f (chrome-extension://abc/a.js:3:4)", false],
  ["an extension in Firefox", "f@moz-extension://abc/a.js:3:4\n", false],
  ["an extension in Safari", "f@webkit-masked-url://hidden/:3:4", false],
  ["an injected script", "Error: Fault\n    at <anonymous>:1:7", false],
])("an error traced by %s is told apart", (_, stack, own) => {
  expect(isOwnError(traced(stack), HOME)).toBe(own);
});

test("what has no trace is judged by where it was thrown", () => {
  expect(isOwnError("Fault", HOME, `${HOME}app.js`)).toBe(true);
  expect(isOwnError(traced(""), HOME, "chrome-extension://abc/a.js")).toBe(false);
  expect(isOwnError({ message: "Fault" }, HOME)).toBe(false);
});
