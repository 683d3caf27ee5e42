import { useRoute } from "wouter";

export const GAME_ROUTE = "/game/:id";

/** The game in the address, if there is one. */
export function useGameId(): string | null {
  const [, params] = useRoute(GAME_ROUTE);
  return params?.id ?? null;
}
