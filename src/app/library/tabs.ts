import type { Kind } from "../../shared/library/items";

/** By the last part of their address. */
export const TABS = {
  // The unbreakable space keeps it to two lines where tabs are narrow.
  games: "Games in\u00a0progress",
  finished: "Finished games",
  warbands: "Warbands",
  battlefields: "Battlefields",
  "house-rules": "House rules",
  forces: "Grid forces",
  maps: "Grid maps",
  creatures: "Creatures",
  experiments: "Experiments",
} as const;

export type Tab = keyof typeof TABS;

export const TAB_OF: Readonly<Record<Kind, Tab>> = {
  warband: "warbands",
  battlefield: "battlefields",
  "house-rules": "house-rules",
  force: "forces",
  map: "maps",
  creature: "creatures",
  experiment: "experiments",
};
