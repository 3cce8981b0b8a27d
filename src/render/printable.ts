const INVISIBLE = /[\p{Cc}\p{Cs}\u061C\u200B\u200E\u200F\u2028-\u202E\u2066-\u2069\uFEFF]/gu;
/** What `JSON.stringify` leaves of those, and the start of a command. */
const UNSAFE_IN_JSON = /[\x7F-\x9F\u061C\u200B\u200E\u200F\u2028-\u202E\u2066-\u2069\uFEFF]|#(?=#\[)/g;
/** Nearly every line is visible ASCII and our own signs, and starts no command. */
const OWN_SIGNS = '→›…•│';
const NEEDS_A_LOOK = new RegExp(`[^ -~${OWN_SIGNS}]|##|^ *::`);
const NAMED: Record<string, string> = { '\n': '\\n', '\r': '\\r', '\t': '\\t' };

export const asEscape = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

/**
 * One line that shows what it holds: no line breaks, terminal codes or reordering marks. The Actions runner obeys
 * `::command` after leading space and `##[command]` anywhere, so both are broken up.
 */
export function printable(text: string): string {
  if (!NEEDS_A_LOOK.test(text)) return text;
  return text
    .replace(INVISIBLE, (character) => NAMED[character] ?? asEscape(character))
    .replaceAll('##[', '##\\[')
    .replace(/^(\s*):(?=:)/, '$1:\\');
}

/** JSON that is safe in a terminal and in a job's log. It parses to the same value. */
export function printableJson(value: unknown): string {
  return JSON.stringify(value, null, 2).replace(UNSAFE_IN_JSON, asEscape);
}
