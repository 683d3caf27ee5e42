// Choices among the library's items and the ready-made ones.
import type { ReactNode } from "react";
import { lookupKey } from "../../base/core/lookup-key";
import type { AnyItem } from "../../base/files/items";
import { ItemChoice } from "../../shared/editors/set-up/ItemChoice";
import type { Choice } from "../../shared/editors/set-up/useChoice";
import { useShelf } from "../../shared/library/items";
import { refTo, resolve, type Catalogue, type Ref } from "../../shared/library/refs";
import { ownName } from "../words/names";
import styles from "./Lab.module.css";
import { Ticks } from "./Ticks";

function copyName(copy: AnyItem): string {
  return `${ownName(copy)} (the experiment’s copy)`;
}

interface OneProps<T> {
  readonly label: string;
  readonly choice: Choice<T>;
  readonly onChoose: (ref: Ref<T>) => void;
}

export function OneItem<T extends AnyItem>({ label, choice, onChoose }: OneProps<T>): ReactNode {
  const offers = choice.offers.map((offer) =>
    offer.ref.from === "value" ? { ...offer, name: copyName(offer.ref.value) } : offer,
  );
  return (
    <label className={styles.field}>
      <span className="eyebrow">{label}</span>
      <ItemChoice choice={{ ...choice, offers }} onChoose={onChoose} />
    </label>
  );
}

interface ManyProps<T> {
  readonly label: string;
  readonly catalogue: Catalogue<T>;
  readonly chosen: readonly Ref<T>[];
  readonly onChange: (chosen: readonly Ref<T>[]) => void;
}

export function ManyItems<T extends AnyItem>({ catalogue, ...ticks }: ManyProps<T>): ReactNode {
  const { items } = useShelf(catalogue.format);
  const offered = [
    ...catalogue.ready.map(({ id }): Ref<T> => ({ from: "ready", id })),
    ...items.map(({ id, value }) => refTo(value, id)),
  ];

  function nameOf(ref: Ref<T>): string {
    if (ref.from === "value") return copyName(ref.value);
    const value = resolve(catalogue, ref, items);
    return value ? ownName(value) : `${ownName({ name: "name" in ref ? ref.name : "" })} (missing)`;
  }

  const keyOf = (ref: Ref<T>): string => (ref.from === "value" ? lookupKey(ref) : `${ref.from} ${ref.id}`);
  return <Ticks offered={offered} nameOf={nameOf} keyOf={keyOf} {...ticks} />;
}

interface SamplesProps<T> {
  readonly catalogue: Catalogue<T>;
  readonly of: readonly Ref<T>[];
  readonly draw: (board: T) => ReactNode;
}

/** A row of small pictures of the first few. */
export function Samples<T extends AnyItem>({ catalogue, of, draw }: SamplesProps<T>): ReactNode {
  const { items } = useShelf(catalogue.format);
  const boards = of.flatMap((ref) => resolve(catalogue, ref, items) ?? []);
  return (
    <div className={styles.samples}>
      {boards.slice(0, 3).map((board, place) => (
        <div key={place}>{draw(board)}</div>
      ))}
    </div>
  );
}
