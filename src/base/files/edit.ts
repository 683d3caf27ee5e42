import * as z from "zod/mini";
import type { Edit } from "../core/edit";
import { count, kind, side, type Schema } from "./schema";

/** A sandbox edit, in a game whose places have this shape. */
export function editOf<Place>(at: Schema<Place>): Schema<Edit<Place>> {
  const unit = z.string();
  return z.discriminatedUnion("kind", [
    kind("place", { unit, at }),
    kind("health", { unit, value: count }),
    kind("ready", { unit }),
    kind("purse", { side, value: count }),
  ]);
}
