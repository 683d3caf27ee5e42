import type { ReactNode } from "react";
import { BestOfSides } from "../../../shared/table/BestOfSides";
import { bestFighters } from "../../review/best";
import { fighterName } from "../../words/names";
import { useMatch } from "../context";

export function BestFighters(): ReactNode {
  return (
    <BestOfSides
      title="Best fighter"
      best={bestFighters(useMatch())}
      nameOf={fighterName}
      earnings={(fate) => `${fate}\u00a0Fate from shrines`}
    />
  );
}
