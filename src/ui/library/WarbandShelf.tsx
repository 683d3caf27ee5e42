import { Dices, Printer } from "lucide-react";
import type { ReactNode } from "react";
import { useLocation } from "wouter";
import { blankWarband, surpriseWarband } from "../../content/surprise";
import { WARBANDS } from "../../content/warbands";
import { DEFAULT_OPTIONS } from "../../rules/might/options";
import { MOST_FIGHTERS, pointsOf, warbandProblems } from "../../rules/might/warband";
import { planGame } from "../../store/planned-game";
import { warbandProblem } from "../../words/might/set-up-refusals";
import { count } from "../../words/numbers";
import { Button } from "../kit/Button";
import { WarbandExport } from "../warbands/WarbandExport";
import { Tool } from "./Card";
import { ItemShelves, type Shelving } from "./ItemShelves";
import { LineUp } from "./LineUp";

function PrintTool({ id }: { readonly id: string }): ReactNode {
  const [, navigate] = useLocation();
  return (
    <Tool label="Print" onClick={() => navigate(`/print/${id}`)}>
      <Printer />
    </Tool>
  );
}

const SHELVING: Shelving<"warband"> = {
  kind: "warband",
  blank: blankWarband,
  ready: WARBANDS.map(({ id, warband, description }) => ({ id, value: warband, description })),
  empty: "Build a warband from the miniatures that you own, import a list, or copy a ready one.",
  lineUp: ({ fighters, colour }) => <LineUp members={fighters} colour={colour} most={MOST_FIGHTERS} />,
  tally: (warband) => `${count(warband.fighters.length, "fighter")} · ${pointsOf(warband)} points`,
  problem: (warband) => warbandProblems(warband, DEFAULT_OPTIONS.points).map(warbandProblem)[0],
  playsDrafts: true,
  plan: (warband) => planGame({ warband }),
  newGame: "/new",
  makers: (begin) => (
    <Button onClick={() => begin(surpriseWarband(Math.random))}>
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
