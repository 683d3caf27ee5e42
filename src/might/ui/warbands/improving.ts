/** The history state of a builder that was opened to improve its list. */
export const TO_IMPROVE = "improve";

/** True only once, so that a reload or Back begins nothing. */
export function wasOpenedToImprove(): boolean {
  if (history.state !== TO_IMPROVE) return false;
  history.replaceState(null, "");
  return true;
}
