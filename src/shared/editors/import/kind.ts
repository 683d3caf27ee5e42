// What a kind of list brings to the import dialog.
import type { ReactNode } from "react";
import type { Result } from "../../../base/core/result";
import type { Draft } from "../../../base/files/lists/draft";
import type { Unreadable } from "../../../base/files/lists/lines";
import type { Contents } from "../../../base/files/read";
import type { Field } from "./fields";

export type Reader<Entry, Value> = (
  contents: Contents,
  fileName?: string,
) => Promise<Result<Draft<Entry, Value>, Unreadable>>;

/** What a list adds up to. */
export interface Standing {
  readonly tally: string;
  readonly verdict: string;
  /** What makes a draft of it, but doesn't stop it being saved. */
  readonly flaws: readonly string[];
}

export interface ListKind<Entry, Value> {
  readonly title: string;
  /** What an entry is: "fighter", say. */
  readonly member: string;
  /** What can be read, shown until something is. */
  readonly help: readonly string[];
  readonly example: readonly string[];
  readonly read: Reader<Entry, Value>;
  /** The entry to start from, for a line that was not read as one. */
  readonly blank: (name: string) => Entry;
  /** The rows of the form that corrects an entry. */
  readonly fields: (entry: Entry) => readonly (readonly Field<Entry>[])[];
  /** What is wrong with an entry that can be saved all the same. */
  readonly flawIn?: (entry: Entry) => string | null;
  readonly showEntry: (entry: Entry) => ReactNode;
  /** Shows one of our own files or links, which has no lines. */
  readonly showWhole: (value: Value) => ReactNode;
  readonly standing: (value: Value) => Standing;
  /** For a list that has a name of its own. */
  readonly naming?: { readonly label: string; readonly nameOf: (value: Value) => string };
  /** Gives the ids of what it saved. `name` is what the player typed in place of the list's own. */
  readonly save: (value: Value, name: string | null) => Promise<readonly string[]>;
}

export interface ImportProps {
  /** Is read in place of the pasted text. */
  readonly file?: File | undefined;
  /** Is given whatever is picked, dropped or pasted as files. */
  readonly onFiles: (files: readonly File[]) => void;
  readonly onSaved: (ids: readonly string[]) => void;
  /** Gives up this list. */
  readonly onClose: () => void;
  /** Whether more files wait behind this one. */
  readonly hasNext: boolean;
  /** What the app has to say beside the file's name. */
  readonly children?: ReactNode;
}
