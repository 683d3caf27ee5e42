import type { ComponentProps, ReactNode } from "react";
import { iconOf, type Pictured } from "./icons";

interface Props extends ComponentProps<"svg"> {
  readonly fighter: Pictured;
}

export function FighterIcon({ fighter, ...rest }: Props): ReactNode {
  return (
    <svg viewBox="0 0 512 512" width="1em" height="1em" fill="currentColor" aria-hidden {...rest}>
      <path d={iconOf(fighter)} />
    </svg>
  );
}
