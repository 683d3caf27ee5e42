import { createStore, type StoreApi } from "zustand/vanilla";
import type { Match } from "../../base/match/match";
import { undo as undone, type Whose } from "../../base/match/undo";
import { saveGame } from "../../shared/library/games";
import { freshIdentity } from "../../shared/storage/identity";
import { nameGame } from "../../shared/storage/names";
import { keepStars } from "../../shared/storage/progress";
import { battleOn, type Rung } from "../content/ladder/rung";
import { meritOf, type Help } from "../content/ladder/stars";
import type { Might } from "../rules/game";
import { numberedTitle } from "../words/ladder";
import { openSession, type Session } from "./session";

/** Starts and keeps a battle, with fresh dice. Gives the game's id. */
export function beginBattle(rung: Rung): string {
  const { record } = battleOn(rung, freshIdentity);
  saveGame(record);
  void nameGame(record.id, `Ladder ${numberedTitle(rung)}`);
  return record.id;
}

/** Help that would cost stars, and so waits for the player's word. */
export interface Offered {
  readonly help: Help;
  readonly take: () => void;
}

export interface Battle {
  readonly session: Session;
  readonly offered: StoreApi<Offered | null>;
}

/** A saved game's session, which also keeps the stars. They are won by playing, not by opening a finished game. */
export function openBattle(rung: Rung, opened: Match<Might>): Battle {
  const plain = openSession(opened, (record, match) => {
    saveGame(record, match);
    if (match.moments.at(-1)?.state.step.kind === "over") keepStars(rung.id, meritOf(rung, match).stars);
  });
  const { match: store, selection } = plain;
  const offered = createStore<Offered | null>(() => null);

  function isUnaided(): boolean {
    const { help, forfeit } = meritOf(rung, store.getState().match);
    return !help && !forfeit;
  }

  function takeHint(): void {
    store.noteHint();
    selection.setState({ hint: true });
  }

  selection.subscribe(({ hint }) => {
    if (!hint || !isUnaided()) return;
    selection.setState({ hint: false });
    offered.setState({ help: "hint", take: takeHint }, true);
  });

  function undo(whose?: Whose): void {
    const take = (): void => store.undo(whose);
    const { help } = meritOf(rung, undone(store.getState().match, whose));
    if (help && isUnaided()) offered.setState({ help, take }, true);
    else take();
  }

  return { session: { ...plain, match: { ...store, undo } }, offered };
}
