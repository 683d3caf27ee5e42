export const BY_TOUCH = matchMedia("(pointer: coarse)").matches;

/** Every instruction takes its verb from here. */
export const CLICK = BY_TOUCH ? "Tap" : "Click";
