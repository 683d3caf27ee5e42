import { useEffect } from "react";
import { hold } from "../storage/shelves";

/** Stands beside an editor, so that another tab can't delete its item from under it. */
export function Editing({ id }: { readonly id: string }): null {
  useEffect(() => hold(id), [id]);
  return null;
}
