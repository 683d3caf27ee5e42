import { addItem, saveItem, shelfOf } from "../../shared/library/items";
import { offerUndo } from "../../shared/storage/status";
import { CREATURE_FORMAT } from "../files/schema";
import { MAX_ATTACKS, type Creature } from "../rules/creature";

/** Offers to put back the attack at `index` of `before`, keeping whatever has been changed since. */
export function offerAttackBack(id: string, before: Creature, index: number, name: string): void {
  function undo(): void {
    const now = shelfOf(CREATURE_FORMAT).find((item) => item.id === id)?.value;
    if (!now || now.attacks.length >= MAX_ATTACKS) {
      addItem(CREATURE_FORMAT, before, "restored");
      return;
    }
    const attacks = [...now.attacks];
    attacks.splice(index, 0, ...before.attacks.slice(index, index + 1));
    saveItem(CREATURE_FORMAT, { ...now, attacks }, id);
  }
  offerUndo({ name, undo });
}
