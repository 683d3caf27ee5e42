import { ChevronLeft, ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../kit/Button";
import { REPEATS } from "../kit/presses";
import styles from "./Library.module.css";
import { PAGE_SIZE } from "./pages";

export interface Paging {
  /** From 0. */
  readonly page: number;
  /** How many cards there are on all the pages. */
  readonly total: number;
  readonly onTurn: (page: number) => void;
}

export function Pager({
  page,
  total,
  onTurn,
  size = PAGE_SIZE,
}: Paging & { readonly size?: number }): ReactNode {
  if (total <= size) return null;
  const last = Math.ceil(total / size) - 1;
  return (
    <nav className={styles.pager} aria-label="Pages" {...REPEATS}>
      <Button
        look="quiet"
        aria-label="Previous page"
        aria-disabled={page === 0}
        onClick={() => onTurn(Math.max(0, page - 1))}
      >
        <ChevronLeft />
      </Button>
      <select aria-label="Page" value={page} onChange={({ target }) => onTurn(Number(target.value))}>
        {Array.from({ length: last + 1 }, (_, each) => (
          <option key={each} value={each}>
            {`${each * size + 1} to ${Math.min(total, (each + 1) * size)}`}
          </option>
        ))}
      </select>
      <span className="muted">of {total.toLocaleString("en-GB")}</span>
      <Button
        look="quiet"
        aria-label="Next page"
        aria-disabled={page === last}
        onClick={() => onTurn(Math.min(last, page + 1))}
      >
        <ChevronRight />
      </Button>
    </nav>
  );
}
