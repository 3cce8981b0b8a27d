// The commit status. In a matrix each leg has a status of its own, and the title's status is the worst of those.

import type { GitHub, Repository } from './client.js';
import { ROUTES } from './routes.js';

const MAX_DESCRIPTION_LENGTH = 140;
const MAX_ROUNDS = 4;
const WORST_FIRST = ['error', 'failure', 'success'] as const;

export interface Status {
  state: (typeof WORST_FIRST)[number];
  description: string;
  target_url?: string;
}

export interface StatusPlace {
  sha: string;
  /** Absent for the default title. */
  title?: string;
  leg?: string;
}

export async function setStatus(
  github: GitHub,
  repository: Repository,
  { sha, title, leg }: StatusPlace,
  status: Status,
): Promise<void> {
  const context = title ? `plansift / ${title}` : 'plansift';
  const post = async (name: string, { description, ...rest }: Status): Promise<void> => {
    const fitted = description.slice(0, MAX_DESCRIPTION_LENGTH);
    await github.request(ROUTES.createStatus, { ...repository, sha, context: name, description: fitted, ...rest });
  };
  if (leg === undefined) return post(context, status);

  const own = { ...status, description: `${leg}: ${status.description}` };
  await post(`${context} [${leg}]`, own);
  // A failure needs no look at the others, and must stand even when they cannot be read.
  let posted = own.state === 'success' ? undefined : own;
  if (posted) await post(context, posted);
  // Another leg may write between our look and our write, so a leg looks again until its write still holds.
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const legs = await latestOfLegs(github, repository, sha, context);
    legs.set(`${context} [${leg}]`, own);
    const worst = worstOf([own, ...legs.values()]) ?? own;
    if (worst.state === posted?.state) return;
    await post(context, worst);
    posted = worst;
  }
}

function worstOf(statuses: Status[]): Status | undefined {
  return WORST_FIRST.flatMap((state) => statuses.filter((status) => status.state === state))[0];
}

async function latestOfLegs(
  github: GitHub,
  repository: Repository,
  sha: string,
  titleContext: string,
): Promise<Map<string, Status>> {
  const newestFirst = await github.paginate(ROUTES.listStatuses, {
    ...repository,
    ref: sha,
    per_page: 100,
  });
  const latest = new Map<string, Status>();
  for (const { context, state, description, target_url } of newestFirst) {
    if (!context.startsWith(`${titleContext} [`) || latest.has(context)) continue;
    latest.set(context, {
      state: WORST_FIRST.find((known) => known === state) ?? 'error',
      description: description ?? '',
      target_url: target_url ?? undefined,
    });
  }
  return latest;
}
