import { Dices, FlaskConical, Percent } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { buttonClass } from "../../shared/kit/Button";
import styles from "./Home.module.css";

export function Workshop(): ReactNode {
  return (
    <section className={["panel", styles.corner].join(" ")} aria-label="The workshop">
      <h2 className="name">The workshop</h2>
      <p className="muted">Playtest a list, price an attack, convert a creature.</p>
      <div className={styles.shelves}>
        <Link href="/lab" className={buttonClass()}>
          <FlaskConical /> Lab
        </Link>
        <Link href="/odds" className={buttonClass()}>
          <Percent /> Odds
        </Link>
        <Link href="/pools" className={buttonClass()}>
          <Dices /> Pools
        </Link>
      </div>
    </section>
  );
}
