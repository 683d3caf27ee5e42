import type { ComponentProps, ReactNode } from "react";
import { iconOf, type Pictured } from "./icons";

interface Props extends ComponentProps<"svg"> {
  readonly fighter: Pictured & { readonly photo?: string | undefined };
}

export function FighterIcon({ fighter, ...rest }: Props): ReactNode {
  return (
    <svg viewBox="0 0 512 512" width="1em" height="1em" fill="currentColor" aria-hidden {...rest}>
      {fighter.photo ? (
        <image href={fighter.photo} width="512" height="512" style={{ clipPath: "circle(50%)" }} />
      ) : (
        <path d={iconOf(fighter)} />
      )}
    </svg>
  );
}
