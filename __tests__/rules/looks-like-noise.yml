# Each entry has the form of a rule's example, and must stay visible.
# So must one attribute: `shows`, or else the one that forces the replacement, or else the first in `after`.

AWS diffs that return on every plan, and do harm on every apply:
  RDS adds a third zone, and the cluster is replaced:
    type: aws_rds_cluster
    action: replace
    forces: [availability_zones]
    before: { availability_zones: [us-east-1a, us-east-1b, us-east-1c] }
    after: { availability_zones: [us-east-1a, us-east-1b] }
  group ids in the argument for group names replace an instance:
    type: aws_instance
    action: replace
    forces: [security_groups]
    both: { vpc_security_group_ids: [sg-1] }
    before: { security_groups: [] }
    after: { security_groups: [sg-1] }
  a key's bare id replaces a database: &encrypted
    type: aws_db_instance
    action: replace
    forces: [kms_key_id]
    both: { arn: "arn:aws:rds:us-east-1:111122223333:db:main" }
    before: { kms_key_id: "arn:aws:kms:us-east-1:111122223333:key/1234abcd" }
    after: { kms_key_id: 1234abcd }
  a key's alias replaces a volume:
    <<: *encrypted
    type: aws_ebs_volume
    after: { kms_key_id: alias/disks }
  reordered names replace a certificate:
    type: aws_acm_certificate
    action: replace
    forces: [subject_alternative_names]
    before: { subject_alternative_names: [a.example.com, b.example.com] }
    after: { subject_alternative_names: [b.example.com, a.example.com] }
  a last line break replaces a public key:
    type: aws_cloudfront_public_key
    action: replace
    forces: [encoded_key]
    before: { encoded_key: "MIIB\n" }
    after: { encoded_key: MIIB }
  an inline list detaches the policy that another resource attached:
    type: aws_iam_role
    both: { name: app }
    before: { managed_policy_arns: [audit, read] }
    after: { managed_policy_arns: [audit] }
    state: { aws_iam_role_policy_attachment: [{ role: app, policy_arn: read }] }
  an inline list detaches the target group that another resource attached:
    type: aws_autoscaling_group
    both: { name: web }
    before: { target_group_arns: [blue] }
    after: { target_group_arns: [] }
    state: { aws_autoscaling_attachment: [{ autoscaling_group_name: web, lb_target_group_arn: blue }] }
  the etag of a multipart upload could as well be new content:
    type: aws_s3_object
    before: { etag: 9b2cf535f27731c974343645a3985328-2 }
    after: { etag: 5d41402abc4b2a76b9719d911017c592 }

AWS lists whose order decides:
  a later Lambda layer overwrites an earlier one:
    type: aws_lambda_function
    before: { layers: ["base:1", "patch:1"] }
    after: { layers: ["patch:1", "base:1"] }
  the first cache behaviour that matches wins:
    type: aws_cloudfront_distribution
    before: { ordered_cache_behavior: [{ path_pattern: /api/* }, { path_pattern: /* }] }
    after: { ordered_cache_behavior: [{ path_pattern: /* }, { path_pattern: /api/* }] }
  termination policies are tried in turn:
    type: aws_autoscaling_group
    before: { termination_policies: [OldestInstance, NewestInstance] }
    after: { termination_policies: [NewestInstance, OldestInstance] }
  name servers are asked in turn:
    type: aws_vpc_dhcp_options
    before: { domain_name_servers: [10.0.0.2, 10.0.0.3] }
    after: { domain_name_servers: [10.0.0.3, 10.0.0.2] }
  a container's command: &containers
    type: aws_ecs_task_definition
    drift: true
    before: { container_definitions: !json [{ name: app, command: [cp, a, b] }] }
    after: { container_definitions: !json [{ name: app, command: [cp, b, a] }] }
  a container's entry point:
    <<: *containers
    before: { container_definitions: !json [{ name: app, entryPoint: [sh, -c] }] }
    after: { container_definitions: !json [{ name: app, entryPoint: [-c, sh] }] }
  a container's environment files:
    <<: *containers
    before: { container_definitions: !json [{ name: app, environmentFiles: [{ value: a }, { value: b }] }] }
    after: { container_definitions: !json [{ name: app, environmentFiles: [{ value: b }, { value: a }] }] }
  a state's choices:
    type: aws_sfn_state_machine
    before: { definition: !json { States: { A: { Choices: [{ Next: B }, { Next: C }] } } } }
    after: { definition: !json { States: { A: { Choices: [{ Next: C }, { Next: B }] } } } }
  a state's retriers:
    type: aws_sfn_state_machine
    before: { definition: !json { States: { A: { Retry: [{ MaxAttempts: 0 }, { MaxAttempts: 3 }] } } } }
    after: { definition: !json { States: { A: { Retry: [{ MaxAttempts: 3 }, { MaxAttempts: 0 }] } } } }
  a state's catchers:
    type: aws_sfn_state_machine
    before: { definition: !json { States: { A: { Catch: [{ Next: B }, { Next: C }] } } } }
    after: { definition: !json { States: { A: { Catch: [{ Next: C }, { Next: B }] } } } }
  the cells of a dashboard's metric row:
    type: aws_cloudwatch_dashboard
    before: { dashboard_body: !json { widgets: [{ properties: { metrics: [[AWS/EC2, CPUUtilization]] } }] } }
    after: { dashboard_body: !json { widgets: [{ properties: { metrics: [[CPUUtilization, AWS/EC2]] } }] } }
  the operands of a numeric match:
    type: aws_cloudwatch_event_rule
    before: { event_pattern: !json { detail: { size: [{ numeric: [">", 1, "<", 9] }] } } }
    after: { event_pattern: !json { detail: { size: [{ numeric: [">", 9, "<", 1] }] } } }
  a list in the payload for a target:
    type: aws_cloudwatch_event_target
    before: { input: !json { steps: [copy, delete] } }
    after: { input: !json { steps: [delete, copy] } }

AWS values that swap owners:
  between parameters:
    type: aws_db_parameter_group
    before: { parameter: [{ name: log_connections, value: "0" }, { name: rds.force_ssl, value: "1" }] }
    after: { parameter: [{ name: log_connections, value: "1" }, { name: rds.force_ssl, value: "0" }] }
  between statements:
    type: aws_iam_policy
    before: { policy: !json { Statement: [{ Action: "s3:Get*", Resource: a }, { Action: "s3:Put*", Resource: b }] } }
    after: { policy: !json { Statement: [{ Action: "s3:Get*", Resource: b }, { Action: "s3:Put*", Resource: a }] } }
  between mail servers:
    type: aws_route53_record
    both: { type: MX }
    before: { records: [10 a.example.net, 20 b.example.net] }
    after: { records: [10 b.example.net, 20 a.example.net] }
  between target groups:
    type: aws_lb_listener_rule
    before: { action: [{ forward: [{ target_group: [{ arn: blue, weight: 9 }, { arn: green, weight: 1 }] }] }] }
    after: { action: [{ forward: [{ target_group: [{ arn: blue, weight: 1 }, { arn: green, weight: 9 }] }] }] }

AWS blanks that are a setting:
  a tag with no value is still a tag:
    type: aws_iam_role
    before: { tags: {}, tags_all: {} }
    after: { tags: { Audited: "" }, tags_all: { Audited: "" } }
  a metric filter starts to emit zeros:
    type: aws_cloudwatch_log_metric_filter
    before: { metric_transformation: [{ default_value: "" }] }
    after: { metric_transformation: [{ default_value: "0" }] }
  a scaling step loses its bound:
    type: aws_autoscaling_policy
    before: { step_adjustment: [{ metric_interval_lower_bound: "0" }] }
    after: { step_adjustment: [{ metric_interval_lower_bound: null }] }
  the subnet now decides on a public address:
    type: aws_launch_template
    before: { network_interfaces: [{ associate_public_ip_address: "false" }] }
    after: { network_interfaces: [{ associate_public_ip_address: null }] }
  a sidecar becomes essential:
    <<: *containers
    before: { container_definitions: !json [{ name: logs, essential: false }] }
    after: { container_definitions: !json [{ name: logs }] }
  a fixed host port becomes a random one on a bridge network:
    <<: *containers
    both: { network_mode: bridge }
    before: { container_definitions: !json [{ name: app, portMappings: [{ containerPort: 80, hostPort: 80 }] }] }
    after: { container_definitions: !json [{ name: app, portMappings: [{ containerPort: 80 }] }] }
  a state throws its result away:
    type: aws_sfn_state_machine
    before: { definition: !json { States: { A: { Type: Task } } } }
    after: { definition: !json { States: { A: { Type: Task, ResultPath: null } } } }
  a firewall rule goes from an empty block to an empty allow:
    type: aws_wafv2_web_acl
    before: { rule: [{ name: geo, action: [{ allow: [], block: [{ custom_response: [] }] }] }] }
    after: { rule: [{ name: geo, action: [{ allow: [{ custom_request_handling: [] }], block: [] }] }] }
  a boundary set by hand resembles an attribute that is new in the provider:
    type: aws_iam_role
    drift: true
    before: { permissions_boundary: null }
    after: { permissions_boundary: "arn:aws:iam::aws:policy/ReadOnlyAccess" }
  an unknown value is not null:
    type: aws_lambda_function
    references: { kms_key_arn: [aws_kms_key.new.arn] }
    before: { kms_key_arn: "", description: null }
    after: { kms_key_arn: (known after apply), description: "" }

IAM policies that are nearly the same:
  everyone, and every AWS principal:
    type: aws_iam_role
    before: { assume_role_policy: !json { Statement: [{ Principal: { AWS: "*" } }] } }
    after: { assume_role_policy: !json { Statement: [{ Principal: "*" }] } }
  the case of a condition's value:
    type: aws_iam_policy
    before: { policy: !json { Statement: [{ Condition: { StringEquals: { "aws:username": Ann } } }] } }
    after: { policy: !json { Statement: [{ Condition: { StringEquals: { "aws:username": ann } } }] } }
  the case of a resource:
    type: aws_iam_policy
    before: { policy: !json { Statement: [{ Resource: "arn:aws:s3:::assets/Public/*" }] } }
    after: { policy: !json { Statement: [{ Resource: "arn:aws:s3:::assets/public/*" }] } }
  the case of a principal:
    type: aws_s3_bucket_policy
    before: { policy: !json { Statement: [{ Principal: { AWS: "arn:aws:iam::111122223333:role/App" } }] } }
    after: { policy: !json { Statement: [{ Principal: { AWS: "arn:aws:iam::111122223333:role/app" } }] } }
  Action and NotAction:
    type: aws_iam_policy
    before: { policy: !json { Statement: [{ Action: "iam:*" }] } }
    after: { policy: !json { Statement: [{ NotAction: "iam:*" }] } }
  Resource and NotResource:
    type: aws_iam_policy
    before: { policy: !json { Statement: [{ Resource: a }] } }
    after: { policy: !json { Statement: [{ NotResource: a }] } }
  Principal and NotPrincipal:
    type: aws_s3_bucket_policy
    before: { policy: !json { Statement: [{ Principal: { AWS: "111122223333" } }] } }
    after: { policy: !json { Statement: [{ NotPrincipal: { AWS: "111122223333" } }] } }
  any value, and all values:
    type: aws_iam_policy
    before: { policy: !json { Statement: [{ Condition: { "ForAnyValue:StringEquals": { "aws:TagKeys": a } } }] } }
    after: { policy: !json { Statement: [{ Condition: { "ForAllValues:StringEquals": { "aws:TagKeys": a } } }] } }
  a test that passes when its key is missing:
    type: aws_iam_policy
    before: { policy: !json { Statement: [{ Condition: { Bool: { "aws:SecureTransport": true } } }] } }
    after: { policy: !json { Statement: [{ Condition: { BoolIfExists: { "aws:SecureTransport": true } } }] } }
  a condition with no values, and no condition:
    type: aws_iam_policy
    before: { policy: !json { Statement: [{ Effect: Allow, Condition: { StringEquals: { "aws:SourceVpc": [] } } }] } }
    after: { policy: !json { Statement: [{ Effect: Allow }] } }
  the old language version, which has no variables:
    type: aws_iam_policy
    before: { policy: !json { Version: "2012-10-17", Statement: [{ Resource: "home/${aws:username}" }] } }
    after: { policy: !json { Version: "2008-10-17", Statement: [{ Resource: "home/${aws:username}" }] } }
  an account and its root in a condition:
    type: aws_s3_bucket_policy
    before: { policy: !json { Statement: [{ Condition: { StringEquals: { k: "111122223333" } } }] } }
    after: { policy: !json { Statement: [{ Condition: { StringEquals: { k: "arn:aws:iam::111122223333:root" } } }] } }
  the id that a deleted role leaves behind:
    type: aws_kms_key
    drift: true
    before: { policy: !json { Statement: [{ Principal: { AWS: "arn:aws:iam::111122223333:role/app" } }] } }
    after: { policy: !json { Statement: [{ Principal: { AWS: AROAEXAMPLEEXAMPLE123 } }] } }
  a wildcard that covers the old action and more:
    type: aws_iam_policy
    before: { policy: !json { Statement: [{ Action: "s3:GetObject" }] } }
    after: { policy: !json { Statement: [{ Action: ["s3:GetObject", "s3:GetObject*"] }] } }

AWS text that only a careless parser finds equal:
  two numbers that round to one double:
    type: aws_cloudwatch_event_target
    before: { input: '{"order":9007199254740992}' }
    after: { input: '{"order":9007199254740993}' }
  a repeated key:
    type: aws_iam_policy
    before: { policy: '{"Statement":[{"Effect":"Deny","Effect":"Allow"}]}' }
    after: { policy: '{"Statement":[{"Effect":"Allow"}]}' }
  JSON in an object's content:
    { type: aws_s3_object, before: { content: &tight '{"a":1}' }, after: { content: &loose '{ "a": 1 }' } }
  JSON in a parameter: { type: aws_ssm_parameter, before: { value: *tight }, after: { value: *loose } }
  JSON in a secret:
    { type: aws_secretsmanager_secret_version, before: { secret_string: *tight }, after: { secret_string: *loose } }
  JSON in user data: { type: aws_instance, before: { user_data: *tight }, after: { user_data: *loose } }
  JSON in a function's variable, even one called policy:
    type: aws_lambda_function
    before: { environment: [{ variables: { policy: *tight } }] }
    after: { environment: [{ variables: { policy: *loose } }] }
  an alias that stops answering over IPv6:
    type: aws_route53_record
    before: { alias: [{ name: dualstack.web.us-east-1.elb.amazonaws.com. }] }
    after: { alias: [{ name: web.us-east-1.elb.amazonaws.com }] }

AWS drift that no planned change reveals:
  a port opened by hand beside a managed rule:
    type: aws_security_group
    drift: true
    both: { id: sg-1 }
    before: { ingress: [] }
    after:
      ingress:
        - &https { protocol: tcp, from_port: 443, to_port: 443, cidr_blocks: [0.0.0.0/0] }
        - { <<: *https, from_port: 22, to_port: 22 }
    state: { aws_security_group_rule: [{ <<: *https, security_group_id: sg-1, type: ingress }] }
  a policy attached by hand beside a managed one:
    type: aws_iam_role
    drift: true
    both: { name: app }
    before: { managed_policy_arns: [] }
    after: { managed_policy_arns: [admin, read] }
    state: { aws_iam_role_policy_attachment: [{ role: app, policy_arn: read }] }
  a sibling that agrees only because it drifted too:
    type: aws_s3_bucket
    drift: true
    both: { bucket: assets }
    before: { policy: &closed '{"Statement":[{"Effect":"Deny"}]}' }
    after: { policy: &open '{"Statement":[{"Effect":"Allow"}]}' }
    state: { aws_s3_bucket_policy: [{ bucket: assets, policy: *open }] }
    beside: [{ type: aws_s3_bucket_policy, name: state_0, before: { policy: *closed }, after: { policy: *open } }]
  an object's etag: { type: aws_s3_object, drift: true, before: { etag: a }, after: { etag: b } }
  a parameter's version: { type: aws_ssm_parameter, drift: true, before: { version: 3 }, after: { version: 4 } }

Azure:
  an id in another case replaces the object:
    type: azurerm_private_endpoint
    action: replace
    forces: [subnet_id]
    before: { subnet_id: /subscriptions/22222222-2222-2222-2222-222222222222/resourceGroups/RG }
    after: { subnet_id: /subscriptions/22222222-2222-2222-2222-222222222222/resourceGroups/rg }
  the same role without its subscription interrupts access:
    type: azurerm_role_assignment
    action: replace
    forces: [role_definition_id]
    before:
      role_definition_id: /subscriptions/22222222-2222-2222-2222-222222222222/providers/Microsoft.Authorization/roleDefinitions/r
    after: { role_definition_id: /providers/Microsoft.Authorization/roleDefinitions/r }
  a default action that opens an app to everyone:
    type: azurerm_linux_web_app
    before: { site_config: [{ ip_restriction_default_action: "" }] }
    after: { site_config: [{ ip_restriction_default_action: Allow }] }
  a server's zone going null, which fails the apply:
    { type: azurerm_postgresql_flexible_server, before: { zone: "1" }, after: { zone: null } }
  a group type that an upgrade brings, and that cannot be taken back:
    type: azuread_group
    before: { onpremises_group_type: "" }
    after: { onpremises_group_type: UniversalSecurityGroup }
  a slash at the end of a redirect address:
    type: azuread_application
    before: { web: [{ redirect_uris: ["https://shop.example/"] }] }
    after: { web: [{ redirect_uris: ["https://shop.example"] }] }
  a secure parameter, which Azure never returns:
    type: azurerm_resource_group_template_deployment
    before:
      parameters_content: !json { key: {} }
      template_content: !json { parameters: { key: { type: SecureString } } }
    after:
      parameters_content: !json { key: { value: made-up } }
      template_content: !json { parameters: { key: { type: secureString } } }
  the order of name servers:
    type: azurerm_virtual_network
    before: { dns_servers: [10.0.0.4, 10.0.0.5] }
    after: { dns_servers: [10.0.0.5, 10.0.0.4] }
  SSH opened by hand, with no planned change:
    type: azurerm_network_security_group
    drift: true
    both: { name: nsg, resource_group_name: rg }
    before: { security_rule: [] }
    after: { security_rule: [{ name: ssh, access: Allow, destination_port_range: "22", source_address_prefix: "*" }] }

Google:
  an empty retry policy, which turns on exponential backoff:
    type: google_pubsub_subscription
    before: { retry_policy: [] }
    after: { retry_policy: [{ minimum_backoff: null, maximum_backoff: null }] }
  a subscription that stops expiring:
    type: google_pubsub_subscription
    before: { expiration_policy: [] }
    after: { expiration_policy: [{ ttl: "" }] }
  a disk that grew by itself is set back:
    type: google_sql_database_instance
    before: { settings: [{ disk_size: 25 }] }
    after: { settings: [{ disk_size: 10 }] }
  a database opened to the internet, beside its counter:
    type: google_sql_database_instance
    drift: true
    before: { settings: [{ version: 4, ip_configuration: [{ authorized_networks: [] }] }] }
    after: { settings: [{ version: 5, ip_configuration: [{ authorized_networks: [{ value: 0.0.0.0/0 }] }] }] }
  a login key that the console added:
    type: google_compute_instance
    drift: true
    before: { metadata: null }
    after: { metadata: { ssh-keys: "ann:ssh-ed25519 AAAA" } }
  a link's API version replaces a template:
    type: google_compute_instance_template
    action: replace
    forces: [network_interface]
    before: { network_interface: [{ network: "https://www.googleapis.com/compute/beta/projects/p/global/networks/n" }] }
    after: { network_interface: [{ network: "https://www.googleapis.com/compute/v1/projects/p/global/networks/n" }] }
  a type's other name replaces a table:
    type: google_bigquery_table
    action: replace
    forces: [schema]
    before: { schema: !json [{ name: price, type: NUMERIC }] }
    after: { schema: !json [{ name: price, type: DECIMAL }] }

Kubernetes and Helm:
  the later file of values wins:
    type: helm_release
    both: { chart: web, repository: "https://charts.example", version: 1.0.0 }
    references: { version: [] }
    before: { values: ["replicas: 1", "replicas: 3"] }
    after: { values: ["replicas: 3", "replicas: 1"] }
  the nodes' role leaves aws-auth:
    type: kubernetes_config_map_v1_data
    both: { metadata: [{ name: aws-auth, namespace: kube-system }] }
    before: { data: { mapRoles: "- rolearn: admins\n- rolearn: nodes\n" } }
    after: { data: { mapRoles: "- rolearn: admins\n" } }
  a toleration that every plan adds:
    type: kubernetes_deployment_v1
    before: { spec: [{ template: [{ spec: [{ toleration: [] }] }] }] }
    after: { spec: [{ template: [{ spec: [{ toleration: [{ key: node.kubernetes.io/not-ready }] }] }] }] }
  line ends in a script:
    type: kubernetes_config_map_v1
    both: { metadata: [{ name: scripts, namespace: kube-system }] }
    before: { data: { run.sh: "set -e\nmain\n" } }
    after: { data: { run.sh: "set -e\r\nmain\r\n" } }

Other providers:
  the order of Cloudflare rules:
    type: cloudflare_ruleset
    before: { rules: [{ action: block }, { action: skip }] }
    after: { rules: [{ action: skip }, { action: block }] }
  a merge setting that the token may not be able to read:
    { type: github_repository, before: { allow_squash_merge: false }, after: { allow_squash_merge: true } }
  a push allowance that never took effect:
    type: github_branch_protection
    before: { restrict_pushes: [{ push_allowances: [] }] }
    after: { restrict_pushes: [{ push_allowances: [shop/release] }] }
  JSON whose reader nobody knows: { type: terraform_data, before: { input: *tight }, after: { input: *loose } }
