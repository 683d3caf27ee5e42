import { Copy, Download, TextCursorInput, Trash2 } from "lucide-react";
import { useState, type ReactNode } from "react";
import { Link } from "wouter";
import type { AnyItem, ItemFormat } from "../../base/files/items";
import { shownTitle } from "../../base/words/shown-name";
import { Button } from "../kit/Button";
import { Dialog, DialogButtons } from "../kit/Dialog";
import { addItem, deleteItem, downloadItem, saveItem, type Item } from "./items";
import styles from "./Library.module.css";
import { Pager, type Paging } from "./Pager";
import { onPage, pageWithin } from "./pages";

interface ShelfProps {
  readonly title: string;
  /** Shown when there are no cards. */
  readonly empty?: string;
  readonly actions?: ReactNode;
  /** Given by an owner that hands over one page of cards at a time. */
  readonly paging?: Paging;
  readonly children: readonly ReactNode[];
}

export function Shelf({ title, empty, actions, paging, children }: ShelfProps): ReactNode {
  const [page, onTurn] = useState(0);
  const total = children.length;
  return (
    <section className={styles.shelf} aria-label={title}>
      <header>
        <h2 className="eyebrow">{title}</h2>
        <Pager {...(paging ?? { page: pageWithin(page, total), total, onTurn })} />
        {actions}
      </header>
      {total > 0 ? (
        <ul>{paging ? children : onPage(children, page)}</ul>
      ) : (
        <p className={styles.empty}>{empty}</p>
      )}
    </section>
  );
}

interface CardProps {
  readonly name: string;
  /** Where it opens. */
  readonly href?: string | undefined;
  readonly badge?: string | false;
  readonly picture?: ReactNode;
  readonly actions: ReactNode;
  readonly children: ReactNode;
}

export function Card({ name, href, badge, picture, actions, children }: CardProps): ReactNode {
  const title = shownTitle(name) || "Unnamed";
  return (
    <li className={`panel ${styles.card ?? ""}`} aria-label={title}>
      <div className={styles.body}>
        {picture && <div className={styles.picture}>{picture}</div>}
        <div className={styles.about}>
          <header>
            <h3 className="name">{href ? <Link href={href}>{title}</Link> : title}</h3>
            {badge && <span className={styles.badge}>{badge}</span>}
          </header>
          {children}
        </div>
      </div>
      <div className={styles.actions}>{actions}</div>
    </li>
  );
}

interface ToolProps {
  readonly label: string;
  readonly onClick: () => void;
  readonly children: ReactNode;
}

export function Tool({ label, onClick, children }: ToolProps): ReactNode {
  return (
    <Button look="quiet" className={styles.tool} aria-label={label} title={label} onClick={() => onClick()}>
      {children}
    </Button>
  );
}

export function ExportTool({ onClick }: Pick<ToolProps, "onClick">): ReactNode {
  return (
    <Tool label="Export" onClick={onClick}>
      <Download />
    </Tool>
  );
}

export function DeleteTool({ onClick }: Pick<ToolProps, "onClick">): ReactNode {
  return (
    <Tool label="Delete" onClick={onClick}>
      <Trash2 />
    </Tool>
  );
}

interface RenameProps {
  readonly name: string;
  readonly onRename: (name: string) => void;
}

export function RenameTool({ name, onRename }: RenameProps): ReactNode {
  const [typed, setTyped] = useState<string | null>(null);
  return (
    <>
      <Tool label="Rename" onClick={() => setTyped(name)}>
        <TextCursorInput />
      </Tool>
      {typed !== null && (
        <Dialog title="Rename" onClose={() => setTyped(null)}>
          <form
            className={styles.rename}
            onSubmit={(event) => {
              event.preventDefault();
              onRename(typed.trim());
              setTyped(null);
            }}
          >
            <input
              aria-label="Name"
              required
              pattern=".*\S.*"
              title="A name needs more than spaces."
              value={typed}
              onFocus={({ target }) => target.select()}
              onChange={({ target }) => setTyped(target.value)}
            />
            <DialogButtons>
              <Button onClick={() => setTyped(null)}>Cancel</Button>
              <Button type="submit" look="primary">
                Save
              </Button>
            </DialogButtons>
          </form>
        </Dialog>
      )}
    </>
  );
}

interface ItemToolsProps<T extends AnyItem> {
  readonly format: ItemFormat<T>;
  readonly item: Item<T>;
  /** False for a kind that has its own ways to be exported. */
  readonly exports?: boolean;
  /** Tools that only this kind has. */
  readonly children?: ReactNode;
}

/** What can be done with a saved item of any kind. */
export function ItemTools<T extends AnyItem>({
  format,
  item: { id, value },
  exports = true,
  children,
}: ItemToolsProps<T>): ReactNode {
  return (
    <span className={styles.tools}>
      {children}
      {exports && <ExportTool onClick={() => downloadItem(format, value)} />}
      <RenameTool name={value.name} onRename={(name) => saveItem(format, { ...value, name }, id)} />
      <Tool label="Duplicate" onClick={() => addItem(format, value, "copy")}>
        <Copy />
      </Tool>
      <DeleteTool onClick={() => deleteItem(format, id)} />
    </span>
  );
}
