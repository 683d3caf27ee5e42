import { useState, type ComponentType, type ReactNode } from "react";
import { useLocation } from "wouter";
import type { Result } from "../../../base/core/result";
import type { AnyItem, ItemFormat } from "../../../base/files/items";
import type { Problem } from "../../../base/files/problem";
import { Button } from "../../kit/Button";
import { DialogButtons } from "../../kit/Dialog";
import { HomeLink, Message } from "../../kit/Message";
import { PageHeader } from "../../kit/PageHeader";
import { saveItem } from "../../library/items";
import styles from "./Import.module.css";
import { renamed, type PreviewProps } from "./ListPreview";

interface Props<T extends AnyItem> {
  readonly format: ItemFormat<T>;
  readonly read: Result<T, Problem>;
  readonly onPlay: (value: T) => void;
  readonly Preview: ComponentType<PreviewProps<T>>;
}

/** What a link holds, before anything is saved. */
export function SharedPage<T extends AnyItem>({ format, read, onPlay, Preview }: Props<T>): ReactNode {
  const [, navigate] = useLocation();
  const [name, setName] = useState<string | null>(null);
  const { kind } = format;
  if (!read.ok)
    return (
      <Message title={`This link's ${kind} can't be read`} actions={<HomeLink look="primary" />}>
        <p>{read.refusal.message}</p>
        <p>Nothing was saved. Check that you have the whole link, or ask for the {kind} as a file.</p>
      </Message>
    );
  const value = renamed(read.value, name);
  return (
    <main className={styles.shared}>
      <PageHeader title={`A shared ${kind}`} />
      <div className="panel">
        <p className="muted">This {kind} came in the link. It joins your library only if you save it.</p>
        <Preview list={read.value} name={name} onName={setName} />
        <DialogButtons>
          <Button onClick={() => onPlay(value)}>Play without saving</Button>
          <Button
            look="primary"
            onClick={() => navigate(`/${kind}/${saveItem(format, value)}`, { replace: true })}
          >
            Save to the library
          </Button>
        </DialogButtons>
      </div>
    </main>
  );
}
