import type { LiveMarks, Mark } from "../../board/scene";

export interface SettableMarks extends LiveMarks {
  set(marks: readonly Mark[]): void;
}

export function createLiveMarks(): SettableMarks {
  let current: readonly Mark[] = [];
  const listeners = new Set<() => void>();
  return {
    get: () => current,
    set(marks) {
      if (marks.length === 0 && current.length === 0) return;
      current = marks;
      for (const changed of listeners) changed();
    },
    subscribe(changed) {
      listeners.add(changed);
      return () => void listeners.delete(changed);
    },
  };
}

/** The tooltips beneath are asked to keep clear of the lines above. */
export function joined(under: LiveMarks, over: LiveMarks): LiveMarks {
  function both(): readonly Mark[] {
    const points = over.get().flatMap((mark) => (mark.kind === "line" ? mark.points : []));
    const cleared = (mark: Mark): Mark =>
      mark.kind === "label" && !mark.small
        ? { ...mark, awayFrom: [...(mark.awayFrom ?? []), ...points] }
        : mark;
    return [...under.get().map(cleared), ...over.get()];
  }
  return {
    get: () => (over.get().length === 0 ? under.get() : both()),
    subscribe(changed) {
      const stops = [under.subscribe(changed), over.subscribe(changed)];
      return () => stops.forEach((stop) => stop());
    },
  };
}
