import { range } from "es-toolkit";
import { Star } from "lucide-react";
import type { ReactNode } from "react";
import { MAX_STARS } from "../../../base/files/progress";
import styles from "./Stars.module.css";

export function OneStar({ lit }: { readonly lit: boolean }): ReactNode {
  return <Star aria-hidden className={styles.star} data-lit={lit} />;
}

export function Stars({ stars }: { readonly stars: number }): ReactNode {
  return (
    <span role="img" aria-label={`${stars} of ${MAX_STARS} stars`} className={styles.stars}>
      {range(MAX_STARS).map((index) => (
        <OneStar key={index} lit={index < stars} />
      ))}
    </span>
  );
}
