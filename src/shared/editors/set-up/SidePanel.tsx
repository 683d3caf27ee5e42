import { useId, type ComponentProps, type ReactNode } from "react";
import type { Level } from "../../../base/core/level";
import { lookupKey } from "../../../base/core/lookup-key";
import type { PerSide, Side } from "../../../base/core/side";
import { shownName } from "../../../base/words/shown-name";
import { FighterIcon } from "../../kit/icons/FighterIcon";
import { usePictures } from "../../kit/icons/usePictures";
import { LEVEL_LINES, SeatChoice } from "./SeatChoice";
import styles from "./SidePanel.module.css";

type Member = ComponentProps<typeof FighterIcon>["fighter"] & {
  readonly name: string;
  readonly photo?: string;
};

interface Description {
  readonly kind?: string;
  readonly about?: string;
  readonly stats: readonly { readonly label: string; readonly value: number }[];
}

interface Props<T> {
  readonly side: Side;
  readonly summary: string;
  readonly player: string;
  readonly onPlayer: (player: string) => void;
  /** Null for a person. */
  readonly level: Level | null;
  readonly onLevel: (level: Level | null) => void;
  readonly members: readonly T[];
  readonly describe: (member: T) => Description;
  /** The fields that follow the player's name. */
  readonly children: ReactNode;
}

const TITLES: PerSide<string> = { A: "First side", B: "Second side" };

/** As much as a roster's heading can show. */
const MAX_NAME_LENGTH = 30;

export function SidePanel<T extends Member>({
  side,
  summary,
  player,
  onPlayer,
  level,
  onLevel,
  members,
  describe,
  children,
}: Props<T>): ReactNode {
  const aboutLevel = useId();
  usePictures(members);
  return (
    <section className={`panel ${styles.side ?? ""}`} data-tone={side} aria-label={TITLES[side]}>
      <header>
        <h2 className="name">{TITLES[side]}</h2>
        <SeatChoice level={level} describedBy={level ? aboutLevel : undefined} onChoose={onLevel} />
      </header>
      <div className={styles.fields}>
        {level ? (
          <p id={aboutLevel} className={styles.note}>
            {LEVEL_LINES[level]}
          </p>
        ) : (
          <label>
            <span className="eyebrow">Player</span>
            <input
              value={player}
              placeholder="Name, if you like"
              maxLength={MAX_NAME_LENGTH}
              autoComplete="off"
              onChange={({ target }) => onPlayer(target.value)}
            />
          </label>
        )}
        {children}
      </div>
      <ul className={styles.fighters}>
        {linesOf(members, describe).map(({ member, size, kind, about, stats }, index) => (
          <li key={index}>
            <FighterIcon fighter={member} />
            <div>
              <p>
                <strong>{shownName(member.name)}</strong>{" "}
                {size > 1 && <span className={styles.size}>× {size}</span>}{" "}
                {kind && <span className={styles.kind}>{kind}</span>}
              </p>
              {about && <p className={styles.about}>{about}</p>}
            </div>
            <div className={styles.stats}>
              {stats.map(({ label, value }) => (
                <p key={label}>
                  <span className="eyebrow">{label}</span> {value}
                </p>
              ))}
            </div>
          </li>
        ))}
      </ul>
      <p className={styles.summary}>{summary}</p>
    </section>
  );
}

type Line<T> = Description & { readonly member: T; readonly size: number };

/** Members that are alike in every way share a line. */
function linesOf<T extends Member>(members: readonly T[], describe: (member: T) => Description): Line<T>[] {
  const lines = new Map<string, Line<T>>();
  for (const member of members) {
    const description = describe(member);
    const key = lookupKey([member.name, member.icon, member.photo, description]);
    lines.set(key, { ...description, member, size: (lines.get(key)?.size ?? 0) + 1 });
  }
  return [...lines.values()];
}
