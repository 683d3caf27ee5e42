import { useEffect, useState, type ReactNode } from "react";
import type { Problem } from "../../base/files/problem";
import { HomeLink, Message } from "../../shared/kit/Message";
import type { OpenedGame } from "../../shared/library/games";
import { ReloadButton } from "../../shared/library/ReloadButton";
import { gameOf } from "../games";
import { openGame } from "../library/games";
import { DownloadButton } from "./DownloadButton";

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
          {problem.code === "unreadable" && <ReloadButton />}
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
  readonly screen: "Table" | "Replay";
}

/** Opens a saved game for a screen, or says why it won't open. */
export function GamePage({ id, screen }: Props): ReactNode {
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
  const { record } = opened.value;
  const game = gameOf(record);
  const Screen = (record.battle === undefined ? game : (game.ladder ?? game))[screen];
  return <Screen match={opened.value} />;
}
