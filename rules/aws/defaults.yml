rules:
  - id: aws/terraform-only-arguments
    why: AWS does not store this argument, so after an import it goes from null to its default.
    basis: proven
    fix: Apply once.
    link: https://github.com/hashicorp/terraform-provider-aws/issues/7859
    type: aws_*
    # These have other defaults.
    except: [aws_cloudfront_*function, aws_fsx_lustre_file_system, aws_paymentcryptography_key]
    paths:
      force_destroy|force_delete|force_delete_warm_pool|force_detach_policies|force_overwrite_replica_secret|skip_destroy|skip_final_snapshot|apply_immediately|revoke_rules_on_delete|bypass_policy_lockout_safety_check|wait_for_steady_state|retain_on_delete|skip_final_backup|force_update_version|publish:
        { default: false }
      user_data_replace_on_change|get_password_data|ignore_failed_scaling_activities|endpoint_auto_confirms:
        { default: false }
      confirmation_timeout_in_minutes: { default: 1 }
      recovery_window_in_days|deletion_window_in_days: { default: 30 }
      wait_for_deployment|delete_automated_backups: { default: true }
      wait_for_capacity_timeout: { default: 10m }
      wait_for_ready_timeout: { default: 20m }
    noise:
      - {
          type: aws_secretsmanager_secret,
          before: { force_overwrite_replica_secret: null, recovery_window_in_days: null },
          after: { force_overwrite_replica_secret: false, recovery_window_in_days: 30 },
        }
      - {
          type: aws_cloudfront_distribution,
          before: { wait_for_deployment: null },
          after: { wait_for_deployment: true },
        }
      - {
          type: aws_autoscaling_group,
          before: { wait_for_capacity_timeout: null },
          after: { wait_for_capacity_timeout: 10m },
        }
      - type: aws_sns_topic_subscription
        before: { confirmation_timeout_in_minutes: null, endpoint_auto_confirms: null }
        after: { confirmation_timeout_in_minutes: 1, endpoint_auto_confirms: false }
    real:
      - type: aws_sns_topic_subscription
        before: { confirmation_timeout_in_minutes: null, endpoint_auto_confirms: null }
        after: { confirmation_timeout_in_minutes: 5, endpoint_auto_confirms: true }
      - { type: aws_iam_user, before: { force_destroy: null }, after: { force_destroy: true } }
      - {
          type: aws_secretsmanager_secret,
          before: { recovery_window_in_days: null },
          after: { recovery_window_in_days: 7 },
        }
      - { type: aws_cloudfront_function, before: { publish: null }, after: { publish: false } }
      - { type: aws_fsx_lustre_file_system, before: { skip_final_backup: null }, after: { skip_final_backup: false } }
      - type: aws_paymentcryptography_key
        before: { deletion_window_in_days: null }
        after: { deletion_window_in_days: 30 }
      - before: { delete_automated_backups: null, wait_for_capacity_timeout: null, wait_for_ready_timeout: null }
        after: { delete_automated_backups: false, wait_for_capacity_timeout: "0", wait_for_ready_timeout: 1m }

  - id: aws/empty-event-pattern
    why: An empty pattern and no pattern are the same.
    basis: proven
    fix: Upgrade the provider.
    link: https://github.com/hashicorp/terraform-provider-aws/issues/45483
    type: aws_notifications_event_rule
    paths:
      event_pattern: empty
    noise:
      - { before: { event_pattern: "" }, after: { event_pattern: null } }
    real:
      - { before: { event_pattern: '{"detail":{"state":["ALARM"]}}' }, after: { event_pattern: null } }

  - id: aws/cloudfront-origins
    why: The origins are the same. A disabled shield and an empty S3 block equal no block.
    basis: proven
    fix: Leave the disabled or empty block out.
    link: https://github.com/hashicorp/terraform-provider-aws/issues/33464
    type: aws_cloudfront_distribution
    paths:
      origin: { keyed-by: origin_id }
      origin[*].**.*: empty
      origin[*].origin_shield: { disabled: { enabled: false } }
      origin[*].s3_origin_config: { without: {} }
      origin[*].response_completion_timeout: computed
    noise:
      - before:
          {
            origin:
              [
                { origin_id: a, origin_shield: [], response_completion_timeout: 0 },
                { origin_id: b, origin_path: "", s3_origin_config: [] },
              ],
          }
        after:
          origin:
            - { origin_id: b, origin_path: null, s3_origin_config: [{ origin_access_identity: "" }] }
            - {
                origin_id: a,
                origin_shield: [{ enabled: false, origin_shield_region: us-east-1 }],
                response_completion_timeout: (known after apply),
              }
    real:
      - {
          before: { origin: [{ origin_id: a, origin_shield: [] }] },
          after: { origin: [{ origin_id: a, origin_shield: [{ enabled: true }] }] },
        }
      - before: { origin: [{ origin_id: a, s3_origin_config: [{ origin_access_identity: E1 }] }] }
        after: { origin: [{ origin_id: a, s3_origin_config: [{ origin_access_identity: "" }] }] }
      - {
          before: { origin: [{ origin_id: a, response_completion_timeout: 0 }] },
          after: { origin: [{ origin_id: a, response_completion_timeout: 60 }] },
        }

  - id: aws/bucket-encryption-defaults
    why: S3 reports `NONE` where no encryption type is blocked, and false where the bucket key is unset.
    basis: proven
    fix: Upgrade to provider 6.40, or set `blocked_encryption_types`.
    link: https://github.com/cloudposse/terraform-aws-s3-bucket/issues/287
    type: aws_s3_bucket_server_side_encryption_configuration
    paths:
      rule[*].blocked_encryption_types: [{ without: NONE }, empty]
      rule[*].bucket_key_enabled: { default: false }
    noise:
      - {
          before: { rule: [{ blocked_encryption_types: [NONE], bucket_key_enabled: false }] },
          after: { rule: [{ blocked_encryption_types: [], bucket_key_enabled: null }] },
        }
    real:
      - {
          before: { rule: [{ blocked_encryption_types: [SSE-C] }] },
          after: { rule: [{ blocked_encryption_types: [] }] },
        }
      - { before: { rule: [{ bucket_key_enabled: true }] }, after: { rule: [{ bucket_key_enabled: null }] } }

  - id: aws/cognito-saml-details
    why: Cognito adds these keys by itself, from the SAML metadata.
    basis: known
    assumes: the configuration never set them.
    fix: Add the keys to `ignore_changes`.
    link: https://github.com/lgallard/terraform-aws-cognito-user-pool/issues/135
    type: aws_cognito_identity_provider
    paths:
      provider_details.ActiveEncryptionCertificate|SLORedirectBindingURI|SSORedirectBindingURI: server-added
    noise:
      - { before: { provider_details: { ActiveEncryptionCertificate: MIIC } }, after: { provider_details: {} } }
    real:
      - { before: { provider_details: { MetadataURL: "https://a.example" } }, after: { provider_details: {} } }
      - {
          before: { provider_details: { SSORedirectBindingURI: "https://a.example" } },
          after: { provider_details: { SSORedirectBindingURI: "https://b.example" } },
        }

  - id: aws/cognito-social-details
    why: Cognito fills in the endpoints of a social identity provider by itself.
    basis: known
    assumes: the configuration never set them.
    fix: Add the keys to `ignore_changes`.
    link: https://github.com/hashicorp/terraform-provider-aws/issues/4831
    type: aws_cognito_identity_provider
    when: { provider_type: { is: [Google, Facebook, LoginWithAmazon, SignInWithApple] } }
    paths:
      provider_details.attributes_url|attributes_url_add_attributes|authorize_url|oidc_issuer|token_request_method|token_url: server-added
    noise:
      - &social
        both: { provider_type: Google }
        before: { provider_details: { client_id: a, oidc_issuer: "https://accounts.google.com" } }
        after: { provider_details: { client_id: a } }
    real:
      - { <<: *social, both: { provider_type: OIDC } }
      - { <<: *social, after: { provider_details: { client_id: b } } }
      - { <<: *social, after: { provider_details: { client_id: a, oidc_issuer: "https://other.example" } } }

  - id: aws/cognito-empty-constraints
    why: Constraints with no bounds are the same as none.
    basis: proven
    fix: Upgrade the provider, or write the bounds.
    link: https://github.com/hashicorp/terraform-provider-aws/pull/32445
    type: aws_cognito_user_pool
    paths:
      schema: { keyed-by: name }
      schema[*].string_attribute_constraints|number_attribute_constraints: { without: {} }
      schema[*].mutable|required|developer_only_attribute: { default: false }
    noise:
      - before:
          { schema: [{ name: a, string_attribute_constraints: [{ min_length: "", max_length: "" }] }, { name: b }] }
        after: { schema: [{ name: b }, { name: a, string_attribute_constraints: [] }] }
      - before: { schema: [{ name: a, mutable: false, string_attribute_constraints: [] }] }
        after: { schema: [{ name: a, mutable: null, string_attribute_constraints: [{ min_length: null }] }] }
    real:
      - {
          before: { schema: [{ name: a, string_attribute_constraints: [{ min_length: "0" }] }] },
          after: { schema: [{ name: a, string_attribute_constraints: [] }] },
        }
      - { before: { schema: [{ name: a, mutable: true }] }, after: { schema: [{ name: a, mutable: null }] } }
