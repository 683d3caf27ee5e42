import { afterEach, expect, test, vi } from "vitest";
import * as z from "zod/mini";
import { remembered } from "../../../src/shared/storage/remembered";
import { useStorageStatus } from "../../../src/shared/storage/status";

afterEach(() => vi.unstubAllGlobals());

test("choices too large to outlast a reload are reported once, until they fit", () => {
  vi.stubGlobal("sessionStorage", {
    getItem: () => null,
    removeItem: () => undefined,
    setItem(_: string, text: string) {
      if (text.length > 100) throw new DOMException("Full", "QuotaExceededError");
    },
  });
  const schema = z.object({ text: z.string() });
  const store = remembered({ name: "test", version: 1, schema, initial: { text: "" } });
  function isReported(length: number) {
    store.setState({ text: "x".repeat(length) });
    return useStorageStatus.getState().unremembered;
  }
  expect([1, 200, 1, 200].map(isReported)).toEqual([false, true, false, true]);
  useStorageStatus.setState({ unremembered: false });
  expect(isReported(300)).toBe(false);
});
