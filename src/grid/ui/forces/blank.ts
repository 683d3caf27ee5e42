import type { Force, Profile } from "../../rules/force";

export const NEW_FIGURE: Profile = { name: "", speed: 2, range: 3, attack: 2, defence: 1, life: 3 };

export const BLANK_FORCE: Force = { name: "New force", figures: [NEW_FIGURE] };
