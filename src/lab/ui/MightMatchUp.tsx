import { useMemo, useState, type ReactNode } from "react";
import { deepEqual } from "../../base/core/equal";
import { count } from "../../base/words/numbers";
import { DENSITIES, generateBattlefield, type Density } from "../../might/content/generator";
import { MISSION_NAMES } from "../../might/missions/mission";
import { TRAITS, type Trait } from "../../might/rules/traits";
import { pointsOf, type Warband } from "../../might/rules/warband";
import { BATTLEFIELD_CATALOGUE, WARBAND_CATALOGUE, warbandsUnder } from "../../might/store/catalogues";
import { draftOf, optionsOf, withMissions, type OptionsDraft } from "../../might/store/options-draft";
import { BattlefieldPicture } from "../../might/ui/BattlefieldPicture";
import { HouseRules } from "../../might/ui/new-game/HouseRules";
import { MISSION_TITLES } from "../../might/words/mission-names";
import { OPTION_WORDS } from "../../might/words/options";
import { TRAIT_WORDS } from "../../might/words/traits";
import page from "../../shared/editors/set-up/SetUpPage.module.css";
import { useChoice } from "../../shared/editors/set-up/useChoice";
import { LineUp } from "../../shared/library/LineUp";
import { refTo, resolve, type Ref } from "../../shared/library/refs";
import { useLibrary } from "../store/library";
import { traitOf, withRulesNow, type PlannedMight } from "../store/planned";
import { givingTrait } from "../store/traits";
import { Bots, Card, replaced, SIDE_CARDS, type Editing } from "./Cards";
import { ManyItems, OneItem, Samples } from "./Items";
import { Mending } from "./Mending";
import { Select } from "./Switch";
import { Ticks } from "./Ticks";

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
}: Editing<PlannedMight> & { readonly which: 0 | 1 }): ReactNode {
  const { armies, options, missions } = matchUp;
  const library = useLibrary();
  const choice = useChoice(warbandsUnder(options), armies[which]);
  const warband = choice.value;
  const trait = options.traits ? traitOf(matchUp, which, warband) : undefined;
  const [primary] = missions[which];

  function choose(chosen: Ref<Warband>): void {
    // One without a trait of its own takes over the trait that was in play.
    const given = resolve(WARBAND_CATALOGUE, chosen)?.trait ? null : (trait ?? null);
    onChange({
      ...matchUp,
      armies: replaced(armies, which, chosen),
      traits: replaced(matchUp.traits, which, given),
    });
  }

  return (
    <Card {...SIDE_CARDS[which]}>
      <OneItem label="Warband" choice={choice} onChoose={choose} />
      {warband && (
        <>
          <LineUp members={warband.fighters} colour={warband.colour} most={20} />
          <p className="muted">
            {count(warband.fighters.length, "fighter")} · {count(pointsOf(warband, options), "point")}
            {choice.chosen.group === "Ready-made" && choice.chosen.summary && ` · ${choice.chosen.summary}`}
          </p>
          <Mending which={which} warband={warband} matchUp={matchUp} onChange={onChange} />
        </>
      )}
      {entrants !== "traits" && (
        <>
          <Select
            label="Trait"
            names={TRAIT_NAMES}
            value={trait ?? "none"}
            onChoose={(chosen) =>
              onChange(givingTrait(matchUp, which, chosen === "none" ? null : chosen, library))
            }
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

function Battlefields({ matchUp, onChange }: Editing<PlannedMight>): ReactNode {
  const { battlefields } = matchUp;
  const first = BATTLEFIELD_CATALOGUE.ready.slice(0, 1).map(({ id }) => ({ from: "ready", id }) as const);
  const samples = useMemo(
    () =>
      typeof battlefields === "string"
        ? [1, 2, 3].map((seed) => refTo(generateBattlefield({ seed, density: battlefields })))
        : battlefields,
    [battlefields],
  );
  return (
    <>
      <Select
        label="Battlefields"
        names={GROUND_NAMES}
        value={typeof battlefields === "string" ? battlefields : "chosen"}
        onChoose={(chosen) => onChange({ ...matchUp, battlefields: chosen === "chosen" ? first : chosen })}
      />
      {typeof battlefields === "string" ? (
        <p className="muted">Each seed gets a new one, like these.</p>
      ) : (
        <ManyItems
          label="Battlefields to draw from"
          catalogue={BATTLEFIELD_CATALOGUE}
          chosen={battlefields}
          onChange={(chosen) => onChange({ ...matchUp, battlefields: chosen })}
        />
      )}
      <Samples
        catalogue={BATTLEFIELD_CATALOGUE}
        of={samples}
        draw={(each) => <BattlefieldPicture battlefield={each} pixels={200} />}
      />
    </>
  );
}

export function MightMatchUp({ matchUp: planned, onChange, entrants }: Editing<PlannedMight>): ReactNode {
  const matchUp = withRulesNow(planned, useLibrary());
  const editing = { matchUp, onChange, entrants };
  const [typed, setTyped] = useState(() => draftOf(matchUp.options));
  const draft = deepEqual(optionsOf(typed), matchUp.options) ? typed : draftOf(matchUp.options);

  function changeDraft(next: OptionsDraft, basis = matchUp.basis): void {
    setTyped(next);
    const missions = next.missions === "none" ? ([[], []] as const) : matchUp.missions;
    onChange({ ...matchUp, options: optionsOf(next), missions, ...(basis && { basis }) });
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
      <HouseRules anyRule draft={draft} basis={matchUp.basis} onChange={changeDraft} />
    </>
  );
}
