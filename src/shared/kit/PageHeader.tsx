import { House } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { buttonClass } from "./Button";
import styles from "./PageHeader.module.css";

interface Props {
  readonly title: string;
  /** Follows the title: a remark, or tabs. */
  readonly beside?: ReactNode;
  /** Buttons, at the far end. */
  readonly children?: ReactNode;
}

/** Every screen but the table begins with this, so the way home is always in one place. */
export function PageHeader({ title, beside, children }: Props): ReactNode {
  return (
    <header className={styles.header}>
      <Link href="/" className={buttonClass("quiet")}>
        <House /> Home
      </Link>
      <h1 className="name">{title}</h1>
      {beside}
      {children && <div className={styles.tools}>{children}</div>}
    </header>
  );
}
