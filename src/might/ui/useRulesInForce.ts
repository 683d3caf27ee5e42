import { once } from "es-toolkit";
import { useEffect } from "react";
import { useRulesDrawer } from "../../shared/reference/drawer";
import type { Options } from "../rules/options";

/** While the screen is shown, the drawer and every rule link give these rules. `options` must keep its identity. */
export function useRulesInForce(options: Options): void {
  useEffect(() => {
    const inForce = once(async () => (await import("../words/book/book")).booksFor(options));
    useRulesDrawer.setState({ inForce });
    return () =>
      useRulesDrawer.setState((drawer) => (drawer.inForce === inForce ? { inForce: null } : drawer));
  }, [options]);
}
