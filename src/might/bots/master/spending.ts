// Fate on an attack's dice and on the roll-off, priced by the positions that it buys.
import { blend, meanOf, type Outlook } from "../../../base/core/judge";
import { opponent, SIDES, type Side } from "../../../base/core/side";
import { adviceFor, gainsFrom, type Advice } from "../../rules/advice";
import { landBlow } from "../../rules/attack";
import { damageOf } from "../../rules/attack-table";
import { valueOf } from "../../rules/die";
import { leaderOf } from "../../rules/roll-off";
import { passTurn } from "../../rules/round";
import type { StepOf } from "../../rules/state";
import { ACCEPT, reasonToMend, TO_GO_FIRST } from "../scorer/fate";
import type { Ranked, Thinking } from "./activating";
import { paying, THRIFT, worthOf } from "./glance";

export function rollChoices({ forecast, glance }: Thinking, step: StepOf<"attack-roll">): Ranked[] {
  const { state, side, stakes } = forecast;
  const { attack, dice } = step;
  const after = (might: number, fate: number): Outlook =>
    glance(landBlow(paying(state, side, fate), attack, might).state);
  const asRolled = damageOf(attack, dice, state.options).mightLeft;
  const accepted = after(asRolled, 0);

  function following(advice: Advice): Ranked[] {
    const gains = gainsFrom(advice, step, state.options);
    const rerolls = advice.filter(({ kind }) => kind === "reroll");
    const spend = rerolls[0] ?? advice[0];
    if (!spend) return [];
    const fails = 1 - gains.reduce((sum, { chance }) => sum + chance, 0);
    const outlook = blend([
      ...gains.map(({ mightLeft, chance }) => [chance, after(mightLeft, advice.length)] as const),
      // The gamble goes first: if it fails, the raises are saved.
      [fails, rerolls.length > 0 ? after(asRolled, rerolls.length) : accepted],
    ]);
    const why = reasonToMend(attack.target, Math.min(...gains.map(({ mightLeft }) => mightLeft)));
    return [
      {
        commands: [spend],
        why,
        outlook,
        worth: worthOf(outlook) - THRIFT.onAttack * stakes.fate * advice.length,
      },
    ];
  }
  return [{ ...ACCEPT, outlook: accepted, worth: worthOf(accepted) }, ...adviceFor(state).flatMap(following)];
}

export function rollOffChoices({ forecast, glance }: Thinking, { dice }: StepOf<"roll-off">): Ranked[] {
  const { state, side, stakes } = forecast;
  const first = (winner: Side, fate = 0): Outlook =>
    glance(passTurn(paying(state, side, fate), winner).state);
  const leader = leaderOf(dice);
  const accepted = leader ? first(leader) : meanOf(SIDES.map((each) => first(each)));
  const accept = { ...ACCEPT, outlook: accepted, worth: worthOf(accepted) };
  const raises = valueOf(dice[opponent(side)]) - valueOf(dice[side]) + 1;
  if (raises > state.fate[side]) return [accept];
  const outlook = first(side, raises);
  // What has been spent counts too, or two bots would bid each other up to their last Fate.
  const worth = worthOf(outlook) - (THRIFT.onGuess * raises + dice[side].raises) * stakes.fate;
  return [
    accept,
    { commands: [{ kind: "raise", die: SIDES.indexOf(side) }], why: TO_GO_FIRST, outlook, worth },
  ];
}
