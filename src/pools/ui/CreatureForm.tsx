import { Plus, X } from "lucide-react";
import { useId, type ReactNode } from "react";
import type { Saying } from "../../base/words/phrase";
import { Button } from "../../shared/kit/Button";
import { Words } from "../../shared/kit/Words";
import { RuleLink } from "../../shared/reference/RuleLink";
import {
  attackPool,
  defensePool,
  faultsOf,
  MAX_ATTACKS,
  type Creature,
  type CreatureAttack,
  type Fault,
} from "../rules/creature";
import { LONGEST, noticeOf } from "../rules/notation";
import { attackNotices, attackWorking, defenseWorking } from "../words/conversion";
import { attackName } from "./choices";
import styles from "./CreatureForm.module.css";
import { PoolBadge } from "./PoolBadge";
import shared from "./Pools.module.css";

export const NEW_ATTACK: CreatureAttack = { name: "", skill: "d6", damage: "Str+d4" };

interface Props {
  readonly creature: Creature;
  readonly onChange: (edit: Partial<Creature>) => void;
  readonly onRemove: (attack: number) => void;
  /** Tools for the creature as a whole, which stand beside Add an attack. */
  readonly children: ReactNode;
}

export function CreatureForm({ creature, onChange, onRemove, children }: Props): ReactNode {
  const { attacks } = creature;
  const faults = faultsOf(creature);
  const defense = defensePool(creature);
  const faultAt = (field: Fault["field"], attack: number | null): string | undefined =>
    faults.find((fault) => fault.field === field && fault.attack === attack)?.message;
  const stat = (field: "strength" | "parry" | "toughness", label: string, example: string): ReactNode => (
    <Field
      label={label}
      example={example}
      value={creature[field]}
      stat={field}
      fault={faultAt(field, null)}
      onChange={(text) => onChange({ [field]: text })}
    />
  );
  return (
    <>
      <div className={styles.line}>
        <div className={styles.fields}>
          <Field label="Name" value={creature.name} onChange={(name) => onChange({ name })} />
          {stat("strength", "Strength", "d12+2")}
          {stat("parry", "Parry", "5")}
          {stat("toughness", "Toughness", "11 (3)")}
        </div>
        <div className={styles.outcome}>
          <div>
            <p className="eyebrow">Defense</p>
            <PoolBadge label="Defense pool" tone="B" pool={defense.ok ? defense.value.pool : null} />
          </div>
          {defense.ok && <Working said={defenseWorking(defense.value)} />}
        </div>
      </div>
      {attacks.map((attack, index) => {
        const converted = attackPool(attack, creature.strength);
        const edit = (part: Partial<CreatureAttack>): void =>
          onChange({ attacks: attacks.map((each, at) => (at === index ? { ...each, ...part } : each)) });
        return (
          <div key={index} className={styles.line} role="group" aria-label={`Attack ${index + 1}`}>
            <div className={styles.fields} data-attack>
              <Field label="Attack" example="Bite" value={attack.name} onChange={(name) => edit({ name })} />
              <Field
                label="Skill"
                example="d8, unskilled, no roll"
                value={attack.skill}
                stat="skill"
                fault={faultAt("skill", index)}
                onChange={(skill) => edit({ skill })}
              />
              <Field
                label="Damage"
                example="Str+d4, 2d6+1"
                value={attack.damage}
                stat="damage"
                fault={faultAt("damage", index)}
                onChange={(damage) => edit({ damage })}
              />
            </div>
            <div className={styles.outcome}>
              <div>
                <p className="eyebrow">Attack {attacks.length > 1 && index + 1}</p>
                <PoolBadge label="Attack pool" tone="A" pool={converted.ok ? converted.value.pool : null} />
              </div>
              {converted.ok && (
                <Working said={attackWorking(converted.value)} notices={attackNotices(converted.value)} />
              )}
              <Button
                look="quiet"
                aria-label={`Remove ${attackName(creature, index)}`}
                onClick={() => onRemove(index)}
              >
                <X />
              </Button>
            </div>
          </div>
        );
      })}
      <div className={shared.row}>
        {attacks.length < MAX_ATTACKS ? (
          <Button onClick={() => onChange({ attacks: [...attacks, NEW_ATTACK] })}>
            <Plus /> Add an attack
          </Button>
        ) : (
          <span className="muted">A creature has at most {MAX_ATTACKS} attacks.</span>
        )}
        {children}
      </div>
    </>
  );
}

interface WorkingProps {
  readonly said: Saying;
  readonly notices?: readonly Saying[];
}

function Working({ said, notices = [] }: WorkingProps): ReactNode {
  return (
    <div className={styles.working}>
      {[said, ...notices].map(({ phrase, rule }, index) => (
        <p key={index} className={index === 0 ? "muted" : styles.notice}>
          <Words phrase={phrase} /> {rule && <RuleLink rule={rule} />}
        </p>
      ))}
    </div>
  );
}

interface FieldProps {
  readonly label: string;
  readonly example?: string;
  readonly value: string;
  readonly stat?: Fault["field"];
  readonly fault?: string | undefined;
  readonly onChange: (text: string) => void;
}

function Field({ label, example, value, stat, fault, onChange }: FieldProps): ReactNode {
  const id = useId();
  return (
    <div className={styles.field}>
      <label className="eyebrow" htmlFor={id}>
        {label}
      </label>
      <input
        id={id}
        value={value}
        placeholder={example && `Such as ${example}`}
        // One over, so that a paste which is cut short is refused and not misread.
        maxLength={stat ? LONGEST + 1 : 60}
        autoComplete="off"
        spellCheck={false}
        aria-invalid={fault !== undefined}
        aria-describedby={`${id}-fault`}
        onChange={(event) => onChange(event.target.value)}
      />
      <p id={`${id}-fault`} aria-live="polite" data-notice={fault === undefined}>
        {fault ?? (stat && noticeOf(stat, value))}
      </p>
    </div>
  );
}
