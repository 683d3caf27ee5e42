import type { ReactNode } from "react";
import { FORCE_CATALOGUE } from "../../grid/store/catalogues";
import { MISSION_NAMES } from "../../might/missions/mission";
import { TRAITS } from "../../might/rules/traits";
import { WARBAND_CATALOGUE } from "../../might/store/catalogues";
import { MISSION_TITLES } from "../../might/words/mission-names";
import { TRAIT_WORDS } from "../../might/words/traits";
import type { Entrants } from "../content/experiment";
import { USUAL_ENTRANTS } from "../store/plan";
import type { PlannedEntrants } from "../store/planned";
import { Card } from "./Cards";
import { ManyItems } from "./Items";
import { Switch } from "./Switch";
import { Ticks } from "./Ticks";

interface Props {
  readonly entrants: PlannedEntrants;
  readonly onChange: (entrants: PlannedEntrants) => void;
}

const ABOUT: Readonly<Record<Entrants["kind"], string>> = {
  warbands: "Each warband that is ticked meets every other.",
  forces: "Each force that is ticked meets every other.",
  traits: "Each trait meets every other, on the two warbands below, both ways round.",
  missions: "Each mission meets every other, in the open, on the two warbands below, both ways round.",
};

function List({ entrants, onChange }: Props): ReactNode {
  const label = "Who takes part";
  switch (entrants.kind) {
    case "warbands":
      return (
        <ManyItems
          label={label}
          catalogue={WARBAND_CATALOGUE}
          chosen={entrants.list}
          onChange={(list) => onChange({ ...entrants, list })}
        />
      );
    case "forces":
      return (
        <ManyItems
          label={label}
          catalogue={FORCE_CATALOGUE}
          chosen={entrants.list}
          onChange={(list) => onChange({ ...entrants, list })}
        />
      );
    case "traits":
      return (
        <Ticks
          label={label}
          offered={TRAITS}
          chosen={entrants.list}
          nameOf={(trait) => TRAIT_WORDS[trait].name}
          onChange={(list) => onChange({ ...entrants, list })}
        />
      );
    case "missions":
      return (
        <Ticks
          label={label}
          offered={MISSION_NAMES}
          chosen={entrants.list}
          nameOf={(mission) => MISSION_TITLES[mission]}
          onChange={(list) => onChange({ ...entrants, list })}
        />
      );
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
      <List key={entrants.kind} entrants={entrants} onChange={onChange} />
    </Card>
  );
}
