import { must } from "../../base/core/result";

export function freshId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(8));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export function freshIdentity(): { id: string; seed: number } {
  return { id: freshId(), seed: must(crypto.getRandomValues(new Uint32Array(1))[0], "seed") };
}
