import { damageFrom } from "../../rules/attack-table";
import type { Options } from "../../rules/options";

/** The Might left after each wound of a single hit, down to 0. */
export function woundsOf(start: number, options: Options): number[] {
  const wounds = [];
  for (let might = start; might > 0; wounds.push(might)) might = damageFrom(might, 1, 0, options).mightLeft;
  return wounds;
}

/** As many as halving takes from the greatest Might. */
const MOST_SHOWN = 15;

/** "25 › 12 › 6 › 3 › 1 › 0", without the middle if it is long. */
export function woundTrail(mights: readonly number[]): string {
  return (mights.length > MOST_SHOWN ? [...mights.slice(0, 4), "…", ...mights.slice(-2)] : mights).join(
    " › ",
  );
}

export function builderHint({ surcharge, classes, hitsToHalve, mightPerHit }: Options): string {
  const hasSurcharge = surcharge > 0 || Object.values(classes).some((each) => each.surcharge);
  const cost = hasSurcharge ? "Might and any surcharge make the cost." : "Might is also the cost.";
  if (hitsToHalve === 1)
    return `${cost} A wound halves ${hasSurcharge ? "Might" : "it"}, and many hits at once can take more.`;
  const halving = hitsToHalve === null ? "" : `, and ${hitsToHalve} hits at once take at least half`;
  return `${cost} Each hit takes ${mightPerHit} Might${halving}.`;
}
