export interface OptionWords {
  readonly label: string;
  readonly explanation: string;
  readonly rule: string;
  /** For a choice between words. */
  readonly values?: Readonly<Record<string, string>>;
  /** What leaving a number out means. */
  readonly blank?: string;
}
