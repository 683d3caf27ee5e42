import type { ReactNode } from "react";
import { HomeLink, Message } from "../kit/Message";
import { useUnread } from "../storage/status";
import { ReloadButton } from "./ReloadButton";

interface Props {
  readonly kind: string;
  /** The ways on, if it really is not there. */
  readonly actions: ReactNode;
}

/** For the address of an item that is not on its shelf. */
export function NoSuch({ kind, actions }: Props): ReactNode {
  if (useUnread("items")) {
    const ways = (
      <>
        <ReloadButton look="primary" />
        <HomeLink />
      </>
    );
    return (
      <Message title={`This ${kind} could not be read`} actions={ways}>
        <p>This browser’s storage is out of reach, so there is no telling whether it is here.</p>
      </Message>
    );
  }
  return (
    <Message title={`There is no such ${kind}`} actions={actions}>
      <p>It may have been deleted, or saved in another browser.</p>
    </Message>
  );
}
