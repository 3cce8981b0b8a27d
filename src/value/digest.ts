/** With a key, nobody without it can test a guess against the result. */
export function sha256(text: string, key?: string): string {
  // Loaded on first use, since a report that is only rendered needs no digest.
  const { createHash, createHmac }: typeof import('node:crypto') = require('node:crypto');
  return (key ? createHmac('sha256', key) : createHash('sha256')).update(text).digest('hex');
}
