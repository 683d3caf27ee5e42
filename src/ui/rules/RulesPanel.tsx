import type { ReactNode } from "react";

export function RulesPanel(): ReactNode {
  return null;
}
