import { useMemo, useState, type ReactNode } from "react";
import { deepEqual } from "../../base/core/equal";
import { count } from "../../base/words/numbers";
import { DENSITIES, generateBattlefield, type Density } from "../../might/content/generator";
import { MISSION_NAMES } from "../../might/missions/mission";
import { TRAITS, type Trait } from "../../might/rules/traits";
import { pointsOf } from "../../might/rules/warband";
import { draftOf, optionsOf, withMissions, type OptionsDraft } from "../../might/store/options-draft";
import { BattlefieldPicture } from "../../might/ui/BattlefieldPicture";
import { HouseRules } from "../../might/ui/new-game/HouseRules";
import { MISSION_TITLES } from "../../might/words/mission-names";
import { OPTION_WORDS } from "../../might/words/options";
import { TRAIT_WORDS } from "../../might/words/traits";
import { ChoiceList } from "../../shared/editors/set-up/ChoiceList";
import page from "../../shared/editors/set-up/SetUpPage.module.css";
import { LineUp } from "../../shared/library/LineUp";
import type { MightMatchUp as MatchUp } from "../content/experiment";
import { givingTrait, traitsFilled, withTrait } from "../store/traits";
import { Bots, Card, replaced, Samples, SIDE_CARDS, type Editing } from "./Cards";
import styles from "./Lab.module.css";
import { useChoices, useOffers } from "./offers";
import { Select } from "./Switch";
import { ownName, Ticks } from "./Ticks";

const TRAIT_NAMES = Object.fromEntries([
  ["none", "None, for either side"],
  ...TRAITS.map((trait) => [trait, TRAIT_WORDS[trait].name]),
]) as Record<Trait | "none", string>;

const GROUND_NAMES = Object.fromEntries([
  ...DENSITIES.map((density) => [density, `Generated, with ${density} terrain`]),
  ["chosen", "Drawn from those that I tick"],
]) as Record<Density | "chosen", string>;

function Side({
  which,
  matchUp,
  onChange,
  entrants,
}: Editing<MatchUp> & { readonly which: 0 | 1 }): ReactNode {
  const { armies, options, missions } = matchUp;
  const warband = armies[which];
  const trait = options.traits ? warband.trait : undefined;
  const choices = useChoices("warband", warband, (offer) => deepEqual(withTrait(offer), withTrait(warband)));
  const [primary] = missions[which];
  return (
    <Card {...SIDE_CARDS[which]}>
      <label className={styles.field}>
        <span className="eyebrow">Warband</span>
        <ChoiceList
          choices={choices}
          onChoose={(chosen) =>
            onChange(traitsFilled({ ...matchUp, armies: replaced(armies, which, chosen) }, trait))
          }
        />
      </label>
      <LineUp members={warband.fighters} colour={warband.colour} most={20} />
      <p className="muted">
        {count(warband.fighters.length, "fighter")} · {count(pointsOf(warband), "point")}
      </p>
      {entrants !== "traits" && (
        <>
          <Select
            label="Trait"
            names={TRAIT_NAMES}
            value={trait ?? "none"}
            onChoose={(chosen) => onChange(givingTrait(matchUp, which, chosen === "none" ? null : chosen))}
          />
          {trait && <p className="muted">{TRAIT_WORDS[trait].sentence}</p>}
        </>
      )}
      {entrants !== "missions" && options.missions !== "none" && (
        <>
          <Ticks
            label="Its missions"
            offered={MISSION_NAMES}
            chosen={missions[which]}
            nameOf={(mission) => MISSION_TITLES[mission]}
            onChange={(chosen) => onChange({ ...matchUp, missions: replaced(missions, which, chosen) })}
          />
          <p className="muted">
            {primary
              ? `${MISSION_TITLES[primary]} was ticked first, so it is the primary.`
              : "With none ticked, the computer picks its own missions."}
          </p>
        </>
      )}
    </Card>
  );
}

function Battlefields({ matchUp, onChange }: Editing<MatchUp>): ReactNode {
  const { battlefields } = matchUp;
  const offered = useOffers("battlefield");
  const samples = useMemo(
    () =>
      typeof battlefields === "string"
        ? [1, 2, 3].map((seed) => generateBattlefield({ seed, density: battlefields }))
        : battlefields,
    [battlefields],
  );
  return (
    <>
      <Select
        label="Battlefields"
        names={GROUND_NAMES}
        value={typeof battlefields === "string" ? battlefields : "chosen"}
        onChoose={(chosen) =>
          onChange({ ...matchUp, battlefields: chosen === "chosen" ? offered.slice(0, 1) : chosen })
        }
      />
      {typeof battlefields === "string" ? (
        <p className="muted">Each seed gets a new one, like these.</p>
      ) : (
        <Ticks
          label="Battlefields to draw from"
          offered={offered}
          chosen={battlefields}
          nameOf={ownName}
          onChange={(chosen) => onChange({ ...matchUp, battlefields: chosen })}
        />
      )}
      <Samples of={samples} draw={(each) => <BattlefieldPicture battlefield={each} pixels={200} />} />
    </>
  );
}

export function MightMatchUp(editing: Editing<MatchUp>): ReactNode {
  const { matchUp, onChange, entrants } = editing;
  const [typed, setTyped] = useState(() => draftOf(matchUp.options));
  const draft = deepEqual(optionsOf(typed), matchUp.options) ? typed : draftOf(matchUp.options);

  function changeDraft(next: OptionsDraft): void {
    setTyped(next);
    const missions = next.missions === "none" ? ([[], []] as const) : matchUp.missions;
    onChange(traitsFilled({ ...matchUp, options: optionsOf(next), missions }));
  }

  return (
    <>
      <div className={entrants === "warbands" ? undefined : page.choices}>
        {entrants !== "warbands" &&
          ([0, 1] as const).map((which) => <Side key={which} which={which} {...editing} />)}
        <Card title="The field" tone="fate">
          <Battlefields {...editing} />
          {entrants !== "missions" && (
            <Select
              label={OPTION_WORDS.missions.label}
              names={OPTION_WORDS.missions.values}
              value={draft.missions}
              onChoose={(missions) => changeDraft(withMissions(draft, missions))}
            />
          )}
        </Card>
      </div>
      <Bots {...editing} />
      <HouseRules draft={draft} onChange={changeDraft} />
    </>
  );
}
