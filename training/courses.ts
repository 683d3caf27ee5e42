import type { Named } from "../src/base/words/sides";
import type { Course } from "./course";
import { playEpisode, type Episode, type Fixture } from "./episode";
import { GRID_COURSE } from "./grid/course";
import { MIGHT_COURSE } from "./might/course";
import { MISSIONS_COURSE } from "./might/missions";

/** A course, without the types of its game. */
interface AnyCourse extends Pick<
  Course<Named>,
  "file" | "shape" | "generations" | "lambda" | "memory" | "mends"
> {
  play(fixture: Fixture): Episode;
}

function listed<G extends Named>(course: Course<G>): AnyCourse {
  return { ...course, play: (fixture) => playEpisode(course, fixture) };
}

export const COURSES: Readonly<Record<string, AnyCourse>> = {
  might: listed(MIGHT_COURSE),
  "might-missions": listed(MISSIONS_COURSE),
  grid: listed(GRID_COURSE),
};

export function courseNamed(name: string): AnyCourse {
  const course = Object.hasOwn(COURSES, name) ? COURSES[name] : undefined;
  if (!course) throw new Error(`There is no game "${name}". Choose from ${Object.keys(COURSES).join(", ")}.`);
  return course;
}
