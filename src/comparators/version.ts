import { child, textOf } from '../value/value.js';
import type { Comparator } from './comparator.js';

export const versionPrefix: Comparator = {
  summary: 'the configured version is the start of the running one, cut at a dot',
  explains({ before, after }, _argument, { section }) {
    const [configured, running] = section === 'drift' ? [before, after] : [after, before];
    return typeof configured === 'string' && typeof running === 'string' && running.startsWith(`${configured}.`);
  },
};

export const latestTemplate: Comparator<string> = {
  summary: 'one side is `$Latest`, and the other the newest version of an unchanged template of the given type',
  takes: 'name',
  explains({ before, after }, type, { plan }, parents) {
    const number = before === '$Latest' ? after : before;
    const id = child(parents.before, 'id');
    if (![before, after].includes('$Latest') || !id || id !== child(parents.after, 'id')) return false;
    const template = plan.stateOf(type).find(({ mode, values }) => mode === 'managed' && child(values, 'id') === id);
    if (!template || plan.plannedAt(template.address)) return false;
    return typeof number === 'string' && number === textOf(child(template.values, 'latest_version'));
  },
};
