import { child, textOf } from '../value/value.js';
import { type Comparator, spelling } from './comparator.js';

export const dnsName = spelling(
  'a host name differs only in case, a final dot, or `\\052` for `*`. MX and SRV numbers before it must match',
  (text) => {
    if (!/^(\d+ ){0,3}[\w*\\-][\w.*\\-]*$/.test(text)) return undefined;
    return text
      .toLowerCase()
      .replaceAll('\\052', '*')
      .replace(/(?<!\\)\.$/, '');
  },
);

export const ipv6 = spelling('both sides spell the same IPv6 address', (text) => {
  // Set up on first use, as few plans need it.
  const ipaddr: typeof import('ipaddr.js') = require('ipaddr.js');
  return /^[\da-f:]{2,39}$/i.test(text) && ipaddr.IPv6.isValid(text)
    ? ipaddr.IPv6.parse(text).toNormalizedString()
    : undefined;
});

const EC2_HOST =
  /^(?:ip|ec2)-(\d+(?:-\d+){3})\.(?:ec2|compute-1|[a-z]+(?:-[a-z]+)+-\d\.compute)\.(?:internal|amazonaws\.com(?:\.cn)?)$/;

export const namedAfter: Comparator<string> = {
  summary: 'it is drift to the EC2 host name of the new address in the named neighbour, which is judged by itself',
  takes: 'name',
  explains({ after }, neighbour, { section }, parents) {
    const address = EC2_HOST.exec(textOf(after) ?? '')?.[1]?.replaceAll('-', '.');
    if (section !== 'drift' || !address) return false;
    return address === child(parents.after, neighbour) && address !== child(parents.before, neighbour);
  },
};
