import { X } from "lucide-react";
import { use, useId, type ReactNode } from "react";
import { count as counted } from "../../../base/words/numbers";
import { capital } from "../../../base/words/phrase";
import { PictureButton } from "../../../shared/editors/builder/PictureButton";
import styles from "../../../shared/editors/builder/Row.module.css";
import type { RowProps } from "../../../shared/editors/builder/RowList";
import { Button } from "../../../shared/kit/Button";
import { WholeNumber } from "../../../shared/kit/WholeNumber";
import { classesOf, profileOf, RARITIES } from "../../rules/classes";
import { OPTION_BOUNDS } from "../../rules/option-bounds";
import { costOf, type Recruit } from "../../rules/warband";
import { aboutClass, className, describeClass } from "../../words/classes";
import { recruitName } from "../../words/warband";
import { BuilderOptions } from "./builder-options";
import { woundsOf, woundTrail } from "./wounds";

export function FighterRow({ row, place, room, isNew, onChange, onRemove }: RowProps<Recruit>): ReactNode {
  const { member: recruit, count } = row;
  const about = useId();
  const options = use(BuilderOptions);
  const profile = profileOf(options, recruit.class);
  const name = recruitName(recruit, options);
  const cost = costOf(recruit, options);
  const wounds = woundsOf(recruit.might, options);
  const edit = (change: Partial<Recruit>, field?: string): void =>
    onChange({ count, member: { ...recruit, ...change } }, field);

  return (
    <div className={styles.row} role="group" aria-label={`Row ${place}`}>
      <PictureButton
        name={name}
        member={recruit}
        classIcon={profile?.icon}
        onChange={(member) => onChange({ member, count })}
      />
      <input
        aria-label="Name"
        placeholder={className(recruit.class, options)}
        autoFocus={isNew}
        value={recruit.name}
        onChange={({ target }) => edit({ name: target.value }, "name")}
      />
      <select
        aria-label="Class"
        aria-describedby={about}
        value={recruit.class}
        onChange={({ target }) => edit({ class: target.value }, "class")}
        aria-invalid={!profile}
      >
        {!profile && <option value={recruit.class}>{className(recruit.class, options)} (missing)</option>}
        {RARITIES.map((rarity) => (
          <optgroup key={rarity} label={capital(rarity)}>
            {[...classesOf(options)]
              .filter(([, each]) => each.rarity === rarity)
              .map(([one]) => (
                <option key={one} value={one} title={aboutClass(one, options)}>
                  {className(one, options)}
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
        {cost * count}
        <span className="unseen"> points</span>
      </p>
      <Button look="quiet" aria-label={`Remove ${name}`} onClick={onRemove}>
        <X />
      </Button>
      <p id={about} className={styles.about}>
        {profile ? (
          <>
            <b>{capital(profile.rarity)}.</b> {describeClass(profile, options)}
            {cost > recruit.might && ` Costs ${counted(cost - recruit.might, "point")} more than its Might.`}
          </>
        ) : (
          <span className="toned" data-tone="bad">
            {aboutClass(recruit.class, options)} Choose another class, or other rules.
          </span>
        )}
      </p>
      <p className={styles.wounds}>
        <b>Lasts {counted(wounds.length, "wound")}:</b> {woundTrail([recruit.might, ...wounds])}
      </p>
    </div>
  );
}
