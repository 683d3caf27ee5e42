import type { ReactNode } from "react";
import { count } from "../../../base/words/numbers";
import { ItemShelves, type Shelving } from "../../../shared/library/ItemShelves";
import { LineUp } from "../../../shared/library/LineUp";
import { FORCES } from "../../content/forces";
import { FORCE_FORMAT } from "../../files/setup";
import type { Force } from "../../rules/force";
import { planGridGame } from "../../store/planned-game";
import { BLANK_FORCE } from "./blank";
import { ForceExport } from "./ForceExport";
import { problemsOf, STANDARD_ROOM } from "./problems";

const SHELVING: Shelving<Force> = {
  format: FORCE_FORMAT,
  blank: () => BLANK_FORCE,
  ready: FORCES.map(({ id, force, description }) => ({ id, value: force, description })),
  empty: "Build a force for the grid game, import a list, or copy a ready one.",
  lineUp: ({ figures, colour }) => <LineUp members={figures} colour={colour} most={STANDARD_ROOM} />,
  tally: ({ figures }) => count(figures.length, "figure"),
  problem: (force) => problemsOf(force)[0],
  playsDrafts: true,
  plan: (force) => planGridGame({ force }),
  exports: (force) => <ForceExport force={force} />,
};

export function ForceShelf({ onImport }: { readonly onImport: () => void }): ReactNode {
  return <ItemShelves shelving={SHELVING} onImport={onImport} />;
}
