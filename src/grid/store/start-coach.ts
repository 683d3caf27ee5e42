export function startCoach(): Worker {
  return new Worker(new URL("./review.worker.ts", import.meta.url), { type: "module" });
}
