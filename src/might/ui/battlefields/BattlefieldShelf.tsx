import { Dices } from "lucide-react";
import type { ReactNode } from "react";
import { count } from "../../../base/words/numbers";
import { Button } from "../../../shared/kit/Button";
import { ItemShelves, type Shelving } from "../../../shared/library/ItemShelves";
import { freshIdentity } from "../../../shared/storage/identity";
import { BATTLEFIELDS } from "../../content/battlefields";
import { generateBattlefield } from "../../content/generator";
import { BATTLEFIELD_FORMAT } from "../../files/items";
import { terrainProblems } from "../../rules/room";
import type { Battlefield } from "../../rules/terrain";
import { planGame } from "../../store/planned-game";
import { terrainProblem } from "../../words/set-up-refusals";
import { BattlefieldPicture } from "../BattlefieldPicture";
import { PrintMap } from "./PrintMap";

const SHELVING: Shelving<Battlefield> = {
  format: BATTLEFIELD_FORMAT,
  blank: () => ({ name: "New battlefield", ground: "meadow", terrain: [] }),
  ready: BATTLEFIELDS.map(({ id, battlefield, summary }) => ({
    id,
    value: battlefield,
    description: summary,
  })),
  empty: "Draw a battlefield of your own, have one generated, or copy a ready one.",
  picture: (battlefield, pixels) => <BattlefieldPicture battlefield={battlefield} pixels={pixels} />,
  tally: ({ terrain }) => `${count(terrain.length, "piece")} of terrain`,
  problem: ({ terrain }) => terrainProblems(terrain).map(terrainProblem)[0],
  plan: (battlefield) => planGame({ battlefield }),
  tool: (battlefield) => <PrintMap battlefield={battlefield} small />,
  makers: (begin) => (
    <Button onClick={() => begin(generateBattlefield({ seed: freshIdentity().seed, density: "normal" }))}>
      <Dices /> Generate
    </Button>
  ),
};

export function BattlefieldShelf(): ReactNode {
  return <ItemShelves shelving={SHELVING} />;
}
