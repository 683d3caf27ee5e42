import { mapValues } from "es-toolkit";
import type { ReactNode } from "react";
import { grouped } from "../../words/progress";
import { Switch } from "../Switch";

interface Props {
  /** The most games that each plays, by name. */
  readonly lengths: Readonly<Record<string, number>>;
  readonly games: number;
  readonly onChoose: (games: number) => void;
}

export function Length({ lengths, games, onChoose }: Props): ReactNode {
  return (
    <div>
      <span className="eyebrow">Search</span>
      <Switch
        label="Search"
        names={mapValues(lengths, (most, name) => `${name}: ${grouped(most)} games`)}
        value={Object.keys(lengths).find((name) => lengths[name] === games) ?? ""}
        onChoose={(name) => onChoose(lengths[name] ?? games)}
      />
    </div>
  );
}
