// The way into secrets/. Secrets are collected from every plan first, and hidden only afterwards.
import type { JudgedPlan } from '../judge/judgement.js';
import type { Change } from '../plan/plan.js';
import type { World } from '../resolve/world.js';
import type { Config } from '../rules/team-config.js';
import { collectSecrets, type PlanToCollect } from './collect.js';
import { KnownSecrets } from './copies/known-secrets.js';
import { logSecretFinder } from './in-log.js';
import { spellingsOf } from './in-message.js';
import { notSecretFinder } from './not-secret.js';
import { Redactor } from './redactor.js';
import { addRotatedSecrets } from './rotation/rotation.js';
import { searchFor } from './search.js';
import { SecretFinder } from './secret-finder.js';
import { Spotter } from './spotter.js';

export interface SecretSettings {
  /** Values that the user names as secret. */
  mask: string[];
  config: Config;
  /** The values of `TF_VAR_*`, which are hidden in the lines of a plan's log and nowhere else. */
  variables?: Record<string, string>;
}

export interface SecretKeeper {
  collect(read: PlanToCollect): void;
  /** The secrets in a value, by what was collected so far or by their names. */
  secretsIn: World['secretsIn'];
  /** Masking comes last, when the secrets of every plan are known. */
  redactorFor(plans: JudgedPlan[]): Redactor;
}

export function secretKeeper({ mask, config, variables = {} }: SecretSettings): SecretKeeper {
  const known = new KnownSecrets();
  // Kept apart until masking, so that the order of evaluation does not matter.
  const inWorkedOutValues = new Set<string>();
  const newSpotter = (): Spotter =>
    new Spotter(new SecretFinder(known, 'with guesses'), (secret) => inWorkedOutValues.add(secret));
  let soFar = newSpotter();
  const findNotSecret = notSecretFinder(config.notSecret);
  known.addDeclared(mask);

  return {
    collect(read) {
      collectSecrets(read, known, findNotSecret);
      soFar = newSpotter();
    },
    secretsIn: (value, name, siblings) => soFar.secretsIn(value, name, siblings),
    redactorFor(plans) {
      for (const secret of inWorkedOutValues) known.guessed.add(secret);
      addRotatedSecrets(plans, known);
      const planNames = config.notSecret?.length ? planNamesOf(plans) : undefined;
      return new Redactor({
        withGuesses: new SecretFinder(known, 'with guesses'),
        withoutGuesses: new SecretFinder(known, 'without guesses'),
        masksIn: searchFor(mask.flatMap(spellingsOf)),
        logSecretsIn: logSecretFinder(Object.values(variables), known),
        notSecretIn: (change) => findNotSecret({ planName: planNames?.get(change), change }),
      });
    },
  };
}

function planNamesOf(plans: JudgedPlan[]): Map<Change, string> {
  return new Map(
    plans.flatMap(({ plan, changes, drift, outputs }) =>
      [...changes, ...drift, ...outputs].map(({ change }) => [change, plan.name] as const),
    ),
  );
}
