import { Dices, Printer, TrendingUp } from "lucide-react";
import type { ReactNode } from "react";
import { useLocation } from "wouter";
import { Button } from "../../../shared/kit/Button";
import { Tool } from "../../../shared/library/Card";
import { addItem, saveItem } from "../../../shared/library/items";
import { ItemShelves, type Shelving } from "../../../shared/library/ItemShelves";
import { LineUp } from "../../../shared/library/LineUp";
import { blankWarband, randomWarband } from "../../content/random-warband";
import { WARBANDS } from "../../content/warbands";
import { optionsFor } from "../../files/carried-rules";
import { WARBAND_FORMAT } from "../../files/items";
import { DEFAULT_OPTIONS } from "../../rules/options";
import { warbandProblems, type Warband } from "../../rules/warband";
import { warbandProblem } from "../../words/set-up-refusals";
import { warbandTally } from "../../words/warband";
import { TO_IMPROVE } from "./improving";
import { NewerRules } from "./NewerRules";
import { usePictured } from "./pictured";
import { planWarband } from "./play";
import { WarbandExport } from "./WarbandExport";

function PrintTool({ id }: { readonly id: string }): ReactNode {
  const [, navigate] = useLocation();
  return (
    <Tool label="Print" onClick={() => navigate(`/print/${id}`)}>
      <Printer />
    </Tool>
  );
}

/** A ready warband can't be edited, so it is a copy that goes to the builder. */
function ImproveTool({ warband }: { readonly warband: Warband }): ReactNode {
  const [, navigate] = useLocation();
  const open = (): void =>
    navigate(`/warband/${addItem(WARBAND_FORMAT, warband, "copy")}`, { state: TO_IMPROVE });
  return (
    <Tool label="Improve a copy" onClick={open}>
      <TrendingUp />
    </Tool>
  );
}

function Fighters({ warband }: { readonly warband: Warband }): ReactNode {
  const members = usePictured(warband.fighters, optionsFor(warband));
  return <LineUp members={members} colour={warband.colour} most={DEFAULT_OPTIONS.maxFighters} />;
}

const SHELVING: Shelving<Warband> = {
  format: WARBAND_FORMAT,
  blank: blankWarband,
  ready: WARBANDS.map(({ id, warband, description }) => ({ id, value: warband, description })),
  empty: "Build a warband from the miniatures that you own, import a list, or copy a ready one.",
  lineUp: (warband) => <Fighters warband={warband} />,
  tally: (warband) => warbandTally(warband, optionsFor(warband)),
  problem: (warband) => warbandProblems(warband, optionsFor(warband)).map(warbandProblem)[0],
  notice: (warband, id) => (
    <NewerRules warband={warband} onFollow={(next) => saveItem(WARBAND_FORMAT, next, id)} />
  ),
  playsDrafts: true,
  plan: planWarband,
  makers: (begin) => (
    <Button onClick={() => begin(randomWarband(Math.random))}>
      <Dices /> Surprise me
    </Button>
  ),
  exports: (warband, id) => (
    <>
      <WarbandExport warband={warband} />
      <PrintTool id={id} />
      {WARBANDS.some((each) => each.warband === warband) && <ImproveTool warband={warband} />}
    </>
  ),
};

export function WarbandShelf({ onImport }: { readonly onImport: () => void }): ReactNode {
  return <ItemShelves shelving={SHELVING} onImport={onImport} />;
}
