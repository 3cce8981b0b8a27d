import Big from 'big.js';
import parseDuration from 'parse-duration';
import { textOf, type Value } from '../value/value.js';
import type { Comparator } from './comparator.js';

/** `measure` gives the amount, or nothing for text that is no amount. The unit keeps the two kinds apart. */
function amount(summary: string, measure: (text: string) => string | undefined): Comparator {
  return {
    summary,
    canonical(value): Value {
      const text = textOf(value);
      const measured = text === undefined || text.length > 100 ? undefined : measure(text);
      return measured === undefined ? value : { amount: measured };
    },
  };
}

export const decimal = amount('both sides are the same decimal number, as a number or a string', (text) =>
  /^-?\d+(\.\d+)?$/.test(text) ? new Big(text).toFixed() : undefined,
);

export const duration = amount('both sides are the same length of time, such as `1h`, `60m` or `3600`', (text) => {
  // The library accepts almost anything and counts in doubles, so it only sees short, unambiguous text.
  if (!/^(\d{1,10}|(\d{1,9}(\.\d{1,9})?(ms|[smhdw])){1,5})$/.test(text) || /\d{7}\.\d*[1-9]/.test(text))
    return undefined;
  return String(parseDuration(/\d$/.test(text) ? `${text}s` : text));
});

const DECIMAL_SUFFIXES = ['n', 'u', 'm', '', 'k', 'M', 'G', 'T', 'P', 'E'];
const BINARY_SUFFIXES = ['Ki', 'Mi', 'Gi', 'Ti', 'Pi', 'Ei'];

export const quantity = amount('both sides are the same Kubernetes quantity, such as `2Gi` and `2048Mi`', (text) => {
  const [, digits, suffix = ''] = /^(\d+\.?\d*|\.\d+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?\d{1,2})?$/.exec(text) ?? [];
  if (digits === undefined) return undefined;
  if (BINARY_SUFFIXES.includes(suffix))
    return new Big(1024)
      .pow(BINARY_SUFFIXES.indexOf(suffix) + 1)
      .times(digits)
      .toFixed();
  const exponent = DECIMAL_SUFFIXES.includes(suffix)
    ? (DECIMAL_SUFFIXES.indexOf(suffix) - 3) * 3
    : Number(suffix.slice(1));
  return new Big(digits).times(`1e${exponent}`).toFixed();
});
