import { Shuffle } from "lucide-react";
import { Suspense, type ReactNode } from "react";
import { useLocation } from "wouter";
import { perSide, SIDES, type Side } from "../../../base/core/side";
import { saying } from "../../../base/words/phrase";
import { FieldChoice } from "../../../shared/editors/set-up/FieldChoice";
import { SetUpPage } from "../../../shared/editors/set-up/SetUpPage";
import { missingFrom, useChoice } from "../../../shared/editors/set-up/useChoice";
import { Button } from "../../../shared/kit/Button";
import { useShelf } from "../../../shared/library/items";
import { refTo, type Ref } from "../../../shared/library/refs";
import { peopleOf } from "../../../shared/session/new-game";
import { planSeats, usePlannedSeats } from "../../../shared/session/planned-seats";
import { rememberSolo } from "../../../shared/session/solo-game";
import { freshIdentity } from "../../../shared/storage/identity";
import { generateBattlefield } from "../../content/generator";
import { HOUSE_RULES_FORMAT } from "../../files/items";
import { optionProblems } from "../../rules/option-bounds";
import { DEFAULT_OPTIONS, type Options } from "../../rules/options";
import { setupRefusals } from "../../rules/start";
import type { Battlefield } from "../../rules/terrain";
import { isWaivable, type Warband } from "../../rules/warband";
import { BATTLEFIELD_CATALOGUE, warbandsUnder } from "../../store/catalogues";
import { beginGame, beginQuickGame } from "../../store/new-game";
import { doubtsIn, draftOf, optionsOf, type OptionsDraft } from "../../store/options-draft";
import { setupOf, traitOf, usePlannedGame } from "../../store/planned-game";
import { upToDate } from "../../store/rules-basis";
import { explainSetup } from "../../words/refusals";
import { BattlefieldPicture } from "../BattlefieldPicture";
import { PrintMap } from "../battlefields/PrintMap";
import { useRulesInForce } from "../useRulesInForce";
import { HouseRules } from "./HouseRules";
import { MissionsChoice } from "./MissionsChoice";
import { ReadyGameContext } from "./ready-game";
import { SideChoice } from "./SideChoice";
import { TrimToFit } from "./TrimToFit";

/** A number that is half typed makes no rule. */
function playable(options: Options): Options {
  return optionProblems(options).length === 0 ? options : DEFAULT_OPTIONS;
}

/** Its children are what other parts add to it. */
export function NewGame({ children }: { readonly children: ReactNode }): ReactNode {
  const [, navigate] = useLocation();
  const remembered = usePlannedGame();
  const sets = useShelf(HOUSE_RULES_FORMAT);
  const plan = { ...remembered, ...upToDate(remembered, sets.items) };
  const { players, warbands, traits, options: draft } = plan;
  const { seats, quick, dice } = usePlannedSeats("might");
  const catalogue = warbandsUnder(optionsOf(draft));
  const lists = { A: useChoice(catalogue, warbands.A), B: useChoice(catalogue, warbands.B) };
  const field = useChoice(BATTLEFIELD_CATALOGUE, plan.battlefield);

  const options = playable(optionsOf(draft));
  useRulesInForce(options);

  const seated = { ...plan, players: peopleOf(players, seats) };
  const setup = setupOf(seated);
  const refusals = setup ? setupRefusals(setup) : [];
  const waivable = refusals.some((each) => each.code === "bad-warband" && each.problems.some(isWaivable));
  const problems = setup
    ? [
        ...refusals.flatMap((refusal) => explainSetup(refusal, setup)),
        ...doubtsIn(draft).map((doubt) => saying(null, doubt)),
      ]
    : missingFrom([lists.A, lists.B, field]);

  const changeDraft = (options: OptionsDraft, basis = plan.basis): void =>
    usePlannedGame.setState({ options, basis });
  const chooseField = (battlefield: Ref<Battlefield>): void => usePlannedGame.setState({ battlefield });

  function chooseWarband(side: Side, warband: Ref<Warband>): void {
    usePlannedGame.setState({
      warbands: { ...warbands, [side]: warband },
      traits: { ...traits, [side]: null },
    });
  }

  function generate(): void {
    chooseField(refTo(generateBattlefield({ seed: freshIdentity().seed, density: "normal" })));
  }

  function start(chosen = seated): string | null {
    const game = setupOf(chosen);
    if (!game) return null;
    rememberSolo("might", chosen, seats, dice);
    if (quick) return beginQuickGame(game, seats, dice);
    const begun = beginGame(game, seats, dice);
    return begun.ok ? begun.value : null;
  }

  /** The choices on this screen stay as they are, or the next pair would inherit the handicap. */
  function playBy(others: Options): void {
    const id = start({ ...seated, options: draftOf(others) });
    if (id !== null) navigate(`/game/${id}`);
  }

  return (
    <SetUpPage
      title="New game"
      colours={perSide((side) => lists[side].value?.colour)}
      problems={problems}
      remedy={
        <>
          {refusals.some(({ code }) => code === "bad-warband") && (
            <TrimToFit warbands={perSide((side) => lists[side].value)} options={options} />
          )}
          {waivable && (
            <Button onClick={() => changeDraft({ ...draft, waiveLimits: true })}>Waive the limits</Button>
          )}
        </>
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
              choice={lists[side]}
              options={optionsOf(draft)}
              onPlayer={(player) => usePlannedGame.setState({ players: { ...players, [side]: player } })}
              onWarband={(warband) => chooseWarband(side, warband)}
              trait={draft.traits ? traitOf(traits[side], lists[side].value) : null}
              onTrait={(trait) => usePlannedGame.setState({ traits: { ...traits, [side]: trait } })}
            />
          ))}
          <FieldChoice
            title="Battlefield"
            choice={field}
            onChoose={chooseField}
            picture={field.value && <BattlefieldPicture battlefield={field.value} pixels={520} />}
          >
            <Button onClick={generate}>
              <Shuffle /> Generate
            </Button>
            {field.value && <PrintMap battlefield={field.value} depth={options.deployDepth} small />}
          </FieldChoice>
        </>
      }
    >
      <ReadyGameContext value={setup && problems.length === 0 ? { setup, playBy } : null}>
        <Suspense>{children}</Suspense>
      </ReadyGameContext>
      <MissionsChoice draft={draft} dealt={quick} onChange={changeDraft} />
      <HouseRules draft={draft} basis={plan.basis} onChange={changeDraft} />
    </SetUpPage>
  );
}
