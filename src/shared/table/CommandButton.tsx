import type { ComponentProps, ReactNode } from "react";
import { useStore } from "zustand";
import { plain } from "../../base/words/phrase";
import type { Named } from "../../base/words/sides";
import { send, type SessionOf } from "../session/session";
import { KeyButton } from "./Card";

type Props<G extends Named> = Omit<ComponentProps<typeof KeyButton>, "onPress" | "command"> & {
  readonly command: G["command"];
};

/** A game's button for one command. It looks disabled when the engine would refuse it, and then says why. */
export function commandButtonFor<G extends Named>(
  useSession: () => SessionOf<G>,
): (props: Props<G>) => ReactNode {
  return function CommandButton({ command, title, ...rest }) {
    const session = useSession();
    const view = useStore(session.match.shown, (state) => state.view);
    const behind = useStore(session.match.shown, (shown) => shown.behind);
    const refusal = session.match.check(command, view);
    return (
      <KeyButton
        aria-disabled={behind || refusal !== null}
        title={refusal === null ? title : plain(session.host.explain(refusal, view).phrase)}
        onPress={() => send(session, command)}
        {...rest}
      />
    );
  };
}
