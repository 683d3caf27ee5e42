import { Camera, X } from "lucide-react";
import { useId, useState, type ReactNode } from "react";
import { CLASS_NAMES, CLASSES } from "../../rules/might/classes";
import { OPTION_BOUNDS } from "../../rules/might/options";
import type { Recruit } from "../../rules/might/warband";
import { className, describeClass } from "../../words/might/classes";
import { fighterName } from "../../words/might/names";
import { count as counted } from "../../words/numbers";
import { capital } from "../../words/phrase";
import { FighterIcon } from "../icons/FighterIcon";
import { Button } from "../kit/Button";
import styles from "./FighterRow.module.css";
import { PictureDialog } from "./PictureDialog";
import { woundsOf, type Row } from "./rows";
import { WholeNumber } from "./WholeNumber";

interface Props {
  readonly row: Row;
  readonly place: number;
  /** How many more fighters the warband can hold. */
  readonly room: number;
  readonly isNew: boolean;
  readonly onChange: (row: Row, field?: string) => void;
  readonly onRemove: () => void;
}

const RARITIES = [...new Set(CLASS_NAMES.map((name) => CLASSES[name].rarity))];

export function FighterRow({ row, place, room, isNew, onChange, onRemove }: Props): ReactNode {
  const { recruit, count } = row;
  const [picturing, setPicturing] = useState(false);
  const about = useId();
  const name = fighterName({ ...recruit, number: null });
  const wounds = woundsOf(recruit.might);
  const edit = (change: Partial<Recruit>, field?: string): void =>
    onChange({ count, recruit: { ...recruit, ...change } }, field);

  return (
    <div className={styles.row} role="group" aria-label={`Row ${place}`}>
      <button
        type="button"
        className={styles.token}
        aria-label={`Picture of ${name}`}
        title="Choose an icon or a photo"
        onClick={() => setPicturing(true)}
      >
        <FighterIcon fighter={recruit} data-photo={recruit.photo !== undefined} />
        <Camera className={styles.camera} />
      </button>
      <input
        aria-label="Name"
        placeholder={className(recruit.class)}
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
            {CLASS_NAMES.filter((one) => CLASSES[one].rarity === rarity).map((one) => (
              <option key={one} value={one} title={describeClass(one)}>
                {className(one)}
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
        onChange={(next) => onChange({ recruit, count: next }, "count")}
      />
      <p className={styles.points}>
        {recruit.might * count}
        <span className="unseen"> points</span>
      </p>
      <Button look="quiet" aria-label={`Remove ${name}`} onClick={onRemove}>
        <X />
      </Button>
      <p id={about} className={styles.about}>
        <b>{capital(CLASSES[recruit.class].rarity)}.</b> {describeClass(recruit.class)}
      </p>
      <p className={styles.wounds}>
        <b>Lasts {counted(wounds.length, "wound")}:</b> {[recruit.might, ...wounds].join(" › ")}
      </p>
      {picturing && (
        <PictureDialog
          name={name}
          recruit={recruit}
          onClose={() => setPicturing(false)}
          onChoose={(picture) => {
            onChange({
              count,
              recruit: { name: recruit.name, class: recruit.class, might: recruit.might, ...picture },
            });
            setPicturing(false);
          }}
        />
      )}
    </div>
  );
}

export function RowHeadings(): ReactNode {
  return (
    <div className={`${styles.headings ?? ""} eyebrow`} aria-hidden>
      {["", "Name", "Class", "Might", "Count", "Points"].map((heading) => (
        <span key={heading}>{heading}</span>
      ))}
    </div>
  );
}
