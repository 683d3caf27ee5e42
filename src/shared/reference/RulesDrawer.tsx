import { Suspense, useEffect, type ReactNode } from "react";
import { lazily } from "../kit/lazily";
import { closeRules, useRulesDrawer } from "./drawer";

const RulesPanel = lazily(async () => (await import("./RulesPanel")).RulesPanel);

/** Costs nothing until it is opened. */
export function RulesDrawer(): ReactNode {
  const open = useRulesDrawer((drawer) => drawer.open);
  // Or the next screen would begin with it open.
  useEffect(() => closeRules, []);
  return (
    open && (
      <Suspense>
        <RulesPanel />
      </Suspense>
    )
  );
}
