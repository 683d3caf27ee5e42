import { createContext, type ComponentType } from "react";
import type { AnyMatch } from "../library/games";

/** What a finished game leads on to, in place of a rematch, where it is one of a series. It may be lazy. */
export const ResultOfferContext = createContext<ComponentType<{ readonly match: AnyMatch }> | null>(null);
