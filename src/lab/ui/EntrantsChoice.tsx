import type { ReactNode } from "react";
import { MISSION_NAMES } from "../../might/missions/mission";
import { TRAITS } from "../../might/rules/traits";
import { MISSION_TITLES } from "../../might/words/mission-names";
import { TRAIT_WORDS } from "../../might/words/traits";
import type { Entrants } from "../content/experiment";
import { USUAL_ENTRANTS } from "../store/plan";
import { Card } from "./Cards";
import { useOffers } from "./offers";
import { Switch } from "./Switch";
import { ownName, Ticks } from "./Ticks";

interface Props {
  readonly entrants: Entrants;
  readonly onChange: (entrants: Entrants) => void;
}

const ABOUT: Readonly<Record<Entrants["kind"], string>> = {
  warbands: "Each warband that is ticked meets every other.",
  forces: "Each force that is ticked meets every other.",
  traits: "Each trait meets every other, on the two warbands below, both ways round.",
  missions: "Each mission meets every other, in the open, on the two warbands below, both ways round.",
};

function List({ entrants, onChange }: Props): ReactNode {
  const [warbands, forces] = [useOffers("warband"), useOffers("force")];
  const ticks = <T,>(
    offered: readonly T[],
    chosen: readonly T[],
    nameOf: (value: T) => string,
  ): ReactNode => (
    <Ticks
      key={entrants.kind}
      label="Who takes part"
      offered={offered}
      chosen={chosen}
      nameOf={nameOf}
      onChange={(list) => onChange({ kind: entrants.kind, list } as Entrants)}
    />
  );
  switch (entrants.kind) {
    case "warbands":
      return ticks(warbands, entrants.list, ownName);
    case "forces":
      return ticks(forces, entrants.list, ownName);
    case "traits":
      return ticks(TRAITS, entrants.list, (trait) => TRAIT_WORDS[trait].name);
    case "missions":
      return ticks(MISSION_NAMES, entrants.list, (mission) => MISSION_TITLES[mission]);
  }
}

export function EntrantsChoice({ entrants, onChange }: Props): ReactNode {
  return (
    <Card title="Entrants" tone="A">
      {entrants.kind !== "forces" && (
        <Switch
          label="A round robin of"
          names={{ warbands: "Warbands", traits: "Traits", missions: "Missions" }}
          value={entrants.kind}
          onChoose={(kind) => onChange(USUAL_ENTRANTS[kind])}
        />
      )}
      <p className="muted">{ABOUT[entrants.kind]}</p>
      <List entrants={entrants} onChange={onChange} />
    </Card>
  );
}
