import { Bot } from "lucide-react";
import { useEffect, useState, type ReactNode } from "react";
import { useLocation } from "wouter";
import { LEVEL_NAMES } from "../../base/core/level";
import { SIDES } from "../../base/core/side";
import { Button } from "../../shared/kit/Button";
import { lastSolo } from "../../shared/session/solo-game";
import type { SoloOffer } from "../../shared/session/solo-offer";
import { gameOf, SHOWCASE } from "../games";
import styles from "./Home.module.css";
import { MenuItem } from "./MenuItem";

async function lastOffer(): Promise<SoloOffer | null> {
  const last = lastSolo();
  return last && gameOf(last).soloOffer(last);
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
  useEffect(() => {
    void lastOffer()
      .catch(() => null)
      .then((last) => last ?? SHOWCASE.firstOffer("veteran"))
      .then(setOffer);
  }, []);
  return (
    <div className={styles.solo}>
      <MenuItem
        name="Play the computer"
        icon={<Bot />}
        onChoose={offer ? () => navigate(`/game/${offer.begin()}`) : undefined}
      >
        {offer ? [matchUp(offer), ...offer.details].join(" · ") : "Looking for your last game"}
      </MenuItem>
      <Button
        aria-label="Change the game against the computer"
        onClick={() => offer && navigate(offer.plan())}
      >
        Change
      </Button>
    </div>
  );
}
