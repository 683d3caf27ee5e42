import { Suspense, type ReactNode } from "react";
import { Link } from "wouter";
import { PageHeader } from "../../shared/kit/PageHeader";
import { ProgressDamage, ProgressFailure } from "../../shared/lessons/ProgressNotices";
import { GAMES } from "../games";
import styles from "./Learn.module.css";

const [{ ladder, Puzzles }] = GAMES;

const TABS = [
  { title: "Lessons", href: "/learn" },
  ...(ladder ? [{ title: "Ladder", href: "/learn/ladder" }] : []),
  ...(Puzzles ? [{ title: "Puzzles", href: "/learn/puzzles" }] : []),
];

interface Props {
  readonly tab: "Lessons" | "Ladder" | "Puzzles";
  readonly children: ReactNode;
}

export function LearnPage({ tab, children }: Props): ReactNode {
  const tabs = (
    <nav className={styles.tabs} aria-label="Ways to learn">
      {TABS.map(({ title, href }) => (
        <Link key={href} href={href} replace aria-current={title === tab ? "page" : undefined}>
          {title}
        </Link>
      ))}
    </nav>
  );
  return (
    <main className={styles.page}>
      <PageHeader title="Learn" beside={tabs} />
      <ProgressFailure />
      <ProgressDamage />
      <Suspense key={tab}>{children}</Suspense>
    </main>
  );
}
