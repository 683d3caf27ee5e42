import { lazy, type ReactNode } from "react";
import { byGame } from "../library/game-kinds";
import { OpenGame } from "./GamePage";

const MightReplay = lazy(async () => ({
  default: (await import("../../might/ui/replay/MightReplay")).MightReplay,
}));
const GridReplay = lazy(async () => ({
  default: (await import("../../grid/ui/replay/GridReplay")).GridReplay,
}));

export function Replay({ id }: { readonly id: string }): ReactNode {
  return (
    <OpenGame id={id}>
      {(opened) =>
        byGame(opened, {
          might: (match) => <MightReplay match={match} />,
          grid: (match) => <GridReplay match={match} />,
        })
      }
    </OpenGame>
  );
}
