import { House } from "lucide-react";
import { useEffect, useRef, type ReactNode } from "react";
import { Link } from "wouter";
import { buttonClass, type ButtonLook } from "./Button";
import styles from "./Message.module.css";

interface Props {
  readonly title: string;
  readonly actions: ReactNode;
  readonly children: ReactNode;
}

/** A whole screen that says what went wrong and offers ways on. */
export function Message({ title, actions, children }: Props): ReactNode {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);
  return (
    <main className={styles.message}>
      <div className="panel">
        <h1 ref={heading} tabIndex={-1} className="name">
          {title}
        </h1>
        {children}
        <div className={styles.actions}>{actions}</div>
      </div>
    </main>
  );
}

export function HomeLink({ look }: { readonly look?: ButtonLook }): ReactNode {
  return (
    <Link href="/" className={buttonClass(look)}>
      <House /> Home
    </Link>
  );
}
