import { use, useDeferredValue, useEffect, useRef, useState, type ReactNode } from "react";
import { must } from "../../base/core/result";
import { rulesOf, SOURCES, type Book } from "../../base/words/book/book";
import { departs, sourcesOf } from "../../base/words/book/departures";
import { searchRules } from "../../base/words/book/search";
import { count } from "../../base/words/numbers";
import { BooksContext, useRulesDrawer } from "./drawer";
import styles from "./Reference.module.css";
import { RuleCard, SourceTag } from "./RuleCard";
import { RuleLink } from "./RuleLink";

interface Props {
  /** The rule to begin at. */
  readonly rule?: string | null;
  /** Lists the topics beside the text, where there is room. */
  readonly contents?: boolean;
}

/** Every rule book, with a search box. It fills its parent and scrolls within it. */
export function Reference({ rule = null, contents = false }: Props): ReactNode {
  const usual = use(must(use(BooksContext), "rule books")());
  // Deferred, so that the text stays up while the rules are being edited beside it.
  const inForce = useDeferredValue(useRulesDrawer((drawer) => drawer.inForce));
  const own = inForce ? use(inForce()) : [];
  const shelf = usual.map((book) => own.find(({ id }) => id === book.id) ?? book);
  const [query, setQuery] = useState("");
  // A fresh object each time, so that asking for the same rule again scrolls back to it.
  const [sought, setSought] = useState({ rule });
  const text = useRef<HTMLDivElement>(null);
  const books = searchRules(shelf, query);
  const searching = query.trim() !== "";
  const found = books.flatMap(rulesOf).length;

  useEffect(() => {
    const card = text.current?.querySelector<HTMLElement>('[aria-current="true"]');
    card?.scrollIntoView({ block: "start" });
    // With the focus inside the text, the arrow keys scroll it at once.
    (card ?? text.current?.querySelector("section"))?.focus({ preventScroll: true });
  }, [sought]);

  function show(id: string | undefined): void {
    setQuery("");
    setSought({ rule: id ?? null });
  }

  return (
    <div className={styles.reference} data-contents={contents}>
      <div className={styles.search}>
        <input
          type="search"
          aria-label="Search the rules"
          placeholder="Search: cover, charge, M23…"
          value={query}
          onChange={(event) => {
            setQuery(event.target.value);
            text.current?.scrollTo(0, 0);
          }}
        />
        <p role="status" className="muted">
          {searching && (found > 0 ? `${count(found, "rule")} found` : `No rule mentions “${query.trim()}”.`)}
        </p>
      </div>
      {contents && <Contents books={shelf} onPick={show} />}
      <div ref={text} className={styles.text} role="region" aria-label="Rule books" tabIndex={0}>
        {books.map((book, index) => (
          <section key={index} tabIndex={-1}>
            <h2 className={searching ? "eyebrow" : "name"}>{book.title}</h2>
            {!searching && <Preface book={book} onFollow={show} />}
            {book.topics.map((topic) => (
              <section key={topic.title}>
                <h3 className="name">{topic.title}</h3>
                {topic.rules.map((each) => (
                  <RuleCard key={each.id} rule={each} current={each.id === sought.rule} onFollow={show} />
                ))}
              </section>
            ))}
          </section>
        ))}
      </div>
    </div>
  );
}

function Contents({
  books,
  onPick,
}: {
  readonly books: readonly Book[];
  readonly onPick: (rule: string | undefined) => void;
}): ReactNode {
  return (
    <nav className={styles.contents} aria-label="Topics">
      {books.map((book) => (
        <div key={book.id}>
          <p className="eyebrow">{book.title}</p>
          {book.topics.map(({ title, rules }) => (
            <button key={title} type="button" onClick={() => onPick(rules[0]?.id)}>
              {title} <span className="muted">{rules[0]?.id}</span>
            </button>
          ))}
        </div>
      ))}
    </nav>
  );
}

function Preface({
  book,
  onFollow,
}: {
  readonly book: Book;
  readonly onFollow: (rule: string) => void;
}): ReactNode {
  const { summary, credit } = book;
  const changed = rulesOf(book).filter(departs);
  return (
    <div className={styles.preface}>
      <p>{summary}</p>
      <p className="muted">
        Based on {credit.author}'s <cite>{credit.work}</cite> (
        <a href={`https://${credit.site}`} target="_blank" rel="noreferrer">
          {credit.site}
        </a>
        ).
      </p>
      <ul>
        {sourcesOf(book).map((source) => (
          <li key={source}>
            <SourceTag source={source} /> {SOURCES[source].meaning}
          </li>
        ))}
      </ul>
      {changed.length > 0 && (
        <p>
          House rules change{" "}
          {changed.map(({ id }) => (
            <RuleLink key={id} rule={id} onOpen={onFollow} />
          ))}
        </p>
      )}
    </div>
  );
}
