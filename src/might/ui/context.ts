import { useStore } from "zustand";
import { commandButtonFor } from "../../shared/table/CommandButton";
import { createSessionContext } from "../../shared/table/context";
import type { Might } from "../rules/game";
import type { Preview, Selection, Session } from "../store/session";

export const { SessionContext, useSession, useView, useMatch, useShown, useSelection } = createSessionContext<
  Might,
  Selection,
  Session
>();

export const CommandButton = commandButtonFor(useSession);

export function usePreview(): Preview | null {
  const preview = useStore(useSession().preview);
  return useShown("behind") ? null : preview;
}
