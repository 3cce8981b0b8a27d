rules:
  - id: aws/state-machine-definition
    why: The definition is the same JSON, written differently.
    basis: proven
    fix: Use `jsonencode()`, and apply once.
    link: https://github.com/hashicorp/terraform-provider-aws/issues/29163
    type: aws_sfn_state_machine
    # With `publish` on, the update makes a new version.
    when: { publish: { is-not: "true" } }
    paths:
      definition: json
      revision_id: computed
    noise:
      - before: { definition: '{"StartAt":"A","States":{}}', revision_id: r1 }
        after: { definition: '{ "States": {}, "StartAt": "A" }', revision_id: (known after apply) }
    real:
      - {
          before: { definition: '{"Choices":[{"Next":"A"},{"Next":"B"}]}' },
          after: { definition: '{"Choices":[{"Next":"B"},{"Next":"A"}]}' },
        }
      - { before: { definition: '{"A":{}}' }, after: { definition: '{"A":{"ResultPath":null}}' } }
      - { both: { publish: true }, before: { definition: '{"A":1}' }, after: { definition: '{ "A": 1 }' } }
      - { before: { revision_id: r1 }, after: { revision_id: r2 } }

  - id: aws/json-arguments
    why: AWS parses this argument as JSON, and it is the same JSON, written differently.
    basis: proven
    fix: Use `jsonencode()`, or upgrade the provider.
    link: https://github.com/hashicorp/terraform-provider-aws/issues/5729
    type:
      [
        aws_cloudwatch_dashboard,
        aws_cloudwatch_event_target,
        aws_eks_addon,
        aws_dms_replication_task,
        aws_dms_replication_config,
        aws_sns_topic,
        aws_sns_topic_subscription,
        aws_sqs_queue,
        aws_sqs_queue_redrive_allow_policy,
      ]
    paths:
      dashboard_body|input|configuration_values|table_mappings|replication_task_settings|replication_settings|delivery_policy|redrive_allow_policy: json
    noise:
      - {
          before: { dashboard_body: '{"widgets":[],"start":"-PT6H"}' },
          after: { dashboard_body: '{ "start": "-PT6H", "widgets": [] }' },
        }
      - {
          type: aws_eks_addon,
          before: { configuration_values: '{"a": "b"}' },
          after: { configuration_values: '{"a":"b"}' },
        }
    real:
      - {
          before: { dashboard_body: '{"metrics":[["AWS/EC2","CPU"]]}' },
          after: { dashboard_body: '{"metrics":[["CPU","AWS/EC2"]]}' },
        }
      - {
          type: aws_cloudwatch_event_target,
          before: { input: '{"id":9007199254740992}' },
          after: { input: '{"id":9007199254740993}' },
        }
      - {
          type: aws_dms_replication_task,
          before: { replication_task_settings: '{"Logging":{"EnableLogging":true}}' },
          after: { replication_task_settings: "{}" },
        }

  - id: aws/event-pattern
    why: The pattern has the same alternatives, in another order.
    basis: proven
    fix: Use `jsonencode()` and `sort()`.
    link: https://github.com/hashicorp/terraform-provider-aws/issues/298
    type:
      [
        aws_cloudwatch_event_rule,
        aws_cloudwatch_event_archive,
        aws_notifications_event_rule,
        aws_sns_topic_subscription,
        aws_lambda_event_source_mapping,
        aws_pipes_pipe,
      ]
    paths:
      event_pattern|filter_policy: event-pattern
      "**.filter_criteria[*].filter[*].pattern": event-pattern
    noise:
      - {
          before: { event_pattern: '{"state":["stopped","gone"]}' },
          after: { event_pattern: '{"state":["gone","stopped"]}' },
        }
      - &filtered
        type: aws_lambda_event_source_mapping
        before: { filter_criteria: [{ filter: [{ pattern: '{"eventName":["INSERT","MODIFY"]}' }] }] }
        after: { filter_criteria: [{ filter: [{ pattern: '{"eventName":["MODIFY","INSERT"]}' }] }] }
    real:
      - { before: { event_pattern: '{"code":[404]}' }, after: { event_pattern: '{"code":["404"]}' } }
      - {
          before: { event_pattern: '{"n":[{"numeric":[">",0,"<",5]}]}' },
          after: { event_pattern: '{"n":[{"numeric":[">",5,"<",0]}]}' },
        }
      - { <<: *filtered, after: { filter_criteria: [{ filter: [{ pattern: '{"eventName":["MODIFY"]}' }] }] } }

  - id: aws/input-template
    why: The template differs only in the space between its tokens.
    basis: proven
    fix: Write the template as a heredoc, as AWS stores it.
    link: https://github.com/aws-samples/aws2tf/issues/106
    type: aws_cloudwatch_event_target
    paths:
      input_transformer[*].input_template: json-template
    noise:
      - {
          before: { input_transformer: [{ input_template: '{"id":<id>}' }] },
          after: { input_transformer: [{ input_template: '{ "id": <id> }' }] },
        }
    real:
      - {
          before: { input_transformer: [{ input_template: '{"id":"<id>"}' }] },
          after: { input_transformer: [{ input_template: '{"id":"\u003cid\u003e"}' }] },
        }
      - {
          before: { input_transformer: [{ input_template: '"<id> is up"' }] },
          after: { input_transformer: [{ input_template: '"<id>  is up"' }] },
        }
      - before: { input_transformer: [{ input_template: "[<level>] <id>: up" }] }
        after: { input_transformer: [{ input_template: "[<level>]<id> : up" }] }

  - id: aws/addon-final-newline
    why: The YAML differs only by its last line break.
    basis: proven
    fix: Wrap the heredoc in `chomp()`.
    link: https://github.com/hashicorp/terraform-provider-aws/issues/39391
    type: aws_eks_addon
    paths:
      configuration_values: final-newline
    noise:
      - { before: { configuration_values: "env:\n  A: b" }, after: { configuration_values: "env:\n  A: b\n" } }
      - before: { configuration_values: "corefile: |\n  a\nreplicaCount: 2" }
        after: { configuration_values: "corefile: |\n  a\nreplicaCount: 2\n" }
    real:
      - { before: { configuration_values: "env:\n  A: b" }, after: { configuration_values: "env:\nA: b\n" } }
      - { before: { configuration_values: "corefile: |\n  a" }, after: { configuration_values: "corefile: |\n  a\n" } }
      - { before: { configuration_values: "a: |+\n  b\n" }, after: { configuration_values: "a: |+\n  b\n\n" } }

  - id: aws/ssm-document
    why: The content is the same JSON, written differently.
    basis: known
    assumes: only an association or a maintenance window task in this state could pin the document's version or hash.
    fix: Use `jsonencode()`.
    link: https://github.com/hashicorp/terraform-provider-aws/issues/25340
    type: aws_ssm_document
    when:
      document_format: { is: JSON }
      name:
        - version-not-pinned-by: { type: aws_ssm_association, by: name, gives: [document_version] }
        - version-not-pinned-by:
            type: aws_ssm_maintenance_window_task
            by: task_arn
            gives:
              - task_invocation_parameters[0].run_command_parameters[0].document_version
              - task_invocation_parameters[0].run_command_parameters[0].document_hash
              - task_invocation_parameters[0].automation_parameters[0].document_version
    paths:
      content: json
      default_version|document_version|latest_version|hash|parameter: computed
    noise:
      - &document
        both: { document_format: JSON, name: patch }
        before: { content: '{"mainSteps":[1,2]}', latest_version: "1" }
        after: { content: '{ "mainSteps": [1, 2] }', latest_version: (known after apply) }
      - <<: *document
        state:
          aws_ssm_association: [{ name: patch, document_version: $DEFAULT }, { name: other, document_version: "1" }]
          aws_ssm_maintenance_window_task:
            - task_arn: patch
              task_invocation_parameters:
                [{ run_command_parameters: [{ document_version: $LATEST, document_hash: "" }] }]
    real:
      - { <<: *document, after: { content: '{"mainSteps":[2,1]}', latest_version: "1" } }
      - { <<: *document, both: { document_format: TEXT, name: patch } }
      - { <<: *document, state: { aws_ssm_association: [{ name: patch, document_version: "1" }] } }
      - <<: *document
        state:
          aws_ssm_maintenance_window_task:
            - task_arn: patch
              task_invocation_parameters: [{ run_command_parameters: [{ document_version: "1" }] }]
      - <<: *document
        state:
          aws_ssm_maintenance_window_task:
            - task_arn: patch
              task_invocation_parameters:
                [{ run_command_parameters: [{ document_version: $LATEST, document_hash: ab12 }] }]
      - <<: *document
        state:
          aws_ssm_maintenance_window_task:
            - task_arn: arn:aws:ssm:us-east-1:111122223333:document/patch
              task_invocation_parameters: [{ automation_parameters: [{ document_version: "1" }] }]
      - { <<: *document, after: { content: '{"mainSteps":[1,2]}', latest_version: "2" } }

  - id: aws/pipeline-variables
    why: The variables are the same JSON, written differently.
    basis: proven
    fix: Use `jsonencode()`.
    link: https://github.com/hashicorp/terraform-provider-aws/issues/37201
    type: aws_codepipeline
    paths:
      stage[*].action[*].configuration.EnvironmentVariables: json
    noise:
      - before:
          &stage {
            stage: [{ action: [{ configuration: { EnvironmentVariables: '[{"name":"A","type":"PLAINTEXT"}]' } }] }],
          }
        after:
          {
            stage:
              [{ action: [{ configuration: { EnvironmentVariables: '[ {"type": "PLAINTEXT", "name": "A"} ]' } }] }],
          }
    real:
      - {
          before: *stage,
          after:
            {
              stage:
                [{ action: [{ configuration: { EnvironmentVariables: '[{"name":"A","type":"PARAMETER_STORE"}]' } }] }],
            },
        }

  - id: aws/redrive-policy
    why: The redrive policy is the same; SQS returns the count as a number.
    basis: proven
    fix: Pass `maxReceiveCount` through `tonumber()`.
    link: https://github.com/terraform-aws-modules/terraform-aws-sqs/pull/63
    type: [aws_sqs_queue, aws_sqs_queue_redrive_policy, aws_sns_topic_subscription]
    paths:
      redrive_policy: json
      redrive_policy.maxReceiveCount: decimal
    noise:
      - { before: { redrive_policy: '{"maxReceiveCount":5}' }, after: { redrive_policy: '{"maxReceiveCount":"5"}' } }
    real:
      - { before: { redrive_policy: '{"maxReceiveCount":5}' }, after: { redrive_policy: '{"maxReceiveCount":"50"}' } }
