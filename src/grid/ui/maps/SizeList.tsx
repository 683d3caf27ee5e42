import type { ReactNode } from "react";
import { MAX_SIZE, MIN_SIZE } from "../../rules/map";

const SIZES = Array.from({ length: MAX_SIZE - MIN_SIZE + 1 }, (_, index) => MIN_SIZE + index);

interface Props {
  readonly size: number;
  readonly onChoose: (size: number) => void;
}

export function SizeList({ size, onChoose }: Props): ReactNode {
  return (
    <select aria-label="Size" value={size} onChange={({ target }) => onChoose(Number(target.value))}>
      {SIZES.map((each) => (
        <option key={each} value={each}>
          {each} by {each} squares
        </option>
      ))}
    </select>
  );
}
