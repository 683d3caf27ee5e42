import { CircleCheck, CircleEqual, CircleX } from "lucide-react";
import { useEffect, useRef, type ReactNode } from "react";
import { announce } from "../announcements";
import { Buttons, Card } from "../Card";
import styles from "./VerdictCard.module.css";

const ICONS = { good: <CircleCheck />, warn: <CircleEqual />, bad: <CircleX /> };

interface Props {
  /** None while there is no verdict yet. */
  readonly tone?: keyof typeof ICONS | undefined;
  readonly title: string;
  readonly actions?: ReactNode;
  readonly children?: ReactNode;
}

/** What is said of a try, and the ways on from it. */
export function VerdictCard({ tone, title, actions, children }: Props): ReactNode {
  const words = useRef<HTMLDivElement>(null);
  useEffect(() => {
    words.current?.scrollIntoView({ block: "nearest" });
    announce("verdict", words.current?.innerText ?? null);
    return () => announce("verdict", null);
  }, [title]);
  return (
    <div data-controls>
      <Card label="Verdict" tone={tone}>
        <div ref={words} className={styles.words}>
          <h2 className="name">
            {tone && ICONS[tone]} {title}
          </h2>
          {children}
        </div>
        {actions && <Buttons>{actions}</Buttons>}
      </Card>
    </div>
  );
}
