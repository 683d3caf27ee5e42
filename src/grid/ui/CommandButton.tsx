import { commandButtonFor } from "../../shared/table/CommandButton";
import { useSession } from "./context";

export const CommandButton = commandButtonFor(useSession);
