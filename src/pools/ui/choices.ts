import { create } from "zustand";
import { must } from "../../base/core/result";
import { shownName } from "../../base/words/shown-name";
import { useShelf } from "../../shared/library/items";
import { CREATURES } from "../content/creatures";
import { CREATURE_FORMAT } from "../files/schema";
import type { Creature } from "../rules/creature";

export const TABS = { creatures: "Creatures", clash: "Clash", balance: "Balance" } as const;

export type Tab = keyof typeof TABS;

export interface Entry {
  readonly id: string;
  readonly value: Creature;
  /** One of the author's, which is copied rather than changed. */
  readonly builtIn?: true;
}

export const BUILT_IN: readonly Entry[] = CREATURES.map((value) => ({
  id: `author/${value.name}`,
  value,
  builtIn: true,
}));

interface Choices {
  readonly tab: Tab;
  /** The ids of the creature in the form, and of the two in a clash. */
  readonly shown: string | null;
  readonly attacker: string | null;
  readonly defender: string | null;
  readonly attack: number;
}

/** Outlives the screen, so that a visit to the library loses nobody's place. */
export const useChoices = create<Choices>(() => ({
  tab: "creatures",
  shown: null,
  attacker: null,
  defender: BUILT_IN[1]?.id ?? null,
  attack: 0,
}));

export function showCreature(id: string): void {
  useChoices.setState({ tab: "creatures", shown: id });
}

/** The creature with this id, or the author's first if it has gone. */
export function useEntry(id: string | null): Entry {
  const { items } = useShelf(CREATURE_FORMAT);
  return [...BUILT_IN, ...items].find((entry) => entry.id === id) ?? must(BUILT_IN[0], "creature");
}

export function creatureName({ name }: Creature): string {
  return shownName(name) || "Unnamed";
}

export function attackName({ attacks }: Creature, index: number): string {
  return shownName(attacks[index]?.name ?? "") || `Attack ${index + 1}`;
}
