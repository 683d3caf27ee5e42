import { count } from "../../base/words/numbers";

/** "10,000". */
export function grouped(n: number): string {
  return n.toLocaleString("en-GB");
}

/** No finer than the guess deserves. */
export function timeLeft(seconds: number): string {
  if (seconds < 55) return `about ${5 * Math.max(1, Math.round(seconds / 5))} seconds left`;
  const minutes = Math.round(seconds / 60);
  return `about ${minutes < 120 ? count(minutes, "minute") : count(Math.round(minutes / 60), "hour")} left`;
}

/** What a copied result rests on. */
export function sourceText(games: number, seed: number): string {
  return `${grouped(games)} games between computer players, seed ${seed}`;
}
