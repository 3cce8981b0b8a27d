# What a refresh changes in a resource by itself.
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

  - id: aws/all-protocol-ports
    why: A rule for all protocols has no ports. AWS drops the ones it was given.
    basis: proven
    fix: *refresh
    link: https://github.com/hashicorp/terraform-provider-aws/pull/6423
    type: aws_security_group_rule
    in: drift
    when: { protocol: { is: ["-1", all] } }
    paths:
      from_port|to_port: { to: 0 }
    noise:
      - &ports { drift: true, both: { protocol: "-1" }, before: { to_port: 65535 }, after: { to_port: 0 } }
    real:
      - { <<: *ports, both: { protocol: tcp } }
      - { <<: *ports, both: {}, before: { protocol: tcp, to_port: 22 }, after: { protocol: "-1", to_port: 0 } }
      - { <<: *ports, after: { to_port: 22 } }

  - id: aws/cors-max-age
    why: The first refresh after a create stores 0 for a cache time that was never set.
    basis: known
    assumes: nobody set the time to 0, which the provider cannot tell from no time.
    fix: *refresh
    link: https://github.com/hashicorp/terraform/issues/29119
    type: aws_s3_bucket_cors_configuration
    in: drift
    paths:
      cors_rule[*].max_age_seconds: zero-filled
    noise:
      - &cached
        drift: true
        before: { cors_rule: [{ max_age_seconds: null }] }
        after: { cors_rule: [{ max_age_seconds: 0 }] }
    real:
      - { <<: *cached, after: { cors_rule: [{ max_age_seconds: 3600 }] } }
      - { <<: *cached, before: { cors_rule: [{ max_age_seconds: 3600 }] } }

  - id: aws/prefix-list-version
    why: The version counts edits of the entries, which are judged by themselves.
    basis: known
    assumes: an edit that was undone again does not matter.
    fix: *refresh
    link: https://github.com/hashicorp/terraform/issues/30509
    type: aws_ec2_managed_prefix_list
    paths:
      version: bookkeeping
    noise:
      - { drift: true, before: { version: 1 }, after: { version: 2 } }
    real:
      - { drift: true, before: { version: 1, entry: [] }, after: { version: 2, entry: [{ cidr: 0.0.0.0/0 }] } }
      - { before: { version: 1 }, after: { version: 2 } }
