import { Dices } from "lucide-react";
import type { ReactNode } from "react";
import { BATTLEFIELDS } from "../../content/battlefields";
import { generateBattlefield } from "../../content/generator";
import { terrainProblems } from "../../rules/might/room";
import { freshIdentity } from "../../store/games";
import { planGame } from "../../store/planned-game";
import { terrainProblem } from "../../words/might/set-up-refusals";
import { count } from "../../words/numbers";
import { BattlefieldPicture } from "../kit/BattlefieldPicture";
import { Button } from "../kit/Button";
import { ItemShelves, type Shelving } from "./ItemShelves";

const SHELVING: Shelving<"battlefield"> = {
  kind: "battlefield",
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
  newGame: "/new",
  makers: (begin) => (
    <Button onClick={() => begin(generateBattlefield({ seed: freshIdentity().seed, density: "normal" }))}>
      <Dices /> Generate
    </Button>
  ),
};

export function BattlefieldShelf(): ReactNode {
  return <ItemShelves shelving={SHELVING} />;
}
