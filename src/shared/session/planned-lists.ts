import { deepEqual } from "../../base/core/equal";
import type { PerSide } from "../../base/core/side";
import type { AnyItem } from "../../base/files/items";
import { resolve, type Catalogue, type Ref } from "../library/refs";

/**
 * The list takes the first seat, and whichever had it moves to the second: so two in a row meet each other.
 * The one that is there by default gives way, and so does one that has been deleted.
 */
export function withFirst<T extends AnyItem>(
  catalogue: Catalogue<T>,
  { A, B }: PerSide<Ref<T>>,
  list: Ref<T>,
  usual: Ref<T>,
): PerSide<Ref<T>> {
  const givesWay = isSame(A, usual) || isSame(A, list) || !resolve(catalogue, A);
  return { A: list, B: givesWay ? B : A };
}

function isSame<T>(one: Ref<T>, other: Ref<T>): boolean {
  return one.from === "library" && other.from === "library" ? one.id === other.id : deepEqual(one, other);
}
