// Plans whose unknown values are worked out from the `.tf` files.
import { ACCOUNT, declared, entry, planOf, refersTo, times, unchanged } from '../plans.mjs';
import { JOIN_SHAPES } from './joins.mjs';

const IDENTITY = 'data.aws_caller_identity.this';
const ROOT = (source) => `
variable "teams" {}
data "aws_caller_identity" "this" {}
module "team" {
  source     = "${source}"
  for_each   = var.teams
  name       = each.key
  depends_on = [var.teams]
}`;
const MODULE = `
variable "name" {}
data "aws_caller_identity" "this" {}
resource "aws_sns_topic" "this" {
  display_name = "\${var.name}-\${${IDENTITY}.account_id}\${local.suffix}"
}`;

/** A module's `depends_on` puts its read off. Each topic's name is unknown, and stays the same if `suffix` is "". */
function lateReads(instances, { locals = 'suffix = ""', folder = '', source = './team' } = {}) {
  const names = times(instances, (index) => `team${index}`);
  const entries = names.flatMap((name) => {
    const module = `module.team["${name}"]`;
    return [
      entry(
        IDENTITY,
        null,
        {},
        { module, actions: ['read'], reason: 'read_because_dependency_pending', unknown: { account_id: true } },
      ),
      entry(
        'aws_sns_topic.this',
        { display_name: `${name}-${ACCOUNT}` },
        {},
        { module, unknown: { display_name: true } },
      ),
    ];
  });
  const topic = declared('aws_sns_topic.this', {
    display_name: refersTo('var.name', `${IDENTITY}.account_id`, 'local.suffix'),
  });
  const team = {
    source,
    for_each_expression: refersTo('var.teams'),
    expressions: { name: refersTo('each.key') },
    depends_on: ['var.teams'],
    module: { variables: { name: {} }, resources: [declared(IDENTITY), topic] },
  };
  const plan = planOf(entries, {
    root: { variables: { teams: {} }, resources: [declared(IDENTITY)], module_calls: { team } },
    reads: [unchanged(IDENTITY, { account_id: ACCOUNT })],
    variables: { teams: { value: Object.fromEntries(names.map((name) => [name, name])) } },
  });
  return {
    [`${folder}plan.json`]: plan,
    [`${folder}main.tf`]: ROOT(source),
    'team/main.tf': MODULE,
    'team/locals.tf': `locals {\n${locals}\n}\n`,
  };
}

const lines = (count, make) => times(count, make).join('\n');
const unusedLocals = (count, prefix = 'l') =>
  lines(
    count,
    (index) =>
      `${prefix}_${index} = { for key, item in local.sizes : key => merge(item, { id = "\${var.name}-${index}" }) if try(item.size, 0) > 1 }`,
  );
const withLocals = (make) => (size) => ({ files: lateReads(1, { locals: make(size) }) });
const besideSuffix = (make) => withLocals((size) => `suffix = ""\n${make(size)}`);

function manyFiles(size) {
  const files = times(size, (index) => [`team/part${index}.tf`, `locals {\n${unusedLocals(80, `f${index}`)}\n}\n`]);
  return { files: { ...lateReads(1), ...Object.fromEntries(files) } };
}

function sharedModule(size) {
  const locals = `suffix = ""\n${unusedLocals(2500)}`;
  const stacks = times(size, (index) => lateReads(1, { locals, folder: `stacks/${index}/`, source: '../../team' }));
  return { files: Object.assign({}, ...stacks), inputs: { 'plan-json': 'stacks/*/plan.json' } };
}

const userList = (size) => `users = [\n${lines(size, (index) => `{ name = "user${index}", team = var.name },`)}\n]`;
const filteredUsers = (size) =>
  `${userList(size)}\nsuffix = join("", [for user in local.users : upper(user.name) if user.team == ""])`;
const manyLocals = (size) =>
  `${lines(size, (index) => `part${index} = trimprefix(var.name, var.name)`)}\nsuffix = join("", [${times(size, (index) => `local.part${index}`)}])`;

export const SOURCE_SHAPES = [
  ['late-reads', 3000, 'module instances whose values are worked out', (size) => ({ files: lateReads(size) })],
  ['for-expression', 20_000, 'elements that a `for` expression goes through', withLocals(filteredUsers)],
  ['locals', 10_000, 'locals that one value is built from', withLocals(manyLocals)],
  ['tf-files', 200, '`.tf` files in one module', manyFiles],
  ['tf-file', 40_000, 'definitions in one `.tf` file', besideSuffix(unusedLocals)],
  [
    'tf-heredoc',
    20_000,
    'lines of one heredoc',
    besideSuffix((size) => `text = <<-END\n${lines(size, (index) => `  Line ${index} of \${var.name}`)}\nEND`),
  ],
  [
    'tf-comments',
    100_000,
    'lines of comment',
    besideSuffix((size) => lines(size, (index) => `# old${index} = "value"`)),
  ],
  [
    'tf-conditions',
    5000,
    'nested conditions, which is past the limit',
    besideSuffix((size) => `zone = (\n${lines(size, (index) => `var.name == "n${index}" ? ${index} :`)} 0)`),
  ],
  ['shared-module', 50, 'plans that share a module of 300 kB', sharedModule],
  ...JOIN_SHAPES,
];
