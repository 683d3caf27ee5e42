import { Copy, Import, Pencil, Play, Plus } from "lucide-react";
import { useMemo, type ReactNode } from "react";
import { Link, useLocation } from "wouter";
import type { AnyItem, ItemFormat } from "../../base/files/items";
import type { Tag } from "../../base/words/distinct-name";
import type { Saying } from "../../base/words/phrase";
import { Button, buttonClass } from "../kit/Button";
import { InSight } from "../kit/InSight";
import { Words } from "../kit/Words";
import { Card, ExportTool, ItemTools, Shelf } from "./Card";
import { addItem, downloadItem, useShelf } from "./items";
import { pluralOf } from "./kinds";
import styles from "./Library.module.css";
import { refTo, type Ref } from "./refs";

/** All that differs between the kinds of thing that are edited on a page of their own and taken into a game. */
export interface Shelving<T> {
  readonly format: ItemFormat<T>;
  /** The first part of its editor's address, if that is not its kind. */
  readonly path?: string;
  readonly blank: () => T;
  readonly ready: readonly { readonly id: string; readonly value: T; readonly description: string }[];
  readonly empty: string;
  readonly picture?: (value: T, pixels: number) => ReactNode;
  readonly lineUp?: (value: T) => ReactNode;
  readonly tally: (value: T) => string;
  /** The first reason why it is only a draft. */
  readonly problem: (value: T) => Saying | undefined;
  /** What else a saved one's card has to say. */
  readonly notice?: (value: T, id: string) => ReactNode;
  /** Whether a draft may be taken to a new game, whose options may yet allow it. */
  readonly playsDrafts?: boolean;
  /** Chooses it for the next game, and gives the address where that is set up. */
  readonly plan: (ref: Ref<T>) => string;
  /** Other ways to make one. */
  readonly makers?: (begin: (value: T) => void) => ReactNode;
  /** One more of the small tools on each card. */
  readonly tool?: (value: T) => ReactNode;
  /** In place of the plain download. */
  readonly exports?: (value: T, id: string) => ReactNode;
}

const PICTURE_PIXELS = 224;

interface Props<T extends AnyItem> {
  readonly shelving: Shelving<T>;
  readonly onImport?: () => void;
}

/** The player's own, and then the ready ones. */
export function ItemShelves<T extends AnyItem>({ shelving, onImport }: Props<T>): ReactNode {
  const { format, blank, ready, empty, makers, tool, exports } = shelving;
  const { kind, noun } = format;
  const { path = kind } = shelving;
  const [, navigate] = useLocation();
  const { items, whole } = useShelf(format);
  const begin = (value: T, tag?: Tag): void => navigate(`/${path}/${addItem(format, value, tag)}`);
  return (
    <>
      <Shelf
        title={`Your ${pluralOf(kind)}`}
        empty={whole ? empty : ""}
        actions={
          <>
            <Button look="primary" onClick={() => begin(blank())}>
              <Plus /> New {noun}
            </Button>
            {makers?.(begin)}
            {onImport && (
              <Button onClick={onImport}>
                <Import /> Import
              </Button>
            )}
          </>
        }
      >
        {items.map((item) => (
          <ItemCard
            key={item.id}
            shelving={shelving}
            value={item.value}
            source={refTo(item.value, item.id)}
            href={`/${path}/${item.id}`}
          >
            <Link href={`/${path}/${item.id}`} className={buttonClass()}>
              <Pencil /> Edit
            </Link>
            {exports?.(item.value, item.id)}
            <ItemTools format={format} item={item} exports={!exports}>
              {tool?.(item.value)}
            </ItemTools>
          </ItemCard>
        ))}
      </Shelf>
      <Shelf title={`Ready ${pluralOf(kind)}`}>
        {ready.map(({ id, value, description }) => (
          <ItemCard
            key={id}
            shelving={shelving}
            value={value}
            source={{ from: "ready", id }}
            description={description}
          >
            <Button onClick={() => begin(value, "copy")}>
              <Copy /> Copy
            </Button>
            {exports?.(value, id) ?? (
              <span className={styles.tools}>
                {tool?.(value)}
                <ExportTool onClick={() => downloadItem(format, value)} />
              </span>
            )}
          </ItemCard>
        ))}
      </Shelf>
    </>
  );
}

interface CardProps<T extends AnyItem> {
  readonly shelving: Shelving<T>;
  readonly value: T;
  readonly source: Ref<T>;
  readonly href?: string;
  readonly description?: string;
  readonly children: ReactNode;
}

function ItemCard<T extends AnyItem>({
  shelving,
  value,
  source,
  href,
  description,
  children,
}: CardProps<T>): ReactNode {
  const [, navigate] = useLocation();
  const problem = useMemo(() => shelving.problem(value), [shelving, value]);
  const play = (): void => navigate(shelving.plan(source));
  return (
    <Card
      name={value.name}
      href={href}
      badge={problem !== undefined && "Draft"}
      picture={shelving.picture && <InSight>{shelving.picture(value, PICTURE_PIXELS)}</InSight>}
      actions={
        <>
          {(!problem || shelving.playsDrafts) && (
            <Button onClick={play}>
              <Play /> Play
            </Button>
          )}
          {children}
        </>
      }
    >
      {shelving.lineUp?.(value)}
      <p>{shelving.tally(value)}</p>
      {description && <p className="muted">{description}</p>}
      {problem && (
        <p className="muted">
          <Words phrase={problem.phrase} />
        </p>
      )}
      {source.from === "library" && shelving.notice?.(value, source.id)}
    </Card>
  );
}
