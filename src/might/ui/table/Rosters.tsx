import { Crown, Sparkles } from "lucide-react";
import { Fragment, memo, type ReactNode } from "react";
import { useStore } from "zustand";
import type { Side } from "../../../base/core/side";
import { count } from "../../../base/words/numbers";
import { shownName } from "../../../base/words/shown-name";
import { sideName } from "../../../base/words/sides";
import { FighterIcon } from "../../../shared/kit/icons/FighterIcon";
import { viewOf } from "../../../shared/session/session";
import { useArrangement } from "../../../shared/table/arrangement";
import { Roster, RosterRow } from "../../../shared/table/Roster";
import { leadersOf } from "../../missions/field";
import { pending } from "../../rules/game";
import { hasSecrets } from "../../rules/secrets";
import type { Fighter, State } from "../../rules/state";
import { tallyOf } from "../../rules/victory";
import { nextToDeploy } from "../../store/aim";
import { profileName } from "../../words/classes";
import { MISSION_TITLES } from "../../words/mission-names";
import { fighterName } from "../../words/names";
import { positionInWords, statusOf } from "../../words/screen-reader";
import { TRAIT_WORDS } from "../../words/traits";
import { useSession, useShown, useView } from "../context";
import styles from "./Rosters.module.css";

/** The side that holds the north of the board is listed first. */
export function Rosters(): ReactNode {
  const view = useView();
  const wide = useArrangement() === "wide";
  const order: Side[] = view.edges?.A === "north" ? ["A", "B"] : ["B", "A"];
  return (
    <>
      {order.map((side) => (
        <Fragment key={side}>
          <SideRoster side={side} />
          {wide && <KnownMissions side={side} />}
        </Fragment>
      ))}
      {hasSecrets(view) && <p className={styles.note}>Secret VP are not counted.</p>}
    </>
  );
}

function KnownMissions({ side }: { readonly side: Side }): ReactNode {
  const known = useView().missions.filter(({ attacker }) => attacker === side);
  if (known.length === 0) return null;
  return (
    <p className={styles.missions} data-tone={side}>
      Missions: <span className="toned">{known.map(({ name }) => MISSION_TITLES[name]).join(", ")}</span>
    </p>
  );
}

function commandOf({ options, fighters }: State, { id, side }: Fighter): number | undefined {
  if (options.missions === "none") return undefined;
  return leadersOf(fighters, side).find(({ unit }) => unit.id === id)?.command;
}

function SideRoster({ side }: { readonly side: Side }): ReactNode {
  const view = useView();
  const { fate, kills, total } = tallyOf(useShown("scored"), side);
  const { player, warband } = view.names[side];
  const trait = view.traits[side];
  const facts = (
    <>
      <span className="toned" data-tone="fate" data-purse={`fate-${side}`}>
        <Sparkles size="0.9em" /> {fate} Fate
      </span>{" "}
      · {count(kills, "kill")}
      {trait && (
        <>
          {" · "}
          <abbr title={TRAIT_WORDS[trait].sentence}>{TRAIT_WORDS[trait].name}</abbr>
        </>
      )}
      {player.trim() && ` · ${shownName(warband)}`}
    </>
  );
  return (
    <Roster
      side={side}
      name={sideName(view, side)}
      facts={facts}
      score={`${total} VP`}
      toPlay={pending(view).side === side}
    >
      {view.fighters
        .filter((fighter) => fighter.side === side)
        .map((fighter) => (
          <FighterRow
            key={fighter.id}
            fighter={fighter}
            status={statusOf(view, fighter)}
            account={positionInWords(view, fighter)}
            command={commandOf(view, fighter)}
          />
        ))}
    </Roster>
  );
}

interface RowProps {
  readonly fighter: Fighter;
  readonly status: ReturnType<typeof statusOf>;
  readonly account: string;
  readonly command: number | undefined;
}

// Most commands change one fighter, so a row is drawn again only when what it says has changed.
const FighterRow = memo(function FighterRow({ fighter, status, account, command }: RowProps): ReactNode {
  const session = useSession();
  const { selection } = session;
  const { id } = fighter;
  const selected = useStore(
    selection,
    (held) => (nextToDeploy(viewOf(session), held)?.id ?? held.selected) === id,
  );
  return (
    <RosterRow
      icon={
        <span className={styles.icon}>
          <FighterIcon fighter={fighter} />
          {command && (
            <Crown className={styles.crown}>
              <title>{`Leader of Command ${command}`}</title>
              <text x="12" y="17">
                {command}
              </text>
            </Crown>
          )}
        </span>
      }
      name={fighterName(fighter)}
      kind={profileName(fighter.profile)}
      value={fighter.might}
      most={fighter.cost}
      status={status}
      defending={fighter.defending}
      selected={selected}
      account={account}
      onSelect={() => selection.setState({ selected: selected ? null : id, chosen: null })}
      onHover={(over) => selection.setState({ hovered: over ? id : null })}
    />
  );
});
