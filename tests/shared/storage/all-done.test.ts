import { expect, test } from "vitest";
import { allDone, answered } from "../../../src/shared/storage/database";

const FULL = new DOMException("Full", "QuotaExceededError");
const ABORTED = new DOMException("Aborted", "AbortError");
const aborted = () => ({ done: Promise.reject(FULL), commit() {}, abort() {} });

test("an aborted write fails even if a request is never answered", async () => {
  await expect(allDone(aborted(), () => [new Promise(() => undefined)])).rejects.toBe(FULL);
  await expect(answered(aborted(), new Promise(() => undefined))).rejects.toBe(FULL);
});

test("an aborted write fails with its cause, not with what its requests were told", async () => {
  const done = new Promise<void>((_, reject) => setTimeout(reject, 0, FULL));
  const writing = { done, commit() {}, abort() {} };
  await expect(allDone(writing, () => [Promise.reject(ABORTED)])).rejects.toBe(FULL);
});
