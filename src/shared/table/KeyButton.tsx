import type { ComponentProps, ReactNode } from "react";
import { Button } from "../kit/Button";
import { useShortcut } from "../kit/shortcuts";

type Props = Omit<ComponentProps<typeof Button>, "onClick"> & { readonly onPress: () => void };

/** A button whose shortcut works for as long as it is on screen. */
export function KeyButton({ onPress, ...rest }: Props): ReactNode {
  useShortcut(rest.shortcut, onPress);
  // A primary button moves play on, so the rest of a double-click would land on the next choice.
  const once = rest.look === "primary";
  return <Button onClick={({ detail }) => (once && detail > 1 ? undefined : onPress())} {...rest} />;
}
