import { commandButtonFor } from "../../shared/table/CommandButton";
import { createSessionContext } from "../../shared/table/context";
import type { Grid } from "../rules/game";
import type { Selection, Session } from "../store/session";

export const { SessionContext, useSession, useView, useMatch, useShown, useSelection } = createSessionContext<
  Grid,
  Selection,
  Session
>();

export const CommandButton = commandButtonFor(useSession);
