import type { ReactNode } from "react";
import styles from "./Charts.module.css";

interface Props {
  readonly title: string;
  /** What the chart shows, in a sentence or two. */
  readonly note?: ReactNode;
  readonly className?: string;
  readonly children: ReactNode;
}

/** The titled panel that any chart stands in. */
export function Chart({ title, note, className = "", children }: Props): ReactNode {
  return (
    <figure className={`panel ${styles.chart ?? ""} ${className}`} aria-label={title}>
      <figcaption>
        <span className="name">{title}</span>
        {note && <span className="muted">{note}</span>}
      </figcaption>
      {children}
    </figure>
  );
}
