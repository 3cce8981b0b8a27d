import { isUtf8 } from 'node:buffer';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { InputError } from '../errors.js';

/** UTF-8, or UTF-16 with its byte order mark. */
export function decodeText(bytes: Uint8Array, place: string): string {
  // Each letter of a legacy encoding would become the same character, so different values would look equal.
  // UTF-16 and binary files hold zeros, and the caller names those that it cannot read.
  if (!isUtf8(bytes) && !bytes.includes(0))
    throw new InputError(`${place}: the file is not valid UTF-8. Save it as UTF-8, and check that it was not cut off.`);
  return legacyHookDecode(bytes);
}
