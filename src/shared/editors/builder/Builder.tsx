import { Undo2 } from "lucide-react";
import type { CSSProperties, ReactNode } from "react";
import { COLOURS, type Colour } from "../../../base/core/colours";
import { capital } from "../../../base/words/phrase";
import { Button } from "../../kit/Button";
import { PageHeader } from "../../kit/PageHeader";
import { REPEATS } from "../../kit/presses";
import { RulesDrawer } from "../../reference/RulesDrawer";
import { ShelfLink, type OfKind } from "../set-up/ShelfLink";
import styles from "./Builder.module.css";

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
      <PageHeader title={`${capital(kind)} builder`} beside={<ShelfLink kind={kind} />}>
        <Button aria-disabled={!undo} onClick={() => undo?.()} {...REPEATS}>
          <Undo2 /> Undo change
        </Button>
      </PageHeader>
      <div className={styles.side}>{side}</div>
      {children}
      <RulesDrawer />
    </main>
  );
}
