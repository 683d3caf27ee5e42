import type { ReactNode } from "react";
import { useStore } from "zustand";
import type { Side } from "../../../base/core/side";
import { count } from "../../../base/words/numbers";
import { shownName } from "../../../base/words/shown-name";
import { sideName } from "../../../base/words/sides";
import { FighterIcon } from "../../../shared/kit/icons/FighterIcon";
import { Roster, RosterRow } from "../../../shared/table/Roster";
import { standing } from "../../rules/figures";
import { grid } from "../../rules/game";
import { earnsPoint } from "../../rules/turns";
import type { Figure } from "../../rules/types";
import { nextToDeploy } from "../../store/aim";
import { figureName } from "../../words/names";
import { positionInWords, statusOf } from "../../words/screen-reader";
import { useSession, useShown, useView } from "../context";
import styles from "./Rosters.module.css";

/** Beyond this many points, the notches of the track would run together. */
const MAX_NOTCHES = 20;

/** The side that holds the north of the board is listed first. */
export function Rosters(): ReactNode {
  return (
    <>
      <SideRoster side="B" />
      <SideRoster side="A" />
    </>
  );
}

/** The points won, and those that the side would add if the game turn ended now. */
function Race({ side }: { readonly side: Side }): ReactNode {
  const view = useView();
  const { target } = view.options;
  const playing = view.round > 0 && view.step.kind !== "over";
  const due = playing ? standing(view, side).filter(({ at }) => earnsPoint(view, at)).length : 0;
  const words = `${view.points[side]} of ${count(target, "point")}, and ${due} more if the turn ended now`;
  const share = (points: number): string => `${(100 * points) / target}%`;
  return (
    <span className={styles.race} role="img" aria-label={words} title={words}>
      <span className={styles.track}>
        <i style={{ width: share(view.points[side]) }} />
        <i style={{ width: share(due) }} />
        {target <= MAX_NOTCHES && <u style={{ backgroundSize: share(1) }} />}
      </span>
      <b className="toned">{due > 0 && `+${due}`}</b>
    </span>
  );
}

function SideRoster({ side }: { readonly side: Side }): ReactNode {
  const view = useView();
  const { points } = useShown("scored");
  return (
    <Roster
      side={side}
      name={sideName(view, side)}
      facts={<Race side={side} />}
      score={`${points[side]}/${view.options.target}`}
      toPlay={grid.pending(view).side === side}
    >
      {view.figures
        .filter((figure) => figure.side === side)
        .map((figure) => (
          <FigureRow key={figure.id} figure={figure} />
        ))}
    </Roster>
  );
}

function FigureRow({ figure }: { readonly figure: Figure }): ReactNode {
  const { selection } = useSession();
  const view = useView();
  const { id } = figure;
  const selected = useStore(
    selection,
    (held) => (nextToDeploy(view, held.selected)?.id ?? held.selected) === id,
  );
  return (
    <RosterRow
      icon={<FighterIcon fighter={figure} />}
      name={figureName(figure)}
      kind={shownName(figure.name)}
      value={figure.life}
      most={figure.fullLife}
      status={statusOf(view, figure)}
      defending={false}
      selected={selected}
      account={positionInWords(view, figure)}
      onSelect={() => selection.setState({ selected: selected ? null : id, chosen: null })}
      onHover={(over) => selection.setState({ hovered: over ? id : null })}
    />
  );
}
