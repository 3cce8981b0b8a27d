import { asList } from './collections.js';
import { child, type Path, textOf, type Value } from './value.js';

const STEP = /\.?([^.[\]"]+)|\[(\d+)\]|\[("[^"\\]*(?:\\.[^"\\]*)*")\]/gsy;

/** One step of an address or reference: a name, or an instance key or index in brackets. */
export type Step = string | { key: string | number };

/** Splits `module.a["x.y"].b[0]`. Absent when the text is no such chain. */
export function parseTraversal(text: string): Step[] | undefined {
  const steps: Step[] = [];
  let length = 0;
  for (const [whole, name, index, quoted] of text.matchAll(STEP)) {
    length += whole.length;
    steps.push(name ?? { key: quoted === undefined ? Number(index) : unquote(quoted) });
  }
  return length === text.length ? steps : undefined;
}

/** An instance key as Terraform writes it in an address. */
export function quote(key: string): string {
  return JSON.stringify(key).replace(/([$%])\{/g, '$1$1{');
}

export function unquote(quoted: string): string {
  try {
    return JSON.parse(quoted).replaceAll('$${', '${').replaceAll('%%{', '%{');
  } catch {
    // An escape that only HCL has. The raw text is still one name for one key.
    return quoted;
  }
}

function plainStep(step: Step): string | number {
  return typeof step === 'string' ? step : step.key;
}

export function parsePath(text: string): Path {
  return (parseTraversal(text) ?? [text]).map(plainStep);
}

/** The texts at a path such as `roles` or `ip_configuration.subnet_id`, which passes through any list on its way. */
export function textsAt(values: Value, path: string): string[] {
  let found = [values];
  for (const step of parsePath(path)) found = found.flatMap((value) => asList(child(value, step)));
  return found.flatMap((value) => textOf(value) ?? []);
}

export function formatStep(step: string | number, isFirst: boolean): string {
  if (typeof step === 'number') return `[${step}]`;
  if (!/^[A-Za-z_][\w-]*$/.test(step)) return `[${JSON.stringify(step)}]`;
  return isFirst ? step : `.${step}`;
}

export function formatPath(path: Path): string {
  return path.map((step, index) => formatStep(step, index === 0)).join('');
}
