import { saveItem, shelfOf } from "../../shared/library/items";
import { offerUndo } from "../../shared/storage/status";
import { MAX_ATTACKS, type Creature } from "../rules/creature";

/** Offers to put back the attack at `index` of `before`, keeping whatever has been changed since. */
export function offerAttackBack(id: string, before: Creature, index: number, name: string): void {
  function undo(): void {
    const now = shelfOf("creature").find((item) => item.id === id)?.value;
    if (!now || now.attacks.length >= MAX_ATTACKS) {
      saveItem("creature", { ...before, name: `${before.name} (restored)` });
      return;
    }
    const attacks = [...now.attacks];
    attacks.splice(index, 0, ...before.attacks.slice(index, index + 1));
    saveItem("creature", { ...now, attacks }, id);
  }
  offerUndo({ name, undo });
}
