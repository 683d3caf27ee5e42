import { Copy, Dices, Import, Pencil, Play, Plus, Printer } from "lucide-react";
import type { ReactNode } from "react";
import { Link, useLocation } from "wouter";
import { blankWarband, surpriseWarband } from "../../content/surprise";
import { WARBANDS } from "../../content/warbands";
import { DEFAULT_OPTIONS } from "../../rules/might/options";
import { MOST_FIGHTERS, pointsOf, warbandProblems, type Warband } from "../../rules/might/warband";
import { saveItem, useShelf } from "../../store/library";
import { planGame } from "../../store/planned-game";
import { warbandProblem } from "../../words/might/set-up-refusals";
import { Button, buttonClass } from "../kit/Button";
import { Words } from "../kit/Words";
import { WarbandExport } from "../warbands/WarbandExport";
import { Card, ItemTools, Shelf, Tool } from "./Card";
import { LineUp } from "./LineUp";

export function WarbandShelf({ onImport }: { readonly onImport: () => void }): ReactNode {
  const [, navigate] = useLocation();
  const { items, loaded } = useShelf("warband");
  const begin = (warband: Warband): void => navigate(`/warband/${saveItem("warband", warband)}`);
  return (
    <>
      <Shelf
        title="Your warbands"
        empty={
          loaded
            ? "Build a warband from the miniatures that you own, import a list, or copy a ready one."
            : ""
        }
        actions={
          <>
            <Button look="primary" onClick={() => begin(blankWarband())}>
              <Plus /> New warband
            </Button>
            <Button onClick={() => begin(surpriseWarband(Math.random))}>
              <Dices /> Surprise me
            </Button>
            <Button onClick={onImport}>
              <Import /> Import
            </Button>
          </>
        }
      >
        {items.map((item) => (
          <WarbandCard
            key={item.id}
            id={item.id}
            warband={item.value}
            href={`/warband/${item.id}`}
            tools={<ItemTools kind="warband" item={item} exports={false} />}
          >
            <Link href={`/warband/${item.id}`} className={buttonClass()}>
              <Pencil /> Edit
            </Link>
          </WarbandCard>
        ))}
      </Shelf>
      <Shelf title="Ready warbands">
        {WARBANDS.map(({ id, warband, description }) => (
          <WarbandCard key={id} id={id} warband={warband} description={description}>
            <Button onClick={() => begin({ ...warband, name: `${warband.name} (copy)` })}>
              <Copy /> Copy
            </Button>
          </WarbandCard>
        ))}
      </Shelf>
    </>
  );
}

interface Props {
  readonly id: string;
  readonly warband: Warband;
  readonly href?: string;
  readonly description?: string;
  readonly tools?: ReactNode;
  readonly children: ReactNode;
}

function WarbandCard({ id, warband, href, description, tools, children }: Props): ReactNode {
  const [, navigate] = useLocation();
  const [problem] = warbandProblems(warband, DEFAULT_OPTIONS.points);
  const count = warband.fighters.length;
  function play(): void {
    planGame({ warband });
    navigate("/new");
  }
  return (
    <Card
      name={warband.name}
      href={href}
      badge={problem !== undefined && "Draft"}
      actions={
        <>
          <Button onClick={play}>
            <Play /> Play
          </Button>
          {children}
          <WarbandExport warband={warband} />
          <Tool label="Print" onClick={() => navigate(`/print/${id}`)}>
            <Printer />
          </Tool>
          {tools}
        </>
      }
    >
      <LineUp members={warband.fighters} colour={warband.colour} most={MOST_FIGHTERS} />
      <p>
        {count} {count === 1 ? "fighter" : "fighters"} · {pointsOf(warband)} points
      </p>
      {description && <p className="muted">{description}</p>}
      {problem && (
        <p className="muted">
          <Words phrase={warbandProblem(problem).phrase} />
        </p>
      )}
    </Card>
  );
}
