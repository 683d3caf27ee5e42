import { Sparkles } from "lucide-react";
import { memo, type ReactNode } from "react";
import { useStore } from "zustand";
import type { Side } from "../../core/side";
import { pending } from "../../rules/might/game";
import type { Fighter } from "../../rules/might/state";
import { tallyOf } from "../../rules/might/victory";
import { nextToDeploy } from "../../store/might/aim";
import { viewOf } from "../../store/might/table";
import { accountOf, statusOf } from "../../words/might/account";
import { className } from "../../words/might/classes";
import { fighterName, sideName } from "../../words/might/names";
import { TRAIT_WORDS } from "../../words/might/traits";
import { count } from "../../words/numbers";
import { FighterIcon } from "../icons/FighterIcon";
import { Roster, RosterRow } from "../table/Roster";
import { useTable, useView } from "./context";

/** The side that holds the north of the board is listed first. */
export function Rosters(): ReactNode {
  const order: Side[] = useView().edges?.A === "north" ? ["A", "B"] : ["B", "A"];
  return order.map((side) => <SideRoster key={side} side={side} />);
}

function SideRoster({ side }: { readonly side: Side }): ReactNode {
  const view = useView();
  const { fate, kills, total } = tallyOf(view, side);
  const { player, warband } = view.names[side];
  const trait = view.traits[side];
  const facts = (
    <>
      <span className="toned" data-tone="fate">
        <Sparkles size="0.9em" /> {fate} Fate
      </span>{" "}
      · {count(kills, "kill")}
      {trait && (
        <>
          {" · "}
          <abbr title={TRAIT_WORDS[trait].sentence}>{TRAIT_WORDS[trait].name}</abbr>
        </>
      )}
      {player.trim() && ` · ${warband}`}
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
          <FighterRow key={fighter.id} fighter={fighter} />
        ))}
    </Roster>
  );
}

// Most commands change one fighter, so a row is drawn again only when what it says has changed.
const FighterRow = memo(function FighterRow({ fighter }: { readonly fighter: Fighter }): ReactNode {
  const table = useTable();
  const { match, hand } = table;
  const { id } = fighter;
  const selected = useStore(hand, (held) => (nextToDeploy(viewOf(table), held)?.id ?? held.selected) === id);
  const status = useStore(match, ({ view }) => statusOf(view, fighter));
  const account = useStore(match, ({ view }) => accountOf(view, fighter));
  return (
    <RosterRow
      icon={<FighterIcon fighter={fighter} />}
      name={fighterName(fighter)}
      kind={className(fighter.class)}
      value={fighter.might}
      most={fighter.cost}
      status={status}
      defending={fighter.defending}
      selected={selected}
      account={account}
      onSelect={() => hand.setState({ selected: selected ? null : id, chosen: null })}
      onHover={(over) => hand.setState({ hovered: over ? id : null })}
    />
  );
});
