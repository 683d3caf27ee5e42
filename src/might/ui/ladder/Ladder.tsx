import { Swords } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { LEVEL_NAMES } from "../../../base/core/level";
import { quoted } from "../../../base/files/problem";
import { buttonClass } from "../../../shared/kit/Button";
import tiles from "../../../shared/lessons/Tiles.module.css";
import { useProgress } from "../../../shared/storage/progress";
import { LADDER, rungOf } from "../../content/ladder/ladder";
import type { Rung } from "../../content/ladder/rung";
import { climbOf } from "../../store/climb";
import { numberedTitle } from "../../words/ladder";
import styles from "./Ladder.module.css";
import { RungDialog } from "./RungDialog";
import { RungPicture } from "./RungPicture";
import { Stars } from "./Stars";

function Tile({ rung, isNext }: { readonly rung: Rung; readonly isNext: boolean }): ReactNode {
  const best = useProgress(({ stars }) => stars.get(rung.id) ?? 0);
  return (
    <li>
      <Link href={`/learn/ladder/${rung.id}`} className={tiles.tile} aria-current={isNext && "step"}>
        <RungPicture rung={rung} />
        <h2>{numberedTitle(rung)}</h2>
        <p className="muted">{rung.idea.name}</p>
        <p className={styles.foot}>
          <span className="eyebrow" data-level={rung.level}>
            {LEVEL_NAMES[rung.level]}
          </span>
          <Stars stars={best} />
        </p>
      </Link>
    </li>
  );
}

/** `asked` is the id of the rung whose briefing is open. */
export function Ladder({ asked }: { readonly asked: string | undefined }): ReactNode {
  const { won, possible, next } = climbOf(useProgress(({ stars }) => stars));
  const open = rungOf(asked);
  return (
    <>
      {asked !== undefined && !open && (
        <p role="alert" className="toned" data-tone="warn">
          There is no battle called {quoted(asked)}. Here are the ones that there are.
        </p>
      )}
      <div className={tiles.lead}>
        <p>
          Lead the Lantern Company after the stolen flame. Each battle is harder, and has one idea to learn.
        </p>
        <label className={styles.total}>
          {won} of {possible} stars <progress value={won} max={possible} />
        </label>
        {next && (
          <Link href={`/learn/ladder/${next.id}`} className={buttonClass("primary")}>
            <Swords /> {won === 0 ? "Start" : "Continue"} with battle {LADDER.indexOf(next) + 1}
          </Link>
        )}
      </div>
      <ol className={styles.rungs}>
        {LADDER.map((rung) => (
          <Tile key={rung.id} rung={rung} isNext={rung === next} />
        ))}
      </ol>
      {open && <RungDialog key={open.id} rung={open} />}
    </>
  );
}
