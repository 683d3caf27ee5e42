import { createContext } from "react";
import { DEFAULT_OPTIONS } from "../../rules/options";

/** The rules of the warband being built, for its rows. */
export const BuilderOptions = createContext(DEFAULT_OPTIONS);
