import type { ReactNode } from "react";
import { capital } from "../../../base/words/phrase";
import { CATALOGUE, type Icon } from "../../kit/icons/catalogue";
import { iconOf, QUICK_ICON_NAMES, type Pictured } from "../../kit/icons/icons";
import styles from "./PictureDialog.module.css";

interface Props {
  readonly pictured: Pictured & { readonly photo?: string };
  readonly search: string;
  /** No name is the class's own icon. */
  readonly onChoose: (name: string | undefined) => void;
}

export function IconPicker({ pictured, search, onChoose }: Props): ReactNode {
  const usual = ["", ...QUICK_ICON_NAMES].map((name) => ({
    name,
    group: "Standard",
    path: iconOf({ ...pictured, icon: name }),
  }));
  const label = ({ name }: Icon): string =>
    capital(name.replaceAll("-", " ")) || (pictured.class ? `${capital(pictured.class)}’s own` : "Default");
  const words = search.toLowerCase().split(/[\s-]+/);
  const found = [...usual, ...CATALOGUE].filter((icon) =>
    words.every((word) => `${label(icon)} ${icon.group}`.toLowerCase().includes(word)),
  );
  return (
    <div className={styles.icons}>
      {found.length === 0 && <p role="status">No icon matches “{search}”. Try another word.</p>}
      {[...new Set(found.map(({ group }) => group))].map((group) => (
        <section key={group}>
          <h3 className="eyebrow">{group}</h3>
          {found
            .filter((icon) => icon.group === group)
            .map((icon) => (
              <button
                key={icon.name}
                type="button"
                aria-pressed={!pictured.photo && icon.name === (pictured.icon ?? "")}
                onClick={() => onChoose(icon.name || undefined)}
              >
                <svg viewBox="0 0 512 512" aria-hidden>
                  <path d={icon.path} />
                </svg>
                {label(icon)}
              </button>
            ))}
        </section>
      ))}
    </div>
  );
}
