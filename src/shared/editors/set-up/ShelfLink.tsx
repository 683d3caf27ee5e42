import { ArrowLeft } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { capital } from "../../../base/words/phrase";
import { buttonClass } from "../../kit/Button";
import { HomeLink, Message } from "../../kit/Message";

export interface OfKind {
  /** What one thing on the shelf is called. */
  readonly kind: string;
}

export function ShelfLink({ kind }: OfKind): ReactNode {
  return (
    <Link href={`/library/${kind}s`} className={buttonClass("quiet")}>
      <ArrowLeft /> {capital(kind)}s
    </Link>
  );
}

export function NoSuch({ kind }: OfKind): ReactNode {
  return (
    <Message
      title={`There is no such ${kind}`}
      actions={
        <>
          <ShelfLink kind={kind} />
          <HomeLink look="primary" />
        </>
      }
    >
      <p>It may have been deleted, or saved in another browser.</p>
    </Message>
  );
}
