import { X } from "lucide-react";
import { useId, type ReactNode } from "react";
import { count as counted } from "../../../base/words/numbers";
import { capital } from "../../../base/words/phrase";
import { PictureButton } from "../../../shared/editors/builder/PictureButton";
import styles from "../../../shared/editors/builder/Row.module.css";
import type { RowProps } from "../../../shared/editors/builder/RowList";
import { Button } from "../../../shared/kit/Button";
import { WholeNumber } from "../../../shared/kit/WholeNumber";
import { AUTHOR_CLASSES, CLASS_NAMES, profileOf } from "../../rules/classes";
import { OPTION_BOUNDS } from "../../rules/option-bounds";
import { DEFAULT_OPTIONS } from "../../rules/options";
import type { Recruit } from "../../rules/warband";
import { aboutClass, className } from "../../words/classes";
import { fighterName } from "../../words/names";
import { woundsOf } from "./wounds";

const RARITIES = [...new Set(CLASS_NAMES.map((name) => AUTHOR_CLASSES[name].rarity))];

export function FighterRow({ row, place, room, isNew, onChange, onRemove }: RowProps<Recruit>): ReactNode {
  const { member: recruit, count } = row;
  const about = useId();
  const name = fighterName({ ...recruit, number: null });
  const wounds = woundsOf(recruit.might);
  const edit = (change: Partial<Recruit>, field?: string): void =>
    onChange({ count, member: { ...recruit, ...change } }, field);

  return (
    <div className={styles.row} role="group" aria-label={`Row ${place}`}>
      <PictureButton name={name} member={recruit} onChange={(member) => onChange({ member, count })} />
      <input
        aria-label="Name"
        placeholder={className(recruit.class, DEFAULT_OPTIONS)}
        autoFocus={isNew}
        value={recruit.name}
        onChange={({ target }) => edit({ name: target.value }, "name")}
      />
      <select
        aria-label="Class"
        aria-describedby={about}
        value={recruit.class}
        onChange={({ target }) =>
          edit({ class: CLASS_NAMES.find((one) => one === target.value) ?? recruit.class }, "class")
        }
      >
        {RARITIES.map((rarity) => (
          <optgroup key={rarity} label={capital(rarity)}>
            {CLASS_NAMES.filter((one) => AUTHOR_CLASSES[one].rarity === rarity).map((one) => (
              <option key={one} value={one} title={aboutClass(one, DEFAULT_OPTIONS)}>
                {className(one, DEFAULT_OPTIONS)}
              </option>
            ))}
          </optgroup>
        ))}
      </select>
      <WholeNumber
        label="Might"
        value={recruit.might}
        most={OPTION_BOUNDS.points.most}
        onChange={(might) => edit({ might }, "might")}
      />
      <WholeNumber
        label="Count"
        value={count}
        most={count + room}
        onChange={(next) => onChange({ ...row, count: next }, "count")}
      />
      <p className={styles.points}>
        {recruit.might * count}
        <span className="unseen"> points</span>
      </p>
      <Button look="quiet" aria-label={`Remove ${name}`} onClick={onRemove}>
        <X />
      </Button>
      <p id={about} className={styles.about}>
        <b>{capital(profileOf(DEFAULT_OPTIONS, recruit.class)?.rarity ?? "")}.</b>{" "}
        {aboutClass(recruit.class, DEFAULT_OPTIONS)}
      </p>
      <p className={styles.wounds}>
        <b>Lasts {counted(wounds.length, "wound")}:</b> {[recruit.might, ...wounds].join(" › ")}
      </p>
    </div>
  );
}
