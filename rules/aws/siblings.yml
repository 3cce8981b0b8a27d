# Roles, queues and other parents that report what separate resources manage.
rules:
  - id: aws/role-siblings
    why: A role reports the policies that its attachment and policy resources manage.
    basis: proven
    fix: &refresh Run `terraform apply -refresh-only` once.
    link: https://github.com/hashicorp/terraform-provider-aws/issues/20984
    type: aws_iam_role
    in: drift
    paths:
      managed_policy_arns:
        - unordered
        - mirrors:
            - { type: aws_iam_role_policy_attachment, join: { role: name }, member: policy_arn }
            - { type: aws_iam_policy_attachment, join: { roles: name }, member: policy_arn }
      inline_policy:
        - keyed-by: name
        - without: {}
        - mirrors: [{ type: aws_iam_role_policy, join: { role: name } }]
    noise:
      - &attached
        drift: true
        both: { name: app }
        before: { managed_policy_arns: [] }
        after: { managed_policy_arns: [read] }
        state: { aws_iam_role_policy_attachment: [{ role: app, policy_arn: read }] }
      - &inline
        drift: true
        both: { name: app }
        before: { inline_policy: [{ name: "", policy: "" }] }
        after: { inline_policy: [{ name: logs, policy: '{"Statement":[{"Action":"a:X"}]}' }] }
        state: { aws_iam_role_policy: [{ role: app, name: logs, policy: '{"Statement":[{"Action":["a:X"]}]}' }] }
    real:
      - { <<: *attached, after: { managed_policy_arns: [admin, read] } }
      - { <<: *attached, both: { name: other } }
      - { <<: *attached, before: { managed_policy_arns: [audit] } }
      - { <<: *inline, after: { inline_policy: [{ name: logs, policy: '{"Statement":[{"Action":"*"}]}' }] } }
      - {
          <<: *inline,
          beside:
            [
              {
                type: aws_iam_role_policy,
                name: state_0,
                before: { policy: "{}" },
                after: { policy: '{"Statement":[{"Action":["a:X"]}]}' },
              },
            ],
        }

  - id: aws/attachment-count
    why: The count equals the attachments of this policy in the state.
    basis: proven
    fix: *refresh
    link: https://github.com/hashicorp/terraform/issues/30509
    type: aws_iam_policy
    in: drift
    paths:
      attachment_count:
        counts:
          - { type: aws_iam_role_policy_attachment, join: { policy_arn: arn }, member: role }
          - { type: aws_iam_user_policy_attachment, join: { policy_arn: arn }, member: user }
          - { type: aws_iam_group_policy_attachment, join: { policy_arn: arn }, member: group }
          - { type: aws_iam_policy_attachment, join: { policy_arn: arn }, member: roles }
          - { type: aws_iam_policy_attachment, join: { policy_arn: arn }, member: users }
          - { type: aws_iam_policy_attachment, join: { policy_arn: arn }, member: groups }
    noise:
      - &counted
        drift: true
        both: { arn: read }
        before: { attachment_count: 0 }
        after: { attachment_count: 1 }
        state: { aws_iam_role_policy_attachment: [{ role: app, policy_arn: read }, { role: app, policy_arn: other }] }
    real:
      - { <<: *counted, after: { attachment_count: 2 } }

  - id: aws/mount-target-count
    why: The count equals the mount targets of this file system in the state.
    basis: proven
    fix: *refresh
    link: https://github.com/terraform-aws-modules/terraform-aws-efs/issues/17
    type: aws_efs_file_system
    in: drift
    paths:
      number_of_mount_targets: { counts: [{ type: aws_efs_mount_target, join: { file_system_id: id }, member: id }] }
    noise:
      - &mounted
        drift: true
        both: { id: fs-1 }
        before: { number_of_mount_targets: 0 }
        after: { number_of_mount_targets: 1 }
        state: { aws_efs_mount_target: [{ id: fsmt-1, file_system_id: fs-1 }] }
    real:
      - { <<: *mounted, after: { number_of_mount_targets: 2 } }

  - id: aws/resource-policy-siblings
    why: The resource reports the policy that its separate policy resource manages.
    basis: proven
    fix: *refresh
    link: https://github.com/trussworks/terraform-aws-logs/pull/270
    type:
      [
        aws_s3_bucket,
        aws_sqs_queue,
        aws_sns_topic,
        aws_kms_key,
        aws_secretsmanager_secret,
        aws_vpc_endpoint,
        aws_api_gateway_rest_api,
      ]
    in: drift
    paths:
      policy:
        mirrors:
          - { type: aws_s3_bucket_policy, join: { bucket: bucket }, member: policy }
          - { type: aws_sqs_queue_policy, join: { queue_url: url }, member: policy }
          - { type: aws_sns_topic_policy, join: { arn: arn }, member: policy }
          - { type: aws_kms_key_policy, join: { key_id: key_id }, member: policy }
          - { type: aws_secretsmanager_secret_policy, join: { secret_arn: arn }, member: policy }
          - { type: aws_vpc_endpoint_policy, join: { vpc_endpoint_id: id }, member: policy }
          - { type: aws_api_gateway_rest_api_policy, join: { rest_api_id: id }, member: policy }
    noise:
      - &policy
        drift: true
        both: { bucket: assets }
        before: { policy: "" }
        after: { policy: '{"Statement":[{"Effect":"Deny","Action":"s3:*"}]}' }
        state:
          { aws_s3_bucket_policy: [{ bucket: assets, policy: '{"Statement":[{"Action":["s3:*"],"Effect":"Deny"}]}' }] }
      - <<: *policy
        type: aws_vpc_endpoint
        both: { id: vpce-1 }
        state:
          aws_vpc_endpoint_policy:
            [{ vpc_endpoint_id: vpce-1, policy: '{"Statement":[{"Effect":"Deny","Action":"s3:*"}]}' }]
      - <<: *policy
        type: aws_api_gateway_rest_api
        both: { id: a1b2 }
        state:
          aws_api_gateway_rest_api_policy:
            - { rest_api_id: a1b2, policy: '{"Statement":[{"Effect":"Deny","Action":"s3:*"}]}' }
    real:
      - { <<: *policy, after: { policy: '{"Statement":[{"Effect":"Allow","Action":"s3:*"}]}' } }
      - { <<: *policy, both: { bucket: reports } }

  - id: aws/queue-siblings
    why: A queue reports the redrive policies that separate resources manage.
    basis: proven
    fix: *refresh
    link: https://github.com/trussworks/terraform-aws-logs/pull/270
    type: aws_sqs_queue
    in: drift
    paths:
      redrive_policy:
        - json
        - mirrors: [{ type: aws_sqs_queue_redrive_policy, join: { queue_url: url }, member: redrive_policy }]
      redrive_allow_policy:
        - json
        - mirrors:
            [{ type: aws_sqs_queue_redrive_allow_policy, join: { queue_url: url }, member: redrive_allow_policy }]
    noise:
      - &redriven
        drift: true
        both: { url: jobs }
        before: { redrive_policy: "", redrive_allow_policy: "" }
        after: { redrive_policy: '{"maxReceiveCount": 4}', redrive_allow_policy: '{"redrivePermission": "denyAll"}' }
        state:
          aws_sqs_queue_redrive_policy: [{ queue_url: jobs, redrive_policy: '{"maxReceiveCount":4}' }]
          aws_sqs_queue_redrive_allow_policy:
            [{ queue_url: jobs, redrive_allow_policy: '{"redrivePermission":"denyAll"}' }]
    real:
      - { <<: *redriven, both: { url: mail } }
      - { <<: *redriven, after: { redrive_policy: '{"maxReceiveCount":1}', redrive_allow_policy: "" } }
      - { <<: *redriven, after: { redrive_policy: "", redrive_allow_policy: '{"redrivePermission":"allowAll"}' } }
      - { <<: *redriven, before: { redrive_policy: '{"maxReceiveCount":4}' }, after: { redrive_policy: "" } }

  - id: aws/tag-siblings
    why: The resource reports the tags that separate tag resources manage.
    basis: proven
    fix: *refresh
    link: https://github.com/hashicorp/terraform/issues/11606
    type: aws_*
    in: drift
    paths:
      tags|tags_all.*:
        mirrors-entry:
          - { type: aws_ec2_tag, join: { resource_id: id } }
          - { type: aws_dynamodb_tag, join: { resource_arn: arn } }
    noise:
      - &tagged
        drift: true
        type: aws_subnet
        both: { id: subnet-1 }
        before: { tags: null }
        after: { tags: { Tier: public } }
        state: { aws_ec2_tag: [{ resource_id: subnet-1, key: Tier, value: public }] }
      - <<: *tagged
        type: aws_dynamodb_table
        both: { arn: orders }
        state: { aws_dynamodb_tag: [{ resource_arn: orders, key: Tier, value: public }] }
    real:
      - { <<: *tagged, both: { id: subnet-2 } }
      - { <<: *tagged, after: { tags: { Tier: private } } }
      - { <<: *tagged, after: { tags: { Tier: public, Access: public } } }
      - { <<: *tagged, before: { tags: { Backup: daily } } }
      - { <<: *tagged, before: { tags: { Tier: public } }, after: { tags: {} } }
