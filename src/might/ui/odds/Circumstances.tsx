import type { ReactNode } from "react";
import { count, signed } from "../../../base/words/numbers";
import { MAX_DICE, MAX_FATE, type Question } from "../../rules/odds-question";
import { OPTION_BOUNDS } from "../../rules/option-bounds";
import { FURY_OPTIONS } from "../../rules/options";
import { MAX_EXTRA } from "../../store/odds";
import { OPTION_WORDS } from "../../words/options";
import styles from "./Calculator.module.css";
import { Amount, Pick, Tick } from "./Fields";

interface Props {
  readonly question: Question;
  readonly change: (changes: Partial<Question>) => void;
}

const EXTRAS = Array.from({ length: 2 * MAX_EXTRA + 1 }, (_, n) => MAX_EXTRA - n);
const DICE = Array.from({ length: MAX_DICE }, (_, n) => n + 1);

export function Circumstances({
  question,
  change,
  onTry,
}: Props & { readonly onTry: (options: Question["options"]) => void }): ReactNode {
  const { approach, distance, cover, defending, extra, options } = question;
  return (
    <section className={`panel ${styles.fields ?? ""}`} aria-label="Modifiers">
      <h2 className="name">Modifiers</h2>
      <Pick
        label="Attack"
        value={approach}
        choices={[
          ["closing", "Moving in"],
          ["engaged", "In contact"],
          ["shooting", "Shooting"],
        ]}
        onChange={(chosen) => change({ approach: chosen })}
      />
      {approach === "shooting" ? (
        <Amount
          label="Inches away"
          value={distance}
          most={OPTION_BOUNDS.range.most}
          onChange={(inches) => change({ distance: inches })}
        />
      ) : (
        <span />
      )}
      <Tick label="Target in cover" on={cover} onChange={(on) => change({ cover: on })} />
      <Tick label="Target defends" on={defending} onChange={(on) => change({ defending: on })} />
      <Pick
        label={OPTION_WORDS.fury.label}
        value={options.fury}
        choices={FURY_OPTIONS.map((each) => [each, OPTION_WORDS.fury.values[each]])}
        onChange={(fury) => onTry({ fury })}
      />
      <Pick
        label="House modifier"
        value={extra}
        choices={EXTRAS.map((each) => [each, each === 0 ? "None" : signed(each)])}
        onChange={(chosen) => change({ extra: chosen })}
      />
      <Tick
        label={OPTION_WORDS.criticals.label}
        on={options.criticals === true}
        onChange={(criticals) => onTry({ criticals })}
      />
    </section>
  );
}

export function DiceAndFate({ question, change }: Props): ReactNode {
  const { approach, dice, moving, fate, aim } = question;
  return (
    <section className={`panel ${styles.fields ?? ""}`} aria-label="Dice and Fate">
      <h2 className="name">Dice and Fate</h2>
      <Pick
        label="Dice"
        value={dice}
        choices={[[null, "Action die"], ...DICE.map((n) => [n, count(n, "die", "dice")] as const)]}
        onChange={(chosen) => change({ dice: chosen })}
      />
      {dice === null && approach !== "engaged" ? (
        <Amount
          label="Actions moving"
          value={moving}
          least={0}
          most={MAX_DICE}
          onChange={(actions) => change({ moving: actions })}
        />
      ) : (
        <span />
      )}
      <Amount label="Fate" value={fate} least={0} most={MAX_FATE} onChange={(n) => change({ fate: n })} />
      <Pick
        label="Spent for"
        value={aim}
        choices={[
          ["kill", "A kill"],
          ["damage", "Most damage"],
        ]}
        onChange={(chosen) => change({ aim: chosen })}
      />
    </section>
  );
}
