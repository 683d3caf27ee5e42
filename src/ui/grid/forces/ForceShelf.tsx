import { Copy, Import, Pencil, Play, Plus } from "lucide-react";
import { useState, type ReactNode } from "react";
import { Link, useLocation } from "wouter";
import { FORCES } from "../../../content/grid/forces";
import type { Force } from "../../../rules/grid/force";
import { saveItem, useShelf } from "../../../store/library";
import { count } from "../../../words/numbers";
import { Button, buttonClass } from "../../kit/Button";
import { Words } from "../../kit/Words";
import { Card, ItemTools, Shelf } from "../../library/Card";
import { LineUp } from "../../library/LineUp";
import { BLANK_FORCE } from "./blank";
import { ForceExport } from "./ForceExport";
import { ForceImport } from "./ForceImport";
import { problemsOf, STANDARD_ROOM } from "./problems";
import { usePlay } from "./usePlay";

export function ForceShelf(): ReactNode {
  const [, navigate] = useLocation();
  const { items, loaded } = useShelf("force");
  const [importing, setImporting] = useState(false);
  const begin = (force: Force): void => navigate(`/force/${saveItem("force", force)}`);
  return (
    <>
      <Shelf
        title="Your forces"
        empty={loaded ? "Build a force for the grid game, import a list, or copy a ready one." : ""}
        actions={
          <>
            <Button look="primary" onClick={() => begin(BLANK_FORCE)}>
              <Plus /> New force
            </Button>
            <Button onClick={() => setImporting(true)}>
              <Import /> Import
            </Button>
          </>
        }
      >
        {items.map((item) => (
          <ForceCard
            key={item.id}
            force={item.value}
            href={`/force/${item.id}`}
            tools={<ItemTools kind="force" item={item} exports={false} />}
          >
            <Link href={`/force/${item.id}`} className={buttonClass()}>
              <Pencil /> Edit
            </Link>
          </ForceCard>
        ))}
      </Shelf>
      <Shelf title="Ready forces">
        {FORCES.map(({ id, force, description }) => (
          <ForceCard key={id} force={force} description={description}>
            <Button onClick={() => begin({ ...force, name: `${force.name} (copy)` })}>
              <Copy /> Copy
            </Button>
          </ForceCard>
        ))}
      </Shelf>
      {importing && <ForceImport onClose={() => setImporting(false)} />}
    </>
  );
}

interface Props {
  readonly force: Force;
  readonly href?: string;
  readonly description?: string;
  readonly tools?: ReactNode;
  readonly children: ReactNode;
}

function ForceCard({ force, href, description, tools, children }: Props): ReactNode {
  const play = usePlay();
  const [problem] = problemsOf(force);
  return (
    <Card
      name={force.name}
      href={href}
      badge={problem !== undefined && "Draft"}
      actions={
        <>
          <Button onClick={() => play(force)}>
            <Play /> Play
          </Button>
          {children}
          <ForceExport force={force} />
          {tools}
        </>
      }
    >
      <LineUp members={force.figures} colour={force.colour} most={STANDARD_ROOM} />
      <p>{count(force.figures.length, "figure")}</p>
      {description && <p className="muted">{description}</p>}
      {problem && (
        <p className="muted">
          <Words phrase={problem.phrase} />
        </p>
      )}
    </Card>
  );
}
