import type { Declaration } from '../source/module.js';
import type { Scopes } from './scopes.js';

/** A setting such as `sensitive = true`. Terraform takes the string "true" as well. */
export function flagOf(block: Declaration | undefined, name: string, scopes: Scopes): boolean | undefined {
  const expression = block?.body.attributes.get(name)?.expression;
  const value = expression && scopes.evaluator.evaluate(expression, () => undefined);
  if (value?.kind === 'string') return value.text === 'true';
  return value?.kind === 'bool' ? value.value : undefined;
}
