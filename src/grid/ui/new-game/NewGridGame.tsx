import type { ReactNode } from "react";
import { perSide, SIDES } from "../../../base/core/side";
import { count } from "../../../base/words/numbers";
import { ItemChoice } from "../../../shared/editors/set-up/ItemChoice";
import { SetUpPage } from "../../../shared/editors/set-up/SetUpPage";
import { SidePanel } from "../../../shared/editors/set-up/SidePanel";
import { missingFrom, useChoice } from "../../../shared/editors/set-up/useChoice";
import { peopleOf } from "../../../shared/session/new-game";
import { planSeats, usePlannedSeats } from "../../../shared/session/planned-seats";
import { rememberSolo } from "../../../shared/session/solo-game";
import { STAT_NAMES } from "../../rules/force";
import { setupRefusals } from "../../rules/start";
import { FORCE_CATALOGUE, MAP_CATALOGUE } from "../../store/catalogues";
import { beginGridGame, beginQuickGridGame } from "../../store/new-game";
import { setupOf, useGridPlan } from "../../store/planned-game";
import { STAT_WORDS } from "../../words/options";
import { explainSetup } from "../../words/refusals";
import { GridRules } from "./GridRules";
import { MapChoice } from "./MapChoice";

export function NewGridGame(): ReactNode {
  const plan = useGridPlan();
  const { players, forces, map, options } = plan;
  const { seats, quick, dice } = usePlannedSeats("grid");
  const lists = { A: useChoice(FORCE_CATALOGUE, forces.A), B: useChoice(FORCE_CATALOGUE, forces.B) };
  const field = useChoice(MAP_CATALOGUE, map);

  const seated = { ...plan, players: peopleOf(players, seats) };
  const setup = setupOf(seated);
  const problems = setup
    ? setupRefusals(setup).flatMap((refusal) => explainSetup(refusal, setup))
    : missingFrom([lists.A, lists.B, field]);

  function start(): string | null {
    if (!setup) return null;
    rememberSolo("grid", seated, seats, dice);
    if (quick) return beginQuickGridGame(setup, seats, dice);
    const begun = beginGridGame(setup, seats, dice);
    return begun.ok ? begun.value : null;
  }

  const sides = SIDES.map((side) => (
    <SidePanel
      key={side}
      side={side}
      summary={lists[side].value ? count(lists[side].value.figures.length, "figure") : ""}
      level={seats[side]}
      onLevel={(level) => planSeats("grid", { seats: { ...seats, [side]: level } })}
      player={players[side]}
      onPlayer={(player) => useGridPlan.setState({ players: { ...players, [side]: player } })}
      members={lists[side].value?.figures ?? []}
      describe={(figure) => ({
        stats: STAT_NAMES.map((stat) => ({ label: STAT_WORDS[stat].label, value: figure[stat] })),
      })}
    >
      <label>
        <span className="eyebrow">Force</span>
        <ItemChoice
          choice={lists[side]}
          onChoose={(force) => useGridPlan.setState({ forces: { ...forces, [side]: force } })}
        />
      </label>
    </SidePanel>
  ));
  return (
    <SetUpPage
      title="New grid game"
      colours={perSide((side) => lists[side].value?.colour)}
      problems={problems}
      quick={{ label: "Deploy for us", on: quick, set: (on) => planSeats("grid", { quick: on }) }}
      dice={{ mode: dice, set: (mode) => planSeats("grid", { dice: mode }) }}
      onStart={start}
      choices={
        <>
          {sides}
          <MapChoice choice={field} onChoose={(chosen) => useGridPlan.setState({ map: chosen })} />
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
