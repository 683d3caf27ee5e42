import { Image } from "lucide-react";
import { Suspense, useId, useState, type ReactNode } from "react";
import { capital } from "../../../base/words/phrase";
import { Button } from "../../../shared/kit/Button";
import { lazily } from "../../../shared/kit/lazily";
import { ABILITIES, RARITIES, type Ability, type ClassName, type Rarity } from "../../rules/classes";
import {
  CLASS_BOUNDS,
  MAX_CLASS_NAME,
  type ClassNumber,
  type OptionProblem,
} from "../../rules/option-bounds";
import type { Options } from "../../rules/options";
import { whenBlank, type ClassDraft } from "../../store/class-draft";
import { doubtIn, textOf } from "../../store/options-draft";
import { abilityWords } from "../../words/classes";
import { CLASS_FIELD_LABELS } from "../../words/options";
import { mustBe } from "../../words/set-up-refusals";
import styles from "./Classes.module.css";
import { NumberField } from "./OptionField";

const IconDialog = lazily(async () => (await import("./IconDialog")).IconDialog);

const UNITS: Readonly<Record<ClassNumber, string>> = {
  speed: "Inches an action",
  base: "Inches across",
  range: "Inches",
  surcharge: "Points on top of Might",
  armour: "Off each die against it",
  regeneration: "Might back each round",
  extraActions: "Each activation",
};

interface Props {
  readonly id: ClassName;
  readonly draft: ClassDraft;
  readonly options: Options;
  /** This class's own. */
  readonly problems: readonly OptionProblem[];
  readonly onChange: (change: Partial<ClassDraft>, field?: string) => void;
  /** More buttons. */
  readonly children: ReactNode;
}

export function ClassForm({ id, draft, options, problems, onChange, children }: Props): ReactNode {
  const form = useId();
  const [picturing, setPicturing] = useState(false);
  const nameless = problems.some(({ code }) => code === "bad-class-name");

  function toggle(ability: Ability, on: boolean): void {
    onChange({
      abilities: ABILITIES.filter((each) => (each === ability ? on : draft.abilities.includes(each))),
    });
  }

  function numberField(field: ClassNumber): ReactNode {
    const bounds = CLASS_BOUNDS[field];
    const wrong = problems.some((each) => "field" in each && each.field === field);
    const blank = whenBlank(draft, field);
    return (
      <div key={field} className={styles.field}>
        <label htmlFor={`${form}-${field}`}>{CLASS_FIELD_LABELS[field]}</label>
        <NumberField
          id={`${form}-${field}`}
          className=""
          bounds={bounds}
          aria-invalid={wrong}
          aria-describedby={`${form}-${field}-about`}
          placeholder={blank === null ? "No limit" : textOf(blank)}
          value={draft[field]}
          onText={(text) => onChange({ [field]: text }, field)}
        />
        <small id={`${form}-${field}-about`} aria-live="polite">
          {wrong
            ? (doubtIn(draft[field], bounds)[0] ?? mustBe(CLASS_FIELD_LABELS[field], bounds))
            : UNITS[field]}
        </small>
      </div>
    );
  }

  return (
    <div className={styles.form}>
      <div className={styles.fields}>
        <div className={`${styles.field ?? ""} ${styles.wide ?? ""}`}>
          <label htmlFor={`${form}-name`}>Class name</label>
          <input
            id={`${form}-name`}
            autoComplete="off"
            aria-invalid={nameless}
            aria-describedby={`${form}-name-about`}
            value={draft.name}
            onChange={({ target }) => onChange({ name: target.value }, "name")}
          />
          <small id={`${form}-name-about`} aria-live="polite">
            {nameless
              ? `A class needs a name of 1 to ${MAX_CLASS_NAME} characters.`
              : `Warbands know it as “${id}”, whatever it is called`}
          </small>
        </div>
        <div className={styles.field}>
          <label htmlFor={`${form}-rarity`}>Rarity</label>
          <select
            id={`${form}-rarity`}
            value={draft.rarity}
            onChange={({ target }) => onChange({ rarity: target.value as Rarity })}
          >
            {RARITIES.map((rarity) => (
              <option key={rarity} value={rarity}>
                {capital(rarity)}
              </option>
            ))}
          </select>
        </div>
        {(Object.keys(CLASS_BOUNDS) as ClassNumber[]).map(numberField)}
      </div>
      <fieldset className={styles.abilities}>
        <legend className="unseen">Abilities</legend>
        {ABILITIES.map((ability) => (
          <label key={ability}>
            <input
              type="checkbox"
              checked={draft.abilities.includes(ability)}
              onChange={({ target }) => toggle(ability, target.checked)}
            />
            {capital(abilityWords(ability, options))}
          </label>
        ))}
      </fieldset>
      <div className={styles.tools}>
        <Button aria-haspopup="dialog" onClick={() => setPicturing(true)}>
          <Image /> Icon
        </Button>
        {children}
      </div>
      <Suspense>
        {picturing && (
          <IconDialog
            pictured={{ class: id, icon: draft.icon }}
            onClose={() => setPicturing(false)}
            onChoose={(icon) => {
              onChange({ icon });
              setPicturing(false);
            }}
          />
        )}
      </Suspense>
    </div>
  );
}
