// Changes made by hand, straight through the emulator's API.
import { expect } from 'vitest';

async function call(service, path, request) {
  // The emulator checks no signature, but finds the service in it.
  const authorization = `AWS4-HMAC-SHA256 Credential=test/20260101/us-east-1/${service}/aws4_request, Signature=none`;
  const response = await fetch(process.env.AWS_ENDPOINT_URL + path, { ...request, headers: { authorization } });
  const reply = await response.text();
  expect(response.status, reply).toBe(200);
  return reply;
}

const iam = (Action, parameters) =>
  call('iam', '/', { method: 'POST', body: new URLSearchParams({ Action, Version: '2010-05-08', ...parameters }) });

export const createBucket = (name) => call('s3', `/${name}`, { method: 'PUT' });

export async function attachAdminPolicy(role, name) {
  const document = { Version: '2012-10-17', Statement: [{ Effect: 'Allow', Action: '*', Resource: '*' }] };
  const created = await iam('CreatePolicy', { PolicyName: name, PolicyDocument: JSON.stringify(document) });
  await iam('AttachRolePolicy', { RoleName: role, PolicyArn: /<Arn>(.*?)<\/Arn>/.exec(created)[1] });
}
