import { Bot, Presentation } from "lucide-react";
import type { ReactNode } from "react";
import { Link, useLocation } from "wouter";
import { QUICK_SETUP } from "../../might/content/setup";
import { beginQuickGame } from "../../might/store/new-game";
import { Button, buttonClass } from "../../shared/kit/Button";

/** Where the course leads. */
export function WaysToPlay(): ReactNode {
  const [, navigate] = useLocation();
  return (
    <>
      <Link href="/demo" className={buttonClass("primary")}>
        <Presentation /> Play the short demo
      </Link>
      <Button onClick={() => navigate(`/game/${beginQuickGame(QUICK_SETUP, { A: null, B: "novice" })}`)}>
        <Bot /> Play the computer
      </Button>
    </>
  );
}
