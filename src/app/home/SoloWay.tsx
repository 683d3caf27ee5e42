import { Bot } from "lucide-react";
import { useEffect, useState, type ReactNode } from "react";
import { useLocation } from "wouter";
import { LEVEL_NAMES } from "../../base/core/level";
import { SIDES } from "../../base/core/side";
import { Button } from "../../shared/kit/Button";
import { lastSolo } from "../../shared/session/solo-game";
import type { SoloOffer } from "../../shared/session/solo-offer";
import { settled, useRows } from "../../shared/storage/shelves";
import { gameOf, SHOWCASE } from "../games";
import styles from "./Home.module.css";
import { MenuItem } from "./MenuItem";

async function lastOffer(): Promise<SoloOffer | null> {
  const last = lastSolo();
  if (!last) return null;
  await settled();
  return gameOf(last).soloOffer(last);
}

function matchUp({ names, seats }: SoloOffer): string {
  const personFirst = seats.A ? SIDES.toReversed() : SIDES;
  return personFirst
    .map((side) => {
      const level = seats[side];
      return level ? `a ${LEVEL_NAMES[level]}’s ${names[side]}` : names[side];
    })
    .join(" against ");
}

export function SoloWay(): ReactNode {
  const [, navigate] = useLocation();
  const [offer, setOffer] = useState<SoloOffer | null>(null);
  // Another tab may edit what is on offer, and Undo may bring it back.
  const library = useRows(({ rows }) => rows);
  useEffect(() => {
    let current = true;
    void lastOffer()
      .catch(() => null)
      .then((last) => last ?? SHOWCASE.firstOffer())
      .then((next) => current && setOffer(next));
    return () => {
      current = false;
    };
  }, [library]);
  return (
    <div className={styles.solo}>
      <MenuItem
        name="Play the computer"
        icon={<Bot />}
        look="primary"
        onChoose={
          offer ? () => navigate(offer.obstacle ? offer.plan() : `/game/${offer.begin()}`) : undefined
        }
      >
        {offer
          ? [matchUp(offer), ...offer.details, offer.obstacle].filter(Boolean).join(" · ")
          : "Looking for your last game"}
      </MenuItem>
      <Button
        look="quiet"
        aria-label="Change the game against the computer"
        onClick={() => offer && navigate(offer.plan())}
      >
        Change
      </Button>
    </div>
  );
}
