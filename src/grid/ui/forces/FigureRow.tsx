import { X } from "lucide-react";
import type { ReactNode } from "react";
import { PictureButton } from "../../../shared/editors/builder/PictureButton";
import styles from "../../../shared/editors/builder/Row.module.css";
import type { RowProps } from "../../../shared/editors/builder/RowList";
import { Button } from "../../../shared/kit/Button";
import { WholeNumber } from "../../../shared/kit/WholeNumber";
import { MAX_STAT } from "../../files/setup";
import { MIN_STATS, STAT_NAMES, type Profile } from "../../rules/force";
import { figureName } from "../../words/names";
import { STAT_WORDS } from "../../words/options";

export function FigureRow({ row, place, room, isNew, onChange, onRemove }: RowProps<Profile>): ReactNode {
  const { member, count } = row;
  const name = figureName({ name: member.name, number: null });
  const edit = (change: Partial<Profile>, field: string): void =>
    onChange({ count, member: { ...member, ...change } }, field);
  return (
    <div className={styles.row} role="group" aria-label={`Row ${place}`}>
      <PictureButton name={name} member={member} onChange={(next) => onChange({ count, member: next })} />
      <input
        aria-label="Name"
        placeholder={name}
        autoFocus={isNew}
        value={member.name}
        onChange={({ target }) => edit({ name: target.value }, "name")}
      />
      {STAT_NAMES.map((stat) => (
        <WholeNumber
          key={stat}
          label={STAT_WORDS[stat].label}
          value={member[stat]}
          least={MIN_STATS[stat]}
          most={MAX_STAT}
          onChange={(value) => edit({ [stat]: value }, stat)}
        />
      ))}
      <WholeNumber
        label="Count"
        value={count}
        most={count + room}
        onChange={(next) => onChange({ member, count: next }, "count")}
      />
      <Button look="quiet" aria-label={`Remove ${name}`} onClick={onRemove}>
        <X />
      </Button>
    </div>
  );
}
