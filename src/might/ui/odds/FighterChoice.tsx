import { uniqBy } from "es-toolkit";
import { useEffect, useState, type ReactNode } from "react";
import type { Side } from "../../../base/core/side";
import { shownName, shownTitle } from "../../../base/words/shown-name";
import { FighterIcon } from "../../../shared/kit/icons/FighterIcon";
import { loadIcons } from "../../../shared/kit/icons/icons";
import { useShelf } from "../../../shared/library/items";
import { refTo } from "../../../shared/library/refs";
import { builtFor, optionsFor, rulesOf } from "../../files/carried-rules";
import { WARBAND_FORMAT } from "../../files/items";
import { classesOf, profileOf } from "../../rules/classes";
import { OPTION_BOUNDS } from "../../rules/option-bounds";
import type { HouseRules, Options } from "../../rules/options";
import { TRAITS, type Trait } from "../../rules/traits";
import type { Recruit } from "../../rules/warband";
import { warbandsUnder } from "../../store/catalogues";
import { pickedNow, unnamed, type Picked } from "../../store/odds";
import { className } from "../../words/classes";
import { TRAIT_WORDS } from "../../words/traits";
import styles from "./Calculator.module.css";
import { Amount, Pick } from "./Fields";

interface Props {
  readonly side: Side;
  readonly options: Options;
  readonly fighter: Recruit;
  readonly trait: Trait | null;
  readonly pick: Picked | null;
  /** `carried` are the rules of the warband that it was picked from. */
  readonly onFighter: (fighter: Recruit, pick: Picked | null, carried?: HouseRules | null) => void;
  readonly onTrait: (trait: Trait | null) => void;
}

const ROLES = { A: "Attacker", B: "Target" } as const;

function describe({ name, class: kind, might }: Recruit, options: Options): string {
  return `${shownName(name)} (${className(kind, options)} ${might})`;
}

export function FighterChoice({ side, options, fighter, trait, pick, onFighter, onTrait }: Props): ReactNode {
  const [drawn, setDrawn] = useState<Recruit>();
  const icon = fighter.icon ?? profileOf(options, fighter.class)?.icon;
  useEffect(() => {
    const pictured = icon ? { ...fighter, icon } : fighter;
    void loadIcons([pictured]).then(() => setDrawn(pictured));
  }, [fighter, icon]);
  const { items } = useShelf(WARBAND_FORMAT);
  const warbands = [
    ...items.map(({ id, value }) => ({ id, value, warband: refTo(value, id) })),
    ...warbandsUnder(options).ready.map(({ id, value }) => ({
      id,
      // It is the version for the rules that are chosen, so picking from it must not choose others.
      value: builtFor(value, null),
      warband: { from: "ready", id } as const,
    })),
  ].map(({ id, value, warband }) => ({
    name: value.name,
    fighters: uniqBy(
      value.fighters.map((each, place) => ({
        id,
        fighter: each,
        pick: { warband, place },
        rules: rulesOf(value),
        label: describe(each, optionsFor(value)),
      })),
      (offer) => offer.label,
    ),
  }));
  const offered = warbands.flatMap(({ fighters }) => fighters);
  const from = pick && "id" in pick.warband ? pick.warband.id : null;

  function choose(place: number): void {
    const offer = offered[place];
    onFighter(
      offer?.fighter ?? unnamed(fighter.class, fighter.might, options),
      offer?.pick ?? null,
      offer?.rules,
    );
  }

  return (
    <section className={`panel ${styles.fields ?? ""}`} aria-label={ROLES[side]} data-tone={side}>
      <h2 className="name toned">
        <FighterIcon fighter={drawn ?? {}} /> {ROLES[side]}
      </h2>
      <select
        className={styles.whole}
        aria-label="From a warband"
        value={offered.findIndex(
          (offer) => offer.id === from && describe(offer.fighter, options) === describe(fighter, options),
        )}
        onChange={({ target }) => choose(Number(target.value))}
      >
        <option value={-1}>Pick from a warband…</option>
        {warbands.map(({ name, fighters }, group) => (
          <optgroup key={group} label={shownTitle(name) || "Unnamed"}>
            {fighters.map((each, index) => (
              <option key={index} value={offered.indexOf(each)}>
                {each.label}
              </option>
            ))}
          </optgroup>
        ))}
      </select>
      {pick && !pickedNow(pick, fighter, items, options) && (
        <p className={`toned ${styles.whole ?? ""}`} data-tone="warn" role="note">
          {shownName(fighter.name)} can’t be found in that warband now. These are the class and Might that it
          had.
        </p>
      )}
      <Pick
        label="Class"
        value={fighter.class}
        choices={[...new Set([...classesOf(options).keys(), fighter.class])].map((name) => [
          name,
          className(name, options),
        ])}
        onChange={(name) => onFighter(unnamed(name, fighter.might, options), null)}
      />
      <Amount
        label="Might"
        value={fighter.might}
        most={OPTION_BOUNDS.points.most}
        onChange={(might) => onFighter({ ...fighter, might }, null)}
      />
      <div className={styles.whole}>
        <Pick
          label="Trait"
          value={trait}
          choices={[[null, "None"], ...TRAITS.map((each) => [each, TRAIT_WORDS[each].name] as const)]}
          onChange={onTrait}
        />
      </div>
    </section>
  );
}
