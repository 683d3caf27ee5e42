import type { ReactNode } from "react";
import type { Level } from "../../../base/core/level";
import type { Side } from "../../../base/core/side";
import { count } from "../../../base/words/numbers";
import { ItemChoice } from "../../../shared/editors/set-up/ItemChoice";
import { SidePanel } from "../../../shared/editors/set-up/SidePanel";
import styles from "../../../shared/editors/set-up/SidePanel.module.css";
import type { Choice } from "../../../shared/editors/set-up/useChoice";
import type { Ref } from "../../../shared/library/refs";
import type { Options } from "../../rules/options";
import { TRAITS, type Trait } from "../../rules/traits";
import { pointsOf, type Warband } from "../../rules/warband";
import { aboutClass, className } from "../../words/classes";
import { TRAIT_WORDS } from "../../words/traits";
import { usePictured } from "../warbands/pictured";
import { BuiltFor } from "./BuiltFor";

interface Props {
  readonly side: Side;
  readonly player: string;
  readonly level: Level | null;
  readonly onLevel: (level: Level | null) => void;
  readonly choice: Choice<Warband>;
  /** The game's. */
  readonly options: Options;
  /** Null while traits are off. */
  readonly trait: Trait | null;
  readonly onTrait: (trait: Trait) => void;
  readonly onPlayer: (player: string) => void;
  readonly onWarband: (warband: Ref<Warband>) => void;
}

const NOBODY: Warband["fighters"] = [];

export function SideChoice({ choice, options, trait, onWarband, onTrait, ...seat }: Props): ReactNode {
  const { value: warband, chosen } = choice;
  const members = usePictured(warband?.fighters ?? NOBODY, options);
  // A surcharge that is being typed may not be a number yet.
  const points = warband ? pointsOf(warband, options) : NaN;
  const facts = warband
    ? [
        count(warband.fighters.length, "fighter"),
        !Number.isNaN(points) && count(points, "point"),
        chosen.group === "Ready-made" && chosen.summary,
      ]
    : [];
  return (
    <SidePanel
      {...seat}
      summary={facts.filter(Boolean).join(" · ")}
      members={members}
      describe={(recruit) => ({
        kind: className(recruit.class, options),
        about: aboutClass(recruit.class, options),
        stats: [{ label: "Might", value: recruit.might }],
      })}
    >
      <label>
        <span className="eyebrow">Warband</span>
        <ItemChoice choice={choice} onChoose={onWarband} />
      </label>
      {warband && <BuiltFor warband={warband} options={options} />}
      {trait && (
        <>
          <label>
            <span className="eyebrow">Trait</span>
            <select value={trait} onChange={({ target }) => onTrait(TRAITS[target.selectedIndex] ?? trait)}>
              {TRAITS.map((each) => (
                <option key={each} value={each}>
                  {TRAIT_WORDS[each].name}
                </option>
              ))}
            </select>
          </label>
          <p className={styles.note}>{TRAIT_WORDS[trait].sentence}</p>
        </>
      )}
    </SidePanel>
  );
}
