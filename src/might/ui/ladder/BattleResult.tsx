import { ArrowRight, RotateCcw } from "lucide-react";
import type { ReactNode } from "react";
import { Link, useLocation } from "wouter";
import { must } from "../../../base/core/result";
import type { Match } from "../../../base/match/match";
import { Button, buttonClass } from "../../../shared/kit/Button";
import { ProgressFailure } from "../../../shared/lessons/ProgressNotices";
import type { AnyMatch } from "../../../shared/library/games";
import { LADDER, rungOf } from "../../content/ladder/ladder";
import { meritOf } from "../../content/ladder/stars";
import type { Might } from "../../rules/game";
import { beginBattle } from "../../store/ladder";
import { verdictWords } from "../../words/ladder";
import styles from "./Battle.module.css";
import { Stars } from "./Stars";

/** The stars that a finished battle won, and where to go next. */
export function BattleResult({ match }: { readonly match: AnyMatch }): ReactNode {
  const [, navigate] = useLocation();
  const rung = must(rungOf(match.record.battle), "rung");
  // Only Might's battles are given this offer.
  const merit = meritOf(rung, match as unknown as Match<Might>);
  const { title, detail } = verdictWords(merit);
  const won = merit.stars > 0;
  const next = won ? LADDER[LADDER.indexOf(rung) + 1] : undefined;
  return (
    <section className={styles.result} aria-label="Stars won">
      <Stars stars={merit.stars} />
      <p>
        <strong>{won && !next ? `${title}, and the flame is home.` : `${title}.`}</strong>{" "}
        <span className="muted">{detail}</span>
      </p>
      <div>
        <Button look={won ? "plain" : "primary"} onClick={() => navigate(`/game/${beginBattle(rung)}`)}>
          <RotateCcw /> Fight it again
        </Button>
        <Link
          href={`/learn/ladder${next ? `/${next.id}` : ""}`}
          className={buttonClass(won ? "primary" : "plain")}
        >
          {next ? "Next battle" : "The ladder"} <ArrowRight />
        </Link>
      </div>
      <ProgressFailure />
    </section>
  );
}
