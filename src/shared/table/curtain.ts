import * as z from "zod/mini";
import { remembered } from "../storage/remembered";

/** One person playing both sides has no use for the curtain, but the next game may well have two. */
const useCurtainOff = remembered({
  name: "curtain",
  version: 1,
  schema: z.object({ games: z.array(z.string()) }),
  initial: { games: [] },
});

export function useCurtainWanted(game: string): boolean {
  return useCurtainOff(({ games }) => !games.includes(game));
}

export function setCurtain(game: string, wanted: boolean): void {
  useCurtainOff.setState(({ games }) => ({
    games: wanted ? games.filter((id) => id !== game) : [...games, game],
  }));
}
