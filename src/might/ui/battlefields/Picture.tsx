import { useEffect, useRef, useState, type ReactNode } from "react";
import type { Battlefield } from "../../rules/terrain";
import { BattlefieldPicture } from "../BattlefieldPicture";

/** Terrain is slow to paint, so a held key or a slider must rest this many milliseconds first. */
const SETTLING = 90;

/** The battlefield as it will look in play, as wide as its parent. */
export function Picture({ battlefield }: { readonly battlefield: Battlefield }): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  const [pixels, setPixels] = useState(0);
  const [shown, setShown] = useState(battlefield);
  useEffect(() => {
    const observer = new ResizeObserver(([entry]) => setPixels(Math.ceil(entry?.contentRect.width ?? 0)));
    if (box.current) observer.observe(box.current);
    return () => observer.disconnect();
  }, []);
  useEffect(() => {
    const timer = setTimeout(() => setShown(battlefield), SETTLING);
    return () => clearTimeout(timer);
  }, [battlefield]);
  return <div ref={box}>{pixels > 0 && <BattlefieldPicture battlefield={shown} pixels={pixels} />}</div>;
}
