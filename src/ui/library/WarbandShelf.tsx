import { Copy, Dices, Import, Pencil, Play, Plus, Printer } from "lucide-react";
import { useEffect, useState, type ReactNode } from "react";
import { Link, useLocation } from "wouter";
import { blankWarband, surpriseWarband } from "../../content/surprise";
import { WARBANDS } from "../../content/warbands";
import { COLOURS } from "../../core/colours";
import { DEFAULT_OPTIONS } from "../../rules/might/options";
import { MOST_FIGHTERS, pointsOf, warbandProblems, type Warband } from "../../rules/might/warband";
import { saveItem, useShelf } from "../../store/library";
import { planGame } from "../../store/planned-game";
import { warbandProblem } from "../../words/might/set-up-refusals";
import { FighterIcon } from "../icons/FighterIcon";
import { loadIcons } from "../icons/icons";
import { ExportButton } from "../import/ExportButton";
import { Button, buttonClass } from "../kit/Button";
import { Words } from "../kit/Words";
import { Card, ItemTools, Shelf, Tool } from "./Card";
import styles from "./Library.module.css";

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
          <ExportButton warband={warband} />
          <Tool label="Print" onClick={() => navigate(`/print/${id}`)}>
            <Printer />
          </Tool>
          {tools}
        </>
      }
    >
      <LineUp warband={warband} />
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

function LineUp({ warband: { fighters, colour = "silver" } }: { readonly warband: Warband }): ReactNode {
  const [drawn, setDrawn] = useState<unknown>(null);
  useEffect(() => void loadIcons(fighters).then(() => setDrawn(fighters)), [fighters]);
  return (
    <div key={String(drawn === fighters)} className={styles.lineUp} aria-hidden>
      {fighters.slice(0, MOST_FIGHTERS).map((fighter, index) => (
        <span key={index} style={{ background: COLOURS[colour] }}>
          <FighterIcon fighter={fighter} />
        </span>
      ))}
    </div>
  );
}
