import { Dices, Printer } from "lucide-react";
import type { ReactNode } from "react";
import { useLocation } from "wouter";
import { count } from "../../../base/words/numbers";
import { Button } from "../../../shared/kit/Button";
import { Tool } from "../../../shared/library/Card";
import { ItemShelves, type Shelving } from "../../../shared/library/ItemShelves";
import { LineUp } from "../../../shared/library/LineUp";
import { blankWarband, randomWarband } from "../../content/random-warband";
import { WARBANDS } from "../../content/warbands";
import { WARBAND_FORMAT } from "../../files/items";
import { DEFAULT_OPTIONS } from "../../rules/options";
import { pointsOf, warbandProblems, type Warband } from "../../rules/warband";
import { planGame } from "../../store/planned-game";
import { warbandProblem } from "../../words/set-up-refusals";
import { WarbandExport } from "./WarbandExport";

function PrintTool({ id }: { readonly id: string }): ReactNode {
  const [, navigate] = useLocation();
  return (
    <Tool label="Print" onClick={() => navigate(`/print/${id}`)}>
      <Printer />
    </Tool>
  );
}

const SHELVING: Shelving<Warband> = {
  format: WARBAND_FORMAT,
  blank: blankWarband,
  ready: WARBANDS.map(({ id, warband, description }) => ({ id, value: warband, description })),
  empty: "Build a warband from the miniatures that you own, import a list, or copy a ready one.",
  lineUp: ({ fighters, colour }) => (
    <LineUp members={fighters} colour={colour} most={DEFAULT_OPTIONS.maxFighters} />
  ),
  tally: (warband) =>
    `${count(warband.fighters.length, "fighter")} · ${pointsOf(warband, DEFAULT_OPTIONS)} points`,
  problem: (warband) => warbandProblems(warband, DEFAULT_OPTIONS).map(warbandProblem)[0],
  playsDrafts: true,
  plan: (warband) => planGame({ warband }),
  makers: (begin) => (
    <Button onClick={() => begin(randomWarband(Math.random))}>
      <Dices /> Surprise me
    </Button>
  ),
  exports: (warband, id) => (
    <>
      <WarbandExport warband={warband} />
      <PrintTool id={id} />
    </>
  ),
};

export function WarbandShelf({ onImport }: { readonly onImport: () => void }): ReactNode {
  return <ItemShelves shelving={SHELVING} onImport={onImport} />;
}
