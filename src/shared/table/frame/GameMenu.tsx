import {
  Download,
  Flag,
  FlaskConical,
  History,
  House,
  Keyboard,
  Menu,
  Presentation,
  RotateCcw,
} from "lucide-react";
import { useState, type ReactNode } from "react";
import { Link } from "wouter";
import { SIDES, type Side } from "../../../base/core/side";
import { Button, buttonClass } from "../../kit/Button";
import { Confirm } from "../../kit/Confirm";
import { Dialog } from "../../kit/Dialog";
import { useShortcut } from "../../kit/shortcuts";
import { BY_TOUCH } from "../../kit/touch";
import { togglePresenting, usePresenting } from "../presenter";
import { isFreePlay, useTableMode } from "../table-mode";
import styles from "./GameMenu.module.css";
import { CurtainSetting, SeatSettings, Settings, type SeatProps } from "./Settings";
import { ShortcutList, type ShortcutGroup } from "./ShortcutList";

interface Props extends SeatProps {
  /** More settings of this game. */
  readonly children: ReactNode;
  readonly houseRules: ReactNode;
  /** The game's own ways to leave the table, which only a saved game offers. */
  readonly links?: ReactNode;
  readonly id: string;
  readonly over: boolean;
  /** Whether the game holds secrets, which its end would reveal. */
  readonly secret: boolean;
  readonly shortcuts: readonly ShortcutGroup[];
  readonly onSandbox: () => void;
  readonly restartWords: string;
  readonly onRestart: () => void;
  readonly onDownload: () => void;
  readonly onConcede: (side: Side) => void;
}

export function GameMenu({
  id,
  names,
  seats,
  onSeat,
  over,
  secret,
  shortcuts,
  onSandbox,
  restartWords,
  onRestart,
  onDownload,
  onConcede,
  houseRules,
  links,
  children,
}: Props): ReactNode {
  const [open, setOpen] = useState(false);
  const [listing, setListing] = useState(false);
  const [conceding, setConceding] = useState<Side | null>(null);
  const presenting = usePresenting();
  const tableMode = useTableMode();
  const saved = tableMode.kind === "saved";
  const free = isFreePlay(tableMode);
  useShortcut("?", () => setListing(true));
  const closing = (act: () => void) => (): void => {
    setOpen(false);
    act();
  };
  return (
    <>
      <Button onClick={() => setOpen(true)}>
        <Menu /> Menu
      </Button>
      {listing && <ShortcutList groups={shortcuts} onClose={() => setListing(false)} />}
      {conceding && (
        <Confirm
          title={`Concede as ${names[conceding]}?`}
          action="Concede"
          onConfirm={() => onConcede(conceding)}
          onClose={() => setConceding(null)}
        >
          The game ends and every secret mission is revealed, so this can’t be undone.
        </Confirm>
      )}
      {open && (
        <Dialog wide title="Menu" onClose={() => setOpen(false)}>
          {tableMode.menu}
          <div className={styles.columns}>
            <div className={styles.choices}>
              <Link href="/" className={buttonClass()}>
                <House /> Home
              </Link>
              <p>{saved ? "The game is saved after every step." : "Your saved games are not affected."}</p>
              {saved && (
                <>
                  <Button onClick={closing(onRestart)}>
                    <RotateCcw /> Restart
                  </Button>
                  <p>{restartWords} This game is kept.</p>
                  <Button onClick={closing(onDownload)}>
                    <Download /> Save as a file
                  </Button>
                  <p>To keep, or to open on another computer.</p>
                  <Link href={`/replay/${id}`} className={buttonClass()}>
                    <History /> Replay and review
                  </Link>
                  <p>Step through it, hear the coach, export a report.</p>
                  {links}
                </>
              )}
              {free && (
                <>
                  <Button onClick={closing(onSandbox)}>
                    <FlaskConical /> Sandbox
                  </Button>
                  <p>Rearrange the game, or set the next dice.</p>
                </>
              )}
              <Button onClick={closing(togglePresenting)}>
                <Presentation /> {presenting ? "Stop presenting" : "Presenter mode"}
              </Button>
              <p>Full screen and large type, for a projector.</p>
              {!BY_TOUCH && (
                <>
                  <Button onClick={closing(() => setListing(true))}>
                    <Keyboard /> Shortcuts
                  </Button>
                  <p>The whole game can be played by keyboard.</p>
                </>
              )}
            </div>
            <Settings>
              {free && <SeatSettings names={names} seats={seats} onSeat={onSeat} />}
              {free && children}
              {free && secret && <CurtainSetting game={id} />}
            </Settings>
          </div>
          {houseRules}
          {free && !over && (
            <div className={styles.concede}>
              {SIDES.filter((side) => seats[side] === null).map((side) => (
                <Button
                  key={side}
                  look="danger"
                  onClick={closing(() => (secret ? setConceding(side) : onConcede(side)))}
                >
                  <Flag /> Concede as {names[side]}
                </Button>
              ))}
            </div>
          )}
        </Dialog>
      )}
    </>
  );
}
