import { offering, type Choices } from "../../../shared/editors/set-up/choices";
import { useShelf } from "../../../shared/library/items";
import { BATTLEFIELDS } from "../../content/battlefields";
import { WARBANDS } from "../../content/warbands";
import { BATTLEFIELD_FORMAT, WARBAND_FORMAT } from "../../files/items";
import type { Battlefield } from "../../rules/terrain";
import type { Warband } from "../../rules/warband";

export function useWarbands(chosen: Warband): Choices<Warband> {
  const ready = WARBANDS.map(({ id, warband, caution = "" }) => ({ id, value: warband, summary: caution }));
  return offering(useShelf(WARBAND_FORMAT).items, ready, chosen);
}

export function useBattlefields(chosen: Battlefield): Choices<Battlefield> {
  const ready = BATTLEFIELDS.map(({ id, battlefield, summary }) => ({ id, value: battlefield, summary }));
  return offering(useShelf(BATTLEFIELD_FORMAT).items, ready, chosen);
}
