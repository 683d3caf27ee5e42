import { useState, type ComponentType, type ReactNode } from "react";
import { useLocation } from "wouter";
import type { Result } from "../../../base/core/result";
import type { AnyItem, ItemFormat } from "../../../base/files/items";
import type { Problem } from "../../../base/files/problem";
import { capital } from "../../../base/words/phrase";
import { Button } from "../../kit/Button";
import { DialogButtons } from "../../kit/Dialog";
import { HomeLink, Message } from "../../kit/Message";
import { PageHeader } from "../../kit/PageHeader";
import { saveItem } from "../../library/items";
import styles from "./Import.module.css";
import type { Standing } from "./kind";
import { NameBox, renamed, Tally } from "./ListPreview";
import { Remarks } from "./Remarks";

interface Props<T extends AnyItem> {
  readonly format: ItemFormat<T>;
  /** The first part of its editor's address, if that is not its kind. */
  readonly path?: string;
  readonly nameLabel?: string;
  readonly read: Result<T, Problem>;
  readonly onPlay: (value: T) => void;
  readonly standing: (value: T) => Standing;
  readonly Preview: ComponentType<{ readonly list: T }>;
}

/** What a link holds, before anything is saved. */
export function SharedPage<T extends AnyItem>(props: Props<T>): ReactNode {
  const { format, read, onPlay, Preview } = props;
  const [, navigate] = useLocation();
  const [name, setName] = useState<string | null>(null);
  const { noun } = format;
  const { path = format.kind, nameLabel = `${capital(noun)} name` } = props;
  if (!read.ok)
    return (
      <Message title={`This link's ${noun} can't be read`} actions={<HomeLink look="primary" />}>
        <p>{read.refusal.message}</p>
        <p>Nothing was saved. Check that you have the whole link, or ask for the {noun} as a file.</p>
      </Message>
    );
  const value = renamed(read.value, name);
  const standing = props.standing(value);
  return (
    <main className={styles.shared}>
      <PageHeader title={`A shared ${noun}`} />
      <div className="panel">
        <p className="muted">This {noun} came in the link. It joins your library only if you save it.</p>
        <NameBox label={nameLabel} own={read.value.name} name={name} onName={setName} />
        <Tally standing={standing} />
        <Remarks
          title="It can be saved as a draft"
          tone="warn"
          remarks={standing.flaws.map((text) => ({ line: null, text }))}
        />
        <Preview list={value} />
        <DialogButtons>
          <Button onClick={() => onPlay(value)}>Play without saving</Button>
          <Button
            look="primary"
            onClick={() => navigate(`/${path}/${saveItem(format, value)}`, { replace: true })}
          >
            Save to the library
          </Button>
        </DialogButtons>
      </div>
    </main>
  );
}
