import type { ReactNode } from "react";
import styles from "./Credits.module.css";

export function Credits(): ReactNode {
  return (
    <footer className={styles.credits}>
      <p>
        Rules by Deathzap: <cite>Super Simple Universal Skirmish Rules</cite>,{" "}
        <a href="https://deathzap.co.uk">deathzap.co.uk</a>.
      </p>
      <p>
        Icons by Lorc, Delapouite, Skoll, Carl Olsen and others at{" "}
        <a href="https://game-icons.net">game-icons.net</a> (
        <a href="https://creativecommons.org/licenses/by/3.0/">CC BY 3.0</a>).
      </p>
      <p>Fonts: Inter and Cinzel (OFL).</p>
    </footer>
  );
}
