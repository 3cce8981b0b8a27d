import { readAnalysisInputs } from './action/analysis-inputs.js';
import { buildReport } from './action/build-report.js';
import { publish } from './action/publish.js';
import { headingOf, readPublishInputs } from './action/publish-inputs.js';
import { lines } from './action/read-input.js';
import { record } from './action/record.js';
import { type Result, resultOfFailure, resultOfReport } from './action/result.js';
import { type RunContext, readRunContext } from './action/run-context.js';
import { fail, info } from './action/runner.js';
import { checkWithSignOff } from './action/sign-off.js';
import { describeFailure } from './errors.js';
import type { Frame } from './render/frame.js';
import { printable } from './render/printable.js';
import { withoutMasked } from './secrets/in-message.js';

async function main(): Promise<void> {
  const { inputs, mistake } = readPublishInputs();
  const run = await readRunContext(inputs);
  const frame = { title: headingOf(inputs), header: inputs.header, footer: inputs.footer, runUrl: run.runUrl };
  let result: Result;
  try {
    if (mistake) throw mistake;
    result = await analyzeAndGate(run, frame);
    record(result);
  } catch (error) {
    // A failure is published too, so that an old "no changes" does not stay up.
    result = resultOfFailure(withoutMasked(describeFailure(error), lines('mask')), frame);
    record(result);
  }
  info(`plansift: ${result.headline}.`);
  for (const problem of result.problems) fail(printable(problem));
  await publish(result, inputs, run);
}

async function analyzeAndGate(run: RunContext, frame: Frame): Promise<Result> {
  const inputs = readAnalysisInputs();
  const report = await buildReport(inputs, run);
  return resultOfReport(report, await checkWithSignOff(report, inputs, run), frame);
}

try {
  await main();
} catch (error) {
  fail(printable(describeFailure(error)));
}
