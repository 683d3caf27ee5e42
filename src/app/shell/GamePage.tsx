import { lazy, useEffect, useState, type ReactNode } from "react";
import { HomeLink, Message } from "../../shared/kit/Message";
import { openGame, type OpenedGame, type Problem } from "../../shared/library/games";
import { byGame, type AnyMatch } from "../library/game-kinds";
import { DownloadButton } from "./DownloadButton";

const MightTable = lazy(async () => ({
  default: (await import("../../might/ui/table/MightTable")).SavedMightTable,
}));
const GridTable = lazy(async () => ({
  default: (await import("../../grid/ui/table/GridTable")).SavedGridTable,
}));

const TITLES: Readonly<Record<Problem["code"], string>> = {
  missing: "This game is not here",
  unreadable: "Saved games can't be read",
  "wrong-kind": "This game is damaged",
  damaged: "This game is damaged",
  "too-large": "This game is too large",
  "later-version": "This game is from a later version",
  "not-loaded": "This game could not be loaded",
};

function Unopened({ id, problem }: { readonly id: string; readonly problem: Problem }): ReactNode {
  const stored = problem.code !== "missing" && problem.code !== "unreadable";
  return (
    <Message
      title={TITLES[problem.code]}
      actions={
        <>
          <HomeLink look="primary" />
          {stored && <DownloadButton id={id} />}
        </>
      }
    >
      <p>{problem.message}</p>
      <p className="muted">
        {stored
          ? "It has been left as it is, and your other games are not affected."
          : "A game stays in the browser in which it was played. To move one, download it there and import it here."}
      </p>
    </Message>
  );
}

interface Props {
  readonly id: string;
  readonly children: (match: AnyMatch) => ReactNode;
}

/** Opens a saved game for a screen, or says why it won't open. */
export function OpenGame({ id, children }: Props): ReactNode {
  const [opened, setOpened] = useState<OpenedGame | null>(null);
  useEffect(() => {
    let wanted = true;
    void openGame(id).then((game) => {
      if (wanted) setOpened(game);
    });
    return () => {
      wanted = false;
    };
  }, [id]);
  if (!opened) return null;
  if (!opened.ok) return <Unopened id={id} problem={opened.refusal} />;
  return children(opened.value);
}

function tableFor(opened: AnyMatch): ReactNode {
  return byGame(opened, {
    might: (match) => <MightTable match={match} />,
    grid: (match) => <GridTable match={match} />,
  });
}

export function GamePage({ id }: { readonly id: string }): ReactNode {
  return <OpenGame id={id}>{tableFor}</OpenGame>;
}
