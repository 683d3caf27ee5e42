import { BookOpen } from "lucide-react";
import type { ReactNode } from "react";
import { useLocation } from "wouter";
import { useStore } from "zustand";
import { perSide, type Side } from "../../core/side";
import { diceOf } from "../../match/dice";
import { isSealed, nextUndo } from "../../match/undo";
import { downloadGame } from "../../store/games";
import { toggleRules } from "../../store/rules-drawer";
import { openSandbox } from "../../store/sandbox/open";
import { tell, type AnyHand, type Named, type TableOf } from "../../store/table";
import { saying } from "../../words/phrase";
import { sideName } from "../../words/sides";
import { Choice } from "./Choice";
import { GameMenu } from "./GameMenu";
import { HintButton } from "./HintButton";
import { KeyButton } from "./KeyButton";
import { useComputerToPlay, useSeats } from "./seats";
import type { ShortcutGroup } from "./ShortcutList";
import { isFreePlay, useSitting } from "./sitting";
import { Tools } from "./TableLayout";
import { UndoButton } from "./UndoButton";

interface Props<G extends Named, Hand extends AnyHand> {
  readonly table: TableOf<G, Hand>;
  /** Whether the step is one that hints are given on. */
  readonly hints: boolean;
  /** The reference holds every book. It opens at this rule, or else at its start. */
  readonly firstRule?: string;
  /** The rule by which a game with secrets refuses an undo. */
  readonly sealedRule?: string;
  readonly shortcuts: readonly ShortcutGroup[];
  /** Gives the new game's id. */
  readonly restart: () => string;
  readonly onConcede: (side: Side) => void;
  /** The game's own buttons. */
  readonly children?: ReactNode;
}

export function TableTools<G extends Named, Hand extends AnyHand & { readonly hint: boolean }>(
  props: Props<G, Hand>,
): ReactNode {
  const { table, hints, firstRule, sealedRule = null, shortcuts, restart, onConcede, children } = props;
  const { match, view } = useStore(table.match);
  const sitting = useSitting();
  const seats = useSeats(table.match);
  const computer = useComputerToPlay(table.match);
  const hint = useStore(table.hand, (hand) => hand.hint);
  const [, navigate] = useLocation();
  const free = isFreePlay(sitting);
  const sealed = isSealed(match);
  const pending = table.match.game.pending(view);
  return (
    <Tools>
      {sitting.tools}
      {free && (
        <UndoButton
          next={nextUndo(match)?.kind}
          sealed={sealed}
          onUndo={() => table.match.undo()}
          onRefuse={(why) => tell(table, saying(sealed ? sealedRule : null, why))}
        />
      )}
      {children}
      {free && (
        <HintButton
          possible={hints && !computer && pending.side !== null}
          open={hint}
          onToggle={() => table.hand.setState((hand) => ({ ...hand, hint: !hint }))}
          onRefuse={(why) => tell(table, saying(null, why))}
        />
      )}
      <KeyButton shortcut="R" onPress={() => toggleRules(firstRule)}>
        <BookOpen /> Rules
      </KeyButton>
      <GameMenu
        id={match.record.id}
        names={perSide((side) => sideName(view, side))}
        seats={seats}
        onSeat={(next) => table.match.seat(next)}
        over={pending.kind === "over"}
        shortcuts={shortcuts}
        onSandbox={() => openSandbox(table.match)}
        onRestart={() => navigate(`/game/${restart()}`)}
        onDownload={() => downloadGame(match.record)}
        onConcede={onConcede}
      >
        <Choice
          label="Real dice"
          options={["off", "on"]}
          chosen={diceOf(match.record).mode === "real" ? "on" : "off"}
          onChoose={(option) => table.match.setDice(option === "on" ? "real" : "seeded")}
        />
      </GameMenu>
    </Tools>
  );
}
