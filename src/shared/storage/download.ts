/** Long enough for a browser that first asks where to save. */
const LINK_LIFE_MS = 60_000;

export function download(name: string, contents: BlobPart, type: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([contents], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), LINK_LIFE_MS);
}

/** A player's name for something, as every system allows in a file's name. */
export function fileStem(name: string, otherwise: string): string {
  const words = name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [otherwise];
  return Array.from(words.join("-")).slice(0, 60).join("");
}
