import { useEffect, useState, type ReactNode } from "react";
import type { Side } from "../../../base/core/side";
import { FighterIcon } from "../../../shared/kit/icons/FighterIcon";
import { loadIcons } from "../../../shared/kit/icons/icons";
import { useShelf } from "../../../shared/library/items";
import { WARBANDS } from "../../content/warbands";
import { WARBAND_FORMAT } from "../../files/items";
import { CLASS_NAMES, type ClassName } from "../../rules/classes";
import { OPTION_BOUNDS } from "../../rules/options";
import { TRAITS, type Trait } from "../../rules/traits";
import type { Recruit } from "../../rules/warband";
import { className } from "../../words/classes";
import { TRAIT_WORDS } from "../../words/traits";
import styles from "./Calculator.module.css";
import { Amount, Pick } from "./Fields";

interface Props {
  readonly side: Side;
  readonly fighter: Recruit;
  readonly trait: Trait | null;
  readonly onFighter: (fighter: Recruit) => void;
  readonly onTrait: (trait: Trait | null) => void;
}

const ROLES = { A: "Attacker", B: "Target" } as const;

export function unnamed(name: ClassName, might: number): Recruit {
  return { name: className(name), class: name, might };
}

function describe({ name, class: kind, might }: Recruit): string {
  return `${name} (${className(kind)} ${might})`;
}

export function FighterChoice({ side, fighter, trait, onFighter, onTrait }: Props): ReactNode {
  const [drawn, setDrawn] = useState<Recruit>();
  useEffect(() => void loadIcons([fighter]).then(() => setDrawn(fighter)), [fighter]);
  const saved = useShelf(WARBAND_FORMAT).items.map(({ value }) => value);
  const warbands = [...saved, ...WARBANDS.map(({ warband }) => warband)].map(({ name, fighters }) => ({
    name,
    fighters: [...new Map(fighters.map((each) => [describe(each), each])).values()],
  }));
  const offered = warbands.flatMap(({ fighters }) => fighters);
  return (
    <section className={`panel ${styles.fields ?? ""}`} aria-label={ROLES[side]} data-tone={side}>
      <h2 className="name toned">
        <FighterIcon fighter={drawn ?? {}} /> {ROLES[side]}
      </h2>
      <select
        className={styles.whole}
        aria-label="From a warband"
        value={offered.indexOf(fighter)}
        onChange={({ target }) =>
          onFighter(offered[Number(target.value)] ?? unnamed(fighter.class, fighter.might))
        }
      >
        <option value={-1}>Pick from a warband…</option>
        {warbands.map(({ name, fighters }, group) => (
          <optgroup key={group} label={name.trim() || "Unnamed"}>
            {fighters.map((each, index) => (
              <option key={index} value={offered.indexOf(each)}>
                {describe(each)}
              </option>
            ))}
          </optgroup>
        ))}
      </select>
      <Pick
        label="Class"
        value={fighter.class}
        choices={CLASS_NAMES.map((name) => [name, className(name)])}
        onChange={(name) => onFighter(unnamed(name, fighter.might))}
      />
      <Amount
        label="Might"
        value={fighter.might}
        most={OPTION_BOUNDS.points.most}
        onChange={(might) => onFighter({ ...fighter, might })}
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
