import type { ReactNode } from "react";
import { LEVELS } from "../../../base/core/level";
import { SIDES, type PerSide } from "../../../base/core/side";
import type { Seats } from "../../../base/match/seats";
import { setPreferences, SPEEDS, usePreferences } from "../../storage/preferences";
import { Choice } from "../Choice";
import { setCurtain, useCurtainWanted } from "../curtain";
import { useSpeed } from "../motion/speed";
import styles from "../Settings.module.css";

export interface SeatProps {
  readonly names: PerSide<string>;
  readonly seats: Seats;
  readonly onSeat: (seats: Seats) => void;
}

export function SeatSettings({ names, seats, onSeat }: SeatProps): ReactNode {
  return (
    <>
      {SIDES.map((side) => (
        <Choice
          key={side}
          label={names[side]}
          options={["person", ...LEVELS] as const}
          chosen={seats[side] ?? "person"}
          onChoose={(option) => onSeat({ ...seats, [side]: option === "person" ? null : option })}
        />
      ))}
      <p>Who plays each side: a person, or the computer at a level.</p>
    </>
  );
}

export function CurtainSetting({ game }: { readonly game: string }): ReactNode {
  return (
    <>
      <Choice
        label="Curtain"
        options={["off", "on"]}
        chosen={useCurtainWanted(game) ? "on" : "off"}
        onChoose={(option) => setCurtain(game, option === "on")}
      />
      <p>It guards secret missions. Turn it off, for this game only, to play both sides.</p>
    </>
  );
}

/** Its children are the settings of this game, which come before those of the device. */
export function Settings({ children }: { readonly children: ReactNode }): ReactNode {
  const speed = useSpeed();
  const { speed: chosen, muted } = usePreferences();
  return (
    <div className={styles.settings}>
      {children}
      <Choice
        label="Animation"
        options={SPEEDS}
        chosen={speed}
        onChoose={(option) => setPreferences({ speed: option })}
      />
      {chosen === null && speed === "off" && <p>Off because this device asks for less motion.</p>}
      <Choice
        label="Sound"
        options={["off", "on"]}
        chosen={muted ? "off" : "on"}
        onChoose={(option) => setPreferences({ muted: option === "off" })}
      />
    </div>
  );
}
