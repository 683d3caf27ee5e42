import { noop } from "es-toolkit";

/**
 * Works on one question at a time. One that is overtaken while it waits, by another on the same topic, is answered
 * undefined, so that a quick pointer leaves no backlog.
 */
export function latestOnly(): <Answer>(
  topic: string,
  work: () => Promise<Answer>,
) => Promise<Answer | undefined> {
  let queue = Promise.resolve();
  const latest = new Map<string, unknown>();
  return (topic, work) => {
    latest.set(topic, work);
    const answered = queue.then(() => (latest.get(topic) === work ? work() : undefined));
    queue = answered.then(noop, noop);
    return answered;
  };
}
