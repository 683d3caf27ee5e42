/** A short reason, such as "takes shrine 3, out of sight of {who}". The log puts a name to each id. */
export type Why = readonly (string | { readonly who: string })[];
