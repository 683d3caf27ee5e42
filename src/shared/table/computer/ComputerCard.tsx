import { Pause, Play, StepForward, Undo2 } from "lucide-react";
import { useEffect, useState, type ReactNode } from "react";
import { useStore } from "zustand";
import type { GameTypes } from "../../../base/core/game";
import { LEVEL_NAMES } from "../../../base/core/level";
import { nextUndo } from "../../../base/match/undo";
import { REPEATS } from "../../kit/presses";
import { createDriver } from "../../session/driver";
import type { MatchStore } from "../../session/match-store";
import type { Think } from "../../session/question";
import type { Speed } from "../../storage/preferences";
import { useAnnouncement } from "../announcements";
import { Buttons, Card, CardTitle, Hint, KeyButton } from "../Card";
import { currentSpeed } from "../motion/speed";
import { useComputerToPlay, useSeats } from "../seats";

const BEAT: Readonly<Record<Speed, number>> = { off: 40, fast: 400, normal: 800, slow: 1600 };
/** Dice and their result are left longer to be read, and an ending shows nothing new. */
const BEATS: Readonly<Record<string, number>> = { accept: 1.4, activate: 1.3, "roll-off": 2, end: 0.6 };

function pace(command: unknown): number {
  return BEAT[currentSpeed()] * (BEATS[(command as { kind: string }).kind] ?? 1);
}

export interface ComputerProps<G extends GameTypes> {
  readonly store: MatchStore<G>;
  readonly think: Think<G>;
}

export function ComputerCard<G extends GameTypes>({ store, think }: ComputerProps<G>): ReactNode {
  const [driver] = useState(() => createDriver(store, { think, pace }));
  useEffect(() => driver.follow(), [driver]);
  const { paused, fault } = useStore(driver);
  const { match, view } = useStore(store.shown);
  const { A, B } = useSeats(store);
  const seat = useComputerToPlay(store);
  const trouble =
    fault && `The computer has stopped: ${fault}. Resume to try again, or take its seat in the menu.`;
  useAnnouncement("refusal", trouble, fault);
  const watching = A !== null && B !== null;
  if (!seat && (!watching || store.game.pending(view).kind === "over")) return null;
  return (
    <div data-controls>
      <Card label="Computer" tone={seat?.side}>
        <CardTitle aside={paused ? "Paused" : "Playing…"}>
          {seat ? LEVEL_NAMES[seat.level] : "Computer"}
        </CardTitle>
        {trouble && <Hint>{trouble}</Hint>}
        <Buttons>
          <KeyButton shortcut="G" onPress={paused ? driver.resume : driver.pause}>
            {paused ? <Play /> : <Pause />} {paused ? "Resume" : "Pause"}
          </KeyButton>
          {paused && (
            <KeyButton shortcut="." onPress={driver.step} {...REPEATS}>
              <StepForward /> Step
            </KeyButton>
          )}
        </Buttons>
        {paused && !watching && nextUndo(match, "person") && (
          <KeyButton shortcut="B" onPress={() => store.undo("person")}>
            <Undo2 /> Undo back to my move
          </KeyButton>
        )}
      </Card>
    </div>
  );
}
