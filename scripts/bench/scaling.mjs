// Inputs on which careless work would grow with the square of the size.
import { entryOf, grant, hex, planOf, policy, times } from './plans.mjs';
import { stack } from './stack.mjs';

const single = (type, before, after) => planOf([entryOf({ type, name: 'this', before, after })]);

/** `upstreamOf` names the resource that the one at an index refers to. The first has a change of its own. */
function dependants(size, upstreamOf) {
  const type = 'terraform_data';
  const entries = times(size, (index) =>
    entryOf({
      type,
      name: `n${index}`,
      before: { input: 'a', output: 'a' },
      after: index === 0 ? { input: 'b' } : {},
      unknown: { input: index > 0, output: true },
    }),
  );
  const resources = times(size, (index) => ({
    mode: 'managed',
    type,
    name: `n${index}`,
    expressions: { input: { references: [`${type}.n${upstreamOf(index)}.output`] } },
  }));
  return planOf(entries, { configuration: { root_module: { resources } } });
}

/** Each takes a size. The benchmark runs it at that size and at a tenth. */
export const SCALING = {
  'secrets among as many changes': [
    5000,
    (size) =>
      planOf(
        times(size, (i) =>
          entryOf({
            type: 'aws_ssm_parameter',
            name: `n${i}`,
            secret: 'value',
            before: { value: `bench-${hex(i, 32)}`, description: 'old' },
            after: { value: `bench-${hex(i, 32)}`, description: `holds bench-${hex(size - 1 - i, 32)}` },
          }),
        ),
      ),
  ],
  'elements of a list, reordered': [
    10_000,
    (size) =>
      single(
        'terraform_data',
        { input: times(size, (i) => hex(i, 12)) },
        { input: times(size, (i) => hex(i, 12)).sort() },
      ),
  ],
  'elements of a set, reordered': [
    10_000,
    (size) =>
      single(
        'aws_iam_openid_connect_provider',
        { thumbprint_list: times(size, (i) => hex(i, 12)) },
        { thumbprint_list: times(size, (i) => hex(i, 12)).sort() },
      ),
  ],
  'bytes of text, every line changed': [
    5_000_000,
    (size) =>
      single(
        'terraform_data',
        ...['old', 'new'].map((word) => ({ input: times(size / 50, (i) => `echo ${word} ${hex(i, 40)}`).join('\n') })),
      ),
  ],
  'statements in a policy': [
    2000,
    (size) => {
      const statements = (last) =>
        times(size, (i) => grant(`bucket-${i}`, ['s3:GetObject', i % 10 === 0 ? last : 's3:ListBucket']));
      return single(
        'aws_iam_policy',
        { policy: policy(statements('s3:PutObject')) },
        { policy: policy(statements('s3:DeleteObject').reverse()) },
      );
    },
  ],
  'dependants of one cause': [5000, (size) => dependants(size, () => 0)],
  'dependants in one chain': [5000, (size) => dependants(size, (index) => Math.max(index - 1, 0))],
  'resources in a reference cycle': [5000, (size) => dependants(size, (index) => (index + 1) % size)],
  resources: [20_000, (size) => stack(size, 0.05)],
};
