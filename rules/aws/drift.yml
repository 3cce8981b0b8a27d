rules:
  - id: aws/bookkeeping
    why: A clock or a size that moves by itself.
    basis: known
    assumes: no setting is behind it.
    fix: None; `ignore_changes` does not hide drift.
    link: https://github.com/hashicorp/terraform/issues/30509
    type: [aws_db_instance, aws_efs_file_system]
    paths:
      latest_restorable_time|size_in_bytes: bookkeeping
    noise:
      - {
          drift: true,
          before: { latest_restorable_time: "2026-01-05T10:00:00Z" },
          after: { latest_restorable_time: "2026-01-06T10:00:00Z" },
        }
    real:
      - { drift: true, before: { publicly_accessible: false }, after: { publicly_accessible: true } }
      - {
          before: { latest_restorable_time: "2026-01-05T10:00:00Z" },
          after: { latest_restorable_time: "2026-01-06T10:00:00Z" },
        }

  - id: aws/new-attributes
    why: A newer provider fills an attribute that the state lacked with a zero value, or with part of the ARN.
    basis: known
    assumes: null meant that the old provider did not know the attribute.
    fix: &refresh Run `terraform apply -refresh-only` once.
    link: https://github.com/hashicorp/terraform/issues/28803
    type: aws_*
    # Here zero is a setting: it stops every invocation.
    outside: [reserved_concurrent_executions]
    paths:
      "*": zero-filled
      region|arn_without_revision: { part-of: arn }
    noise:
      - drift: true
        both: { arn: "arn:aws:logs:us-east-1:111122223333:log-group:app" }
        before: { deletion_protection_enabled: null, region: null }
        after: { deletion_protection_enabled: false, region: us-east-1 }
    real:
      - {
          drift: true,
          before: { permissions_boundary: null },
          after: { permissions_boundary: "arn:aws:iam::aws:policy/ReadOnlyAccess" },
        }
      - { drift: true, before: { retention_in_days: 30 }, after: { retention_in_days: 0 } }
      - { drift: true, before: { reserved_concurrent_executions: null }, after: { reserved_concurrent_executions: 0 } }
      - {
          drift: true,
          both: { arn: "arn:aws:logs:us-east-1:111122223333:log-group:app" },
          before: { region: null },
          after: { region: eu-west-1 },
        }

  - id: aws/role-siblings
    why: A role reports the policies that its attachment and policy resources manage.
    basis: proven
    fix: *refresh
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

  - id: aws/security-group-siblings
    why: A security group reports the rules that its rule resources manage.
    basis: proven
    fix: *refresh
    link: https://github.com/hashicorp/terraform/issues/29121
    type: [aws_security_group, aws_default_security_group]
    in: drift
    paths:
      ingress:
        mirrors:
          - &classic {
              type: aws_security_group_rule,
              where: { type: ingress },
              join: { security_group_id: id },
              fields: { security_groups: source_security_group_id },
            }
          - &single
            type: aws_vpc_security_group_ingress_rule
            join: { security_group_id: id }
            fields:
              {
                protocol: ip_protocol,
                cidr_blocks: cidr_ipv4,
                ipv6_cidr_blocks: cidr_ipv6,
                prefix_list_ids: prefix_list_id,
                security_groups: referenced_security_group_id,
              }
      egress:
        mirrors:
          - { <<: *classic, where: { type: egress } }
          - { <<: *single, type: aws_vpc_security_group_egress_rule }
    noise:
      - &group
        drift: true
        both: { id: sg-1 }
        before: { ingress: [], egress: [] }
        after:
          ingress: &ssh [{ protocol: tcp, from_port: 22, to_port: 22, cidr_blocks: [10.1.0.0/16], self: true }]
          egress: &out [{ protocol: "-1", from_port: 0, to_port: 0, cidr_blocks: [0.0.0.0/0] }]
        state:
          aws_security_group_rule:
            [
              {
                security_group_id: sg-1,
                type: ingress,
                protocol: tcp,
                from_port: 22,
                to_port: 22,
                cidr_blocks: [10.1.0.0/16],
              },
            ]
          aws_vpc_security_group_ingress_rule:
            [
              {
                security_group_id: sg-1,
                ip_protocol: tcp,
                from_port: 22,
                to_port: 22,
                referenced_security_group_id: sg-1,
              },
            ]
          aws_vpc_security_group_egress_rule: [{ security_group_id: sg-1, ip_protocol: "-1", cidr_ipv4: 0.0.0.0/0 }]
    real:
      - {
          <<: *group,
          after:
            {
              egress: *out,
              ingress: [{ protocol: tcp, from_port: 22, to_port: 22, cidr_blocks: [10.1.0.0/16, 0.0.0.0/0] }],
            },
        }
      - { <<: *group, after: { egress: *ssh, ingress: *ssh } }

  - id: aws/route-table-siblings
    why: A route table reports the routes that its route resources manage.
    basis: proven
    fix: *refresh
    link: https://github.com/hashicorp/terraform/issues/11606
    type: [aws_route_table, aws_default_route_table]
    in: drift
    paths:
      route:
        - keyed-by: [cidr_block, ipv6_cidr_block, destination_prefix_list_id]
        - mirrors:
            - type: aws_route
              join: { route_table_id: id }
              fields: { cidr_block: destination_cidr_block, ipv6_cidr_block: destination_ipv6_cidr_block }
      propagating_vgws:
        - unordered
        - mirrors: [{ type: aws_vpn_gateway_route_propagation, join: { route_table_id: id }, member: vpn_gateway_id }]
    noise:
      - &table
        drift: true
        both: { id: rtb-1 }
        before: { route: [], propagating_vgws: [] }
        after: { route: [{ cidr_block: 10.0.0.0/8, gateway_id: igw-1 }], propagating_vgws: [vgw-1] }
        state:
          aws_route: [{ route_table_id: rtb-1, destination_cidr_block: 10.0.0.0/8, gateway_id: igw-1 }]
          aws_vpn_gateway_route_propagation: [{ route_table_id: rtb-1, vpn_gateway_id: vgw-1 }]
    real:
      - { <<: *table, after: { route: [{ cidr_block: 0.0.0.0/0, gateway_id: igw-1 }], propagating_vgws: [] } }
      - { <<: *table, after: { route: [], propagating_vgws: [vgw-2] } }
      - { <<: *table, before: { route: [{ cidr_block: 0.0.0.0/0, gateway_id: igw-1 }], propagating_vgws: [] } }

  - id: aws/network-acl-siblings
    why: A network ACL reports the rules and subnets that its sibling resources manage.
    basis: proven
    fix: *refresh
    link: https://github.com/hashicorp/terraform/issues/11606
    type: [aws_network_acl, aws_default_network_acl]
    in: drift
    paths:
      ingress|egress: { keyed-by: rule_no }
      ingress:
        mirrors:
          [
            &aclRule {
              type: aws_network_acl_rule,
              where: { egress: false },
              join: { network_acl_id: id },
              fields: { action: rule_action, rule_no: rule_number },
            },
          ]
      egress:
        mirrors: [{ <<: *aclRule, where: { egress: true } }]
      subnet_ids:
        - unordered
        - mirrors: [{ type: aws_network_acl_association, join: { network_acl_id: id }, member: subnet_id }]
    noise:
      - &acl
        drift: true
        both: { id: acl-1 }
        before: { ingress: [], egress: [], subnet_ids: [] }
        after:
          {
            ingress: [{ action: allow, rule_no: 100, protocol: "6", icmp_code: 0 }],
            egress: [{ action: deny, rule_no: 200 }],
            subnet_ids: [subnet-1],
          }
        state:
          aws_network_acl_rule:
            - { network_acl_id: acl-1, egress: false, rule_action: allow, rule_number: 100, protocol: tcp }
            - { network_acl_id: acl-1, egress: true, rule_action: deny, rule_number: 200 }
          aws_network_acl_association: [{ network_acl_id: acl-1, subnet_id: subnet-1 }]
    real:
      - { <<: *acl, after: { ingress: [{ action: deny, rule_no: 200 }], egress: [], subnet_ids: [] } }
      - { <<: *acl, after: { ingress: [], egress: [], subnet_ids: [subnet-2] } }
      - { <<: *acl, after: { ingress: [], egress: [{ action: allow, rule_no: 200 }], subnet_ids: [] } }

  - id: aws/autoscaling-siblings
    why: An Auto Scaling group reports the target groups that its attachment resources manage.
    basis: proven
    fix: *refresh
    link: https://github.com/hashicorp/terraform-provider-aws/issues/14540
    type: aws_autoscaling_group
    in: drift
    paths:
      target_group_arns:
        - unordered
        - mirrors:
            [{ type: aws_autoscaling_attachment, join: { autoscaling_group_name: name }, member: lb_target_group_arn }]
    noise:
      - &scaling
        drift: true
        both: { name: web }
        before: { target_group_arns: [] }
        after: { target_group_arns: [blue] }
        state: { aws_autoscaling_attachment: [{ autoscaling_group_name: web, lb_target_group_arn: blue }] }
    real:
      - { <<: *scaling, after: { target_group_arns: [blue, green] } }

  - id: aws/resource-policy-siblings
    why: The resource reports the policy that its separate policy resource manages.
    basis: proven
    fix: *refresh
    link: https://github.com/trussworks/terraform-aws-logs/pull/270
    type: [aws_s3_bucket, aws_sqs_queue, aws_sns_topic, aws_kms_key, aws_secretsmanager_secret]
    in: drift
    paths:
      policy:
        mirrors:
          - { type: aws_s3_bucket_policy, join: { bucket: bucket }, member: policy }
          - { type: aws_sqs_queue_policy, join: { queue_url: url }, member: policy }
          - { type: aws_sns_topic_policy, join: { arn: arn }, member: policy }
          - { type: aws_kms_key_policy, join: { key_id: key_id }, member: policy }
          - { type: aws_secretsmanager_secret_policy, join: { secret_arn: arn }, member: policy }
    noise:
      - &policy
        drift: true
        both: { bucket: assets }
        before: { policy: "" }
        after: { policy: '{"Statement":[{"Effect":"Deny","Action":"s3:*"}]}' }
        state:
          { aws_s3_bucket_policy: [{ bucket: assets, policy: '{"Statement":[{"Action":["s3:*"],"Effect":"Deny"}]}' }] }
    real:
      - { <<: *policy, after: { policy: '{"Statement":[{"Effect":"Allow","Action":"s3:*"}]}' } }
      - { <<: *policy, both: { bucket: reports } }

  - id: aws/bucket-siblings
    why: A bucket reports the settings that its `aws_s3_bucket_*` resources manage.
    basis: proven
    fix: *refresh
    link: https://github.com/cloudposse/terraform-aws-s3-bucket/issues/171
    type: aws_s3_bucket
    in: drift
    paths:
      versioning:
        mirrors:
          [
            {
              type: aws_s3_bucket_versioning,
              join: &bucket { bucket: bucket },
              member: versioning_configuration,
              fields: { enabled: status },
            },
          ]
      versioning|lifecycle_rule[*].enabled|mfa_delete: { aliases: { Enabled: true, Suspended: false, Disabled: false } }
      server_side_encryption_configuration:
        mirrors: [{ type: aws_s3_bucket_server_side_encryption_configuration, join: *bucket }]
      logging:
        mirrors: [{ type: aws_s3_bucket_logging, join: *bucket }]
      cors_rule:
        mirrors: [{ type: aws_s3_bucket_cors_configuration, join: *bucket, member: cors_rule }]
      lifecycle_rule:
        mirrors:
          - type: aws_s3_bucket_lifecycle_configuration
            join: *bucket
            member: rule
            fields:
              enabled: status
              prefix: filter[0].prefix
              days: noncurrent_days
              abort_incomplete_multipart_upload_days: abort_incomplete_multipart_upload[0].days_after_initiation
      acceleration_status:
        mirrors: [{ type: aws_s3_bucket_accelerate_configuration, join: *bucket, member: status }]
      request_payer:
        mirrors: [{ type: aws_s3_bucket_request_payment_configuration, join: *bucket, member: payer }]
    noise:
      - &versioned
        drift: true
        both: { bucket: assets }
        before: { versioning: [{ enabled: false, mfa_delete: false }] }
        after: { versioning: [{ enabled: true, mfa_delete: false }] }
        state:
          {
            aws_s3_bucket_versioning:
              [{ bucket: assets, versioning_configuration: [{ status: Enabled, mfa_delete: "" }] }],
          }
      - &configured
        drift: true
        both: { bucket: assets }
        before:
          {
            server_side_encryption_configuration: [],
            logging: [],
            cors_rule: [],
            lifecycle_rule: [],
            acceleration_status: "",
            request_payer: BucketOwner,
          }
        after:
          server_side_encryption_configuration: [{ rule: [{ bucket_key_enabled: true }] }]
          logging: [{ target_bucket: logs }]
          cors_rule: [{ allowed_methods: [GET] }]
          lifecycle_rule: [{ id: old, enabled: true, noncurrent_version_expiration: [{ days: 30 }] }]
          acceleration_status: Enabled
          request_payer: Requester
        state:
          aws_s3_bucket_server_side_encryption_configuration:
            [{ bucket: assets, rule: [{ bucket_key_enabled: true, blocked_encryption_types: [NONE] }] }]
          aws_s3_bucket_logging: [{ bucket: assets, target_bucket: logs }]
          aws_s3_bucket_cors_configuration: [{ bucket: assets, cors_rule: [{ allowed_methods: [GET] }] }]
          aws_s3_bucket_lifecycle_configuration:
            [
              {
                bucket: assets,
                rule: [{ id: old, status: Enabled, noncurrent_version_expiration: [{ noncurrent_days: 30 }] }],
              },
            ]
          aws_s3_bucket_accelerate_configuration: [{ bucket: assets, status: Enabled }]
          aws_s3_bucket_request_payment_configuration: [{ bucket: assets, payer: Requester }]
    real:
      - { <<: *versioned, state: {} }
      - {
          <<: *versioned,
          before: { versioning: [{ enabled: true, mfa_delete: false }] },
          after: { versioning: [{ enabled: false, mfa_delete: false }] },
        }
      - <<: *configured
        after:
          server_side_encryption_configuration: [{ rule: [{ bucket_key_enabled: false }] }]
          logging: [{ target_bucket: elsewhere }]
          cors_rule: [{ allowed_methods: [GET, PUT] }]
          lifecycle_rule: [{ id: old, enabled: true, noncurrent_version_expiration: [{ days: 3 }] }]
          acceleration_status: Suspended
          request_payer: BucketOwner
      - { <<: *configured, state: {} }
