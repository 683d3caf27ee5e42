import { ArrowLeft, Undo2 } from "lucide-react";
import type { CSSProperties, ReactNode } from "react";
import { Link } from "wouter";
import { COLOURS, type Colour } from "../../core/colours";
import { capital } from "../../words/phrase";
import { Button, buttonClass } from "../kit/Button";
import { RulesDrawer } from "../rules/RulesDrawer";
import { HomeLink, Message } from "../shell/Message";
import styles from "./Builder.module.css";

interface OfKind {
  readonly kind: "warband" | "force";
}

function Ways({ kind }: OfKind): ReactNode {
  return (
    <nav className={styles.ways}>
      <HomeLink look="quiet" />
      <Link href={`/library/${kind}s`} className={buttonClass("quiet")}>
        <ArrowLeft /> {capital(kind)}s
      </Link>
    </nav>
  );
}

interface Props extends OfKind {
  readonly colour: Colour | undefined;
  readonly undo: (() => void) | null;
  readonly side: ReactNode;
  readonly children: ReactNode;
}

export function Builder({ kind, colour, undo, side, children }: Props): ReactNode {
  const tone = { "--tone": colour ? COLOURS[colour] : "var(--A)" } as CSSProperties;
  return (
    <main className={styles.page} style={tone}>
      <header className={styles.header}>
        <Ways kind={kind} />
        <h1 className="name">{capital(kind)} builder</h1>
        <Button aria-disabled={!undo} onClick={() => undo?.()}>
          <Undo2 /> Undo change
        </Button>
      </header>
      <div className={styles.side}>{side}</div>
      {children}
      <RulesDrawer />
    </main>
  );
}

export function NoSuch({ kind }: OfKind): ReactNode {
  return (
    <Message title={`There is no such ${kind}`} actions={<Ways kind={kind} />}>
      <p>It may have been deleted, or saved in another browser.</p>
    </Message>
  );
}
