import { expect, test } from "vitest";
import { readJson, readText } from "../../../src/base/files/read";

const utf16 = (text: string) => Buffer.from(text, "utf16le");
const bytes = (text: string) => Buffer.from(text, "latin1");

test.each(["Zoë, Soldier, 6", "“Red” Hand – 龍 🎲", "A", "3 Soldier 6"])("%s in any Unicode", (text) => {
  for (const marked of [text, `\uFEFF${text}`])
    for (const contents of [Buffer.from(marked), utf16(marked), utf16(marked).swap16()]) {
      // Unmarked UTF-16 shows only in the zero byte of its first character.
      if (marked.startsWith("“") && contents.includes(0)) expect(readText(contents).ok).toBe(false);
      else expect(readText(contents)).toEqual({ ok: true, value: { text, isUnicode: true } });
    }
});

test.each([
  ["Zo\xEB", "Zoë"],
  ["\x93Red\x94 \x96 Zo\xEB\x92s \x97 \x805", "“Red” – Zoë’s — €5"],
  ["\xC6gir\t\xDE\xF3r\r\n", "Ægir\tÞór\r\n"],
  ["\xEF\xBB\xBFSe\xF1or", "Señor"],
])("%j is Windows-1252", (raw, text) => {
  expect(readText(bytes(raw))).toEqual({ ok: true, value: { text, isUnicode: false } });
});

test.each([
  ["binary data", bytes("\x89PNG\r\n\x1A\n")],
  ["UTF-16 that is cut short", utf16("\uFEFFZoë").subarray(0, -1)],
  ["UTF-32", bytes("\xFF\xFE\0\0A\0\0\0")],
])("%s is refused", (_, contents) => {
  expect(readText(contents)).toMatchObject({ refusal: { message: expect.stringContaining("not text") } });
});

test("JSON is never read by a guess", () => {
  expect(readJson(bytes('{"name":"Zo\xEB"}'))).toMatchObject({ refusal: { code: "wrong-kind" } });
});
