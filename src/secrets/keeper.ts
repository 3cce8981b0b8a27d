// The way into secrets/. Secrets are collected from every plan first, and hidden only afterwards.
import type { JudgedPlan } from '../judge/judgement.js';
import type { Change } from '../plan/plan.js';
import type { Config } from '../rules/team-config.js';
import type { Value } from '../value/value.js';
import { collectSecrets, type PlanToCollect } from './collect.js';
import { KnownSecrets } from './copies/known-secrets.js';
import { logSecretFinder } from './in-log.js';
import { spellingsOf } from './in-message.js';
import { namingOfName } from './naming.js';
import { notSecretFinder } from './not-secret.js';
import { stringsIn, visitScalars } from './recognise/in-value.js';
import { Redactor } from './redactor.js';
import { addRotatedSecrets } from './rotation/rotation.js';
import { searchFor } from './search.js';
import { SecretFinder } from './secret-finder.js';

export interface SecretSettings {
  /** Values that the user names as secret. */
  mask: string[];
  config: Config;
  /** The values of `TF_VAR_*`, which are hidden in the lines of a plan's log and nowhere else. */
  variables?: Record<string, string>;
}

export interface SecretKeeper {
  collect(read: PlanToCollect): void;
  /** Whether a value is or holds a secret, by what was collected so far or by its name. */
  holdsSecret(value: Value, name?: string): boolean;
  /** Masking comes last, when the secrets of every plan are known. */
  redactorFor(plans: JudgedPlan[]): Redactor;
}

export function secretKeeper({ mask, config, variables = {} }: SecretSettings): SecretKeeper {
  const known = new KnownSecrets();
  let soFar = new SecretFinder(known, 'with guesses');
  const findNotSecret = notSecretFinder(config.notSecret);
  known.addDeclared(mask);

  return {
    collect(read) {
      collectSecrets(read, known, findNotSecret);
      soFar = new SecretFinder(known, 'with guesses');
    },
    holdsSecret: (value, name = '') => holdsSecret(soFar, value, name),
    redactorFor(plans) {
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

function holdsSecret(finder: SecretFinder, value: Value, name: string): boolean {
  let isNamed = false;
  visitScalars(value, namingOfName(name), (scalar, naming) => {
    isNamed ||= finder.isSecret(scalar, naming);
  });
  return isNamed || stringsIn(value).some((text) => finder.secretsIn(text).length > 0);
}

function planNamesOf(plans: JudgedPlan[]): Map<Change, string> {
  return new Map(
    plans.flatMap(({ plan, changes, drift, outputs }) =>
      [...changes, ...drift, ...outputs].map(({ change }) => [change, plan.name] as const),
    ),
  );
}
