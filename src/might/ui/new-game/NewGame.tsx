import { Shuffle } from "lucide-react";
import { useState, type ReactNode } from "react";
import { perSide, SIDES, type PerSide, type Side } from "../../../base/core/side";
import { FieldChoice } from "../../../shared/editors/set-up/FieldChoice";
import { SetUpPage } from "../../../shared/editors/set-up/SetUpPage";
import { Button } from "../../../shared/kit/Button";
import { peopleOf } from "../../../shared/session/new-game";
import { planSeats, usePlannedSeats } from "../../../shared/session/planned-seats";
import { rememberSolo } from "../../../shared/session/solo-game";
import { freshIdentity } from "../../../shared/storage/identity";
import { generateBattlefield } from "../../content/generator";
import { setupRefusals } from "../../rules/start";
import type { Setup } from "../../rules/state";
import type { Battlefield } from "../../rules/terrain";
import { TRAITS, type Trait } from "../../rules/traits";
import { isWaivable, type Warband } from "../../rules/warband";
import { beginGame, beginQuickGame } from "../../store/new-game";
import { usePlannedGame } from "../../store/planned-game";
import { explainSetup } from "../../words/refusals";
import { BattlefieldPicture } from "../BattlefieldPicture";
import { useBattlefields } from "./choices";
import { draftOf, optionsOf, type OptionsDraft } from "./draft";
import { HouseRules } from "./HouseRules";
import { MissionsChoice } from "./MissionsChoice";
import { SideChoice } from "./SideChoice";

interface Props {
  readonly chosen: Battlefield;
  readonly onChoose: (battlefield: Battlefield) => void;
}

function BattlefieldChoice({ chosen, onChoose }: Props): ReactNode {
  const choices = useBattlefields(chosen);
  return (
    <FieldChoice
      title="Battlefield"
      choices={choices}
      onChoose={onChoose}
      picture={<BattlefieldPicture battlefield={chosen} pixels={520} />}
    >
      <Button
        onClick={() => onChoose(generateBattlefield({ seed: freshIdentity().seed, density: "normal" }))}
      >
        <Shuffle /> Generate
      </Button>
    </FieldChoice>
  );
}

export function NewGame(): ReactNode {
  const plan = usePlannedGame();
  const { players, warbands, battlefield, options } = plan;
  const [draft, setDraft] = useState(() => draftOf(options));
  const [traits, setTraits] = useState<Partial<PerSide<Trait>>>({});
  const { seats, quick, dice } = usePlannedSeats("might");

  const traitOf = (side: Side): Trait => traits[side] ?? warbands[side].trait ?? TRAITS[0];
  const setup: Setup = {
    ...plan,
    players: peopleOf(players, seats),
    warbands: options.traits ? perSide((side) => ({ ...warbands[side], trait: traitOf(side) })) : warbands,
  };
  const refusals = setupRefusals(setup);
  const waivable = refusals.some((each) => each.code === "bad-warband" && each.problems.some(isWaivable));
  const problems = refusals.flatMap((refusal) => explainSetup(refusal, setup));

  function changeDraft(next: OptionsDraft): void {
    setDraft(next);
    usePlannedGame.setState({ options: optionsOf(next) });
  }

  function chooseWarband(side: Side, warband: Warband): void {
    usePlannedGame.setState({ warbands: { ...warbands, [side]: warband } });
    setTraits({ ...traits, [side]: undefined });
  }

  function start(): string | null {
    rememberSolo("might", setup, seats, dice);
    if (quick) return beginQuickGame(setup, seats, dice);
    const begun = beginGame(setup, seats, dice);
    return begun.ok ? begun.value : null;
  }

  return (
    <SetUpPage
      title="New game"
      colours={perSide((side) => warbands[side].colour)}
      problems={problems}
      remedy={
        waivable && (
          <Button onClick={() => changeDraft({ ...draft, waiveLimits: true })}>Waive the limits</Button>
        )
      }
      quick={{
        label: "Place the shrines and fighters for us",
        on: quick,
        set: (on) => planSeats("might", { quick: on }),
      }}
      dice={{
        mode: dice,
        set: (mode) => planSeats("might", { dice: mode }),
        except: quick ? "except the roll-off for shrines" : undefined,
      }}
      onStart={start}
      choices={
        <>
          {SIDES.map((side) => (
            <SideChoice
              key={side}
              side={side}
              level={seats[side]}
              onLevel={(level) => planSeats("might", { seats: { ...seats, [side]: level } })}
              player={players[side]}
              warband={warbands[side]}
              onPlayer={(player) => usePlannedGame.setState({ players: { ...players, [side]: player } })}
              onWarband={(warband) => chooseWarband(side, warband)}
              trait={options.traits ? traitOf(side) : null}
              onTrait={(trait) => setTraits({ ...traits, [side]: trait })}
            />
          ))}
          <BattlefieldChoice
            chosen={battlefield}
            onChoose={(chosen) => usePlannedGame.setState({ battlefield: chosen })}
          />
        </>
      }
    >
      <MissionsChoice draft={draft} dealt={quick} onChange={changeDraft} />
      <HouseRules draft={draft} onChange={changeDraft} />
    </SetUpPage>
  );
}
