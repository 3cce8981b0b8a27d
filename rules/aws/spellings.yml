rules:
  - id: aws/budget-amount
    why: Both spell the same amount.
    basis: proven
    fix: Upgrade the provider.
    link: https://github.com/hashicorp/terraform-provider-aws/issues/10692
    type: aws_budgets_budget
    paths:
      limit_amount: decimal
      planned_limit[*].amount: decimal
    noise:
      - {
          before: { limit_amount: "2000.0", planned_limit: [{ amount: "1.50" }] },
          after: { limit_amount: "2000", planned_limit: [{ amount: "1.5" }] },
        }
    real:
      - { before: { limit_amount: "" }, after: { limit_amount: "0" } }
      - { before: { limit_amount: "2000.0" }, after: { limit_amount: "20000" } }
      - { before: { planned_limit: [{ amount: "1.50" }] }, after: { planned_limit: [{ amount: "15.0" }] } }

  - id: aws/thumbprint-order
    why: The order of thumbprints means nothing.
    basis: proven
    fix: Pass the list through `sort()`, or leave it out.
    link: https://github.com/terraform-aws-modules/terraform-aws-iam/pull/407
    type: aws_iam_openid_connect_provider
    paths:
      thumbprint_list|client_id_list: unordered
    noise:
      - { before: { thumbprint_list: [aa, bb] }, after: { thumbprint_list: [bb, aa] } }
    real:
      - { before: { thumbprint_list: [aa, bb] }, after: { thumbprint_list: [bb, cc] } }

  - id: aws/beanstalk-lists
    why: Beanstalk returns its lists of subnets and security groups in any order.
    basis: proven
    fix: Write `join(",", sort(…))` and `resource = ""`.
    link: https://github.com/hashicorp/terraform-provider-aws/issues/1471
    type: [aws_elastic_beanstalk_environment, aws_elastic_beanstalk_configuration_template]
    paths:
      setting|all_settings: [unordered, { keyed-by: [namespace, name] }]
      setting|all_settings[*].resource: empty
      setting|all_settings[name=Subnets|ELBSubnets|DBSubnets|SecurityGroups,namespace=aws:ec2:vpc|aws:autoscaling:launchconfiguration|aws:elb:loadbalancer|aws:elbv2:loadbalancer].value: comma-list
    noise:
      - before:
          {
            setting:
              [{ namespace: "aws:ec2:vpc", name: Subnets, value: "a,b", resource: "" }, { namespace: x, name: y }],
          }
        after:
          {
            setting:
              [{ namespace: x, name: y }, { namespace: "aws:ec2:vpc", name: Subnets, value: "b, a", resource: null }],
          }
    real:
      - {
          before: { setting: [{ namespace: "aws:ec2:vpc", name: Subnets, value: "a,b" }] },
          after: { setting: [{ namespace: "aws:ec2:vpc", name: Subnets, value: "c, a" }] },
        }
      - before:
          { setting: [{ namespace: "aws:elasticbeanstalk:application:environment", name: Subnets, value: "a,b" }] }
        after: { setting: [{ namespace: "aws:elasticbeanstalk:application:environment", name: Subnets, value: "b,a" }] }
      - {
          before: { setting: [{ namespace: x, name: y, resource: Up }] },
          after: { setting: [{ namespace: x, name: y, resource: null }] },
        }

  - id: aws/kms-key-arn
    why: The id and the ARN name the same key.
    basis: proven
    fix: Write the form that AWS returns.
    link: https://github.com/hashicorp/terraform-provider-aws/issues/31297
    type: aws_*
    outside: [tags, tags_all, variables, environment_variables]
    paths:
      "**.key_id|target_key_id|*kms_key_id|kms_master_key_id|kms_key_identifier": { arn-or-id: key/ }
    noise:
      - &alias
        type: aws_kms_alias
        both: { arn: "arn:aws:kms:us-east-1:111122223333:alias/app" }
        before: { target_key_id: 1234abcd }
        after: { target_key_id: "arn:aws:kms:us-east-1:111122223333:key/1234abcd" }
    real:
      - { <<: *alias, after: { target_key_id: "arn:aws:kms:us-east-1:444455556666:key/1234abcd" } }
      - { <<: *alias, after: { target_key_id: "arn:aws:kms:eu-west-1:111122223333:key/1234abcd" } }
      - { <<: *alias, after: { target_key_id: alias/app } }
      - { <<: *alias, action: replace, forces: [target_key_id] }
      - type: aws_s3_bucket_server_side_encryption_configuration
        before: { id: assets, rule: [{ kms_master_key_id: "arn:aws:kms:us-east-1:444455556666:key/1234abcd" }] }
        after: { id: assets, rule: [{ kms_master_key_id: 1234abcd }] }
      - <<: *alias
        before: { tags: { key_id: 1234abcd } }
        after: { tags: { key_id: "arn:aws:kms:us-east-1:111122223333:key/1234abcd" } }

  - id: aws/key-policy-key
    why: The id and the ARN name the same key, which the plan holds.
    basis: proven
    fix: Pass the key's `key_id`.
    link: https://github.com/hashicorp/terraform-provider-aws/issues/31297
    type: aws_kms_key_policy
    paths:
      key_id: { same-object: { type: aws_kms_key, by: arn, gives: [id, key_id] } }
    noise:
      - &keyPolicy
        before: { key_id: 1234abcd }
        after: { key_id: &keyArn "arn:aws:kms:us-east-1:111122223333:key/1234abcd" }
        state: { aws_kms_key: [{ key_id: 1234abcd, arn: *keyArn }] }
      # A data source keeps in `key_id` whatever it was looked up by.
      - { <<: *keyPolicy, state: { aws_kms_key: [{ id: 1234abcd, key_id: alias/app, arn: *keyArn }] } }
    real:
      - { <<: *keyPolicy, after: { key_id: "arn:aws:kms:us-east-1:444455556666:key/1234abcd" } }
      - { <<: *keyPolicy, before: { key_id: 5678abcd } }

  - id: aws/node-group-latest
    why: "`$Latest` is the version that the nodes already run, and the launch template is unchanged."
    basis: proven
    fix: Pass the template's `latest_version`.
    link: https://github.com/terraform-aws-modules/terraform-aws-eks/issues/1446
    type: aws_eks_node_group
    paths:
      launch_template[*].version: { latest-template: aws_launch_template }
    noise:
      - &nodes
        before: { launch_template: [{ id: lt-1, version: "2" }] }
        after: { launch_template: [{ id: lt-1, version: $Latest }] }
        state: { aws_launch_template: [{ id: lt-1, latest_version: 2 }] }
    real:
      - { <<: *nodes, state: { aws_launch_template: [{ id: lt-1, latest_version: 3 }] } }
      - { <<: *nodes, state: {} }
      - {
          <<: *nodes,
          beside: [{ type: aws_launch_template, name: state_0, before: { image_id: a }, after: { image_id: b } }],
        }
