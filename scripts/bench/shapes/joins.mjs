// Plans in which each of many instances is built from the unknown ids of as many new resources.
import { constant, declared, entry, hex, planOf, refersTo, times } from '../plans.mjs';

const NODE = 'aws_instance.node';
const PEERS = 'aws_ssm_parameter.peers';

const BY_COUNT = {
  line: (size) => `count = ${size}`,
  recorded: (size) => ({ count_expression: constant(size) }),
  key: (index) => index,
};
const BY_EACH = {
  // Terraform's range() gives at most 1,024 numbers.
  line: (size) =>
    `for_each = toset([for pair in setproduct(range(${size / 100}), range(100)) : "key\${pair[0] * 100 + pair[1]}"])`,
  recorded: () => ({ for_each_expression: {} }),
  key: (index) => `key${index}`,
};

/** The parameters exist already. Their old value is short, so that the plan itself grows in step with `size`. */
const joined = (repetition, expression, references) => (size) => {
  const entries = times(size, (position) => {
    const index = repetition.key(position);
    const name = `/peers/${index}`;
    return [
      entry(NODE, null, {}, { index, unknown: { id: true } }),
      entry(
        PEERS,
        { name, insecure_value: `i-${hex(position, 17)}` },
        { name },
        { index, unknown: { insecure_value: true } },
      ),
    ];
  });
  const resources = [
    declared(NODE, {}, repetition.recorded(size)),
    declared(PEERS, { insecure_value: refersTo(...references) }, repetition.recorded(size)),
  ];
  const source = `
resource "aws_instance" "node" {
  ${repetition.line(size)}
}
resource "aws_ssm_parameter" "peers" {
  ${repetition.line(size)}
  insecure_value = ${expression}
}`;
  return { files: { 'plan.json': planOf(entries.flat(), { root: { resources } }), 'main.tf': source } };
};

export const JOIN_SHAPES = [
  [
    'joined-ids',
    5000,
    'instances that each join as many new ids',
    joined(BY_COUNT, `join(",", ${NODE}[*].id)`, [NODE]),
  ],
  [
    'encoded-ids',
    5000,
    'instances that each put as many new ids into JSON',
    joined(BY_EACH, `jsonencode({ peers = [for node in ${NODE} : node.id] })`, [NODE]),
  ],
  [
    'own-joined-ids',
    5000,
    'instances that each put their index before as many new ids',
    joined(BY_COUNT, `"\${count.index}:\${join(",", ${NODE}[*].id)}"`, [NODE, 'count.index']),
  ],
  [
    'picked-ids',
    5000,
    'instances that each pick one of as many new ids',
    joined(BY_COUNT, `element(${NODE}[*].id, count.index)`, [NODE, 'count.index']),
  ],
];
