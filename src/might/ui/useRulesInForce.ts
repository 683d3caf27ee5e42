import { once } from "es-toolkit";
import { useEffect, useState } from "react";
import { deepEqual } from "../../base/core/equal";
import { useRulesDrawer } from "../../shared/reference/drawer";
import type { Options } from "../rules/options";

/** While the screen is shown, the drawer and every rule link give these rules. */
export function useRulesInForce(given: Options): void {
  // A screen may make equal options afresh for each render, which must not write the books again.
  const [options, setOptions] = useState(given);
  if (!deepEqual(options, given)) setOptions(given);
  useEffect(() => {
    const inForce = once(async () => (await import("../words/book/book")).booksFor(options));
    useRulesDrawer.setState({ inForce });
    return () =>
      useRulesDrawer.setState((drawer) => (drawer.inForce === inForce ? { inForce: null } : drawer));
  }, [options]);
}
