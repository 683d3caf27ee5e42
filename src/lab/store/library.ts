// What the lab's choices can refer to, and what they stand for now.
import { useMemo } from "react";
import { deepEqual } from "../../base/core/equal";
import { must } from "../../base/core/result";
import type { AnyItem } from "../../base/files/items";
import { readAlike } from "../../base/words/sides";
import { shelfOf, type Item } from "../../shared/library/items";
import { resolve, type Catalogue, type Ref } from "../../shared/library/refs";
import { useRows } from "../../shared/storage/shelves";
import { ownName } from "../words/names";

/** The library's items of one kind. */
export type Library = <T extends AnyItem>(catalogue: Catalogue<T>) => readonly Item<T>[];

export function libraryOf(rows = useRows.getState().rows): Library {
  return ({ format }) => shelfOf(format, rows);
}

/** A new one at each change to the library, which must have been read. */
export function useLibrary(): Library {
  const rows = useRows((state) => state.rows);
  return useMemo(() => libraryOf(rows), [rows]);
}

export interface Lookup {
  readonly library: Library;
  /** For an item that has gone it gives a stand-in of that name, and notes it in `missing`. */
  readonly take: <T extends AnyItem>(catalogue: Catalogue<T>, ref: Ref<T>) => T;
  /** A sentence for each item that has gone. Nothing may be run or saved while there are any. */
  readonly missing: Set<string>;
  /** A sentence for each of a saved experiment's copies that the library doesn't match. */
  readonly copies: Set<string>;
}

export function lookupIn(library: Library): Lookup {
  const [missing, copies] = [new Set<string>(), new Set<string>()];

  function take<T extends AnyItem>(catalogue: Catalogue<T>, ref: Ref<T>): T {
    const items = library(catalogue);
    const found = resolve(catalogue, ref, items);
    const value = found ?? { ...must(catalogue.ready[0], "item").value, name: "name" in ref ? ref.name : "" };
    const it = `The ${catalogue.format.noun} “${ownName(value)}”`;
    if (!found) missing.add(`${it} can’t be found in your library. Choose another.`);
    if (ref.from === "value" && !items.some((item) => deepEqual(item.value, value))) {
      const hasNamesake = items.some((item) => readAlike(item.value.name, value.name));
      const how = hasNamesake ? "differs from the one in your library" : "is not in your library";
      copies.add(`${it} is the experiment’s own copy, and ${how}.`);
    }
    return value;
  }

  return { library, take, missing, copies };
}
