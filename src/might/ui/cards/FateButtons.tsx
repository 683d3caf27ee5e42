import { RefreshCw } from "lucide-react";
import type { ReactNode } from "react";
import type { Advice } from "../../rules/advice";
import { planSpend } from "../../rules/fate";
import { CommandButton, useView } from "../context";
import styles from "./fate.module.css";

interface Props {
  readonly die: number;
  /** Which die, for those who can't see what the buttons sit beside. */
  readonly of: string;
  readonly advice?: Advice | undefined;
}

export function FateButtons({ die, of, advice = [] }: Props): ReactNode {
  const advised = (kind: string): boolean => advice.some((spend) => spend.kind === kind && spend.die === die);
  const view = useView();
  const offered = (kind: "reroll" | "raise"): boolean => planSpend(view, { kind, die }).ok;
  return (
    <div className={styles.fate}>
      {offered("reroll") && (
        <CommandButton
          look="fate"
          command={{ kind: "reroll", die }}
          aria-label={`Reroll ${of} for 1 Fate`}
          title="Reroll for 1 Fate"
          data-advised={advised("reroll")}
        >
          <RefreshCw /> <span>Reroll</span>
        </CommandButton>
      )}
      {offered("raise") && (
        <CommandButton
          look="fate"
          command={{ kind: "raise", die }}
          aria-label={`+1 to ${of} for 1 Fate`}
          title="Raise by 1 for 1 Fate"
          data-advised={advised("raise")}
        >
          +1
        </CommandButton>
      )}
    </div>
  );
}
