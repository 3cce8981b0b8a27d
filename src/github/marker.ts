// The two hidden lines that start a comment. Later releases must keep finding these.
import { sha256 } from '../value/digest.js';

/** Orders runs. It decides only whether to write, never the gate: anyone with write access can edit it. */
export interface Stamp {
  commit?: string;
  run: number;
  attempt: number;
}

function markerFor(title: string): string {
  return `<!-- plansift:${sha256(title).slice(0, 16)} -->`;
}

export function headerFor(title: string, { commit = 'unknown', run, attempt }: Stamp): string {
  return `${markerFor(title)}\n<!-- run ${run} attempt ${attempt} commit ${commit} -->\n`;
}

export function hasMarker(body: string, title: string): boolean {
  return body.split(/\r?\n/, 1)[0] === markerFor(title);
}

export function stampOf(body: string): Stamp | undefined {
  const [, run, attempt, commit] = /^.*\r?\n<!-- run (\d+) attempt (\d+) commit (\w+) -->/.exec(body) ?? [];
  return run === undefined ? undefined : { commit, run: Number(run), attempt: Number(attempt) };
}

export function isLater(a: Stamp, b: Stamp): boolean {
  return a.run === b.run ? a.attempt > b.attempt : a.run > b.run;
}
