import type { ReactNode } from "react";
import { must } from "../../../base/core/result";
import type { Ref } from "../../library/refs";
import type { Choice } from "./useChoice";

interface Props<T> {
  readonly choice: Choice<T>;
  readonly onChoose: (ref: Ref<T>) => void;
  readonly "aria-label"?: string;
}

export function ItemChoice<T>({ choice, onChoose, ...rest }: Props<T>): ReactNode {
  const { offers, chosen, problem } = choice;
  function choose(key: string): void {
    const offer = offers.find((each) => each.key === key);
    onChoose(must(offer, "choice").ref);
  }
  return (
    <select
      value={chosen.key}
      aria-invalid={problem !== null}
      onChange={({ target }) => choose(target.value)}
      {...rest}
    >
      {[...new Set(offers.map(({ group }) => group))].map((group) => (
        <optgroup key={group} label={group}>
          {offers
            .filter((each) => each.group === group)
            .map(({ key, name }) => (
              <option key={key} value={key}>
                {name.trim() || "Unnamed"}
              </option>
            ))}
        </optgroup>
      ))}
    </select>
  );
}
