import { ArrowLeftRight } from "lucide-react";
import type { ReactNode } from "react";
import { capital } from "../../base/words/phrase";
import { Button } from "../../shared/kit/Button";
import { useShelf } from "../../shared/library/items";
import { CREATURE_FORMAT } from "../files/schema";
import { attackPool, defensePool, type Fault } from "../rules/creature";
import {
  attackName,
  BUILT_IN,
  creatureName,
  showCreature,
  useChoices,
  useEntry,
  type Entry,
} from "./choices";
import styles from "./Clash.module.css";
import { PoolBadge } from "./PoolBadge";
import shared from "./Pools.module.css";
import { Roller } from "./Roller";

export function ClashTab(): ReactNode {
  const choices = useChoices();
  const attacker = useEntry(choices.attacker);
  const defender = useEntry(choices.defender);
  const { attacks, strength } = attacker.value;
  const index = choices.attack < attacks.length ? choices.attack : 0;
  const chosen = attacks[index];
  const attack = chosen ? attackPool(chosen, strength) : null;
  const defense = defensePool(defender.value);
  return (
    <div className={shared.stack}>
      <div className={styles.corners}>
        <div className={`panel ${styles.corner ?? ""}`} data-tone="A">
          <CreaturePicker
            label="Attacker"
            chosen={attacker}
            onChoose={(id) => useChoices.setState({ attacker: id, attack: 0 })}
          />
          {chosen && (
            <label>
              <span className="eyebrow">With</span>
              <select
                value={index}
                onChange={({ target }) => useChoices.setState({ attack: Number(target.value) })}
              >
                {attacks.map((_, at) => (
                  <option key={at} value={at}>
                    {attackName(attacker.value, at)}
                  </option>
                ))}
              </select>
            </label>
          )}
          <PoolBadge label="Attack pool" tone="A" pool={attack?.ok ? attack.value.pool : null} />
          {!attack?.ok && <Trouble entry={attacker} fault={attack?.refusal[0]} />}
        </div>
        <Button
          onClick={() => useChoices.setState({ attacker: defender.id, defender: attacker.id, attack: 0 })}
        >
          <ArrowLeftRight /> Swap
        </Button>
        <div className={`panel ${styles.corner ?? ""}`} data-tone="B">
          <CreaturePicker
            label="Defender"
            chosen={defender}
            onChoose={(id) => useChoices.setState({ defender: id })}
          />
          <PoolBadge label="Defense pool" tone="B" pool={defense.ok ? defense.value.pool : null} />
          {!defense.ok && <Trouble entry={defender} fault={defense.refusal[0]} />}
        </div>
      </div>
      {attack?.ok && defense.ok && (
        <Roller
          key={`${attacker.id} ${index} ${defender.id}`}
          attack={attack.value.pool}
          defense={defense.value.pool}
        />
      )}
    </div>
  );
}

interface PickerProps {
  readonly label: string;
  readonly chosen: Entry;
  readonly onChoose: (id: string) => void;
}

function CreaturePicker({ label, chosen, onChoose }: PickerProps): ReactNode {
  const { items } = useShelf(CREATURE_FORMAT);
  const options = (entries: readonly Entry[]): ReactNode =>
    entries.map(({ id, value }) => (
      <option key={id} value={id}>
        {creatureName(value)}
      </option>
    ));
  return (
    <label>
      <span className="eyebrow">{label}</span>
      <select value={chosen.id} onChange={({ target }) => onChoose(target.value)}>
        <optgroup label="The author's">{options(BUILT_IN)}</optgroup>
        {items.length > 0 && <optgroup label="Yours">{options(items)}</optgroup>}
      </select>
    </label>
  );
}

/** With no fault, the creature has no attack. */
function Trouble({ entry, fault }: { readonly entry: Entry; readonly fault: Fault | undefined }): ReactNode {
  return (
    <p className={styles.trouble} role="alert">
      {fault ? `${capital(fault.field)}: ${fault.message}` : "This creature has no attack."}
      <Button onClick={() => showCreature(entry.id)}>Edit it</Button>
    </p>
  );
}
