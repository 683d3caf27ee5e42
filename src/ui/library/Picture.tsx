import { useEffect, useRef, useState, type ReactNode } from "react";
import type { Battlefield } from "../../rules/might/terrain";
import { BattlefieldPicture } from "../kit/BattlefieldPicture";

/** Painted only once it is in sight, so that a long shelf opens as fast as a short one. */
export function Picture({ battlefield }: { readonly battlefield: Battlefield }): ReactNode {
  const frame = useRef<HTMLDivElement>(null);
  const [seen, setSeen] = useState(false);
  useEffect(() => {
    const watcher = new IntersectionObserver((entries) => {
      if (entries.some(({ isIntersecting }) => isIntersecting)) setSeen(true);
    });
    if (frame.current) watcher.observe(frame.current);
    return () => watcher.disconnect();
  }, []);
  return <div ref={frame}>{seen && <BattlefieldPicture battlefield={battlefield} pixels={224} />}</div>;
}
