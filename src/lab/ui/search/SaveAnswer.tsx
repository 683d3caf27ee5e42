import { Check, Save } from "lucide-react";
import type { ReactNode } from "react";
import { deepEqual } from "../../../base/core/equal";
import type { AnyItem, ItemFormat } from "../../../base/files/items";
import { shownTitle } from "../../../base/words/shown-name";
import { Button } from "../../../shared/kit/Button";
import { addItem, shelfOf, useShelf, type Item } from "../../../shared/library/items";
import styles from "./Search.module.css";

export interface Saving {
  readonly format: ItemFormat<AnyItem>;
  readonly value: AnyItem;
}

/** The name doesn't count: the library may have had to give it another, or the player since. */
function itemLike(value: AnyItem, items: readonly Item<AnyItem>[]): Item<AnyItem> | undefined {
  return items.find((item) => deepEqual(item.value, { ...value, name: item.value.name }));
}

/** Adds the answer to the library, unless it is there. */
export function SaveAnswer({ format, value }: Saving): ReactNode {
  const { items, loaded } = useShelf(format);
  const saved = itemLike(value, items);

  function save(): void {
    if (loaded && !itemLike(value, shelfOf(format))) addItem(format, value);
  }

  return (
    <>
      <Button aria-disabled={saved !== undefined} onClick={save}>
        {saved ? <Check /> : <Save />} {saved ? "Saved" : "Save"}
      </Button>
      <p role="status" className={saved ? styles.saved : "unseen"}>
        {saved && `In your library as “${shownTitle(saved.value.name)}”.`}
      </p>
    </>
  );
}
