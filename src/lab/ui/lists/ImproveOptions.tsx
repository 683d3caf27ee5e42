import type { ReactNode } from "react";
import { deepEqual } from "../../../base/core/equal";
import { MAX_RECRUITS } from "../../../might/files/setup";
import type { Recruit, Warband } from "../../../might/rules/warband";
import { className } from "../../../might/words/classes";
import { recruitName } from "../../../might/words/warband";
import { rowsOf } from "../../../shared/editors/builder/rows";
import { ItemChoice } from "../../../shared/editors/set-up/ItemChoice";
import type { Choice } from "../../../shared/editors/set-up/useChoice";
import { WholeNumber } from "../../../shared/kit/WholeNumber";
import type { Ref } from "../../../shared/library/refs";
import { usePreferences } from "../../../shared/storage/preferences";
import type { ImproveQuestion } from "../../content/lists";
import { IMPROVE_LENGTHS, ownedFor, rememberOwned, type Lock, type Wishes } from "../../store/lists/wishes";
import lab from "../Lab.module.css";
import { Switch } from "../Switch";
import { Length } from "./Length";
import styles from "./Lists.module.css";

export const USUAL_ENEMY: Ref<Warband> = { from: "ready", id: "invaders" };

interface PartProps {
  readonly question: ImproveQuestion;
  readonly onWish: (change: Partial<Wishes>) => void;
}

function lockOf({ name, class: id, might }: Recruit): Lock {
  return { name, class: id, might };
}

function Locks({ question: { warband, options, locked = [] }, onWish }: PartProps): ReactNode {
  const rows = rowsOf(warband.fighters.map(lockOf));
  const held = warband.fighters.filter((_, place) => locked.includes(place)).map(lockOf);
  const isHeld = (lock: Lock): boolean => held.some((each) => deepEqual(each, lock));

  function tick(lock: Lock, on: boolean): void {
    onWish({ locks: rows.map(({ member }) => member).filter((each) => (each === lock ? on : isHeld(each))) });
  }

  return (
    <div>
      <span className="eyebrow">Lock fighters, so that they stay as they are</span>
      <div className={lab.ticks} role="group" aria-label="Lock fighters">
        {rows.map(({ member, count }, index) => (
          <label key={index}>
            <input
              type="checkbox"
              checked={isHeld(member)}
              onChange={({ target }) => tick(member, target.checked)}
            />
            <span>
              {count > 1 && `${count} × `}
              {recruitName(member, options)} <span className="muted">M{member.might}</span>
            </span>
          </label>
        ))}
      </div>
    </div>
  );
}

function OwnedModels({ question: { warband, options, owned }, onWish }: PartProps): ReactNode {
  function tick(ownedOnly: boolean): void {
    if (ownedOnly) rememberOwned(ownedFor(warband, usePreferences.getState().models));
    onWish({ ownedOnly });
  }

  return (
    <div>
      <div className={lab.ticks}>
        <label>
          <input
            type="checkbox"
            checked={owned !== undefined}
            onChange={({ target }) => tick(target.checked)}
          />
          Only the models that I own
        </label>
      </div>
      {owned && (
        <div className={styles.owned} role="group" aria-label="Models that I own">
          {Object.entries(owned).map(([id, heads]) => (
            <div key={id}>
              <span aria-hidden>{className(id, options)}</span>
              <WholeNumber
                label={className(id, options)}
                value={heads}
                least={0}
                most={MAX_RECRUITS}
                onChange={(typed) => rememberOwned(owned, { [id]: typed })}
              />
            </div>
          ))}
        </div>
      )}
    </div>
  );
}

interface Props extends PartProps {
  readonly wishes: Wishes;
  readonly choice: Choice<Warband>;
}

export function ImproveOptions({ question, wishes, choice, onWish }: Props): ReactNode {
  return (
    <>
      <div>
        <span className="eyebrow">Against</span>
        <div className={lab.row}>
          <Switch
            label="Against"
            names={{ two: "The author’s two", one: "One warband" }}
            value={wishes.enemy ? "one" : "two"}
            onChoose={(which) => onWish({ enemy: which === "one" ? USUAL_ENEMY : null })}
          />
          {wishes.enemy && (
            <ItemChoice aria-label="Enemy" choice={choice} onChoose={(enemy) => onWish({ enemy })} />
          )}
        </div>
      </div>
      <Length lengths={IMPROVE_LENGTHS} games={wishes.games} onChoose={(games) => onWish({ games })} />
      <Locks question={question} onWish={onWish} />
      <OwnedModels question={question} onWish={onWish} />
    </>
  );
}
