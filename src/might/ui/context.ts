import { useStore } from "zustand";
import { createSessionContext } from "../../shared/table/context";
import type { Might } from "../rules/game";
import type { Preview, Selection, Session } from "../store/session";

export const { SessionContext, useSession, useView, useMatch, useSelection } = createSessionContext<
  Might,
  Selection,
  Session
>();

export function usePreview(): Preview | null {
  return useStore(useSession().preview);
}
