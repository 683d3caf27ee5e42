import type { ReactNode } from "react";

interface Props {
  readonly label: string;
  readonly own: string;
  /** What the player typed in place of its own name, if anything. */
  readonly name: string | null;
  readonly onName: (name: string) => void;
}

export function renamed<T extends { readonly name: string }>(value: T, name: string | null): T {
  return name?.trim() ? { ...value, name: name.trim() } : value;
}

export function NewName({ label, own, name, onName }: Props): ReactNode {
  return (
    <label>
      <span className="eyebrow">{label}</span>
      <input
        value={name ?? own}
        placeholder={own}
        autoComplete="off"
        onChange={({ target }) => onName(target.value)}
      />
    </label>
  );
}
