import type { ReactNode } from "react";
import { must } from "../../../base/core/result";
import { SIDES, type Side } from "../../../base/core/side";
import { roundTitle, type GameReview, type RoundScore, type Story } from "../../../base/review/review";
import { phrase, type Phrase } from "../../../base/words/phrase";
import { shownName, shownTitle } from "../../../base/words/shown-name";
import { readAlike, sideName, sideNamed, type Sides } from "../../../base/words/sides";
import { SNAPSHOT_PIXELS } from "../../../board/view/snapshot";
import { Credits } from "../../kit/Credits";
import { FighterIcon } from "../../kit/icons/FighterIcon";
import { inColours } from "../../kit/side-colours";
import { Words } from "../../kit/Words";
import { Highlights } from "./Highlights";
import { LuckChart } from "./LuckChart";
import type { Findings, ReportData } from "./report-data";
import { ScoreChart } from "./ScoreChart";

interface Props extends Findings {
  /** A data URL for each round. */
  readonly pictures: readonly string[];
}

/** The body of a page that stands alone, so nothing in it may need a script. */
export function Report({ pictures, ...findings }: Props): ReactNode {
  const { review, data } = findings;
  const { sides, rounds } = review;
  const { alsoBy } = data;
  return (
    <main className="report" style={inColours(sides.colours)}>
      <Masthead review={review} data={data} />
      <Highlights {...findings} />
      <section>
        <h2>The two sides</h2>
        <div className="pair">
          {SIDES.map((side) => (
            <List key={side} sides={sides} side={side} list={data.lists[side]} />
          ))}
        </div>
      </section>
      {rounds.map((round, index) => (
        <Chapter
          key={round.number}
          review={review}
          round={round}
          story={must(data.chapters[index], "chapter").story}
          picture={must(pictures[index], "picture")}
        />
      ))}
      <section>
        <h2>The reckoning</h2>
        <div className="pair">
          <ScoreChart review={review} />
          <LuckChart review={review} />
        </div>
      </section>
      <div className="credits">
        <p>Played in Might &amp; Fate.</p>
        {alsoBy && (
          <p>
            Rules by {alsoBy.author}: {alsoBy.work}, <a href={`https://${alsoBy.site}`}>{alsoBy.site}</a>.
          </p>
        )}
        <Credits />
      </div>
    </main>
  );
}

function Masthead({ review, data }: Pick<Findings, "review" | "data">): ReactNode {
  const { sides, rounds, terms, secrets, edited } = review;
  const { place, result, houseRules } = data;
  const { score } = must(rounds.at(-1), "round");
  return (
    <header>
      <p className="eyebrow">Battle report{place && ` · ${shownTitle(place)}`}</p>
      <h1>
        <Words phrase={[sideNamed(sides, "A")]} /> <small>against</small>{" "}
        <Words phrase={[sideNamed(sides, "B")]} />
      </h1>
      <p className="score name">
        <Words phrase={phrase`${{ text: `${score.A}`, tone: "A" }} – ${{ text: `${score.B}`, tone: "B" }}`} />
        <span className="unseen"> {terms.score}</span>
      </p>
      <p className="result">
        <Words phrase={result ?? ["The battle is not over yet."]} />
      </p>
      {secrets && <p className="muted">Missions that are still secret are left out.</p>}
      {edited && <p className="muted">This game was edited in the sandbox.</p>}
      {houseRules.length > 0 && <p className="muted">House rules · {houseRules.join(" · ")}</p>}
    </header>
  );
}

interface ListProps {
  readonly sides: Sides;
  readonly side: Side;
  readonly list: ReportData["lists"][Side];
}

function List({ sides, side, list: { notes, members } }: ListProps): ReactNode {
  const { player, warband } = sides.names[side];
  const hasBoth = player.trim() && warband.trim() && !readAlike(player, warband);
  return (
    <div className="panel list" data-tone={side}>
      <h3>{sideName(sides, side)}</h3>
      <p className="muted">{[...(hasBoth ? [shownName(warband)] : []), ...notes].join(" · ")}</p>
      <ul>
        {members.map(({ pictured, name, profile, fortune, fallen }, index) => (
          <li key={index} data-fallen={fallen || undefined}>
            <FighterIcon fighter={pictured} />
            <span>
              <b>{name}</b> <small>{profile}</small>
            </span>{" "}
            <span>{fortune}</span>
          </li>
        ))}
      </ul>
    </div>
  );
}

interface ChapterProps {
  readonly review: GameReview;
  readonly round: RoundScore;
  readonly story: Story;
  readonly picture: string;
}

function Chapter({ review, round, story, picture }: ChapterProps): ReactNode {
  const { sides, rounds, over } = review;
  const { number, score } = round;
  const title = roundTitle(review.terms.round, number);
  const unfinished = !over && round === rounds.at(-1);
  const caption = unfinished ? "The table as it stands" : `The table after ${title.toLowerCase()}`;
  return (
    <section className="chapter">
      <h2>{title}</h2>
      <figure>
        <img src={picture} alt={caption} width={SNAPSHOT_PIXELS} height={SNAPSHOT_PIXELS} />
        {number > 0 && (
          <figcaption className="muted">
            {caption}. Dashed lines are moves, and skulls mark the fallen.
          </figcaption>
        )}
      </figure>
      <div>
        <p className="standing">
          <Words phrase={phrase`${sideNamed(sides, "A")} ${score.A} – ${score.B} ${sideNamed(sides, "B")}`} />
        </p>
        <Lines lines={story.brief} />
        {story.full.length > story.brief.length && (
          <details>
            <summary>Blow by blow</summary>
            <Lines lines={story.full} />
          </details>
        )}
      </div>
    </section>
  );
}

function Lines({ lines }: { readonly lines: readonly Phrase[] }): ReactNode {
  return (
    <ul>
      {lines.map((line, index) => (
        <li key={index}>
          <Words phrase={line} />
        </li>
      ))}
    </ul>
  );
}
