import type { ReactNode } from "react";
import { SOURCES, type Book } from "../../../base/words/book/book";
import { sourcesOf } from "../../../base/words/book/departures";
import { shownTitle } from "../../../base/words/shown-name";
import { RuleCard, SourceTag } from "../../../shared/reference/RuleCard";
import { DEFAULT_OPTIONS, type HouseRules } from "../../rules/options";
import { mightBook } from "../../words/book/book";
import { missionsBook } from "../../words/book/missions";
import { ruleChanges } from "../../words/changes";
import { OPTION_WORDS } from "../../words/options";
import { Credit } from "./Credit";
import styles from "./Rules.module.css";

function Chapters({ book }: { readonly book: Book }): ReactNode {
  return (
    <section>
      <h3 className="name">{book.title}</h3>
      <p>
        {book.summary} <Credit credit={book.credit} />
      </p>
      <p>
        {sourcesOf(book).map((source) => (
          <span key={source}>
            <SourceTag source={source} /> {SOURCES[source].meaning}.{" "}
          </span>
        ))}
      </p>
      <div className={styles.chapters}>
        {book.topics.map(({ title, rules }) => (
          <section key={title}>
            <h3 className="name">{title}</h3>
            {rules.map((rule) => (
              <RuleCard key={rule.id} rule={rule} />
            ))}
          </section>
        ))}
      </div>
    </section>
  );
}

export function Booklet({ rules: { name, options } }: { readonly rules: HouseRules }): ReactNode {
  const changes = ruleChanges(DEFAULT_OPTIONS, options);
  const book = mightBook(options);
  return (
    <section className={styles.booklet} aria-label="Booklet">
      <header>
        <h2 className="name">{shownTitle(name) || "House rules"}</h2>
        <p>
          <Credit credit={book.credit} />{" "}
          {changes.length === 0 && "Nothing here departs from the author's game."}
        </p>
      </header>
      {changes.length > 0 && (
        <section>
          <h3 className="name">What differs from the author's game</h3>
          <ul>
            {changes.map(({ option, text }, index) => (
              <li key={index}>
                {text} ({OPTION_WORDS[option].rule})
              </li>
            ))}
          </ul>
        </section>
      )}
      <Chapters book={book} />
      {options.missions !== "none" && <Chapters book={missionsBook(options)} />}
    </section>
  );
}
