import { useEffect, useRef, useState, type ReactNode } from "react";

/** Its picture is painted only once it is in sight, so that a long shelf opens as fast as a short one. */
export function InSight({ children }: { readonly children: ReactNode }): ReactNode {
  const frame = useRef<HTMLDivElement>(null);
  const [seen, setSeen] = useState(false);
  useEffect(() => {
    const watcher = new IntersectionObserver((entries) => {
      if (entries.some(({ isIntersecting }) => isIntersecting)) setSeen(true);
    });
    if (frame.current) watcher.observe(frame.current);
    return () => watcher.disconnect();
  }, []);
  return <div ref={frame}>{seen && children}</div>;
}
