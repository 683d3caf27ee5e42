import { BookOpen, Lightbulb } from "lucide-react";
import type { ReactNode } from "react";
import { useLocation } from "wouter";
import { useStore } from "zustand";
import { perSide, type Side } from "../../../base/core/side";
import { diceOf } from "../../../base/match/dice";
import { stateOf } from "../../../base/match/match";
import { isSealed, nextUndo } from "../../../base/match/undo";
import { saying } from "../../../base/words/phrase";
import { sideName, type Named } from "../../../base/words/sides";
import { downloadGame, nameAfter } from "../../library/games";
import { toggleRules } from "../../reference/drawer";
import { openSandbox, tell, type SessionOf } from "../../session/session";
import { KeyButton } from "../Card";
import { Choice } from "../Choice";
import { TutorSetting } from "../computer/TutorSlot";
import { ThreatsButton } from "../marks/ThreatsButton";
import { useComputerToPlay, useSeats } from "../seats";
import { isFreePlay, useTableMode } from "../table-mode";
import { GameMenu } from "./GameMenu";
import type { ShortcutGroup } from "./ShortcutList";
import { Tools } from "./TableLayout";
import { UndoButton } from "./UndoButton";

interface HintButtonProps {
  /** Whether a person has a choice to be advised on. */
  readonly possible: boolean;
  readonly open: boolean;
  readonly onToggle: () => void;
  readonly onRefuse: (why: string) => void;
}

const NONE = "There is no choice to give a hint on now.";

function HintButton({ possible, open, onToggle, onRefuse }: HintButtonProps): ReactNode {
  return (
    <KeyButton
      shortcut="H"
      aria-pressed={open}
      aria-disabled={!possible}
      title={possible ? "What Master would do, and why" : NONE}
      onPress={possible ? onToggle : () => onRefuse(NONE)}
    >
      <Lightbulb /> Hint
    </KeyButton>
  );
}

interface Props<G extends Named> {
  readonly session: SessionOf<G>;
  /** Whether the step is one that hints are given on. */
  readonly hints: boolean;
  /** The reference holds every book. It opens at this rule, or else at its start. */
  readonly firstRule?: string;
  readonly shortcuts: readonly ShortcutGroup[];
  /** Gives the new game's id. */
  readonly restart: () => string;
  /** What that would keep. */
  readonly restartWords: string;
  readonly onConcede: (side: Side) => void;
  /** The game's own rows of the menu. */
  readonly settings?: ReactNode;
  /** What the menu says of the rules in force. */
  readonly houseRules?: ReactNode;
  readonly links?: ReactNode;
  /** The game's own buttons. */
  readonly children?: ReactNode;
}

export function TableTools<G extends Named>(props: Props<G>): ReactNode {
  const { session, hints, firstRule, shortcuts, restart, onConcede, children } = props;
  // Undo names what it would really do, even while the table is behind.
  const { match } = useStore(session.match);
  const view = useStore(session.match.shown, (shown) => shown.view);
  const tableMode = useTableMode();
  const seats = useSeats(session.match);
  const computer = useComputerToPlay(session.match);
  const hint = useStore(session.selection, (selection) => selection.hint);
  const [, navigate] = useLocation();
  const free = isFreePlay(tableMode);
  const sealed = isSealed(match);
  const secret = session.match.game.hasSecrets(stateOf(match));
  const pending = session.match.game.pending(view);
  return (
    <Tools>
      {tableMode.tools}
      {free && (
        <UndoButton
          next={nextUndo(match)?.kind}
          sealed={sealed}
          onUndo={() => session.match.undo()}
          onRefuse={(why) => tell(session, saying(sealed ? (session.host.secrecyRule ?? null) : null, why))}
        />
      )}
      {children}
      <ThreatsButton />
      {free && (
        <HintButton
          possible={hints && !computer && pending.side !== null}
          open={hint}
          onToggle={() => session.selection.setState((selection) => ({ ...selection, hint: !hint }))}
          onRefuse={(why) => tell(session, saying(null, why))}
        />
      )}
      <KeyButton shortcut="R" onPress={() => toggleRules(firstRule)}>
        <BookOpen /> Rules
      </KeyButton>
      <GameMenu
        id={match.record.id}
        names={perSide((side) => sideName(view, side))}
        seats={seats}
        onSeat={(next) => session.match.seat(next)}
        over={pending.kind === "over"}
        secret={secret}
        links={props.links}
        shortcuts={shortcuts}
        onSandbox={() => openSandbox(session.match)}
        restartWords={tableMode.restart?.words ?? props.restartWords}
        onRestart={() =>
          navigate(`/game/${tableMode.restart?.begin() ?? nameAfter(match, restart(), "restarted")}`)
        }
        onDownload={() => downloadGame(match.record, secret)}
        onConcede={onConcede}
        houseRules={props.houseRules}
      >
        <Choice
          label="Real dice"
          options={["off", "on"]}
          chosen={diceOf(match.record).mode === "real" ? "on" : "off"}
          onChoose={(option) => session.match.setDice(option === "on" ? "real" : "seeded")}
        />
        {props.settings}
        <TutorSetting />
      </GameMenu>
    </Tools>
  );
}
