import { useLayoutEffect, useRef, type ReactNode } from "react";
import type { Circle } from "../../../base/geometry/shape";
import { toPixels } from "../../../board/camera";
import type { Token } from "../../../board/scene";
import type { OverlayProps } from "../../../board/view/Board";
import styles from "./BoardTray.module.css";
import { trayPlace, type Held } from "./tray-place";

interface Props extends OverlayProps {
  /** As they stood for the attack. */
  readonly attacker: Token;
  readonly target: Token;
  /** Whether the roll may still be changed. */
  readonly open?: boolean;
  readonly children: ReactNode;
}

/** An attack's dice, beside its target. Only its buttons take the pointer. Give it a new key for each attack. */
export function BoardTray({ camera, tokens, attacker, target, open = false, children }: Props): ReactNode {
  const element = useRef<HTMLElement>(null);
  /** From the target, in pixels. */
  const offset = useRef<Held>(null);
  useLayoutEffect(() => {
    const tray = element.current;
    if (!tray) return;
    const base = ({ at, radius }: Token): Circle => ({
      centre: toPixels(camera, at),
      radius: radius * camera.scale,
    });
    const { x, y } = base(target).centre;
    const [held, width, height] = [offset.current, tray.offsetWidth, tray.offsetHeight];
    const place = trayPlace(
      { width, height },
      { viewport: camera.viewport, target: base(target), attacker: base(attacker), others: tokens.map(base) },
      held && { ...held, x: x + held.x, y: y + held.y },
    );
    offset.current = {
      x: place.x - x,
      y: place.y - y,
      width: Math.max(width, held?.width ?? 0),
      height: Math.max(height, held?.height ?? 0),
    };
    tray.style.translate = `${Math.round(place.x)}px ${Math.round(place.y)}px`;
  });
  return (
    <section
      ref={element}
      aria-label={open ? "Attack roll" : "Last roll"}
      className={styles.tray}
      data-open={open}
      data-under-banner
    >
      {children}
    </section>
  );
}
