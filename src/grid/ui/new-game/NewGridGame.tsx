import type { ReactNode } from "react";
import { perSide, SIDES } from "../../../base/core/side";
import { count } from "../../../base/words/numbers";
import { ChoiceList } from "../../../shared/editors/set-up/ChoiceList";
import { offering } from "../../../shared/editors/set-up/choices";
import { SetUpPage } from "../../../shared/editors/set-up/SetUpPage";
import { SidePanel } from "../../../shared/editors/set-up/SidePanel";
import { useShelf } from "../../../shared/library/items";
import { peopleOf } from "../../../shared/session/new-game";
import { planSeats, usePlannedSeats } from "../../../shared/session/planned-seats";
import { rememberSolo } from "../../../shared/session/solo-game";
import { FORCES } from "../../content/forces";
import { FORCE_FORMAT } from "../../files/setup";
import { STAT_NAMES } from "../../rules/force";
import { setupRefusals } from "../../rules/start";
import { beginGridGame, beginQuickGridGame } from "../../store/new-game";
import { useGridPlan } from "../../store/planned-game";
import { STAT_WORDS } from "../../words/options";
import { explainSetup } from "../../words/refusals";
import { GridRules } from "./GridRules";
import { MapChoice } from "./MapChoice";

const READY = FORCES.map(({ id, force, description }) => ({ id, value: force, summary: description }));

export function NewGridGame(): ReactNode {
  const plan = useGridPlan();
  const { players, forces, map, options } = plan;
  const { seats, quick, dice } = usePlannedSeats("grid");
  const setup = { ...plan, players: peopleOf(players, seats) };
  const saved = useShelf(FORCE_FORMAT).items;

  function start(): string | null {
    rememberSolo("grid", setup, seats, dice);
    if (quick) return beginQuickGridGame(setup, seats, dice);
    const begun = beginGridGame(setup, seats, dice);
    return begun.ok ? begun.value : null;
  }

  const sides = SIDES.map((side) => (
    <SidePanel
      key={side}
      side={side}
      summary={count(forces[side].figures.length, "figure")}
      level={seats[side]}
      onLevel={(level) => planSeats("grid", { seats: { ...seats, [side]: level } })}
      player={players[side]}
      onPlayer={(player) => useGridPlan.setState({ players: { ...players, [side]: player } })}
      members={forces[side].figures}
      describe={(figure) => ({
        stats: STAT_NAMES.map((stat) => ({ label: STAT_WORDS[stat].label, value: figure[stat] })),
      })}
    >
      <label>
        <span className="eyebrow">Force</span>
        <ChoiceList
          choices={offering(saved, READY, forces[side])}
          onChoose={(force) => useGridPlan.setState({ forces: { ...forces, [side]: force } })}
        />
      </label>
    </SidePanel>
  ));
  return (
    <SetUpPage
      title="New grid game"
      colours={perSide((side) => forces[side].colour)}
      problems={setupRefusals(setup).flatMap((refusal) => explainSetup(refusal, setup))}
      quick={{ label: "Deploy for us", on: quick, set: (on) => planSeats("grid", { quick: on }) }}
      dice={{ mode: dice, set: (mode) => planSeats("grid", { dice: mode }) }}
      onStart={start}
      choices={
        <>
          {sides}
          <MapChoice chosen={map} onChoose={(chosen) => useGridPlan.setState({ map: chosen })} />
        </>
      }
    >
      <p className="muted">
        The author names the figures of the ready-made forces. Their stats, and the second force’s name, are
        ours.
      </p>
      <GridRules options={options} onChange={(next) => useGridPlan.setState({ options: next })} />
    </SetUpPage>
  );
}
