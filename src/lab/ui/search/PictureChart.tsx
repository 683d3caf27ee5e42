import { minBy } from "es-toolkit";
import { useEffect, useRef, type MouseEvent, type ReactNode } from "react";
import type { Picture } from "../../content/picture";
import { scoreText } from "../../words/figures";
import { across } from "./draw-chart";
import { loadFonts, paintChart } from "./draw-picture";
import styles from "./Search.module.css";

interface Props {
  readonly picture: Picture;
  /** Told the value of a line's point that is clicked. */
  readonly onPick?: ((at: number) => void) | undefined;
}

function inWords({ chart }: Picture): string {
  const readings =
    chart.kind === "rows"
      ? chart.rows.map(({ label, score }) => `${label}: ${scoreText(score)}`)
      : chart.points.map(({ at, score }) => `At ${at}: ${scoreText(score)}`);
  return [chart.measure, ...readings].join(". ");
}

/** The page grows with the screen, and so must the drawing. */
function zoom(): number {
  return parseFloat(getComputedStyle(document.documentElement).fontSize) / 16;
}

export function PictureChart({ picture, onPick }: Props): ReactNode {
  const ref = useRef<HTMLCanvasElement>(null);

  useEffect(() => {
    const canvas = ref.current;
    if (!canvas) return;
    let drawnAt = 0;
    let isShown = true;
    function draw(canvas: HTMLCanvasElement): void {
      drawnAt = canvas.clientWidth;
      if (isShown && drawnAt > 0) paintChart(canvas, picture, drawnAt / zoom(), devicePixelRatio * zoom());
    }
    draw(canvas);
    void loadFonts(picture).then(() => draw(canvas));
    // Drawing changes the height, which an observer must not do in its own turn.
    const observer = new ResizeObserver(() => {
      if (canvas.clientWidth !== drawnAt) requestAnimationFrame(() => draw(canvas));
    });
    observer.observe(canvas);
    return () => {
      isShown = false;
      observer.disconnect();
    };
  }, [picture]);

  function pick({ currentTarget, nativeEvent }: MouseEvent): void {
    const { chart } = picture;
    if (chart.kind !== "line") return;
    const x = across(chart, { left: 0, right: currentTarget.clientWidth / zoom(), top: 0 });
    const nearest = minBy(chart.points, ({ at }) => Math.abs(x(at) - nativeEvent.offsetX / zoom()));
    if (nearest) onPick?.(nearest.at);
  }

  return (
    <canvas
      ref={ref}
      className={styles.chart}
      role="img"
      aria-label={inWords(picture)}
      data-picks={onPick !== undefined}
      onClick={pick}
    />
  );
}
