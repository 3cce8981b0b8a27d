import { spelling } from './comparator.js';

const ARM_ID = /^\/(subscriptions\/[\da-f]{8}-[\da-f-]{27}|providers\/microsoft\.\w+)(\/[^/\n?#]+)*$/i;

export const armId = spelling('both sides are the same Azure resource id, in another letter case', (text) =>
  text.length < 2000 && ARM_ID.test(text) ? text.toLowerCase() : undefined,
);
