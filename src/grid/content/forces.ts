import { several } from "../../base/core/several";
import type { Force } from "../rules/force";

// The author names the figures. Their stats are ours, as is the name of the second force.

const TANKHEAD = { speed: 3, range: 5, attack: 3, defence: 2, life: 6 };
const DARK_DWARF = { speed: 2, range: 1, attack: 4, defence: 2, life: 5 };
const CYBER_PUNK = { speed: 3, range: 3, attack: 3, defence: 1, life: 3 };
const WATCHER = { speed: 3, range: 8, attack: 2, defence: 0, life: 2 };

const TREETASH = { speed: 2, range: 2, attack: 5, defence: 2, life: 8 };
const REPTILIAN = { speed: 3, range: 1, attack: 4, defence: 1, life: 3 };
const WARLORD_SOLDIER = { speed: 3, range: 6, attack: 2, defence: 0, life: 3 };
const STARMARINE = { speed: 3, range: 4, attack: 2, defence: 2, life: 3 };

export const LEGION: Force = {
  name: "Tankhead's Legion",
  colour: "orange",
  figures: [
    { name: "Tankhead", icon: "tracked-robot", ...TANKHEAD },
    ...several(3, { name: "Dark Dwarf", icon: "dwarf", ...DARK_DWARF }),
    ...several(3, { name: "Cyber Punk", icon: "cyborg", ...CYBER_PUNK }),
    ...several(3, { name: "Watcher", icon: "alien", ...WATCHER }),
  ],
};

export const COMPANY: Force = {
  name: "Treetash's Company",
  colour: "teal",
  figures: [
    { name: "Treetash", icon: "tree", ...TREETASH },
    ...several(3, { name: "Reptilian", icon: "lizardman", ...REPTILIAN }),
    ...several(3, { name: "Warlord Soldier", icon: "gas-mask", ...WARLORD_SOLDIER }),
    ...several(3, { name: "Starmarine", icon: "astronaut", ...STARMARINE }),
  ],
};

interface ReadyForce {
  readonly id: string;
  readonly description: string;
  readonly force: Force;
}

export const FORCES: readonly ReadyForce[] = [
  {
    id: "tankheads-legion",
    description:
      "A killbot leads slow, tough Dwarves, reckless Punks and frail, far-sighted Watchers. The figures are the author's; the stats are ours.",
    force: LEGION,
  },
  {
    id: "treetashs-company",
    description:
      "A mighty Ent leads savage Reptilians, riflemen and armoured Starmarines. The figures are the author's; the stats and the force's name are ours.",
    force: COMPANY,
  },
];
