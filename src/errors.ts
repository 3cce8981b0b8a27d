/** A fault in what the user gave us. The message names the place and the fix, and never quotes a plan. */
export class InputError extends Error {
  override name = 'InputError';
}

/** What may be printed of a failure. The message of an unexpected error could hold plan text, so it is withheld. */
export function describeFailure(error: unknown): string {
  if (error instanceof InputError) return error.message;
  const kind = error instanceof Error ? error.name : 'error';
  return `An unexpected ${kind} stopped the analysis. Check that the input is unedited output of "show -json"; if it is, please report this as a bug.`;
}
