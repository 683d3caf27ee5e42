import { useEffect } from "react";
import { create } from "zustand";

interface Announcement {
  readonly key: number;
  readonly topic: string;
  readonly text: string;
}

/** What the log says to a screen reader besides the events: the latest on each topic. */
export const useAnnouncements = create<readonly Announcement[]>(() => []);

let made = 0;

/** Null withdraws what was said on the topic. */
export function announce(topic: string, text: string | null): void {
  useAnnouncements.setState((said) => {
    const others = said.filter((each) => each.topic !== topic);
    if (text) return [...others, { key: ++made, topic, text }];
    return others.length === said.length ? said : others;
  }, true);
}

/** Says the text whenever it changes, and again on each new `occasion`. */
export function useAnnouncement(topic: string, text: string | null, occasion?: unknown): void {
  useEffect(() => {
    announce(topic, text);
    return () => announce(topic, null);
  }, [topic, text, occasion]);
}
