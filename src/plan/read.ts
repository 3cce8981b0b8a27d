import { InputError } from '../errors.js';
import { MAX_FILE_BYTES } from '../limits.js';
import { isPlainNoOp, readChange, readOutput } from './change.js';
import { readConfiguration } from './configuration.js';
import { decodeText } from './decode.js';
import { findPlans } from './documents.js';
import type { PlanFile, PlanLabel } from './input.js';
import { withUnknowns } from './masks.js';
import { withDriftAddresses } from './old-drift.js';
import type { Change, FailedCheck, Plan, ReadPlan } from './plan.js';
import type { RawPlan, RawResourceChange } from './raw.js';
import { statusOf } from './status.js';
import { keepsObject } from './unplanned.js';
import { validatePlan } from './validate.js';
import { TOO_LARGE } from './wrong-file.js';

/** A file with several plans, as Terragrunt writes, gives "name #1", "name #2" and so on. */
export function readPlans(file: PlanFile): ReadPlan[] {
  const { name, aliases, named, diagnostics, content, path = name } = file;
  if (content.length > MAX_FILE_BYTES) throw new InputError(`${path}: ${TOO_LARGE}`);
  const text = typeof content === 'string' ? content.replace(/^\uFEFF/, '') : decodeText(content, path);
  const found = findPlans(text, path);
  return found.map((document, index) => {
    const suffix = found.length > 1 ? ` #${index + 1}` : '';
    const raw = validatePlan(withDriftAddresses(document), path + suffix);
    const label = { name: name + suffix, aliases: aliases?.map((alias) => alias + suffix), named };
    // A log does not say which of a file's plans it speaks of, so the first carries it for all.
    return { plan: toPlan({ ...label, diagnostics: index === 0 ? diagnostics : undefined }, raw), raw };
  });
}

/** The name without a plan's number in its file. */
export function fileOf(planName: string): string {
  return planName.replace(/ #\d+$/, '');
}

function toPlan(label: PlanLabel, raw: RawPlan): Plan {
  const status = statusOf(raw, label.diagnostics);
  return {
    ...label,
    ...status,
    listsEveryInstance: status.status === 'complete' && (raw.resource_changes ?? []).some(keepsObject),
    marksSecrets: marksSecrets(raw),
    changes: readChanges(raw.resource_changes),
    drift: readChanges(raw.resource_drift),
    outputs: Object.entries(raw.output_changes ?? {})
      .filter(([, { actions }]) => actions.join() !== 'no-op')
      .map(([output, change]) => readOutput(output, change)),
    deferred: (raw.deferred_changes ?? []).map(({ reason, resource_change }) => ({
      ...readChange(resource_change),
      reason,
    })),
    actions: (raw.action_invocations ?? []).map((action) => ({
      address: action.address,
      triggeredBy: action.lifecycle_action_trigger?.triggering_resource_address ?? undefined,
      event: action.lifecycle_action_trigger?.action_trigger_event ?? undefined,
      config: withUnknowns(action.config_values, action.config_unknown),
      marks: action.config_sensitive,
    })),
    checks: failedChecks(raw),
    configuration: readConfiguration(raw),
    variables: Object.fromEntries(Object.entries(raw.variables ?? {}).map(([key, { value }]) => [key, value])),
  };
}

function readChanges(entries: readonly RawResourceChange[] | undefined): Change[] {
  return (entries ?? []).filter((entry) => !isPlainNoOp(entry)).map(readChange);
}

/** Marks came with 0.15.0, and those of the provider's schema with 0.15.2. */
function marksSecrets({ terraform_version: version, format_version: format }: RawPlan): boolean {
  if (!version) return format !== '0.1';
  return !/^v?0\.(\d\.|1[0-4]\.|15\.[01](?!\d))/.test(version);
}

function failedChecks(raw: RawPlan): FailedCheck[] {
  const hasFailed = ({ status }: { status?: string }): boolean => status === 'fail' || status === 'error';
  const checks = (raw.checks ?? []).filter(hasFailed).flatMap(({ address, instances }) => {
    const failed = (instances ?? []).filter(hasFailed).map((instance) => ({
      address: instance.address?.to_display ?? address.to_display,
      messages: (instance.problems ?? []).flatMap(({ message }) => message ?? []),
    }));
    return failed.length > 0 ? failed : [{ address: address.to_display, messages: [] }];
  });
  if (raw.checks) return checks;
  return (raw.condition_results ?? [])
    .filter(({ result, unknown }) => result === false && !unknown)
    .map(({ address, error_message }) => ({ address, messages: error_message ? [error_message] : [] }));
}
