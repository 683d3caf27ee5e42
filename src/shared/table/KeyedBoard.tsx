import { useEffect, useEffectEvent, useMemo, useRef, useState, type ReactNode, type RefObject } from "react";
import type { BoardInput, LiveMarks, Scene } from "../../board/scene";
import { Board, type Overlay } from "../../board/view/Board";
import { wasReachedByKeyboard } from "../kit/focus";
import { useKeys } from "../kit/shortcuts";
import { announce } from "./announcements";
import {
  ARROWS,
  cursorMarks,
  labelsInWords,
  nextStop,
  stepped,
  type KeyboardStops,
  type Stop,
} from "./keyboard-cursor";
import styles from "./KeyedBoard.module.css";
import { createLiveMarks, joined } from "./live-marks";
import { useSpeed } from "./motion/speed";
import { presentedMarks, presentedScene, usePresenting } from "./presenter";

/** Gives `home` the focus at first, and whenever the control that had it leaves the page. */
function useFocusKeeper(home: RefObject<HTMLElement | null>, onKeyboardReturn: () => void): void {
  const returned = useEffectEvent(onKeyboardReturn);
  useEffect(() => {
    let last: Element | null = null;
    const isLost = (): boolean => document.activeElement === document.body;
    const note = (): void => {
      last = document.activeElement;
    };
    const observer = new MutationObserver(() => {
      if (!last || last.isConnected || !isLost()) return;
      const byKeyboard = wasReachedByKeyboard(last);
      home.current?.focus({ preventScroll: true });
      if (byKeyboard) returned();
    });
    document.addEventListener("focusin", note);
    observer.observe(document.body, { childList: true, subtree: true });
    if (isLost()) home.current?.focus({ preventScroll: true });
    return () => {
      document.removeEventListener("focusin", note);
      observer.disconnect();
    };
  }, [home]);
}

interface Props {
  readonly scene: Scene;
  readonly live: LiveMarks;
  readonly input: BoardInput;
  /** A new guide means a new position, and sends the cursor home. */
  readonly guide: KeyboardStops;
  readonly over?: Overlay | undefined;
  readonly under?: Overlay | undefined;
  readonly onNowhere: (why: string) => void;
}

/** The log and the rules scroll by the arrow keys, and a slider moves by them. */
function keepsArrows({ target }: KeyboardEvent): boolean {
  if (!(target instanceof Element) || target === document.body) return false;
  return !target.closest("[data-arrangement]") || target.closest("[data-scrolls], input") !== null;
}

/** The board with a cursor for the keyboard, which hovers and taps exactly as the mouse does. */
export function KeyedBoard({ scene, live, input, guide, over, under, onNowhere }: Props): ReactNode {
  const root = useRef<HTMLDivElement>(null);
  // Null until a key asks for the cursor, and again once a pointer takes over.
  const [cursor, setCursor] = useState<{ readonly stop: Stop | null } | null>(null);
  const [drawn] = useState(createLiveMarks);
  const presenting = usePresenting();
  const glides = useSpeed() !== "off";
  const marks = useMemo(
    () => joined(presenting ? presentedMarks(live) : live, drawn),
    [live, drawn, presenting],
  );
  const shown = useMemo(() => (presenting ? presentedScene(scene) : scene), [scene, presenting]);
  const stop = cursor?.stop ?? null;
  const squares = scene.squares !== undefined;

  function say(about: Stop): void {
    const place = guide.describe(about);
    const labels = labelsInWords(live.get()).filter((text) => !place.startsWith(text));
    announce("cursor", [...labels, place].join(". "));
  }

  function goTo(next: Stop | null): void {
    setCursor({ stop: next });
    drawn.set(next ? cursorMarks(next, scene.tokens, squares) : []);
    input.hover(next?.at ?? null, next?.token ?? null);
    if (next) say(next);
    else announce("cursor", null);
  }

  function wake(): void {
    goTo(stop ?? guide.home());
  }

  function putAway(): void {
    if (!cursor) return;
    setCursor(null);
    drawn.set([]);
    input.hover(null, null);
    announce("cursor", null);
  }

  const goHome = useEffectEvent(() => cursor && goTo(guide.home()));
  useEffect(() => {
    // Once the rest of the table has had its say, so that whose turn it is comes first.
    queueMicrotask(() => goHome());
    return () => announce("cursor", null);
  }, [guide]);
  useFocusKeeper(root, wake);

  useKeys((key, event) => {
    const way = keepsArrows(event) ? undefined : ARROWS[key];
    const tour = guide.tours[key];
    if (way) {
      const from = (stop ?? guide.home())?.at ?? { x: scene.size / 2, y: scene.size / 2 };
      goTo(stepped(from, way, guide.strides[event.shiftKey ? 1 : 0], scene.size, scene.tokens, squares));
    } else if (tour) {
      const next = nextStop(tour.stops(), stop, event.shiftKey);
      if (next) goTo(next);
      else onNowhere(tour.none);
    } else if (key === "Enter" && !keepsArrows(event)) {
      if (stop) input.tap(stop.at, stop.token, event.shiftKey);
      // A waypoint changes nothing in the game, so the cursor stays and says what the route now costs.
      if (!stop || event.shiftKey) wake();
    } else return false;
    root.current?.focus({ preventScroll: true });
    return true;
  });

  return (
    <div
      ref={root}
      role="application"
      aria-label="Board. Arrow keys move the cursor, Enter acts, and question mark lists the keys."
      tabIndex={0}
      className={styles.board}
      data-keyed={cursor !== null}
      onKeyUp={({ key, target }) => key === "Tab" && target === root.current && wake()}
      onPointerDownCapture={putAway}
      onPointerMoveCapture={cursor ? putAway : undefined}
    >
      <Board
        over={over}
        under={under}
        scene={shown}
        live={marks}
        input={input}
        label="The battlefield"
        focus={stop?.at ?? null}
        glides={glides}
      />
    </div>
  );
}
