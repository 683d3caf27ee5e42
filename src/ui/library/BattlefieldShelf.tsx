import { Copy, Dices, Pencil, Play, Plus } from "lucide-react";
import { useMemo, type ReactNode } from "react";
import { Link, useLocation } from "wouter";
import { BATTLEFIELDS } from "../../content/battlefields";
import { generateBattlefield } from "../../content/generator";
import { terrainProblems } from "../../rules/might/room";
import type { Battlefield } from "../../rules/might/terrain";
import { freshIdentity } from "../../store/games";
import { downloadItem, saveItem, useShelf } from "../../store/library";
import { planGame } from "../../store/planned-game";
import { terrainProblem } from "../../words/might/set-up-refusals";
import { Button, buttonClass } from "../kit/Button";
import { Words } from "../kit/Words";
import { Card, ExportTool, ItemTools, Shelf } from "./Card";
import { Picture } from "./Picture";

const BLANK: Battlefield = { name: "New battlefield", ground: "meadow", terrain: [] };

export function BattlefieldShelf(): ReactNode {
  const [, navigate] = useLocation();
  const { items, loaded } = useShelf("battlefield");
  const begin = (battlefield: Battlefield): void =>
    navigate(`/battlefield/${saveItem("battlefield", battlefield)}`);
  return (
    <>
      <Shelf
        title="Your battlefields"
        empty={loaded ? "Draw a battlefield of your own, have one generated, or copy a ready one." : ""}
        actions={
          <>
            <Button look="primary" onClick={() => begin(BLANK)}>
              <Plus /> New battlefield
            </Button>
            <Button
              onClick={() => begin(generateBattlefield({ seed: freshIdentity().seed, density: "normal" }))}
            >
              <Dices /> Generate
            </Button>
          </>
        }
      >
        {items.map((item) => (
          <BattlefieldCard key={item.id} battlefield={item.value} href={`/battlefield/${item.id}`}>
            <Link href={`/battlefield/${item.id}`} className={buttonClass()}>
              <Pencil /> Edit
            </Link>
            <ItemTools kind="battlefield" item={item} />
          </BattlefieldCard>
        ))}
      </Shelf>
      <Shelf title="Ready battlefields">
        {BATTLEFIELDS.map(({ id, battlefield, summary }) => (
          <BattlefieldCard key={id} battlefield={battlefield} summary={summary}>
            <Button onClick={() => begin({ ...battlefield, name: `${battlefield.name} (copy)` })}>
              <Copy /> Copy
            </Button>
            <ExportTool onClick={() => downloadItem("battlefield", battlefield)} />
          </BattlefieldCard>
        ))}
      </Shelf>
    </>
  );
}

interface Props {
  readonly battlefield: Battlefield;
  readonly href?: string;
  readonly summary?: string;
  readonly children: ReactNode;
}

function BattlefieldCard({ battlefield, href, summary, children }: Props): ReactNode {
  const [, navigate] = useLocation();
  const { name, terrain } = battlefield;
  const [problem] = useMemo(() => terrainProblems(terrain), [terrain]);
  function play(): void {
    planGame({ battlefield });
    navigate("/new");
  }
  return (
    <Card
      name={name}
      href={href}
      badge={problem !== undefined && "Draft"}
      picture={<Picture battlefield={battlefield} />}
      actions={
        <>
          {!problem && (
            <Button onClick={play}>
              <Play /> Play
            </Button>
          )}
          {children}
        </>
      }
    >
      <p>
        {terrain.length} {terrain.length === 1 ? "piece" : "pieces"} of terrain
      </p>
      {summary && <p className="muted">{summary}</p>}
      {problem && (
        <p className="muted">
          <Words phrase={terrainProblem(problem).phrase} />
        </p>
      )}
    </Card>
  );
}
