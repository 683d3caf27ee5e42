import { lazy, type FunctionComponent } from "react";

/** A component whose script is fetched when it is first shown. */
export function lazily<Props>(load: () => Promise<FunctionComponent<Props>>): FunctionComponent<Props> {
  return lazy(async () => ({ default: await load() }));
}
