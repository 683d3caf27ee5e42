import type { ComponentProps, ReactNode } from "react";
import { useStore } from "zustand";
import { send, type AnyHand, type Named, type TableOf } from "../../store/table";
import { plain } from "../../words/phrase";
import { KeyButton } from "./KeyButton";

type Props<G extends Named> = Omit<ComponentProps<typeof KeyButton>, "onPress" | "command"> & {
  readonly command: G["command"];
};

/** A game's button for one command. It looks disabled when the engine would refuse it, and then says why. */
export function commandButtonFor<G extends Named, Hand extends AnyHand>(
  useTable: () => TableOf<G, Hand>,
): (props: Props<G>) => ReactNode {
  return function CommandButton({ command, title, ...rest }) {
    const table = useTable();
    const view = useStore(table.match, (state) => state.view);
    const refusal = table.match.check(command);
    return (
      <KeyButton
        aria-disabled={refusal !== null}
        title={refusal === null ? title : plain(table.host.explain(refusal, view).phrase)}
        onPress={() => send(table, command)}
        {...rest}
      />
    );
  };
}
