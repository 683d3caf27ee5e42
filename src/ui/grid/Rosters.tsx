import type { ReactNode } from "react";
import { useStore } from "zustand";
import type { Side } from "../../core/side";
import { standing } from "../../rules/grid/figures";
import { grid } from "../../rules/grid/game";
import { earnsPoint } from "../../rules/grid/turns";
import type { Figure } from "../../rules/grid/types";
import { nextToDeploy } from "../../store/grid/aim";
import { accountOf, statusOf } from "../../words/grid/account";
import { figureName } from "../../words/grid/names";
import { count } from "../../words/numbers";
import { sideName } from "../../words/sides";
import { FighterIcon } from "../icons/FighterIcon";
import { Roster, RosterRow } from "../table/Roster";
import { useTable, useView } from "./context";
import styles from "./Rosters.module.css";

/** Beyond this many points, the notches of the track would run together. */
const MOST_NOTCHES = 20;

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
        {target <= MOST_NOTCHES && <u style={{ backgroundSize: share(1) }} />}
      </span>
      <b className="toned">{due > 0 && `+${due}`}</b>
    </span>
  );
}

function SideRoster({ side }: { readonly side: Side }): ReactNode {
  const view = useView();
  return (
    <Roster
      side={side}
      name={sideName(view, side)}
      facts={<Race side={side} />}
      score={`${view.points[side]}/${view.options.target}`}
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
  const { hand } = useTable();
  const view = useView();
  const { id } = figure;
  const selected = useStore(hand, (held) => (nextToDeploy(view, held.selected)?.id ?? held.selected) === id);
  return (
    <RosterRow
      icon={<FighterIcon fighter={figure} />}
      name={figureName(figure)}
      kind={figure.name}
      value={figure.life}
      most={figure.fullLife}
      status={statusOf(view, figure)}
      defending={false}
      selected={selected}
      account={accountOf(view, figure)}
      onSelect={() => hand.setState({ selected: selected ? null : id, chosen: null })}
      onHover={(over) => hand.setState({ hovered: over ? id : null })}
    />
  );
}
