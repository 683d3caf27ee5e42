import { uniqBy } from "es-toolkit";
import { useEffect, useState, type ReactNode } from "react";
import type { Side } from "../../../base/core/side";
import { shownName, shownTitle } from "../../../base/words/shown-name";
import { FighterIcon } from "../../../shared/kit/icons/FighterIcon";
import { loadIcons } from "../../../shared/kit/icons/icons";
import { useShelf } from "../../../shared/library/items";
import { refTo } from "../../../shared/library/refs";
import { WARBAND_FORMAT } from "../../files/items";
import { CLASS_NAMES } from "../../rules/classes";
import { OPTION_BOUNDS } from "../../rules/option-bounds";
import { DEFAULT_OPTIONS } from "../../rules/options";
import { TRAITS, type Trait } from "../../rules/traits";
import type { Recruit } from "../../rules/warband";
import { WARBAND_CATALOGUE } from "../../store/catalogues";
import { pickedNow, unnamed, type Picked } from "../../store/odds";
import { className } from "../../words/classes";
import { TRAIT_WORDS } from "../../words/traits";
import styles from "./Calculator.module.css";
import { Amount, Pick } from "./Fields";

interface Props {
  readonly side: Side;
  readonly fighter: Recruit;
  readonly trait: Trait | null;
  readonly pick: Picked | null;
  readonly onFighter: (fighter: Recruit, pick: Picked | null) => void;
  readonly onTrait: (trait: Trait | null) => void;
}

const ROLES = { A: "Attacker", B: "Target" } as const;

function describe({ name, class: kind, might }: Recruit): string {
  return `${shownName(name)} (${className(kind, DEFAULT_OPTIONS)} ${might})`;
}

export function FighterChoice({ side, fighter, trait, pick, onFighter, onTrait }: Props): ReactNode {
  const [drawn, setDrawn] = useState<Recruit>();
  useEffect(() => void loadIcons([fighter]).then(() => setDrawn(fighter)), [fighter]);
  const { items } = useShelf(WARBAND_FORMAT);
  const warbands = [
    ...items.map(({ id, value }) => ({ id, value, warband: refTo(value, id) })),
    ...WARBAND_CATALOGUE.ready.map(({ id, value }) => ({
      id,
      value,
      warband: { from: "ready", id } as const,
    })),
  ].map(({ id, value, warband }) => ({
    name: value.name,
    fighters: uniqBy(
      value.fighters.map((each, place) => ({ id, fighter: each, pick: { warband, place } })),
      (offer) => describe(offer.fighter),
    ),
  }));
  const offered = warbands.flatMap(({ fighters }) => fighters);
  const from = pick && "id" in pick.warband ? pick.warband.id : null;

  function choose(place: number): void {
    const offer = offered[place];
    onFighter(offer?.fighter ?? unnamed(fighter.class, fighter.might), offer?.pick ?? null);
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
          (offer) => offer.id === from && describe(offer.fighter) === describe(fighter),
        )}
        onChange={({ target }) => choose(Number(target.value))}
      >
        <option value={-1}>Pick from a warband…</option>
        {warbands.map(({ name, fighters }, group) => (
          <optgroup key={group} label={shownTitle(name) || "Unnamed"}>
            {fighters.map((each, index) => (
              <option key={index} value={offered.indexOf(each)}>
                {describe(each.fighter)}
              </option>
            ))}
          </optgroup>
        ))}
      </select>
      {pick && !pickedNow(pick, fighter, items) && (
        <p className={`toned ${styles.whole ?? ""}`} data-tone="warn" role="note">
          {shownName(fighter.name)} can’t be found in that warband now. These are the class and Might that it
          had.
        </p>
      )}
      <Pick
        label="Class"
        value={fighter.class}
        choices={CLASS_NAMES.map((name) => [name, className(name, DEFAULT_OPTIONS)])}
        onChange={(name) => onFighter(unnamed(name, fighter.might), null)}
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
