import { setFlagsFromString } from 'node:v8';

// By V8's major version, because V8 prints an error for a flag that it does not know.
// Add none that changes how the heap is marked: V8 crashes when those change after its start.
const FLAGS: Record<string, string> = {
  11: '--max-inlined-bytecode-size-cumulative=100 --no-parallel-scavenge --interrupt-budget=2000000',
  12: '--no-turbo-inlining --no-parallel-scavenge',
  13: '--no-turbo-inlining --no-parallel-scavenge',
};

/** V8 is tuned for servers. In a run of a second, half of the CPU time would go into code that is compiled too late. */
export function tuneForShortRun(): void {
  const flags = FLAGS[Number.parseInt(process.versions.v8, 10)];
  if (flags) setFlagsFromString(flags);
}
