import { Copy, Pencil, Play, Plus } from "lucide-react";
import { useMemo, type ReactNode } from "react";
import { Link, useLocation } from "wouter";
import { MAPS } from "../../../content/grid/maps";
import { GRID_SETUP } from "../../../content/grid/setup";
import type { GridMap } from "../../../rules/grid/map";
import { mapProblems } from "../../../rules/grid/start";
import { downloadItem, saveItem, useShelf } from "../../../store/library";
import { mapProblem } from "../../../words/grid/refusals";
import { Button, buttonClass } from "../../kit/Button";
import { InSight } from "../../kit/InSight";
import { Words } from "../../kit/Words";
import { Card, ExportTool, ItemTools, Shelf } from "../../library/Card";
import { planGridGame } from "../new-game/plan";
import { MapPicture } from "./MapPicture";
import { tallyOf } from "./tally";

const BLANK: GridMap = { ...GRID_SETUP.map, name: "New map", walls: [], cover: [] };

export function MapShelf(): ReactNode {
  const [, navigate] = useLocation();
  const { items, loaded } = useShelf("map");
  const begin = (map: GridMap): void => navigate(`/map/${saveItem("map", map)}`);
  return (
    <>
      <Shelf
        title="Your maps"
        empty={loaded ? "Paint a map of your own for the grid game, or copy a ready one." : ""}
        actions={
          <Button look="primary" onClick={() => begin(BLANK)}>
            <Plus /> New map
          </Button>
        }
      >
        {items.map((item) => (
          <MapCard key={item.id} map={item.value} href={`/map/${item.id}`}>
            <Link href={`/map/${item.id}`} className={buttonClass()}>
              <Pencil /> Edit
            </Link>
            <ItemTools kind="map" item={item} />
          </MapCard>
        ))}
      </Shelf>
      <Shelf title="Ready maps">
        {MAPS.map(({ id, map, description }) => (
          <MapCard key={id} map={map} description={description}>
            <Button onClick={() => begin({ ...map, name: `${map.name} (copy)` })}>
              <Copy /> Copy
            </Button>
            <ExportTool onClick={() => downloadItem("map", map)} />
          </MapCard>
        ))}
      </Shelf>
    </>
  );
}

interface Props {
  readonly map: GridMap;
  readonly href?: string;
  readonly description?: string;
  readonly children: ReactNode;
}

function MapCard({ map, href, description, children }: Props): ReactNode {
  const [, navigate] = useLocation();
  const [problem] = useMemo(() => mapProblems(map), [map]);
  function play(): void {
    planGridGame({ map });
    navigate("/grid/new");
  }
  return (
    <Card
      name={map.name}
      href={href}
      badge={problem !== undefined && "Draft"}
      picture={
        <InSight>
          <MapPicture map={map} pixels={224} />
        </InSight>
      }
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
      <p>{tallyOf(map)}</p>
      {description && <p className="muted">{description}</p>}
      {problem && (
        <p className="muted">
          <Words phrase={mapProblem(problem).phrase} />
        </p>
      )}
    </Card>
  );
}
