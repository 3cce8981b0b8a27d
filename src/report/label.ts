import type { Place } from '../diff/difference.js';
import type { Exposure } from '../secrets/mask.js';
import type { Redactor } from '../secrets/redactor.js';
import { formatStep } from '../value/traversal.js';
import { isEmpty } from '../value/value.js';

export function isMemberChange({ step, before, after }: Place): boolean {
  return typeof step === 'number' && (before === undefined || after === undefined);
}

/** Names a place for a reviewer: `tags.Team`, or `policy › Statement "Logs" › Action`. */
export function labelOf({ places, path }: Exposure, redactor: Redactor): string {
  let label = '';
  let startsPart = false;
  places.forEach((place, depth) => {
    const step = path[depth] ?? '';
    if (typeof step === 'string') {
      label += startsPart
        ? ` › ${place.inDocument && /^\S+$/.test(step) ? step : formatStep(step, true)}`
        : formatStep(step, depth === 0);
      startsPart = place.inDocument;
    } else if (isMemberChange(place)) {
      return;
    } else if (
      !isEmpty(place.name) &&
      (!isOnlyElement(place) || place.inDocument) &&
      place.beforeMarks !== true &&
      place.afterMarks !== true
    ) {
      label += ` ${JSON.stringify(place.name?.map((part) => redactor.text(part)).join(' '))}`;
      startsPart = true;
    } else if (!isOnlyElement(place)) {
      label += formatStep(step, false);
    }
    startsPart ||= place.inDocument;
  });
  return label;
}

function isOnlyElement({ parent }: Place): boolean {
  return [parent?.before, parent?.after].every((list) => !Array.isArray(list) || list.length <= 1);
}
