import { omit } from "es-toolkit";
import * as z from "zod/mini";
import { perSide, type PerSide } from "../../base/core/side";
import { bothSides } from "../../base/files/schema";
import { refLike, refSchema, resolve, type Ref } from "../../shared/library/refs";
import { withFirst } from "../../shared/session/planned-lists";
import { remembered } from "../../shared/storage/remembered";
import { FAIR_SETUP, QUICK_SETUP } from "../content/setup";
import { BATTLEFIELD_FORMAT, WARBAND_FORMAT } from "../files/items";
import { trait } from "../files/setup";
import type { HouseRules } from "../rules/options";
import type { Setup } from "../rules/state";
import type { Battlefield } from "../rules/terrain";
import { TRAITS, type Trait } from "../rules/traits";
import type { Warband } from "../rules/warband";
import { BATTLEFIELD_CATALOGUE, WARBAND_CATALOGUE, warbandsUnder } from "./catalogues";
import { draftOf, draftSchema, optionsOf } from "./options-draft";
import { basisFor, basisSchema, choosing, upToDate, type ChosenRules } from "./rules-basis";

/** A set-up as it is chosen, which refers to its warbands and battlefield. */
export interface Plan extends ChosenRules {
  readonly players: PerSide<string>;
  readonly warbands: PerSide<Ref<Warband>>;
  /** Null leaves it to the warband. */
  readonly traits: PerSide<Trait | null>;
  readonly battlefield: Ref<Battlefield>;
}

export const planSchema: z.ZodMiniType<Plan> = z.object({
  players: bothSides(z.string()),
  warbands: bothSides(refSchema(WARBAND_FORMAT)),
  traits: bothSides(z.nullable(trait)),
  battlefield: refSchema(BATTLEFIELD_FORMAT),
  options: draftSchema,
  basis: z.optional(basisSchema),
});

/** Refers to whatever its copies equal. */
export function planOf({ players, warbands, battlefield, options }: Setup): Plan {
  const catalogue = warbandsUnder(options);
  const listOf = (warband: Warband): Ref<Warband> => {
    const exact = refLike(catalogue, warband);
    if (exact.from !== "value" || !options.traits) return exact;
    // Its trait may have been picked for this game alone.
    const plain = omit(warband, ["trait"]);
    const variants = [plain, ...TRAITS.map((each) => ({ ...plain, trait: each }))];
    return variants.map((each) => refLike(catalogue, each)).find(({ from }) => from !== "value") ?? exact;
  };
  return {
    players,
    warbands: perSide((side) => listOf(warbands[side])),
    traits: perSide((side) => (options.traits ? (warbands[side].trait ?? null) : null)),
    battlefield: refLike(BATTLEFIELD_CATALOGUE, battlefield),
    options: draftOf(options),
    basis: basisFor(options),
  };
}

export function traitOf(picked: Trait | null, warband: Warband | null): Trait {
  return picked ?? warband?.trait ?? TRAITS[0];
}

/** With everything as it is in the library now. Null if something has gone from there. */
export function setupOf(plan: Plan): Setup | null {
  const options = optionsOf(upToDate(plan).options);
  const { A, B } = perSide((side) => {
    const warband = resolve(warbandsUnder(options), plan.warbands[side]);
    return warband && options.traits ? { ...warband, trait: traitOf(plan.traits[side], warband) } : warband;
  });
  const battlefield = resolve(BATTLEFIELD_CATALOGUE, plan.battlefield);
  return A && B && battlefield && { options, battlefield, players: plan.players, warbands: { A, B } };
}

export const USUAL_PLAN = planOf(QUICK_SETUP);

export const FIRST_SOLO_PLAN = planOf(FAIR_SETUP);

/** The choices on the New game screen, which outlast a visit to an editor and a reload. */
export const usePlannedGame = remembered<Plan>({
  name: "planned-game",
  version: 1,
  schema: planSchema,
  // With no basis, or that of the usual plan would be merged into an older choice that has none.
  initial: omit(USUAL_PLAN, ["basis"]),
});

interface Chosen {
  readonly warband?: Ref<Warband>;
  readonly battlefield?: Ref<Battlefield>;
  readonly rules?: Ref<HouseRules>;
}

/** Chooses them for the next game, and gives the address of the set-up screen. */
export function planGame({ warband, battlefield, rules }: Chosen): string {
  const { warbands: before, traits } = usePlannedGame.getState();
  if (warband) {
    const warbands = withFirst(WARBAND_CATALOGUE, before, warband, USUAL_PLAN.warbands.A);
    usePlannedGame.setState({
      warbands,
      traits: { A: null, B: traits[warbands.B === before.B ? "B" : "A"] },
    });
  }
  if (battlefield) usePlannedGame.setState({ battlefield });
  if (rules) {
    const plan = usePlannedGame.getState();
    const { ref } = upToDate(plan).basis;
    // Coming back from the workshop keeps the handicaps that were set before going there.
    const isChosen = rules.from === "library" && ref.from === "library" && ref.id === rules.id;
    usePlannedGame.setState(isChosen ? upToDate(plan) : choosing(rules, plan));
  }
  return "/new";
}
