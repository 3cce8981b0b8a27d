// From the user's patterns to what the analysis takes.
import { InputError } from '../errors.js';
import { decodeLeniently } from '../plan/decode.js';
import { type Diagnostic, failedPlan, hasError, type PlanFile, type PlanInput, type PlanLabel } from '../plan/input.js';
import type { SourceReader } from '../source/reader.js';
import { shownFrom } from './find.js';
import { type LocatedPlan, locateBaselines, locatePlans } from './locate.js';
import { readBytes, readText } from './read.js';
import type { PlanSearch } from './search.js';
import { checkoutFinder } from './source-folder.js';

export interface FoundInputs {
  /** How many plans were found, failed ones included. */
  count: number;
  labels: PlanLabel[];
  /** Each pass reads the files anew, one at a time, so that only one is in memory. */
  plans: Iterable<PlanInput>;
  baseline: Iterable<PlanInput>;
  source: (planName: string) => SourceReader | undefined;
  /** Remarks for the report, such as a baseline that is missing. */
  notes: string[];
}

/** Most runs have neither a saved plan to convert nor a log, so each reader is loaded only if a plan needs it. */
interface Readers {
  convert?: (plan: LocatedPlan, saved: Uint8Array, search: PlanSearch) => string;
  readDiagnostics?: (log: string) => Diagnostic[];
}

const NO_PLAN = 'Its log has no plan beside it, so planning did not finish. Check the step that plans it.';

export async function findInputs(search: PlanSearch): Promise<FoundInputs> {
  const { plans, notes } = await locatePlans(search);
  const baselines = plans.length > 0 ? await locateBaselines(search, plans) : { plans: [], notes: [] };
  const readers = await readersFor(plans);
  return {
    count: plans.length,
    labels: plans.map(({ label }) => label),
    plans: lazily(plans, (plan) => readInput(plan, plans.length > 1, search, readers)),
    baseline: lazily(baselines.plans, (plan) => readInput(plan, true, search, {})),
    source: checkoutFinder(plans, search),
    notes: [...notes, ...baselines.notes],
  };
}

async function readersFor(plans: LocatedPlan[]): Promise<Readers> {
  return {
    convert: plans.some(needsConverting) ? (await import('./convert.js')).convertSavedPlan : undefined,
    readDiagnostics: plans.some(({ log }) => log) ? (await import('../plan/log.js')).readDiagnostics : undefined,
  };
}

function needsConverting({ json, piped, saved }: LocatedPlan): boolean {
  return saved !== undefined && json === undefined && piped === undefined;
}

function lazily(plans: LocatedPlan[], read: (plan: LocatedPlan) => PlanInput): Iterable<PlanInput> {
  return {
    *[Symbol.iterator]() {
      for (const plan of plans) yield read(plan);
    },
  };
}

/** A plan that cannot be read stops the run, unless there is something else to report: other plans, or its own errors. */
function readInput(plan: LocatedPlan, hasOthers: boolean, search: PlanSearch, readers: Readers): PlanInput {
  const label = { ...plan.label };
  const mayFail = (): boolean => hasOthers || hasError(label.diagnostics);
  try {
    if (plan.log) label.diagnostics = readers.readDiagnostics?.(readLog(plan.log, search.root));
    const files = readFiles(plan, search, readers);
    return files ? { ...label, ...files, mayFail: mayFail() } : failedPlan(label, NO_PLAN);
  } catch (error) {
    if (error instanceof InputError && mayFail()) return failedPlan(label, error.message);
    throw error;
  }
}

function readFiles(
  plan: LocatedPlan,
  search: PlanSearch,
  { convert }: Readers,
): Pick<PlanFile, 'content' | 'path' | 'savedPlan'> | undefined {
  const { json, piped, saved } = plan;
  const shown = (path: string): string => shownFrom(search.root, path);
  const savedPlan = saved === undefined ? undefined : readBytes(saved, shown(saved));
  if (piped !== undefined) return { content: piped, path: 'standard input', savedPlan };
  if (json) return { content: readText(json, shown(json)), path: shown(json), savedPlan };
  if (!saved || !savedPlan || !convert) return undefined;
  return { content: convert(plan, savedPlan, search), path: `the output of "show -json ${shown(saved)}"`, savedPlan };
}

function readLog(path: string, root: string): string {
  return decodeLeniently(readBytes(path, shownFrom(root, path)));
}
