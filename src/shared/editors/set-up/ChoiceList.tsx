import type { ReactNode } from "react";
import { must } from "../../../base/core/result";
import type { Choices } from "./choices";

interface Props<T> {
  readonly choices: Choices<T>;
  readonly onChoose: (value: T) => void;
  readonly "aria-label"?: string;
}

export function ChoiceList<T extends { readonly name: string }>({
  choices,
  onChoose,
  ...rest
}: Props<T>): ReactNode {
  const { all, chosen } = choices;
  const choose = (id: string): void =>
    onChoose(
      must(
        all.find((each) => each.id === id),
        "choice",
      ).value,
    );
  return (
    <select value={chosen.id} onChange={({ target }) => choose(target.value)} {...rest}>
      {[...new Set(all.map(({ group }) => group))].map((group) => (
        <optgroup key={group} label={group}>
          {all
            .filter((each) => each.group === group)
            .map(({ id, value }) => (
              <option key={id} value={id}>
                {value.name.trim() || "Unnamed"}
              </option>
            ))}
        </optgroup>
      ))}
    </select>
  );
}
