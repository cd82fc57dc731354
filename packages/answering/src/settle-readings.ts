import { describePath } from "./catalog.js";
import type { Proposal } from "./planning/propose-readings.js";
import { ABSENT, hasStep } from "./planning/search-paths.js";
import { reply } from "./present-reading.js";
import type { Reading, Reply } from "./reply.js";

/** A reading with other answers that is at least this likely, against the best, makes the question ambiguous. */
const CLOSE = 0.6;
const MAX_READINGS = 8;

interface Tried {
  readonly proposal: Proposal;
  readonly reading: Reading;
  readonly weight: number;
}

/** Nothing in the question tells them apart, so one is not to be preferred just because it has the fact. */
function areNamesakes(a: Proposal, b: Proposal): boolean {
  return (
    a.subject === b.subject &&
    a.candidate !== b.candidate &&
    a.candidate.score === b.candidate.score &&
    a.candidate.entity.labels.join() === b.candidate.entity.labels.join() &&
    (a.candidate.match !== "partial" || a.candidate.entity.labels.length > 0) &&
    describePath(a.path) === describePath(b.path)
  );
}

function answerKey({ answers, total }: Reading): string {
  return JSON.stringify([total, answers.map(({ value }) => String(value)).sort()]);
}

/** Runs as few readings as it takes, usually one, to answer or to see that the question is ambiguous. */
export async function settleReadings(
  text: string,
  proposals: readonly Proposal[],
  run: (proposal: Proposal) => Promise<Reading>,
): Promise<Reply> {
  const tried: Tried[] = [];
  let best: Tried | undefined;
  for (const proposal of proposals) {
    if (tried.length === MAX_READINGS) break;
    if (best && proposal.probability < best.weight * CLOSE && !areNamesakes(best.proposal, proposal)) continue;
    const reading = await run(proposal);
    // Where the first hop is absent, the proposal has paid for it already.
    const surprise =
      reading.total === 0 && proposal.path.slice(0, 1).every((step) => hasStep(proposal.candidate.entity, step));
    const attempt = { proposal, reading, weight: proposal.probability * (surprise ? Math.exp(ABSENT) : 1) };
    tried.push(attempt);
    if (!best || attempt.weight > best.weight) best = attempt;
  }
  if (!best) throw new RangeError("There is no reading to settle");

  const { proposal, reading, weight } = best;
  const close = tried
    .filter(
      (other) => areNamesakes(proposal, other.proposal) || (other.weight >= weight * CLOSE && other.reading.total > 0),
    )
    .filter((other) => other.proposal !== proposal);
  const rivals = close.filter((other) => answerKey(other.reading) !== answerKey(reading));
  if (rivals.length > 0) {
    const sameEntity = rivals.every((other) => other.proposal.candidate === proposal.candidate);
    const name = text.slice(proposal.subject.start, proposal.subject.end);
    const reason = sameEntity ? "The question can be read in several ways." : `"${name}" can mean several entities.`;
    const alternatives = [best, ...close.sort((a, b) => b.weight - a.weight)].map((other) => other.reading);
    return reply(text, "ambiguous", { predicate: reading.predicate, subject: reading.subject, reason, alternatives });
  }
  if (reading.total === 0) {
    const reason = `The graph holds no fact for ${describePath(proposal.path)} of ${proposal.candidate.entity.name}.`;
    return reply(text, "no_fact", { ...reading, reason });
  }
  const confidence = close.reduce((sum, other) => sum + other.reading.confidence, reading.confidence);
  return reply(text, "answered", { ...reading, confidence });
}
