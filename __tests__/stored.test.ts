// What users stored with a release opens, whole, in every later one. These fixtures are never edited.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Ajv from 'ajv';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { trackPushes } from '../src/report/pushes.js';
import { onlyComment, runAction, standIn } from './support/action.js';
import { cli, reportOf } from './support/cli.js';
import { fixture, ROOT, readJson } from './support/files.js';
import { addComment } from './support/github/state.js';
import { planWith, update } from './support/plans.js';

describe.concurrent.each(readdirSync(fixture('stored')))('%s', (version) => {
  const stored = (name) => readFileSync(fixture('stored', version, name), 'utf8');
  const site = (before, after) => update('acme_site.www', before, after);

  test('the config and its pack decide as they did', async () => {
    const plan = planWith(
      [
        site({ hosts: ['A', 'b'], tags: { BuildId: '1' } }, { hosts: ['b', 'a'], tags: { BuildId: '2' } }),
        update('acme_site.api', { replicas: 1 }, { replicas: 2 }),
      ],
      { resource_drift: [site({ replicas: 1 }, { replicas: 2 })] },
    );
    const files = { 'config.yml': stored('config.yml'), 'pack.yml': stored('pack.yml') };
    expect((await reportOf(plan, { files, args: ['--config', 'config.yml'] })).plans[0]).toMatchObject({
      changes: [{ basis: 'accepted' }, { verdict: 'meaningful' }],
      drift: [{ basis: 'accepted' }],
    });
  });

  test.each(['config.yml', 'pack.yml'])('the schema for editors takes %s, and no misspelt key', (name) => {
    const isValid = new Ajv({ strict: false, validateFormats: false }).compile(
      readJson(join(ROOT, 'config.schema.json')),
    );
    expect(isValid(parse(stored(name)))).toBe(true);
    expect(isValid(parse(stored(name).replace('why:', 'reason:')))).toBe(false);
  });

  test('the report merges without loss', async () => {
    const files = { 'report.json': stored('report.json') };
    const { report } = await runAction(await standIn(), { files, inputs: { reports: 'report.json' } });
    expect(report).toMatchObject(JSON.parse(stored('report.json')));
  });

  test('the report with risks opens without loss, and trips the gates that it did', async () => {
    const path = fixture('stored', version, 'report-with-risks.json');
    const { stdout, stderr } = await cli(['--reports', path, '--format', 'json', '--fail-on', 'drift,data-loss']);
    expect(JSON.parse(stdout)).toMatchObject(readJson(path));
    expect(stderr).toContain('1 drifted resource: aws_ecs_service.fixed in services');
    expect(stderr).toContain('1 possible loss of data: aws_cloudwatch_log_group.site in prod');
  });

  test('the report with risky drift opens without loss, and blocks only the risk that may stay', async () => {
    const path = fixture('stored', version, 'report-with-fates.json');
    const { stdout, stderr } = await cli(['--reports', path, '--format', 'json', '--fail-on', 'risk']);
    expect(JSON.parse(stdout)).toMatchObject(readJson(path));
    expect(stderr).toContain('1 risky change: aws_db_instance.unsure.');
  });

  test('the memory of earlier pushes opens', () => {
    const goneAt = (commit) => trackPushes({ plans: [], commit }, stored('pushes.txt').trim()).since.gone;
    expect(goneAt('b'.repeat(40))).toMatchObject([{ address: 'acme_site.api' }]);
    expect(goneAt('c'.repeat(40))).toMatchObject([{ address: 'acme_site.www' }]);
  });

  test('the comment is found and brought up to date', async () => {
    const github = await standIn();
    addComment(github.state, { body: stored('comment.md') });
    await runAction(github, {
      plan: planWith([site({ port: 1 }, { port: 2 })]),
      inputs: { title: 'Production' },
      runId: 101,
    });
    expect(onlyComment(github)).toContain('port: 1 → 2');
  });
});
