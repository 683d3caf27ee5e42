import type { Options } from "../../../src/grid/rules/options";
import type { PlayerTurn } from "../../../src/grid/rules/types";

export interface Variant {
  readonly options?: Partial<Options>;
  /** Rewrites what each roll-off gave. No option does this: it is here to tell order from activations. */
  readonly turn?: (rolled: PlayerTurn & { readonly reply: number }) => PlayerTurn;
}

export const VARIANTS: Readonly<Record<string, Variant>> = {
  asWritten: {},
  sameActivations: {
    turn: ({ side, left, reply }) => {
      const each = Math.ceil((left + reply) / 2);
      return { side, left: each, reply: each };
    },
  },
  hitAndRun: { options: { hitAndRun: true } },
  target20: { options: { target: 20 } },
  target40: { options: { target: 40 } },
};
