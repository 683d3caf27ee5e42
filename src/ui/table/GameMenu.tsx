import { Download, Flag, House, Keyboard, Menu, Presentation, RotateCcw } from "lucide-react";
import { useState, type ReactNode } from "react";
import { Link } from "wouter";
import { SIDES, type Side } from "../../core/side";
import { Button, buttonClass } from "../kit/Button";
import { Dialog } from "../kit/Dialog";
import styles from "./GameMenu.module.css";
import { togglePresenting, usePresenting } from "./presenter";
import { Settings, type SeatProps } from "./Settings";
import { ShortcutList, type ShortcutGroup } from "./ShortcutList";
import { useShortcut } from "./shortcuts";

interface Props extends SeatProps {
  readonly over: boolean;
  readonly shortcuts: readonly ShortcutGroup[];
  readonly onRestart: () => void;
  readonly onDownload: () => void;
  readonly onConcede: (side: Side) => void;
}

export function GameMenu({
  names,
  seats,
  onSeat,
  over,
  shortcuts,
  onRestart,
  onDownload,
  onConcede,
}: Props): ReactNode {
  const [open, setOpen] = useState(false);
  const [listing, setListing] = useState(false);
  const presenting = usePresenting();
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
      {open && (
        <Dialog title="Menu" onClose={() => setOpen(false)}>
          <div className={styles.choices}>
            <Link href="/" className={buttonClass()}>
              <House /> Home
            </Link>
            <p>The game is saved after every step.</p>
            <Button onClick={closing(onRestart)}>
              <RotateCcw /> Restart
            </Button>
            <p>The same set-up with fresh dice. This game is kept too.</p>
            <Button onClick={closing(onDownload)}>
              <Download /> Save as a file
            </Button>
            <p>To keep, or to open on another computer.</p>
            <Button onClick={closing(togglePresenting)}>
              <Presentation /> {presenting ? "Stop presenting" : "Presenter mode"}
            </Button>
            <p>Full screen and large type, for a projector.</p>
            <Button onClick={closing(() => setListing(true))}>
              <Keyboard /> Shortcuts
            </Button>
            <p>The whole game can be played by keyboard.</p>
          </div>
          <Settings names={names} seats={seats} onSeat={onSeat} />
          {!over && (
            <div className={styles.concede}>
              {SIDES.filter((side) => seats[side] === null).map((side) => (
                <Button key={side} look="danger" onClick={closing(() => onConcede(side))}>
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
