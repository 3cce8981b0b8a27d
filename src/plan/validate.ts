import { InputError } from '../errors.js';
import { at, type Fields, isEmpty, type Value } from '../value/value.js';
import { planShape, type RawPlan } from './raw.js';

/** Returns the document itself, with the fields that plansift does not know. */
export function validatePlan(document: Fields, place: string): RawPlan {
  const wrong = planShape(document)?.slice(1) ?? missingList(document);
  if (wrong === undefined) return document;
  throw new InputError(
    `${place}: the plan is damaged: ${wrong} is missing or of the wrong kind. Use unedited output of "show -json".`,
  );
}

/** Terraform leaves an empty list out, so one that was lost shows only in the rest of the plan. */
function missingList(plan: Fields): string | undefined {
  if (Object.entries(plan).some(isMisnamedListOfChanges)) {
    if (!plan.resource_changes) return 'resource_changes';
    if (!plan.resource_drift) return 'resource_drift';
  }
  if (!isEmpty(plan.resource_changes)) return undefined;

  const isPlanned = (...path: string[]): boolean => !isEmpty(at(plan.planned_values, path));
  const plansResources = isPlanned('root_module', 'resources') || isPlanned('root_module', 'child_modules');
  if (plansResources || claimsUnlistedChanges(plan)) return 'resource_changes';
  return isPlanned('outputs') && isEmpty(plan.output_changes) ? 'output_changes' : undefined;
}

function isMisnamedListOfChanges([key, list]: [string, Value]): boolean {
  return key !== 'resource_changes' && key !== 'resource_drift' && at(list, [0, 'change', 'actions']) !== undefined;
}

function claimsUnlistedChanges(plan: Fields): boolean {
  const lists = [plan.resource_changes, plan.resource_drift, plan.output_changes, plan.action_invocations, plan.checks];
  return plan.applyable === true && plan.complete !== false && lists.every((list) => !list) && !plan.prior_state;
}
