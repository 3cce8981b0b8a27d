import { createRequire as requireFrom } from 'node:module';
const require = requireFrom(import.meta.url);
import {
  require_ipaddr
} from "./chunk-UPPNRMZF.mjs";
import {
  big_default
} from "./chunk-CTXH52TT.mjs";
import {
  expressionsAt
} from "./chunk-WPJMGQYV.mjs";
import {
  matchesAny,
  matchesGlob
} from "./chunk-VXB45G4P.mjs";
import {
  asList,
  byText,
  groupBy,
  memoize,
  memoizeWeakly,
  parsePath,
  textsAt,
  unique
} from "./chunk-SFC6TM6Z.mjs";
import {
  parseJsonDocument
} from "./chunk-7PXMVRAJ.mjs";
import {
  NUMERAL,
  at,
  child,
  equal,
  holdsUnknown,
  isContainer,
  isEmpty,
  isFields,
  isUnset,
  isZero,
  keyOf,
  mapFields,
  textOf,
  withoutZeros
} from "./chunk-3GX3GH75.mjs";
import {
  MAX_DEPTH
} from "./chunk-4I6SJ24W.mjs";
import {
  __toESM
} from "./chunk-CFPPLSDV.mjs";

// compiled:compiled:risks
var risks = [{ "id": "aws/open-firewall", "why": "It opens a port other than 80 and 443 to the whole internet.", "gains": [{ "type": ["aws_security_group", "aws_default_security_group"], "paths": ["ingress[*]"], "where": { "cidr_blocks": { "like": ["*/0", "*/1", "*/2"] } }, "ports": { "protocol": "protocol|ip_protocol", "first": "from_port", "last": "to_port", "harmless": [80, 443] } }, { "type": ["aws_security_group", "aws_default_security_group"], "paths": ["ingress[*]"], "where": { "ipv6_cidr_blocks": { "like": ["*/0", "*/1", "*/2"] } }, "ports": { "protocol": "protocol|ip_protocol", "first": "from_port", "last": "to_port", "harmless": [80, 443] } }, { "type": ["aws_security_group_rule", "aws_vpc_security_group_ingress_rule"], "where": { "cidr_blocks|cidr_ipv4": { "like": ["*/0", "*/1", "*/2"] } }, "unless": { "type": "egress" }, "ports": { "protocol": "protocol|ip_protocol", "first": "from_port", "last": "to_port", "harmless": [80, 443] } }, { "type": ["aws_security_group_rule", "aws_vpc_security_group_ingress_rule"], "where": { "ipv6_cidr_blocks|cidr_ipv6": { "like": ["*/0", "*/1", "*/2"] } }, "unless": { "type": "egress" }, "ports": { "protocol": "protocol|ip_protocol", "first": "from_port", "last": "to_port", "harmless": [80, 443] } }, { "type": "aws_lightsail_instance_public_ports", "paths": ["port_info[*]"], "where": { "cidrs|ipv6_cidrs": { "like": ["*/0", "*/1", "*/2"] } }, "ports": { "protocol": "protocol|ip_protocol", "first": "from_port", "last": "to_port", "harmless": [80, 443] } }, { "type": "aws_network_acl_rule", "action": ["update", "replace"], "where": { "rule_action": "allow", "cidr_block|ipv6_cidr_block": { "like": ["*/0", "*/1", "*/2"] } }, "unless": { "egress": true }, "ports": { "protocol": "protocol", "first": "from_port", "last": "to_port", "harmless": [80, 443, "1024-65535"] } }, { "type": "aws_network_acl_rule", "action": "create", "where": { "rule_action": "allow", "cidr_block|ipv6_cidr_block": { "like": ["*/0", "*/1", "*/2"] } }, "unless": { "egress": true, "protocol": [-1, "all"] }, "ports": { "protocol": "protocol", "first": "from_port", "last": "to_port", "harmless": [80, 443, "1024-65535"] } }, { "type": ["aws_network_acl", "aws_default_network_acl"], "action": ["update", "replace"], "paths": ["ingress[*]"], "where": { "action": "allow", "cidr_block|ipv6_cidr_block": { "like": ["*/0", "*/1", "*/2"] } }, "ports": { "protocol": "protocol", "first": "from_port", "last": "to_port", "harmless": [80, 443, "1024-65535"] } }, { "type": ["aws_network_acl", "aws_default_network_acl"], "action": "create", "paths": ["ingress[*]"], "where": { "action": "allow", "cidr_block|ipv6_cidr_block": { "like": ["*/0", "*/1", "*/2"] } }, "ports": { "protocol": "protocol", "first": "from_port", "last": "to_port", "harmless": [80, 443, "1024-65535"] }, "unless": { "protocol": [-1, "all"] } }] }, { "id": "aws/public-endpoint", "why": "It can now be reached from the internet.", "gains": [{ "type": "aws_*", "paths": ["publicly_accessible", "public_connectivity"], "is": true }, { "type": "aws_msk_cluster", "paths": ["broker_node_group_info[*].connectivity_info[*].public_access[*].type"], "is": "SERVICE_PROVIDED_EIPS" }, { "type": "aws_eks_cluster", "action": ["update", "replace"], "paths": ["vpc_config[*]"], "where": { "endpoint_public_access": true, "public_access_cidrs": { "like": ["*/0", "*/1", "*/2"] } } }], "loses": [{ "type": "aws_eks_cluster", "paths": ["vpc_config[*].endpoint_public_access"], "is": false }, { "type": ["aws_lb", "aws_alb", "aws_elb"], "paths": ["internal"], "is": true }, { "type": ["aws_instance", "aws_launch_configuration"], "paths": ["associate_public_ip_address"], "is": false }, { "type": ["aws_subnet", "aws_default_subnet"], "paths": ["map_public_ip_on_launch"], "is": false }, { "type": "aws_ecs_service", "paths": ["network_configuration[*].assign_public_ip"], "is": false }, { "type": ["aws_opensearch_domain", "aws_elasticsearch_domain"], "paths": ["vpc_options"], "is": { "set": true } }, { "type": "aws_api_gateway_rest_api", "paths": ["endpoint_configuration[*].types"], "is": "PRIVATE" }] }, { "id": "aws/public-grant", "why": "It gives access to anyone, or to every AWS account.", "gains": [{ "type": ["aws_s3_bucket", "aws_s3_bucket_acl", "aws_s3_bucket_object", "aws_s3_object", "aws_s3_object_copy"], "paths": ["acl"], "is": ["public-read", "public-read-write", "authenticated-read"] }, { "type": ["aws_s3_bucket", "aws_s3_bucket_acl"], "paths": ["acl"], "is": "public-read-write" }, { "type": "aws_s3_bucket_acl", "paths": ["access_control_policy[*].grant[*]"], "where": { "grantee[*].uri": { "like": ["*/AllUsers", "*/AuthenticatedUsers"] } }, "per": ["permission"] }, { "type": "aws_s3_bucket", "paths": ["grant[*]"], "where": { "uri": { "like": ["*/AllUsers", "*/AuthenticatedUsers"] } }, "per": ["permissions"] }, { "type": "aws_lambda_function_url", "where": { "authorization_type": "NONE" } }, { "type": "aws_lambda_permission", "where": { "principal": "*" }, "unless": { "source_arn|source_account|principal_org_id": { "set": true }, "function_url_auth_type": "AWS_IAM" } }, { "type": "aws_lambda_layer_version_permission", "where": { "principal": "*" }, "unless": { "organization_id": { "set": true } } }, { "type": "aws_cloudwatch_event_permission", "where": { "principal": "*" }, "unless": { "condition": { "set": true } } }, { "type": "aws_ami_launch_permission", "where": { "group": "all" } }, { "type": ["aws_db_snapshot", "aws_db_snapshot_copy", "aws_db_cluster_snapshot"], "where": { "shared_accounts": "all" } }], "loses": [{ "type": "aws_api_gateway_method", "where": { "authorization": { "not": ["NONE"] } } }, { "type": "aws_apigatewayv2_route", "where": { "authorization_type": { "not": ["NONE"] } } }] }, { "id": "aws/public-access-block-off", "why": "It lifts a block on public access.", "gains": [{ "type": "aws_s3_bucket_public_access_block", "action": "create", "paths": ["block_public_acls|block_public_policy|ignore_public_acls|restrict_public_buckets"], "is": false }], "loses": [{ "type": ["aws_s3_bucket_public_access_block", "aws_s3_account_public_access_block"], "paths": ["block_public_acls|block_public_policy|ignore_public_acls|restrict_public_buckets"], "is": true }, { "type": ["aws_s3_bucket_public_access_block", "aws_s3_account_public_access_block"], "action": "delete", "where": { "block_public_acls|block_public_policy|ignore_public_acls|restrict_public_buckets": true }, "unless": { "skip_destroy": true }, "belongs-to": { "bucket": "aws_s3_bucket" } }, { "type": "aws_s3_access_point", "paths": ["public_access_block_configuration[*].*"], "is": true }, { "type": ["aws_secretsmanager_secret_policy", "aws_emr_block_public_access_configuration"], "paths": ["block_public_policy", "block_public_security_group_rules"], "is": true }, { "type": ["aws_ebs_snapshot_block_public_access", "aws_ec2_image_block_public_access"], "action": ["update", "replace", "delete"], "where": { "state": { "like": "block-*" } } }, { "type": "aws_vpc_block_public_access_options", "action": ["update", "replace", "delete"], "where": { "internet_gateway_block_mode": { "like": "block-*" } } }] }, { "id": "aws/policy-for-anyone", "why": "Its policy now lets in any caller, and no condition narrows down who that is.", "gains": [{ "type": "aws_*", "except": ["aws_vpc_endpoint", "aws_vpc_endpoint_policy", "aws_organizations_policy"], "paths": ["policy|assume_role_policy|policy_document|resource_policy|access_policy|access_policies.Statement[*]"], "where": { "Principal|NotPrincipal": { "set": true } }, "statement": "anyone" }] }, { "id": "aws/role-for-any-repository", "why": "A workflow in any GitHub repository, whoever owns it, can now assume this role.", "gains": [{ "type": "aws_iam_role", "paths": ["assume_role_policy.Statement[*]"], "where": { "Effect": "Allow", "Principal.Federated": { "like": "*token.actions.githubusercontent.com" } }, "unless": { "Condition.*.*:sub|*:repository*|*:job_workflow_ref": { "not": ["*", "repo:*", "repo:*/*", "repo:*:*"] } } }] }, { "id": "aws/wildcard-actions", "why": "Its policy now allows every action, or every action of a service.", "gains": [{ "type": "aws_*", "except": ["aws_vpc_endpoint", "aws_vpc_endpoint_policy", "aws_organizations_policy", "aws_kms_*"], "paths": ["policy|assume_role_policy|policy_document|resource_policy|access_policy|access_policies.Statement[*]"], "statement": "wildcard-actions" }, { "type": "aws_iam_role", "paths": ["inline_policy[*].policy.Statement[*]"], "statement": "wildcard-actions" }, { "type": "aws_ssoadmin_permission_set_inline_policy", "paths": ["inline_policy.Statement[*]"], "statement": "wildcard-actions" }, { "type": "aws_kms_*", "paths": ["policy.Statement[*]"], "unless": { "Principal.AWS": { "like": "*:root" } }, "statement": "wildcard-actions" }] }, { "id": "aws/privilege-escalation", "why": "Its policy now allows taking on the rights of any role or user, which amounts to an administrator's.", "gains": [{ "type": ["aws_iam_policy", "aws_iam_role_policy", "aws_iam_user_policy", "aws_iam_group_policy"], "paths": ["policy.Statement[*]"], "statement": "escalation" }, { "type": "aws_iam_role", "paths": ["inline_policy[*].policy.Statement[*]"], "statement": "escalation" }, { "type": "aws_ssoadmin_permission_set_inline_policy", "paths": ["inline_policy.Statement[*]"], "statement": "escalation" }] }, { "id": "aws/privileged-container", "why": "A container now runs privileged, with an administrator's rights on its host.", "gains": [{ "type": "aws_ecs_task_definition", "paths": ["container_definitions[*]"], "where": { "privileged": true }, "per": ["name"] }, { "type": "aws_batch_job_definition", "paths": ["container_properties.privileged"], "is": true }] }, { "id": "aws/administrator", "why": "It grants an administrator's rights.", "gains": [{ "type": ["aws_iam_*", "aws_ssoadmin_managed_policy_attachment*"], "where": { "policy_arn|policy_arns|managed_policy_arn|managed_policy_arns": { "like": "*:aws:policy/AdministratorAccess" } }, "per": ["role|user|group|roles|users|groups|role_name|user_name|group_name|permission_set_arn"] }, { "type": ["aws_iam_*", "aws_ssoadmin_managed_policy_attachment*"], "where": { "policy_arn|policy_arns|managed_policy_arn|managed_policy_arns": { "like": ["*:aws:policy/AdministratorAccess*", "*:aws:policy/IAMFullAccess", "*:aws:policy/PowerUserAccess", "*:aws:policy/AWSOrganizationsFullAccess", "*:aws:policy/job-function/SystemAdministrator"] } }, "per": ["role|user|group|roles|users|groups|role_name|user_name|group_name|permission_set_arn"] }, { "type": "aws_eks_access_policy_association", "where": { "policy_arn": { "like": ["*/AmazonEKSClusterAdminPolicy", "*/AmazonEKSAdminPolicy"] } }, "per": ["principal_arn"] }] }, { "id": "aws/deny-shrinks", "why": "A Deny or a permissions boundary shrinks or goes, so what it forbade may now be allowed.", "loses": [{ "type": "aws_*", "paths": ["policy|assume_role_policy|policy_document|resource_policy|access_policy|access_policies.Statement[*]"], "statement": "deny" }, { "type": "aws_iam_role", "paths": ["inline_policy[*].policy.Statement[*]"], "statement": "deny" }, { "type": "aws_*_policy", "action": "delete", "paths": ["policy|assume_role_policy|policy_document|resource_policy|access_policy|access_policies.Statement[*]"], "statement": "deny", "belongs-to": { "bucket": "aws_s3_bucket", "role": "aws_iam_role", "user": "aws_iam_user", "group": "aws_iam_group", "queue_url": "aws_sqs_queue", "arn": "aws_sns_topic", "key_id": "aws_kms_key", "secret_arn": "aws_secretsmanager_secret", "repository": "aws_ecr_repository", "file_system_id": "aws_efs_file_system", "backup_vault_name": "aws_backup_vault" } }, { "type": ["aws_organizations_policy", "aws_ssoadmin_permission_set_inline_policy"], "action": ["update", "replace", "delete"], "paths": ["content|inline_policy.Statement[*]"], "statement": "deny" }, { "type": "aws_organizations_policy_attachment", "unless": { "policy_id": "p-FullAWSAccess", "skip_destroy": true } }, { "type": ["aws_iam_role", "aws_iam_user"], "paths": ["permissions_boundary"], "is": { "set": true } }, { "type": "aws_ssoadmin_permissions_boundary_attachment", "belongs-to": { "permission_set_arn": "aws_ssoadmin_permission_set" } }] }, { "id": "aws/encryption-off", "why": "It switches off encryption, or stops using its key.", "loses": [{ "type": "aws_*", "paths": ["encrypted|storage_encrypted|kms_encrypted|at_rest_encryption_enabled|transit_encryption_enabled", "root_volume_encryption_enabled|user_volume_encryption_enabled", "server_side_encryption|encrypt_at_rest|node_to_node_encryption[*].enabled", "root_block_device|ebs_block_device[*].encrypted", "block_device_mappings[*].ebs[*].encrypted", "domain_endpoint_options[*].enforce_https"], "is": true }, { "type": "aws_*", "except": ["aws_sqs_queue", "aws_kms_*"], "paths": ["kms_key_id|kms_key_arn|kms_master_key_id"], "is": { "set": true } }, { "type": "aws_sqs_queue", "where": { "kms_master_key_id|sqs_managed_sse_enabled": { "set": true } } }, { "type": "aws_kinesis_stream", "paths": ["encryption_type"], "is": "KMS" }, { "type": "aws_eks_cluster", "paths": ["encryption_config"], "is": { "set": true } }, { "type": "aws_s3_bucket", "paths": ["server_side_encryption_configuration"], "is": { "set": true } }, { "type": "aws_msk_cluster", "paths": ["encryption_info[*].encryption_in_transit[*].client_broker"], "is": "TLS" }, { "type": "aws_ebs_encryption_by_default", "action": ["update", "delete"], "where": { "enabled": true } }, { "type": "aws_s3_bucket_server_side_encryption_configuration", "belongs-to": { "bucket": "aws_s3_bucket" } }] }, { "id": "aws/encryption-not-configured", "why": "The old one is encrypted, but the configuration does not ask for that, so the new one may not be.", "loses": [{ "type": "aws_*", "action": "replace", "paths": ["encrypted|storage_encrypted|at_rest_encryption_enabled|transit_encryption_enabled"], "is": true, "left-to-provider": true }] }, { "id": "aws/key-disabled", "why": "It disables a key, so nothing that the key encrypted can be read.", "loses": [{ "type": ["aws_kms_key", "aws_kms_external_key", "aws_kms_replica_key", "aws_kms_replica_external_key"], "paths": ["is_enabled|enabled"], "is": true }] }, { "id": "aws/deletion-protection-off", "why": "It removes a guard against deletion.", "loses": [{ "type": "aws_*", "paths": ["deletion_protection|deletion_protection_enabled|enable_deletion_protection|delete_protection", "disable_api_termination|termination_protection|termination_protection_enabled"], "is": [true, "ACTIVE", { "like": "prevent-*" }] }, { "type": ["aws_s3_bucket", "aws_s3_directory_bucket", "aws_backup_vault", "aws_ecr_repository"], "paths": ["force_destroy|force_delete"], "is": false }, { "type": "aws_secretsmanager_secret", "paths": ["recovery_window_in_days"], "is": { "at-least": 1 } }, { "type": "aws_s3_bucket_object_lock_configuration", "belongs-to": { "bucket": "aws_s3_bucket" } }, { "type": "aws_backup_vault_lock_configuration", "belongs-to": { "backup_vault_name": "aws_backup_vault" } }] }, { "id": "aws/backups-off", "why": "It switches off backups.", "loses": [{ "type": "aws_*", "paths": ["backup_retention_period|snapshot_retention_limit", "automated_snapshot_retention_period|automatic_backup_retention_days"], "is": { "at-least": 1 } }, { "type": "aws_*", "paths": ["skip_final_snapshot|skip_final_backup"], "is": false }, { "type": "aws_lightsail_database", "paths": ["backup_retention_enabled"], "is": true }, { "type": "aws_dynamodb_table_replica", "paths": ["point_in_time_recovery"], "is": true }, { "type": ["aws_dynamodb_table", "aws_keyspaces_table"], "paths": ["point_in_time_recovery[*].enabled|status"], "is": [true, "ENABLED"] }, { "type": "aws_efs_backup_policy", "action": ["update", "replace", "delete"], "where": { "backup_policy[*].status": "ENABLED" }, "belongs-to": { "file_system_id": "aws_efs_file_system" } }, { "type": "aws_dlm_lifecycle_policy", "action": ["update", "replace", "delete"], "where": { "state": "ENABLED" } }, { "type": ["aws_backup_plan", "aws_backup_selection", "aws_db_instance_automated_backups_replication"] }] }, { "id": "aws/versioning-off", "why": "It switches off versioning, so an object that is overwritten or deleted is gone.", "loses": [{ "type": "aws_s3_bucket_versioning", "action": ["update", "replace", "delete"], "where": { "versioning_configuration[*].status": "Enabled" }, "belongs-to": { "bucket": "aws_s3_bucket" } }, { "type": "aws_s3_bucket", "paths": ["versioning[*].enabled"], "is": true }] }, { "id": "aws/audit-logs-off", "why": "It switches off audit logs, access logs or threat detection.", "loses": [{ "type": "aws_cloudtrail", "paths": ["enable_logging|enable_log_file_validation|is_multi_region_trail|include_global_service_events"], "is": true }, { "type": "aws_cloudtrail", "action": "delete", "unless": { "enable_logging": false } }, { "type": "aws_flow_log", "belongs-to": { "vpc_id": "aws_vpc", "subnet_id": "aws_subnet" } }, { "type": "aws_s3_bucket_logging", "belongs-to": { "bucket": "aws_s3_bucket" } }, { "type": "aws_redshift_logging", "belongs-to": { "cluster_identifier": "aws_redshift_cluster" } }, { "type": ["aws_config_configuration_recorder", "aws_securityhub_account", "aws_rds_cluster_activity_stream"] }, { "type": ["aws_route53_query_log", "aws_route53_resolver_query_log_config"] }, { "type": ["aws_config_configuration_recorder_status", "aws_guardduty_detector"], "action": ["update", "replace", "delete"], "where": { "is_enabled|enable": true } }, { "type": "aws_*", "paths": ["enabled_cluster_log_types|enabled_cloudwatch_logs_exports|enable_cloudwatch_logs_exports"], "is": "audit" }, { "type": "aws_*", "paths": ["enabled_cluster_log_types|enabled_cloudwatch_logs_exports|enable_cloudwatch_logs_exports"], "is": { "set": true } }, { "type": ["aws_lb", "aws_alb", "aws_elb"], "paths": ["access_logs[*].enabled"], "is": true }, { "type": ["aws_s3_bucket", "aws_cloudfront_distribution", "aws_api_gateway_stage", "aws_apigatewayv2_stage"], "paths": ["logging|logging_config|access_log_settings"], "is": { "set": true } }, { "type": ["aws_opensearch_domain", "aws_elasticsearch_domain"], "paths": ["log_publishing_options[*]"], "where": { "log_type": "AUDIT_LOGS", "enabled": true } }, { "type": "aws_mq_broker", "paths": ["logs[*].audit"], "is": true }] }, { "id": "azure/open-firewall", "why": "Its firewall now lets in the whole internet, on more than ports 80 and 443.", "gains": [{ "type": "azurerm_network_security_rule", "where": { "direction": "Inbound", "access": "Allow", "source_address_prefix|source_address_prefixes": ["*", "Internet", "Any", "0.0.0.0", { "like": ["*/0", "*/1", "*/2"] }] }, "ports": { "protocol": "protocol", "ranges": "destination_port_range|destination_port_ranges", "harmless": [80, 443] } }, { "type": "azurerm_network_security_group", "where": { "direction": "Inbound", "access": "Allow", "source_address_prefix|source_address_prefixes": ["*", "Internet", "Any", "0.0.0.0", { "like": ["*/0", "*/1", "*/2"] }] }, "ports": { "protocol": "protocol", "ranges": "destination_port_range|destination_port_ranges", "harmless": [80, 443] }, "paths": ["security_rule[*]"] }, { "type": "azurerm_firewall_nat_rule_collection", "paths": ["rule[*]"], "where": { "source_addresses": ["*", "Internet", "Any", "0.0.0.0", { "like": ["*/0", "*/1", "*/2"] }] }, "ports": { "ranges": "destination_ports", "harmless": [80, 443] } }, { "type": "azurerm_firewall_policy_rule_collection_group", "paths": ["nat_rule_collection[*].rule[*]"], "where": { "source_addresses": ["*", "Internet", "Any", "0.0.0.0", { "like": ["*/0", "*/1", "*/2"] }] }, "ports": { "ranges": "destination_ports", "harmless": [80, 443] } }, { "type": "azurerm_*_firewall_rule", "where": { "start_ip_address|start_ip": ["0.0.0.0", "0.0.0.1", "1.0.0.0"], "end_ip_address|end_ip": { "not": ["0.0.0.0"] } } }, { "type": "azurerm_*", "paths": ["network_rules|network_acls[*].ip_rules", "ip_rules", "ip_range_filter"], "is": { "like": "*/0" } }] }, { "id": "azure/public-endpoint", "why": "It can now be reached from the internet.", "gains": [{ "type": "azurerm_mssql_managed_instance", "paths": ["public_data_endpoint_enabled"], "is": true }, { "type": "azurerm_network_interface", "action": "update", "paths": ["ip_configuration[*].public_ip_address_id"], "is": { "set": true } }], "loses": [{ "type": "azurerm_*", "paths": ["public_network_access_enabled|public_network_enabled"], "is": false }, { "type": "azurerm_*", "paths": ["public_network_access"], "is": "Disabled" }, { "type": "azapi_*", "paths": ["body.properties.publicNetworkAccess"], "is": "Disabled" }, { "type": "azapi_*", "paths": ["body.properties.networkAcls.defaultAction"], "is": "Deny" }, { "type": "azurerm_*", "paths": ["network_rules|network_acls|network_rule_set|network_rulesets[*].default_action", "site_config[*].ip_restriction_default_action|scm_ip_restriction_default_action"], "is": "Deny" }, { "type": ["azurerm_storage_account_network_rules", "azurerm_signalr_service_network_acl", "azurerm_web_pubsub_network_acl"], "action": ["update", "replace", "delete"], "where": { "default_action": "Deny" }, "belongs-to": { "storage_account_id": "azurerm_storage_account" } }, { "type": "azurerm_container_app", "paths": ["ingress[*].external_enabled"], "is": false }, { "type": "azurerm_container_app_environment", "paths": ["internal_load_balancer_enabled"], "is": true }, { "type": "azurerm_container_group", "paths": ["ip_address_type"], "is": "Private" }, { "type": "azurerm_api_management", "paths": ["virtual_network_type"], "is": "Internal" }, { "type": "azurerm_kubernetes_cluster", "paths": ["private_cluster_enabled"], "is": true }, { "type": "azurerm_kubernetes_cluster", "where": { "api_server_access_profile[*].authorized_ip_ranges": { "set": true } }, "unless": { "api_server_access_profile[*].authorized_ip_ranges": ["*", "Internet", "Any", "0.0.0.0", { "like": ["*/0", "*/1", "*/2"] }], "private_cluster_enabled": true } }] }, { "id": "azure/anonymous-access", "why": "It lets anyone read without signing in, or lifts the block on that.", "gains": [{ "type": "azurerm_storage_container", "paths": ["container_access_type"], "is": ["blob", "container"] }, { "type": "azurerm_storage_container", "paths": ["container_access_type"], "is": "container" }, { "type": "azurerm_container_registry", "paths": ["anonymous_pull_enabled"], "is": true }], "loses": [{ "type": "azurerm_storage_account", "paths": ["allow_nested_items_to_be_public|allow_blob_public_access"], "is": false }, { "type": "azurerm_*_app", "paths": ["auth_settings_v2[*].auth_enabled|require_authentication"], "is": true }] }, { "id": "azure/administrator", "why": "It grants the rights of an owner, a contributor or an administrator.", "gains": [{ "type": ["azurerm_role_assignment", "azurerm_pim_active_role_assignment", "azurerm_pim_eligible_role_assignment"], "where": { "role_definition_name|role_definition_id": ["Owner", { "like": "*8e3af657-a8ff-443c-a75c-2fe8c4bcb635" }] }, "per": ["principal_id", "scope"] }, { "type": ["azurerm_role_assignment", "azurerm_pim_active_role_assignment", "azurerm_pim_eligible_role_assignment"], "where": { "role_definition_name|role_definition_id": ["Owner", { "like": "*8e3af657-a8ff-443c-a75c-2fe8c4bcb635" }, "Contributor", { "like": "*b24988ac-6180-42a0-ab88-20f7382dd24c" }, "User Access Administrator", { "like": "*18d7d88d-d35e-4fb5-a5c3-7773c20a72d9" }, "Role Based Access Control Administrator", { "like": "*f58310d9-a9f6-439a-9e8d-f62e7b41a168" }, "Key Vault Administrator", "Azure Kubernetes Service RBAC Cluster Admin", "Azure Kubernetes Service Cluster Admin Role"] }, "per": ["principal_id", "scope"] }, { "type": "azuread_directory_role_assignment", "where": { "role_id": ["62e90394-69f5-4237-9190-012177145e10", "e8611ab8-c189-46e8-94e1-60213ab1f814"] }, "per": ["principal_object_id"] }], "loses": [{ "type": "azurerm_kubernetes_cluster", "paths": ["role_based_access_control_enabled"], "is": true }] }, { "id": "azure/wildcard-actions", "why": "The role now allows every action, or every action on a kind of resource.", "gains": [{ "type": "azurerm_role_definition", "paths": ["permissions[*].actions|data_actions[*]"], "is": ["*", { "ends-with": "/*" }] }] }, { "id": "azure/encryption-off", "why": "It switches off encryption, or stops using its key.", "loses": [{ "type": "azurerm_*", "paths": ["transparent_data_encryption_enabled|infrastructure_encryption_enabled|data_encrypted", "encryption_at_host_enabled|host_encryption_enabled|disk_encryption_enabled|encryption_in_transit_enabled", "https_only|https_traffic_only_enabled|enable_https_traffic_only|ssl_enforcement_enabled"], "is": true }, { "type": "azurerm_*", "paths": ["customer_managed_key|disk_encryption_set_id|encryption_settings|transparent_data_encryption_key_vault_key_id"], "is": { "set": true } }, { "type": "azurerm_redis_cache", "paths": ["non_ssl_port_enabled|enable_non_ssl_port"], "is": false }, { "type": "azurerm_*_customer_managed_key", "belongs-to": { "storage_account_id": "azurerm_storage_account" } }] }, { "id": "azure/outdated-tls", "why": "It now accepts TLS 1.0 or 1.1, which are no longer safe.", "gains": [{ "type": "azurerm_*", "action": ["update", "replace"], "paths": ["min_tls_version|minimum_tls_version|minimal_tls_version", "site_config[*].minimum_tls_version"], "is": ["TLS1_0", "TLS1_1", "1.0", "1.1", "Tls", "Tls11"] }] }, { "id": "azure/policy-not-enforced", "why": "A policy is no longer enforced, so what it forbade may now be allowed.", "loses": [{ "type": "azurerm_*_policy_assignment", "paths": ["enforce"], "is": true }] }, { "id": "azure/deletion-protection-off", "why": "It removes a guard against deletion.", "loses": [{ "type": "azurerm_*", "paths": ["purge_protection_enabled|soft_delete_enabled"], "is": true }, { "type": "azurerm_data_protection_backup_vault", "paths": ["soft_delete"], "is": ["On", "AlwaysOn"] }, { "type": "azurerm_storage_account", "paths": ["blob_properties[*].delete_retention_policy|container_delete_retention_policy", "immutability_policy"], "is": { "set": true } }, { "type": ["azurerm_management_lock", "azurerm_storage_container_immutability_policy"] }] }, { "id": "azure/backups-off", "why": "It switches off backups.", "loses": [{ "type": "azurerm_*", "paths": ["geo_backup_enabled|geo_backup_policy_enabled|geo_redundant_backup_enabled"], "is": true }, { "type": "azurerm_*_app", "paths": ["backup[*].enabled"], "is": true }, { "type": "azurerm_redis_cache", "paths": ["redis_configuration[*].rdb_backup_enabled|aof_backup_enabled"], "is": true }, { "type": "azurerm_storage_account", "paths": ["blob_properties[*].restore_policy"], "is": { "set": true } }, { "type": ["azurerm_backup_protected_*", "azurerm_data_protection_backup_instance_*"], "belongs-to": { "source_vm_id": ["azurerm_linux_virtual_machine", "azurerm_windows_virtual_machine"] } }] }, { "id": "azure/versioning-off", "why": "It switches off versioning, so a blob that is overwritten is gone.", "loses": [{ "type": "azurerm_storage_account", "paths": ["blob_properties[*].versioning_enabled"], "is": true }] }, { "id": "azure/audit-logs-off", "why": "It switches off audit logs, flow logs or threat detection.", "loses": [{ "type": ["azurerm_monitor_diagnostic_setting", "azurerm_monitor_aad_diagnostic_setting"], "action": ["update", "replace", "delete"], "where": { "enabled_log": { "set": true } }, "belongs-to": { "target_resource_id": ["azurerm_key_vault", "azurerm_storage_account", "azurerm_kubernetes_cluster", "azurerm_mssql_database", "azurerm_linux_web_app"] } }, { "type": ["azurerm_monitor_diagnostic_setting", "azurerm_monitor_aad_diagnostic_setting"], "action": ["update", "replace", "delete"], "where": { "enabled_log[*].category|category_group": ["allLogs", "Administrative", { "like": "*audit*" }] }, "belongs-to": { "target_resource_id": ["azurerm_key_vault", "azurerm_storage_account", "azurerm_kubernetes_cluster", "azurerm_mssql_database", "azurerm_linux_web_app"] } }, { "type": ["azurerm_mssql_*_auditing_policy", "azurerm_network_watcher_flow_log"], "action": ["update", "replace", "delete"], "unless": { "enabled": false }, "belongs-to": { "server_id": "azurerm_mssql_server", "database_id": "azurerm_mssql_database" } }, { "type": "azurerm_synapse_*_extended_auditing_policy" }, { "type": "azurerm_security_center_subscription_pricing", "action": ["update", "replace", "delete"], "where": { "tier": "Standard" } }, { "type": "azurerm_mssql_server_security_alert_policy", "paths": ["state"], "is": "Enabled" }] }, { "id": "aws/data-loss", "why": "The data that it holds goes with it.", "destroys": [{ "type": ["aws_s3_bucket", "aws_s3_directory_bucket", "aws_s3control_bucket", "aws_s3tables_table", "aws_s3tables_table_bucket", "aws_s3vectors_index", "aws_s3vectors_vector_bucket", "aws_glacier_vault", "aws_lightsail_bucket", "aws_media_store_container", "aws_ebs_volume", "aws_efs_file_system", "aws_fsx_*_file_system", "aws_fsx_*_volume", "aws_lightsail_disk", "aws_storagegateway_*_iscsi_volume", "aws_dynamodb_table", "aws_docdb_cluster", "aws_docdbelastic_cluster", "aws_dsql_cluster", "aws_keyspaces_keyspace", "aws_keyspaces_table", "aws_lightsail_database", "aws_neptune_cluster", "aws_neptunegraph_graph", "aws_qldb_ledger", "aws_redshift_cluster", "aws_redshiftserverless_namespace", "aws_timestreaminfluxdb_db_*", "aws_timestreamwrite_database", "aws_timestreamwrite_table", "aws_elasticache_replication_group", "aws_elasticache_serverless_cache", "aws_memorydb_cluster", "aws_cloudsearch_domain", "aws_elasticsearch_domain", "aws_opensearch_domain", "aws_opensearchserverless_collection", "aws_kendra_index", "aws_sqs_queue", "aws_kinesis_stream", "aws_kinesis_video_stream", "aws_mq_broker", "aws_msk_cluster", "aws_msk_serverless_cluster", "aws_msk_topic", "aws_cloudtrail_event_data_store", "aws_prometheus_workspace", "aws_backup_vault", "aws_backup_logically_air_gapped_vault", "aws_db_snapshot", "aws_db_cluster_snapshot", "aws_docdb_cluster_snapshot", "aws_ebs_snapshot", "aws_fsx_backup", "aws_memorydb_snapshot", "aws_neptune_cluster_snapshot", "aws_redshift_cluster_snapshot", "aws_redshiftserverless_snapshot", "aws_codeartifact_repository", "aws_codecommit_repository", "aws_ecr_repository", "aws_ecrpublic_repository", "aws_cognito_user_pool"] }, { "type": ["aws_db_instance", "aws_rds_cluster", "aws_elasticache_cluster"], "unless": { "replicate_source_db|replication_source_identifier|replication_group_id": { "set": true }, "engine": "memcached" } }, { "type": "aws_cloudwatch_log_group", "unless": { "skip_destroy": true } }] }, { "id": "aws/key-loss", "why": "Whatever needs this key or secret can no longer be read or used.", "destroys": [{ "type": ["aws_kms_key", "aws_kms_*_key", "aws_cloudhsm_v2_cluster", "aws_paymentcryptography_key", "aws_secretsmanager_secret"] }] }, { "id": "azure/data-loss", "why": "The data that it holds goes with it.", "destroys": [{ "type": ["azurerm_storage_account", "azurerm_storage_container", "azurerm_storage_data_lake_gen2_filesystem", "azurerm_storage_queue", "azurerm_storage_share", "azurerm_storage_table", "azurerm_managed_disk", "azurerm_elastic_san_volume", "azurerm_managed_lustre_file_system", "azurerm_netapp_volume", "azurerm_cosmosdb_account", "azurerm_cosmosdb_*_cluster", "azurerm_cosmosdb_*_database", "azurerm_cosmosdb_cassandra_keyspace", "azurerm_cosmosdb_cassandra_table", "azurerm_cosmosdb_gremlin_graph", "azurerm_cosmosdb_mongo_collection", "azurerm_cosmosdb_sql_container", "azurerm_cosmosdb_table", "azurerm_mongo_cluster", "azurerm_kusto_cluster", "azurerm_kusto_database", "azurerm_mssql_managed_database", "azurerm_mssql_managed_instance", "azurerm_mssql_server", "azurerm_mysql_flexible_database", "azurerm_postgresql_database", "azurerm_postgresql_flexible_server_database", "azurerm_oracle_autonomous_database", "azurerm_synapse_sql_pool", "azurerm_synapse_workspace", "azurerm_confidential_ledger", "azurerm_managed_redis", "azurerm_redis_cache", "azurerm_redis_enterprise_cluster", "azurerm_redis_enterprise_database", "azurerm_app_configuration", "azurerm_search_service", "azurerm_eventhub", "azurerm_eventhub_namespace", "azurerm_servicebus_namespace", "azurerm_servicebus_queue", "azurerm_servicebus_subscription", "azurerm_servicebus_topic", "azurerm_application_insights", "azurerm_log_analytics_workspace", "azurerm_monitor_workspace", "azurerm_data_protection_backup_vault", "azurerm_netapp_backup_vault", "azurerm_netapp_snapshot", "azurerm_recovery_services_vault", "azurerm_snapshot", "azurerm_container_registry"] }, { "type": ["azurerm_mssql_database", "azurerm_mysql_flexible_server", "azurerm_postgresql_flexible_server", "azurerm_postgresql_server"], "unless": { "create_mode": ["Replica", "Secondary", "OnlineSecondary"] } }, { "type": "azapi_resource", "where": { "type": { "like": ["Microsoft.Storage/storageAccounts@*", "Microsoft.Storage/storageAccounts/blobServices/containers@*", "Microsoft.Compute/disks@*", "Microsoft.Sql/servers/databases@*", "Microsoft.DBfor*/flexibleServers@*", "Microsoft.DocumentDB/databaseAccounts@*", "Microsoft.OperationalInsights/workspaces@*"] } } }, { "type": ["azurerm_mariadb_database", "azurerm_mariadb_server", "azurerm_mysql_database", "azurerm_mysql_server", "azurerm_sql_database", "azurerm_sql_server"] }] }, { "id": "azure/key-loss", "why": "Whatever needs this key or secret can no longer be read or used.", "destroys": [{ "type": ["azurerm_key_vault", "azurerm_key_vault_certificate", "azurerm_key_vault_key", "azurerm_key_vault_secret", "azurerm_key_vault_managed_hardware_security_module", "azurerm_key_vault_managed_hardware_security_module_key"] }] }, { "id": "google/data-loss", "why": "The data that it holds goes with it.", "destroys": [{ "type": ["google_storage_bucket", "google_compute_disk", "google_compute_region_disk", "google_filestore_instance", "google_lustre_instance", "google_netapp_volume", "google_parallelstore_instance", "google_alloydb_cluster", "google_bigquery_dataset", "google_firestore_database", "google_bigtable_instance", "google_bigtable_table", "google_oracle_database_autonomous_database", "google_spanner_database", "google_spanner_instance", "google_sql_database", "google_healthcare_dataset", "google_healthcare_*_store", "google_memorystore_instance", "google_redis_cluster", "google_redis_instance", "google_cloud_tasks_queue", "google_managed_kafka_cluster", "google_managed_kafka_topic", "google_pubsub_lite_topic", "google_pubsub_subscription", "google_pubsub_topic", "google_logging_*_bucket_config", "google_alloydb_backup", "google_backup_dr_backup_vault", "google_compute_snapshot", "google_filestore_backup", "google_filestore_snapshot", "google_netapp_backup", "google_netapp_backup_vault", "google_artifact_registry_repository", "google_secure_source_manager_repository", "google_sourcerepo_repository", "google_project"], "unless": { "deletion_policy": "ABANDON", "bucket_id": ["_Default", "_Required"] } }, { "type": ["google_sql_database_instance", "google_bigquery_table"], "unless": { "deletion_policy": "ABANDON", "master_instance_name|view|materialized_view|external_data_configuration": { "set": true } } }] }, { "id": "google/key-loss", "why": "Whatever needs this key or secret can no longer be read or used.", "destroys": [{ "type": ["google_kms_crypto_key", "google_kms_crypto_key_version", "google_secret_manager_secret", "google_secret_manager_regional_secret"], "unless": { "deletion_policy": "ABANDON" } }] }, { "id": "kubernetes/data-loss", "why": "The data, volumes or objects that it holds go with it.", "destroys": [{ "type": ["kubernetes_persistent_volume_claim", "kubernetes_persistent_volume_claim_v1", "kubernetes_namespace", "kubernetes_namespace_v1"] }, { "type": ["kubernetes_persistent_volume", "kubernetes_persistent_volume_v1"], "unless": { "spec[*].persistent_volume_reclaim_policy": "Retain" } }, { "type": ["kubernetes_manifest", "kubectl_manifest"], "where": { "manifest|yaml_body.kind": ["Namespace", "PersistentVolume", "PersistentVolumeClaim", "CustomResourceDefinition"] }, "unless": { "manifest|yaml_body.spec.persistentVolumeReclaimPolicy": "Retain" } }, { "type": "kubectl_manifest", "where": { "kind": "CustomResourceDefinition" } }] }, { "id": "google/open-firewall", "why": "It opens a port other than 80 and 443 to the whole internet.", "gains": [{ "type": "google_compute_firewall", "where": { "source_ranges": { "like": ["*/0", "*/1", "*/2"] } }, "unless": { "direction": "EGRESS", "disabled": true }, "ports": { "each": "allow[*]", "protocol": "protocol", "ranges": "ports", "harmless": [80, 443] } }, { "type": "google_compute_*firewall_policy_rule", "where": { "action": "allow", "match[*].src_ip_ranges": { "like": ["*/0", "*/1", "*/2"] } }, "unless": { "direction": "EGRESS", "disabled": true }, "ports": { "each": "match[*].layer4_configs[*]", "protocol": "ip_protocol", "ranges": "ports", "harmless": [80, 443] } }, { "type": "google_compute_*firewall_policy_with_rules", "paths": ["rule[*]"], "where": { "action": "allow", "match[*].src_ip_ranges": { "like": ["*/0", "*/1", "*/2"] } }, "unless": { "direction": "EGRESS", "disabled": true }, "ports": { "each": "match[*].layer4_config[*]", "protocol": "ip_protocol", "ranges": "ports", "harmless": [80, 443] } }] }, { "id": "google/public-endpoint", "why": "It can now be reached from the internet.", "gains": [{ "type": "google_sql_database_instance", "where": { "settings[*].ip_configuration[*].authorized_networks[*].value": { "like": ["*/0", "*/1", "*/2"] } } }, { "type": "google_alloydb_instance", "where": { "network_config[*].authorized_external_networks[*].cidr_range": { "like": ["*/0", "*/1", "*/2"] } } }, { "type": "google_container_cluster", "where": { "master_authorized_networks_config[*].cidr_blocks[*].cidr_block": { "like": ["*/0", "*/1", "*/2"] } } }, { "type": "google_compute_instance", "action": ["update", "replace"], "paths": ["network_interface[*].access_config"], "is": { "set": true } }], "loses": [{ "type": "google_sql_database_instance", "paths": ["settings[*].ip_configuration[*].ipv4_enabled"], "is": false }, { "type": "google_container_cluster", "paths": ["private_cluster_config[*].enable_private_endpoint|enable_private_nodes"], "is": true }, { "type": "google_container_cluster", "paths": ["master_authorized_networks_config"], "is": { "set": true } }, { "type": ["google_cloud_run_v2_service", "google_cloudfunctions_function", "google_cloudfunctions2_function"], "paths": ["ingress|ingress_settings", "service_config[*].ingress_settings"], "is": { "like": "*INTERNAL*" } }, { "type": "google_cloud_run_service", "paths": ["metadata[*].annotations.*/ingress"], "is": { "like": "internal*" } }, { "type": "google_compute_forwarding_rule", "paths": ["load_balancing_scheme"], "is": { "like": "INTERNAL*" } }] }, { "id": "google/public-grant", "why": "It gives access to anyone, or to every Google account.", "gains": [{ "type": ["google_*_iam_member", "google_*_iam_binding"], "where": { "member|members": ["allUsers", "allAuthenticatedUsers"] }, "per": ["role"] }, { "type": "google_*_iam_policy", "paths": ["policy_data.bindings[*]"], "where": { "members": ["allUsers", "allAuthenticatedUsers"] }, "per": ["role"] }, { "type": "google_storage_*_access_control", "where": { "entity": ["allUsers", "allAuthenticatedUsers"] }, "per": ["role"] }, { "type": "google_storage_*_acl", "where": { "role_entity": { "like": ["*:allUsers", "*:allAuthenticatedUsers"] } } }, { "type": "google_storage_*_acl", "where": { "predefined_acl": ["publicRead", "publicReadWrite", "authenticatedRead"] } }, { "type": "google_bigquery_dataset_access", "where": { "special_group|iam_member": ["allUsers", "allAuthenticatedUsers"] }, "per": ["role"] }, { "type": "google_bigquery_dataset", "where": { "special_group|iam_member": ["allUsers", "allAuthenticatedUsers"] }, "per": ["role"], "paths": ["access[*]"] }, { "type": "google_cloud_run_v2_service", "paths": ["invoker_iam_disabled"], "is": true }], "loses": [{ "type": "google_compute_*backend_service", "paths": ["iap[*].enabled"], "is": true }] }, { "id": "google/administrator", "why": "It grants the rights of an owner, an editor or an administrator.", "gains": [{ "type": ["google_*_iam_member", "google_*_iam_binding"], "where": { "role": "roles/owner" }, "per": ["member|members", "project|folder|org_id"] }, { "type": ["google_*_iam_member", "google_*_iam_binding"], "where": { "role": { "like": ["roles/owner", "roles/editor", "roles/admin", "roles/resourcemanager.*Admin", "roles/iam.securityAdmin", "roles/iam.*roleAdmin"] } }, "per": ["member|members", "project|folder|org_id"] }, { "type": ["google_project_iam_*", "google_folder_iam_*", "google_organization_iam_*"], "where": { "role": { "like": ["roles/owner", "roles/editor", "roles/admin", "roles/*.admin", "roles/resourcemanager.*Admin", "roles/iam.*Admin", "roles/iam.serviceAccountTokenCreator"] } }, "per": ["member|members", "project|folder|org_id"] }, { "type": "google_*_iam_policy", "paths": ["policy_data.bindings[*]"], "where": { "role": "roles/owner" }, "per": ["members"] }, { "type": "google_*_iam_policy", "paths": ["policy_data.bindings[*]"], "where": { "role": { "like": ["roles/owner", "roles/editor", "roles/admin", "roles/resourcemanager.*Admin", "roles/iam.securityAdmin", "roles/iam.*roleAdmin"] } }, "per": ["members"] }, { "type": ["google_project_iam_policy", "google_folder_iam_policy", "google_organization_iam_policy"], "paths": ["policy_data.bindings[*]"], "where": { "role": { "like": ["roles/owner", "roles/editor", "roles/admin", "roles/*.admin", "roles/resourcemanager.*Admin", "roles/iam.*Admin", "roles/iam.serviceAccountTokenCreator"] } }, "per": ["members"] }, { "type": "google_container_cluster", "paths": ["enable_legacy_abac"], "is": true }] }, { "id": "google/deny-shrinks", "why": "A deny policy or an organization policy shrinks or goes, so what it forbade may now be allowed.", "gains": [{ "type": "google_iam_deny_policy", "action": ["update", "replace"], "where": { "rules[*].deny_rule[*].exception_principals|exception_permissions": { "set": true } }, "per": ["rules[*].deny_rule[*].exception_principals|exception_permissions"] }], "loses": [{ "type": "google_iam_deny_policy", "action": ["update", "replace", "delete"], "per": ["rules[*].deny_rule[*].denied_permissions"] }, { "type": "google_iam_deny_policy", "action": ["update", "replace", "delete"], "per": ["rules[*].deny_rule[*].denied_principals"] }, { "type": "google_org_policy_policy", "action": ["update", "replace", "delete"], "where": { "spec[*].rules[*].enforce|deny_all": true } }, { "type": "google_*organization_policy", "action": ["update", "replace", "delete"], "where": { "boolean_policy[*].enforced": true } }] }, { "id": "google/public-access-block-off", "why": "It lifts a block on public access.", "loses": [{ "type": "google_storage_bucket", "paths": ["public_access_prevention"], "is": "enforced" }] }, { "id": "google/encryption-off", "why": "It switches off encryption, or stops using its key.", "loses": [{ "type": "google_*", "paths": ["kms_key_name|encryption_key_name|encryption_config|encryption_configuration|default_encryption_configuration", "disk_encryption_key|encryption_spec"], "is": { "set": true } }, { "type": "google_storage_bucket", "paths": ["encryption[*].default_kms_key_name"], "is": { "set": true } }, { "type": "google_container_cluster", "paths": ["database_encryption[*].state"], "is": { "like": ["ENCRYPTED", "*_ENABLED"] } }, { "type": "google_*", "paths": ["transit_encryption_mode"], "is": { "like": "*SERVER_AUTHENTICATION" } }, { "type": "google_sql_database_instance", "paths": ["settings[*].ip_configuration[*].ssl_mode"], "is": ["ENCRYPTED_ONLY", "TRUSTED_CLIENT_CERTIFICATE_REQUIRED"] }, { "type": "google_kms_crypto_key_version", "paths": ["state"], "is": "ENABLED" }] }, { "id": "google/deletion-protection-off", "why": "It removes a guard against deletion.", "loses": [{ "type": "google_*", "paths": ["deletion_protection|deletion_protection_enabled|enable_drop_protection|delete_protection_state|deletion_policy", "settings[*].deletion_protection_enabled"], "is": [true, "PROTECTED", "DELETE_PROTECTION_ENABLED", "PREVENT"] }, { "type": ["google_storage_bucket", "google_bigquery_dataset"], "paths": ["force_destroy|delete_contents_on_destroy"], "is": false }, { "type": "google_storage_bucket", "paths": ["soft_delete_policy[*].retention_duration_seconds", "retention_policy[*].retention_period"], "is": { "at-least": 1 } }, { "type": "google_resource_manager_lien" }] }, { "id": "google/backups-off", "why": "It switches off backups.", "loses": [{ "type": "google_sql_database_instance", "paths": ["settings[*].backup_configuration[*].enabled|point_in_time_recovery_enabled|binary_log_enabled"], "is": true }, { "type": "google_alloydb_cluster", "paths": ["automated_backup_policy|continuous_backup_config[*].enabled"], "is": true }, { "type": "google_firestore_database", "paths": ["point_in_time_recovery_enablement"], "is": "POINT_IN_TIME_RECOVERY_ENABLED" }, { "type": ["google_bigtable_table", "google_redis_cluster", "google_memorystore_instance"], "paths": ["automated_backup_policy|automated_backup_config"], "is": { "set": true } }, { "type": "google_redis_instance", "paths": ["persistence_config[*].persistence_mode"], "is": "RDB" }, { "type": "google_container_cluster", "paths": ["addons_config[*].gke_backup_agent_config[*].enabled"], "is": true }, { "type": ["google_*_backup_schedule", "google_*_backup_plan", "google_backup_dr_backup_plan_association"] }] }, { "id": "google/versioning-off", "why": "It switches off versioning, so an object that is overwritten or deleted is gone.", "loses": [{ "type": "google_storage_bucket", "paths": ["versioning[*].enabled"], "is": true }] }, { "id": "google/audit-logs-off", "why": "It switches off audit logs, access logs or flow logs.", "loses": [{ "type": "google_*_iam_audit_config", "action": ["update", "replace", "delete"], "per": ["audit_log_config[*].log_type"] }, { "type": "google_logging_*_sink", "action": ["update", "replace", "delete"], "unless": { "disabled": true } }, { "type": ["google_compute_subnetwork", "google_compute_firewall", "google_storage_bucket"], "paths": ["log_config|logging"], "is": { "set": true } }, { "type": "google_container_cluster", "paths": ["logging_service"], "is": { "like": "logging.*" } }, { "type": "google_container_cluster", "paths": ["logging_config[*].enable_components"], "is": { "set": true } }, { "type": ["google_compute_*backend_service", "google_compute_router_nat"], "paths": ["log_config[*].enable"], "is": true }, { "type": ["google_dns_policy", "google_compute_*firewall_policy_rule"], "paths": ["enable_logging"], "is": true }] }, { "id": "kubernetes/administrator", "why": "It grants an administrator's rights.", "gains": [{ "type": ["kubernetes_cluster_role_binding*", "kubernetes_role_binding*"], "where": { "role_ref[*].name": "cluster-admin" }, "per": ["subject[*].name"] }, { "type": ["kubernetes_cluster_role_binding*", "kubernetes_role_binding*"], "where": { "role_ref[*].kind": "ClusterRole", "role_ref[*].name": ["cluster-admin", "admin"] }, "per": ["subject[*].name"] }, { "type": ["kubernetes_manifest", "kubectl_manifest"], "paths": ["manifest|object|yaml_body"], "where": { "roleRef.name": "cluster-admin" }, "per": ["subjects[*].name"] }, { "type": ["kubernetes_manifest", "kubectl_manifest"], "paths": ["manifest|object|yaml_body"], "where": { "roleRef.kind": "ClusterRole", "roleRef.name": ["cluster-admin", "admin"] }, "per": ["subjects[*].name"] }, { "type": "kubernetes_config_map*", "paths": ["data.mapRoles|mapUsers"], "is": { "like": "*system:masters*" } }, { "type": "kubernetes_config_map*", "paths": ["data.mapRoles|mapUsers[*]"], "where": { "groups": "system:masters" }, "per": ["rolearn|userarn"] }] }, { "id": "kubernetes/role-for-anyone", "why": "It gives a role to anyone, or to everyone who can sign in.", "gains": [{ "type": ["kubernetes_cluster_role_binding*", "kubernetes_role_binding*"], "paths": ["subject[*]"], "where": { "name": ["system:anonymous", "system:unauthenticated", "system:authenticated", "system:serviceaccounts"] }, "per": ["name"] }, { "type": ["kubernetes_manifest", "kubectl_manifest"], "paths": ["manifest|object|yaml_body.subjects[*]"], "where": { "name": ["system:anonymous", "system:unauthenticated", "system:authenticated", "system:serviceaccounts"] }, "per": ["name"] }] }, { "id": "kubernetes/wildcard-verbs", "why": "The role now allows every verb.", "gains": [{ "type": ["kubernetes_cluster_role", "kubernetes_cluster_role_v1", "kubernetes_role", "kubernetes_role_v1"], "paths": ["rule[*]"], "where": { "verbs": "*" }, "per": ["resources"] }, { "type": ["kubernetes_manifest", "kubectl_manifest"], "paths": ["manifest|object|yaml_body.rules[*]"], "where": { "verbs": "*" }, "per": ["resources"] }] }, { "id": "kubernetes/privileged-container", "why": "A container now runs privileged, with an administrator's rights on its node.", "gains": [{ "type": "kubernetes_*", "except": "kubernetes_manifest", "paths": ["spec.**.security_context[*].privileged"], "is": true }, { "type": ["kubernetes_manifest", "kubectl_manifest"], "paths": ["manifest|object|yaml_body.spec.**.securityContext.privileged"], "is": true }] }, { "id": "kubernetes/host-access", "why": "A pod now shares the network or the processes of its node.", "gains": [{ "type": "kubernetes_*", "except": "kubernetes_manifest", "action": ["update", "replace"], "paths": ["spec.**.host_network|host_pid|host_ipc"], "is": true }, { "type": ["kubernetes_manifest", "kubectl_manifest"], "action": ["update", "replace"], "paths": ["manifest|object|yaml_body.spec.**.hostNetwork|hostPID|hostIPC"], "is": true }] }, { "id": "kubernetes/network-policy-deleted", "why": "It deletes a network policy, so traffic that it kept out may now get in.", "loses": [{ "type": ["kubernetes_network_policy", "kubernetes_network_policy_v1"] }, { "type": ["kubernetes_manifest", "kubectl_manifest"], "action": "delete", "where": { "manifest|yaml_body.kind": "NetworkPolicy" } }] }, { "id": "kubernetes/volume-not-retained", "why": "The data of a volume is now deleted along with its claim.", "loses": [{ "type": "kubernetes_persistent_volume*", "paths": ["spec[*].persistent_volume_reclaim_policy"], "is": "Retain" }, { "type": "kubernetes_storage_class*", "paths": ["reclaim_policy"], "is": "Retain" }] }, { "id": "kubernetes/open-service", "why": "It opens a port other than 80 and 443 to the whole internet, through a load balancer.", "gains": [{ "type": ["kubernetes_service", "kubernetes_service_v1"], "where": { "spec[*].type": "LoadBalancer" }, "unless": { "spec[*].load_balancer_source_ranges": { "not": ["0.0.0.0/0", "::/0"] }, "metadata[*].annotations.*load-balancer-internal": { "not": [false] }, "metadata[*].annotations.*load-balancer-scheme|*load-balancer-type": "internal" }, "ports": { "each": "spec[*].port[*]", "protocol": "protocol", "ranges": "port", "harmless": [80, 443] } }, { "type": ["kubernetes_manifest", "kubectl_manifest"], "paths": ["manifest|yaml_body"], "where": { "kind": "Service", "spec.type": "LoadBalancer" }, "unless": { "spec.loadBalancerSourceRanges": { "not": ["0.0.0.0/0", "::/0"] }, "metadata.annotations.*load-balancer-internal": { "not": [false] }, "metadata.annotations.*load-balancer-scheme|*load-balancer-type": "internal" }, "ports": { "each": "spec.ports[*]", "protocol": "protocol", "ranges": "port", "harmless": [80, 443] } }, { "type": "kubernetes_manifest", "paths": ["object"], "where": { "kind": "Service", "spec.type": "LoadBalancer" }, "unless": { "spec.loadBalancerSourceRanges": { "not": ["0.0.0.0/0", "::/0"] }, "metadata.annotations.*load-balancer-internal": { "not": [false] }, "metadata.annotations.*load-balancer-scheme|*load-balancer-type": "internal" }, "ports": { "each": "spec.ports[*]", "protocol": "protocol", "ranges": "port", "harmless": [80, 443] }, "in": "drift" }] }];

// compiled:compiled:rules
var rules = [{ "id": "aws/certificate-in-use", "why": "A certificate becomes eligible for renewal once it is in use.", "basis": "known", "assumes": "whatever now uses the certificate is managed elsewhere.", "fix": "Run `terraform apply -refresh-only` once.", "link": "https://github.com/terraform-aws-modules/terraform-aws-acm/issues/120", "type": "aws_acm_certificate", "in": "drift", "paths": { "renewal_eligibility": [{ "from": "INELIGIBLE" }, { "to": "ELIGIBLE" }] } }, { "id": "aws/certificate-issued", "why": "The certificate was still waiting for its validation when the state was saved, and has been issued since.", "basis": "known", "assumes": "the validation was the one that the configuration asked for.", "fix": "Run `terraform apply -refresh-only` once.", "link": "https://github.com/cloudposse/terraform-aws-acm-request-certificate/issues/58", "type": "aws_acm_certificate", "in": "drift", "paths": { "status": [{ "from": "PENDING_VALIDATION" }, { "to": "ISSUED" }], "not_before|not_after": { "from": "" } } }, { "id": "aws/terraform-only-arguments", "why": "AWS does not store this argument, so after an import it goes from null to its default.", "basis": "proven", "fix": "Apply once.", "link": "https://github.com/hashicorp/terraform-provider-aws/issues/7859", "type": "aws_*", "except": ["aws_cloudfront_*function", "aws_fsx_lustre_file_system", "aws_paymentcryptography_key"], "paths": [{ "at": ["force_destroy", "force_delete", "force_delete_warm_pool", "force_detach_policies", "force_overwrite_replica_secret", "skip_destroy", "skip_final_snapshot", "apply_immediately", "revoke_rules_on_delete", "bypass_policy_lockout_safety_check", "wait_for_steady_state", "retain_on_delete", "skip_final_backup", "force_update_version", "publish"], "compare": { "default": false } }, { "at": ["user_data_replace_on_change", "get_password_data", "ignore_failed_scaling_activities", "endpoint_auto_confirms"], "compare": { "default": false } }, { "at": "confirmation_timeout_in_minutes", "compare": { "default": 1 } }, { "at": ["recovery_window_in_days", "deletion_window_in_days"], "compare": { "default": 30 } }, { "at": ["wait_for_deployment", "delete_automated_backups"], "compare": { "default": true } }, { "at": "wait_for_capacity_timeout", "compare": { "default": "10m" } }, { "at": "wait_for_ready_timeout", "compare": { "default": "20m" } }] }, { "id": "aws/new-attributes", "why": "A newer provider fills an attribute that the state lacked with a zero value, or with part of the ARN.", "basis": "known", "assumes": "null meant that the old provider did not know the attribute.", "fix": "Run `terraform apply -refresh-only` once.", "link": "https://github.com/hashicorp/terraform/issues/28803", "type": "aws_*", "outside": ["reserved_concurrent_executions"], "paths": { "*": { "permit": "zero-filled" }, "region|arn_without_revision": { "aws/part-of": "arn" } } }, { "id": "aws/maintenance-window-case", "why": "AWS stores the days of a maintenance window in lower case.", "basis": "proven", "fix": "Write the window in lower case.", "link": "https://github.com/hashicorp/terraform/issues/2719", "type": "aws_*", "paths": { "maintenance_window|preferred_maintenance_window": "case" } }, { "id": "aws/empty-security-group-id", "why": "An empty string in a list of security groups names no group.", "basis": "known", "assumes": "the provider drops the empty id before it calls AWS.", "fix": "Pass the list through `compact()`.", "link": "https://github.com/hashicorp/terraform/pull/2311", "type": "aws_*", "paths": [{ "at": ["vpc_security_group_ids", "security_group_ids", "security_groups"], "compare": [{ "without": "" }, "unordered"] }] }, { "id": "aws/api-policy-shorthand", "why": "API Gateway expands `execute-api:/\u2026` to the ARN of the API itself.", "basis": "proven", "fix": "Build the resource from the API's `execution_arn`, in a separate policy resource.", "link": "https://github.com/hashicorp/terraform-provider-aws/issues/5549", "type": ["aws_api_gateway_rest_api_policy", "aws_api_gateway_rest_api"], "paths": { "policy": "aws/iam-policy", "policy.Statement[*].Resource|NotResource[*]": { "aws/own-api": "id" } } }, { "id": "aws/auto-deployed-stage", "why": "The stage deploys by itself, so it gets a new deployment whenever its API changes.", "basis": "known", "assumes": "the edit of the API that caused the deployment shows on the resource that was edited.", "fix": "None; `ignore_changes` does not hide drift.", "link": "https://github.com/hashicorp/terraform-provider-aws/issues/13633", "type": "aws_apigatewayv2_stage", "when": { "auto_deploy": { "is": "true" } }, "paths": { "deployment_id": { "permit": "any-drift" } } }, { "id": "aws/autoscaling-tags", "why": "The order of tags means nothing, and the flag has two spellings.", "basis": "proven", "fix": "Use `tag` blocks, or upgrade the provider.", "link": "https://github.com/hashicorp/terraform-provider-aws/issues/13635", "type": "aws_autoscaling_group", "paths": { "tags|tag": [{ "keyed-by": "key" }, { "without": {} }], "tags|tag[*].propagate_at_launch": { "format": "boolean" } } }, { "id": "aws/autoscaling-siblings", "why": "An Auto Scaling group reports the target groups, load balancers and tags that separate resources manage.", "basis": "proven", "fix": "Run `terraform apply -refresh-only` once.", "link": "https://github.com/hashicorp/terraform-provider-aws/issues/14540", "type": "aws_autoscaling_group", "in": "drift", "paths": { "target_group_arns": ["unordered", { "mirrors": [{ "type": "aws_autoscaling_attachment", "join": { "autoscaling_group_name": "name" }, "member": "lb_target_group_arn" }, { "type": "aws_autoscaling_attachment", "join": { "autoscaling_group_name": "name" }, "member": "alb_target_group_arn" }, { "type": "aws_autoscaling_traffic_source_attachment", "where": { "traffic_source[0].type": "elbv2" }, "join": { "autoscaling_group_name": "name" }, "member": "traffic_source[0].identifier" }] }], "load_balancers": ["unordered", { "mirrors": [{ "type": "aws_autoscaling_attachment", "join": { "autoscaling_group_name": "name" }, "member": "elb" }, { "type": "aws_autoscaling_traffic_source_attachment", "where": { "traffic_source[0].type": "elb" }, "join": { "autoscaling_group_name": "name" }, "member": "traffic_source[0].identifier" }] }], "traffic_source": [{ "keyed-by": "identifier" }, { "mirrors": [{ "type": "aws_autoscaling_traffic_source_attachment", "join": { "autoscaling_group_name": "name" }, "member": "traffic_source" }, { "type": "aws_autoscaling_attachment", "join": { "autoscaling_group_name": "name" }, "fields": { "identifier": "lb_target_group_arn" }, "adds": { "type": "elbv2" } }, { "type": "aws_autoscaling_attachment", "join": { "autoscaling_group_name": "name" }, "fields": { "identifier": "elb" }, "adds": { "type": "elb" } }] }], "tag": [{ "keyed-by": "key" }, { "mirrors": [{ "type": "aws_autoscaling_group_tag", "join": { "autoscaling_group_name": "name" }, "member": "tag" }] }] } }, { "id": "aws/beanstalk-lists", "why": "Beanstalk returns its lists of subnets and security groups in any order.", "basis": "proven", "fix": 'Write `join(",", sort(\u2026))` and `resource = ""`.', "link": "https://github.com/hashicorp/terraform-provider-aws/issues/1471", "type": ["aws_elastic_beanstalk_environment", "aws_elastic_beanstalk_configuration_template"], "paths": [{ "at": ["setting", "all_settings"], "compare": ["unordered", { "keyed-by": ["namespace", "name"] }] }, { "at": ["setting[*].resource", "all_settings[*].resource"], "compare": "empty" }, { "at": ["setting[name=Subnets|ELBSubnets|DBSubnets|SecurityGroups,namespace=aws:ec2:vpc|aws:autoscaling:launchconfiguration|aws:elb:loadbalancer|aws:elbv2:loadbalancer].value", "all_settings[name=Subnets|ELBSubnets|DBSubnets|SecurityGroups,namespace=aws:ec2:vpc|aws:autoscaling:launchconfiguration|aws:elb:loadbalancer|aws:elbv2:loadbalancer].value"], "compare": { "format": "comma-list" } }] }, { "id": "aws/budget-amount", "why": "Both spell the same amount.", "basis": "proven", "fix": "Upgrade the provider.", "link": "https://github.com/hashicorp/terraform-provider-aws/issues/10692", "type": "aws_budgets_budget", "paths": { "limit_amount": { "format": "decimal" }, "planned_limit[*].amount": { "format": "decimal" } } }, { "id": "aws/cloudfront-origins", "why": "The origins are the same. A disabled shield and an empty S3 block equal no block.", "basis": "proven", "fix": "Leave the disabled or empty block out.", "link": "https://github.com/hashicorp/terraform-provider-aws/issues/33464", "type": "aws_cloudfront_distribution", "skip-maps": true, "paths": { "origin": { "keyed-by": "origin_id" }, "origin[*].**.*": "empty", "origin[*].origin_shield": { "disabled": { "enabled": false } }, "origin[*].s3_origin_config": { "without": {} }, "origin[*].response_completion_timeout": { "unknown": "computed" } } }, { "id": "aws/distribution-deployed", "why": "The distribution was still being deployed when the state was saved, and has finished since.", "basis": "known", "assumes": "any setting that changed in the meantime shows beside it.", "fix": "Set `wait_for_deployment = true`, or run `terraform apply -refresh-only` once.", "link": "https://github.com/hashicorp/terraform/issues/28803", "type": "aws_cloudfront_distribution", "in": "drift", "paths": { "status": [{ "from": "InProgress" }, { "to": "Deployed" }] } }, { "id": "aws/pipeline-variables", "why": "The variables are the same JSON, written differently.", "basis": "proven", "fix": "Use `jsonencode()`.", "link": "https://github.com/hashicorp/terraform-provider-aws/issues/37201", "type": "aws_codepipeline", "paths": { "stage[*].action[*].configuration.EnvironmentVariables": "json" } }, { "id": "aws/cognito-saml-details", "why": "Cognito adds these keys by itself, from the SAML metadata.", "basis": "known", "assumes": "the configuration never set them.", "fix": "Add the keys to `ignore_changes`.", "link": "https://github.com/lgallard/terraform-aws-cognito-user-pool/issues/135", "type": "aws_cognito_identity_provider", "paths": [{ "under": "provider_details", "at": ["ActiveEncryptionCertificate", "SLORedirectBindingURI", "SSORedirectBindingURI"], "compare": "server-added" }] }, { "id": "aws/cognito-social-details", "why": "Cognito fills in the endpoints of a social identity provider by itself.", "basis": "known", "assumes": "the configuration never set them.", "fix": "Add the keys to `ignore_changes`.", "link": "https://github.com/hashicorp/terraform-provider-aws/issues/4831", "type": "aws_cognito_identity_provider", "when": { "provider_type": { "is": ["Google", "Facebook", "LoginWithAmazon", "SignInWithApple"] } }, "paths": [{ "under": "provider_details", "at": ["attributes_url", "attributes_url_add_attributes", "authorize_url", "oidc_issuer", "token_request_method", "token_url"], "compare": "server-added" }] }, { "id": "aws/cognito-empty-constraints", "why": "Constraints with no bounds are the same as none.", "basis": "proven", "fix": "Upgrade the provider, or write the bounds.", "link": "https://github.com/hashicorp/terraform-provider-aws/pull/32445", "type": "aws_cognito_user_pool", "paths": [{ "at": "schema", "compare": { "keyed-by": "name" } }, { "under": "schema[*]", "at": ["string_attribute_constraints", "number_attribute_constraints"], "compare": { "without": {} } }, { "under": "schema[*]", "at": ["mutable", "required", "developer_only_attribute"], "compare": { "default": false } }] }, { "id": "aws/user-pool-domain", "why": "A user pool reports the domain that its domain resource manages.", "basis": "proven", "fix": "Run `terraform apply -refresh-only` once.", "link": "https://github.com/hashicorp/terraform-provider-aws/issues/44062", "type": "aws_cognito_user_pool", "in": "drift", "paths": { "domain|custom_domain": { "mirrors": [{ "type": "aws_cognito_user_pool_domain", "join": { "user_pool_id": "id" }, "member": "domain" }] } } }, { "id": "aws/user-pool-size", "why": "The number of users rises as people sign up.", "basis": "known", "assumes": "the users of the pool are not managed here.", "fix": "None; `ignore_changes` does not hide drift.", "link": "https://github.com/hashicorp/terraform/issues/28803", "type": "aws_cognito_user_pool", "paths": { "estimated_number_of_users": { "permit": "rising" } } }, { "id": "aws/json-arguments", "why": "AWS parses this argument as JSON, and it is the same JSON, written differently.", "basis": "proven", "fix": "Use `jsonencode()`, or upgrade the provider.", "link": "https://github.com/hashicorp/terraform-provider-aws/issues/5729", "type": ["aws_cloudwatch_dashboard", "aws_cloudwatch_event_target", "aws_eks_addon", "aws_dms_replication_task", "aws_dms_replication_config", "aws_sns_topic", "aws_sns_topic_subscription", "aws_sqs_queue", "aws_sqs_queue_redrive_allow_policy"], "paths": [{ "at": ["dashboard_body", "input", "configuration_values", "table_mappings", "replication_task_settings", "replication_settings", "delivery_policy", "redrive_allow_policy"], "compare": "json" }] }, { "id": "aws/disabled-ttl", "why": "The name of the attribute means nothing while time to live is off.", "basis": "proven", "fix": "Leave `attribute_name` out, or upgrade the provider.", "link": "https://github.com/hashicorp/terraform-provider-aws/pull/37991", "type": "aws_dynamodb_table", "paths": { "ttl": { "disabled": { "enabled": false } } }, "notice": { "text": "DynamoDB refuses to switch off a time to live that is already off, so this apply may fail. Leave `attribute_name` out." } }, { "id": "aws/table-indexes", "why": "The provider reprints every index of the set. These are unchanged.", "basis": "proven", "fix": "Upgrade the provider.", "link": "https://github.com/hashicorp/terraform-provider-aws/issues/37011", "type": "aws_dynamodb_table", "paths": [{ "at": ["global_secondary_index", "local_secondary_index", "attribute"], "compare": { "keyed-by": "name" } }, { "under": "global_secondary_index[*]", "at": ["range_key", "non_key_attributes"], "compare": "empty" }, { "under": "global_secondary_index[*]", "at": ["read_capacity", "write_capacity"], "compare": { "default": 0 } }] }, { "id": "aws/address-siblings", "why": "An Elastic IP reports the NAT gateway or the association that uses it.", "basis": "proven", "fix": "Run `terraform apply -refresh-only` once.", "link": "https://github.com/hashicorp/terraform-provider-aws/pull/4675", "type": "aws_eip", "in": "drift", "paths": { "association_id": { "mirrors": [{ "type": "aws_nat_gateway", "join": { "allocation_id": "id" }, "member": "association_id" }, { "type": "aws_eip_association", "join": { "allocation_id": "id" }, "member": "id" }] }, "network_interface": { "mirrors": [{ "type": "aws_nat_gateway", "join": { "allocation_id": "id" }, "member": "network_interface_id" }, { "type": "aws_eip_association", "join": { "allocation_id": "id" }, "member": "network_interface_id" }] }, "private_ip": { "mirrors": [{ "type": "aws_nat_gateway", "join": { "allocation_id": "id" }, "member": "private_ip" }, { "type": "aws_eip_association", "join": { "allocation_id": "id" }, "member": "private_ip_address" }] }, "instance": { "mirrors": [{ "type": "aws_eip_association", "join": { "allocation_id": "id" }, "member": "instance_id" }] }, "private_dns": { "aws/named-after": "private_ip" } } }, { "id": "aws/instance-siblings", "why": "An instance reports the volumes and the Elastic IP that separate resources attach to it.", "basis": "proven", "fix": "Run `terraform apply -refresh-only` once.", "link": "https://github.com/hashicorp/terraform-provider-aws/issues/68", "type": "aws_instance", "in": "drift", "paths": { "ebs_block_device": [{ "keyed-by": "device_name" }, { "mirrors": [{ "type": "aws_volume_attachment", "join": { "instance_id": "id" }, "fields": { "volume_size": { "type": "aws_ebs_volume", "join": { "id": "volume_id" }, "member": "size" }, "volume_type": { "type": "aws_ebs_volume", "join": { "id": "volume_id" }, "member": "type" }, "iops": { "type": "aws_ebs_volume", "join": { "id": "volume_id" }, "member": "iops" }, "throughput": { "type": "aws_ebs_volume", "join": { "id": "volume_id" }, "member": "throughput" }, "encrypted": { "type": "aws_ebs_volume", "join": { "id": "volume_id" }, "member": "encrypted" }, "kms_key_id": { "type": "aws_ebs_volume", "join": { "id": "volume_id" }, "member": "kms_key_id" }, "snapshot_id": { "type": "aws_ebs_volume", "join": { "id": "volume_id" }, "member": "snapshot_id" }, "tags": { "type": "aws_ebs_volume", "join": { "id": "volume_id" }, "member": "tags" }, "tags_all": { "type": "aws_ebs_volume", "join": { "id": "volume_id" }, "member": "tags_all" } } }] }], "public_ip": { "mirrors": [{ "type": "aws_eip_association", "join": { "instance_id": "id" }, "member": "public_ip" }, { "type": "aws_eip", "join": { "instance": "id" }, "member": "public_ip" }] }, "public_dns": { "aws/named-after": "public_ip" } } }, { "id": "aws/interface-siblings", "why": "A network interface reports the instance and the groups that its attachment resources manage.", "basis": "proven", "fix": "Run `terraform apply -refresh-only` once.", "link": "https://github.com/hashicorp/terraform/issues/11606", "type": "aws_network_interface", "in": "drift", "paths": { "attachment": [{ "keyed-by": "attachment_id" }, { "mirrors": [{ "type": "aws_network_interface_attachment", "join": { "network_interface_id": "id" }, "fields": { "instance": "instance_id" } }] }], "security_groups": ["unordered", { "mirrors": [{ "type": "aws_network_interface_sg_attachment", "join": { "network_interface_id": "id" }, "member": "security_group_id" }] }] } }, { "id": "aws/container-definitions", "why": "The containers are the same. ECS fills in defaults and sorts what has names.", "basis": "proven", "fix": "Upgrade the provider, or spell the defaults out and sort by name.", "link": "https://github.com/hashicorp/terraform-provider-aws/issues/3035", "type": "aws_ecs_task_definition", "replacement": "attribute", "paths": [{ "at": "container_definitions", "compare": ["json", { "keyed-by": "name" }] }, { "under": "container_definitions[*]", "at": ["environment", "secrets"], "compare": ["empty", { "keyed-by": "name" }] }, { "under": "container_definitions[*]", "at": ["mountPoints", "volumesFrom", "portMappings", "systemControls", "ulimits", "links", "dependsOn", "dockerLabels", "extraHosts", "dnsServers", "dnsSearchDomains", "dockerSecurityOptions", "environmentFiles"], "compare": "empty" }, { "at": "container_definitions[*].cpu", "compare": { "default": 0 } }, { "at": "container_definitions[*].essential", "compare": { "default": true } }, { "at": "container_definitions[*].portMappings[*].protocol", "compare": { "default": "tcp" } }, { "at": "container_definitions[*].portMappings[*].hostPort", "compare": { "default": 0 } }, { "at": "container_definitions[*].healthCheck.interval", "compare": { "default": 30 } }, { "at": "container_definitions[*].healthCheck.retries", "compare": { "default": 3 } }, { "at": "container_definitions[*].healthCheck.timeout", "compare": { "default": 5 } }, { "at": "container_definitions[*].logConfiguration.secretOptions", "compare": "empty" }, { "at": "container_definitions[*].*", "compare": "null-as-absent" }] }, { "id": "aws/container-host-port", "why": "In `awsvpc` mode, a missing host port is the container's port.", "basis": "proven", "fix": "Write `hostPort`, or upgrade the provider.", "link": "https://github.com/pulumi/pulumi-aws/issues/1985", "type": "aws_ecs_task_definition", "when": { "network_mode": { "is": "awsvpc" } }, "replacement": "attribute", "paths": { "container_definitions": "json", "container_definitions[*].portMappings[*].hostPort": { "default-from": "containerPort" } } }, { "id": "aws/task-definition-arn", "why": "The ARN and `family:revision` name the same task definition.", "basis": "proven", "fix": "Pass the task definition's `arn`.", "link": "https://github.com/hashicorp/terraform-provider-aws/issues/42731", "type": ["aws_ecs_service", "aws_ecs_task_set"], "paths": { "task_definition": { "aws/arn-or-id": "task-definition/" } } }, { "id": "aws/mount-target-count", "why": "The count equals the mount targets of this file system in the state.", "basis": "proven", "fix": "Run `terraform apply -refresh-only` once.", "link": "https://github.com/terraform-aws-modules/terraform-aws-efs/issues/17", "type": "aws_efs_file_system", "in": "drift", "paths": { "number_of_mount_targets": { "counts": [{ "type": "aws_efs_mount_target", "join": { "file_system_id": "id" }, "member": "id" }] } } }, { "id": "aws/addon-final-newline", "why": "The YAML differs only by its last line break.", "basis": "proven", "fix": "Wrap the heredoc in `chomp()`.", "link": "https://github.com/hashicorp/terraform-provider-aws/issues/39391", "type": "aws_eks_addon", "paths": { "configuration_values": { "format": "final-newline" } } }, { "id": "aws/node-group-latest", "why": "`$Latest` is the version that the nodes already run, and the launch template is unchanged.", "basis": "proven", "fix": "Pass the template's `latest_version`.", "link": "https://github.com/terraform-aws-modules/terraform-aws-eks/issues/1446", "type": "aws_eks_node_group", "paths": { "launch_template[*].version": { "aws/latest-template": "aws_launch_template" } } }, { "id": "aws/pod-identity-computed", "why": "The provider marks the external id unknown on any update.", "basis": "proven", "fix": "It goes with the noise beside it.", "link": "https://github.com/hashicorp/terraform-provider-aws/issues/38173", "type": "aws_eks_pod_identity_association", "paths": { "external_id": { "unknown": "computed" } } }, { "id": "aws/user-group-members", "why": "A user group reports the users that its associations manage.", "basis": "proven", "fix": "Run `terraform apply -refresh-only` once.", "link": "https://github.com/hashicorp/terraform/issues/11606", "type": "aws_elasticache_user_group", "in": "drift", "paths": { "user_ids": ["unordered", { "mirrors": [{ "type": "aws_elasticache_user_group_association", "join": { "user_group_id": "user_group_id" }, "member": "user_id" }] }] } }, { "id": "aws/empty-event-pattern", "why": "An empty pattern and no pattern are the same.", "basis": "proven", "fix": "Upgrade the provider.", "link": "https://github.com/hashicorp/terraform-provider-aws/issues/45483", "type": "aws_notifications_event_rule", "paths": { "event_pattern": "empty" } }, { "id": "aws/event-pattern", "why": "The pattern has the same alternatives, in another order.", "basis": "proven", "fix": "Use `jsonencode()` and `sort()`.", "link": "https://github.com/hashicorp/terraform-provider-aws/issues/298", "type": ["aws_cloudwatch_event_rule", "aws_cloudwatch_event_archive", "aws_notifications_event_rule", "aws_sns_topic_subscription", "aws_lambda_event_source_mapping", "aws_pipes_pipe"], "skip-maps": true, "paths": { "event_pattern|filter_policy": "aws/event-pattern", "**.filter_criteria[*].filter[*].pattern": "aws/event-pattern" } }, { "id": "aws/input-template", "why": "The template differs only in the space between its tokens.", "basis": "proven", "fix": "Write the template as a heredoc, as AWS stores it.", "link": "https://github.com/aws-samples/aws2tf/issues/106", "type": "aws_cloudwatch_event_target", "paths": { "input_transformer[*].input_template": "aws/json-template" } }, { "id": "aws/role-siblings", "why": "A role reports the policies that its attachment and policy resources manage.", "basis": "proven", "fix": "Run `terraform apply -refresh-only` once.", "link": "https://github.com/hashicorp/terraform-provider-aws/issues/20984", "type": "aws_iam_role", "in": "drift", "paths": { "managed_policy_arns": ["unordered", { "mirrors": [{ "type": "aws_iam_role_policy_attachment", "join": { "role": "name" }, "member": "policy_arn" }, { "type": "aws_iam_policy_attachment", "join": { "roles": "name" }, "member": "policy_arn" }] }], "inline_policy": [{ "keyed-by": "name" }, { "without": {} }, { "mirrors": [{ "type": "aws_iam_role_policy", "join": { "role": "name" } }] }] } }, { "id": "aws/attachment-count", "why": "The count equals the attachments of this policy in the state.", "basis": "proven", "fix": "Run `terraform apply -refresh-only` once.", "link": "https://github.com/hashicorp/terraform/issues/30509", "type": "aws_iam_policy", "in": "drift", "paths": { "attachment_count": { "counts": [{ "type": "aws_iam_role_policy_attachment", "join": { "policy_arn": "arn" }, "member": "role" }, { "type": "aws_iam_user_policy_attachment", "join": { "policy_arn": "arn" }, "member": "user" }, { "type": "aws_iam_group_policy_attachment", "join": { "policy_arn": "arn" }, "member": "group" }, { "type": "aws_iam_policy_attachment", "join": { "policy_arn": "arn" }, "member": "roles" }, { "type": "aws_iam_policy_attachment", "join": { "policy_arn": "arn" }, "member": "users" }, { "type": "aws_iam_policy_attachment", "join": { "policy_arn": "arn" }, "member": "groups" }] } } }, { "id": "aws/thumbprint-order", "why": "The order of thumbprints means nothing.", "basis": "proven", "fix": "Pass the list through `sort()`, or leave it out.", "link": "https://github.com/terraform-aws-modules/terraform-aws-iam/pull/407", "type": "aws_iam_openid_connect_provider", "paths": { "thumbprint_list|client_id_list": "unordered" } }, { "id": "aws/role-last-used", "why": "IAM notes when and where the role was last used.", "basis": "known", "assumes": "who uses the role is watched elsewhere.", "fix": "Upgrade to provider 5, which no longer stores it.", "link": "https://github.com/hashicorp/terraform-provider-aws/issues/30861", "type": "aws_iam_role", "paths": { "role_last_used": { "permit": "any-drift" } } }, { "id": "aws/kms-key-arn", "why": "The id and the ARN name the same key.", "basis": "proven", "fix": "Write the form that AWS returns.", "link": "https://github.com/hashicorp/terraform-provider-aws/issues/31297", "type": "aws_*", "skip-maps": true, "paths": [{ "under": "**", "at": ["key_id", "target_key_id", "*kms_key_id", "kms_master_key_id", "kms_key_identifier"], "compare": { "aws/arn-or-id": "key/" } }] }, { "id": "aws/key-policy-key", "why": "The id and the ARN name the same key, which the plan holds.", "basis": "proven", "fix": "Pass the key's `key_id`.", "link": "https://github.com/hashicorp/terraform-provider-aws/issues/31297", "type": "aws_kms_key_policy", "paths": { "key_id": { "same-object": { "type": "aws_kms_key", "by": "arn", "gives": ["id", "key_id"] } } } }, { "id": "aws/lambda-blanks", "why": "Null and an empty value are the same setting.", "basis": "proven", "fix": "Apply once.", "link": "https://github.com/hashicorp/terraform-provider-aws/issues/443", "type": "aws_lambda_function", "paths": [{ "at": ["description", "code_signing_config_arn", "kms_key_arn", "source_kms_key_arn", "image_uri", "layers", "signing_job_arn", "signing_profile_version_arn"], "compare": "empty" }] }, { "id": "aws/lambda-empty-block", "why": "A block with nothing in it is the same as no block.", "basis": "proven", "fix": "Emit the block only when it has content.", "link": "https://github.com/hashicorp/terraform-provider-aws/issues/43763", "type": "aws_lambda_function", "when": { "publish": { "is-not": "true" } }, "paths": { "environment|vpc_config": { "without": {} } } }, { "id": "aws/lambda-computed", "why": "Lambda computes these anew on any update.", "basis": "proven", "fix": "They go with the noise beside them.", "link": "https://github.com/cattle-ops/terraform-aws-gitlab-runner/issues/1333", "type": "aws_lambda_function", "paths": [{ "at": ["last_modified", "version", "qualified_arn", "qualified_invoke_arn", "code_sha256", "source_code_size"], "compare": { "unknown": "computed" } }] }, { "id": "aws/lambda-empty-archive", "why": "The new hash is that of an empty file, and the package's name, which holds its digest, is unchanged.", "basis": "known", "assumes": "the digest in the file name changes whenever the code does.", "fix": "Give each module instance its own `output_path`, or plan with `-parallelism=1`.", "link": "https://github.com/cattle-ops/terraform-aws-gitlab-runner/issues/1333", "type": "aws_lambda_function", "in": "changes", "when": { "filename": ["unchanged", "holds-digest"] }, "paths": { "source_code_hash": { "to": "47DEQpj8HBSa+/TImW+5JCeuQeRkm5NMpJWZG3hSuFU=" } }, "notice": { "on": "47DEQpj8HBSa+/TImW+5JCeuQeRkm5NMpJWZG3hSuFU=", "text": "`source_code_hash` flips to or from the SHA-256 of an empty file. Module instances that write the same zip race, and one hashes it while it is empty. Give each its own `output_path`, or plan with `-parallelism=1`." } }, { "id": "aws/lambda-restored-hash", "why": "The hash goes from that of an empty file back to the code that is deployed.", "basis": "proven", "fix": "Give each module instance its own `output_path`, or plan with `-parallelism=1`.", "link": "https://github.com/cattle-ops/terraform-aws-gitlab-runner/issues/1333", "type": "aws_lambda_function", "when": { "source_code_hash": { "becomes": "code_sha256" } }, "paths": { "source_code_hash": { "from": "47DEQpj8HBSa+/TImW+5JCeuQeRkm5NMpJWZG3hSuFU=" } } }, { "id": "aws/lambda-permission", "why": "The permission only moves to a new version of a function whose update is noise.", "basis": "known", "assumes": "`qualifier` is the function's version, unchanged. The `.tf` source, where it is read, confirms that.", "fix": "Get rid of the function's noise, or grant the permission on an alias.", "link": "https://github.com/cattle-ops/terraform-aws-gitlab-runner/issues/1333", "type": "aws_lambda_permission", "replacement": "resource", "paths": [{ "at": "qualifier", "compare": { "unknown": { "follows": { "type": "aws_lambda_function", "attribute": "version", "join": { "function_name|arn": "function_name" } } } } }, { "at": ["id", "statement_id", "statement_id_prefix"], "compare": { "unknown": "computed" } }] }, { "id": "aws/lambda-module-archive", "why": "The Lambda module rebuilds its package on every fresh runner. The package's name, which holds its digest, is unchanged.", "basis": "known", "assumes": "this is terraform-aws-modules/lambda, whose provisioner only builds that package.", "fix": "Set `trigger_on_package_timestamp = false` on the module.", "link": "https://github.com/terraform-aws-modules/terraform-aws-lambda/pull/521", "type": "null_resource", "name": "archive", "when": { "triggers.filename": ["unchanged", "holds-digest"] }, "replacement": "resource", "paths": { "triggers.timestamp": { "permit": "any-new-value" }, "id": { "unknown": "computed" } } }, { "id": "aws/first-records-processed", "why": "The mapping had seen no records when the state was saved, and has processed some since.", "basis": "known", "assumes": "whatever writes to the source is meant to.", "fix": "Run `terraform apply -refresh-only` once.", "link": "https://github.com/hashicorp/terraform/issues/28803", "type": "aws_lambda_event_source_mapping", "in": "drift", "paths": { "last_processing_result": [{ "from": "No records processed" }, { "to": "OK" }] } }, { "id": "aws/forward-spelling", "why": "The action routes the same way. One target group has two spellings, and disabled stickiness has no duration.", "basis": "proven", "fix": "Use `target_group_arn` for one group.", "link": "https://github.com/hashicorp/terraform-provider-aws/issues/40916", "type": ["aws_lb_listener_rule", "aws_lb_listener", "aws_alb_listener_rule", "aws_alb_listener"], "paths": { "action|default_action[*]": "aws/forward-action", "action|default_action[*].forward[*].stickiness": { "disabled": { "enabled": false } } } }, { "id": "aws/target-group-listeners", "why": "A target group reports the load balancer whose listener or rule forwards to it.", "basis": "proven", "fix": "Run `terraform apply -refresh-only` once.", "link": "https://github.com/hashicorp/terraform/issues/11606", "type": ["aws_lb_target_group", "aws_alb_target_group"], "in": "drift", "paths": { "load_balancer_arns": "unordered", "load_balancer_arns[*]": "aws/forwards-here" } }, { "id": "aws/classic-balancer-instances", "why": "A classic load balancer reports the instances that its attachments manage.", "basis": "proven", "fix": "Run `terraform apply -refresh-only` once.", "link": "https://github.com/hashicorp/terraform/issues/11606", "type": "aws_elb", "in": "drift", "paths": { "instances": ["unordered", { "mirrors": [{ "type": "aws_elb_attachment", "join": { "elb": "id" }, "member": "instance" }] }] } }, { "id": "aws/acl-protocol", "why": "AWS stores a protocol by its number.", "basis": "proven", "fix": "Write the protocol's number.", "link": "https://github.com/hashicorp/terraform/issues/13012", "type": ["aws_network_acl", "aws_default_network_acl", "aws_network_acl_rule"], "replacement": "attribute", "paths": { "protocol": ["case", { "aliases": { "all": "-1", "icmp": "1", "tcp": "6", "udp": "17", "icmpv6": "58" } }], "ingress|egress": { "keyed-by": "rule_no" }, "ingress|egress[*].protocol": ["case", { "aliases": { "all": "-1", "icmp": "1", "tcp": "6", "udp": "17", "icmpv6": "58" } }], "ingress|egress[*].icmp_code|icmp_type": { "default": 0 } } }, { "id": "aws/network-acl-siblings", "why": "A network ACL reports the rules and subnets that its sibling resources manage.", "basis": "proven", "fix": "Run `terraform apply -refresh-only` once.", "link": "https://github.com/hashicorp/terraform/issues/11606", "type": ["aws_network_acl", "aws_default_network_acl"], "in": "drift", "paths": { "ingress|egress": { "keyed-by": "rule_no" }, "ingress": { "mirrors": [{ "type": "aws_network_acl_rule", "where": { "egress": false }, "join": { "network_acl_id": "id" }, "fields": { "action": "rule_action", "rule_no": "rule_number" } }] }, "egress": { "mirrors": [{ "type": "aws_network_acl_rule", "where": { "egress": true }, "join": { "network_acl_id": "id" }, "fields": { "action": "rule_action", "rule_no": "rule_number" } }] }, "subnet_ids": ["unordered", { "mirrors": [{ "type": "aws_network_acl_association", "join": { "network_acl_id": "id" }, "member": "subnet_id" }] }] } }, { "id": "aws/default-acl-subnets", "why": "Every new subnet joins the default ACL of its VPC, and this state made the subnet.", "basis": "known", "assumes": "nobody moved the subnet here from an ACL that another state manages.", "fix": "Add `subnet_ids` to `ignore_changes`, and run `terraform apply -refresh-only` once.", "link": "https://github.com/hashicorp/terraform/issues/11606", "type": "aws_default_network_acl", "in": "drift", "paths": { "subnet_ids": { "mirrors": [{ "type": "aws_subnet", "join": { "vpc_id": "vpc_id" }, "member": "id" }, { "type": "aws_default_subnet", "join": { "vpc_id": "vpc_id" }, "member": "id" }] } } }, { "id": "aws/iam-policy", "why": "The policy means the same. AWS returns policies reordered and respelled.", "basis": "proven", "fix": "Upgrade the provider, and write principals as ARNs.", "link": "https://github.com/hashicorp/terraform-provider-aws/issues/11801", "type": "aws_*", "except": ["aws_ecr_lifecycle_policy", "aws_opensearchserverless_*", "aws_sns_topic_data_protection_policy", "aws_cloudwatch_log_account_policy", "aws_cloudwatch_log_data_protection_policy", "aws_cloudwatch_log_index_policy", "aws_networkmanager_*", "aws_verifiedaccess_*"], "paths": [{ "at": ["policy", "assume_role_policy", "access_policy", "access_policies", "policy_document", "resource_policy", "repository_policy", "session_policy", "delivery_destination_policy"], "compare": "aws/iam-policy" }, { "at": ["inline_policy[*].policy", "details[*].policy", "s3_access_point[*].policy"], "compare": "aws/iam-policy" }] }, { "id": "aws/deferred-policy", "why": "The policy is unknown only because its document is read late. The document renders to the policy that is in place.", "basis": "proven", "fix": "Have the document read during the plan. The reason that it is read late is given under `core/late-read`.", "link": "https://github.com/hashicorp/terraform-provider-aws/issues/29393", "type": "aws_*", "paths": [{ "at": ["policy", "assume_role_policy", "access_policy", "access_policies", "policy_document", "resource_policy", "repository_policy", "session_policy", "delivery_destination_policy"], "compare": { "unknown": { "late-policy": ["aws_iam_policy_document.json", "aws_iam_policy_document.minified_json"] } } }, { "at": ["inline_policy[*].policy", "details[*].policy", "s3_access_point[*].policy"], "compare": { "unknown": { "late-policy": ["aws_iam_policy_document.json", "aws_iam_policy_document.minified_json"] } } }] }, { "id": "aws/sso-inline-policy", "why": "The policy means the same. AWS returns policies reordered and respelled.", "basis": "proven", "fix": "Upgrade the provider.", "link": "https://github.com/hashicorp/terraform-provider-aws/issues/11801", "type": "aws_ssoadmin_permission_set_inline_policy", "paths": { "inline_policy": "aws/iam-policy" } }, { "id": "aws/deferred-policy-elsewhere", "why": "The value is unknown only because its policy document is read late. The document renders to the same policy.", "basis": "proven", "fix": "Have the document read during the plan. The reason that it is read late is given under `core/late-read`.", "link": "https://github.com/hashicorp/terraform-provider-aws/issues/38893", "type": ["aws_ssoadmin_permission_set_inline_policy", "output"], "paths": { "inline_policy|value": { "unknown": { "late-policy": ["aws_iam_policy_document.json", "aws_iam_policy_document.minified_json"] } } } }, { "id": "aws/resource-policy-siblings", "why": "The resource reports the policy that its separate policy resource manages.", "basis": "proven", "fix": "Run `terraform apply -refresh-only` once.", "link": "https://github.com/trussworks/terraform-aws-logs/pull/270", "type": ["aws_s3_bucket", "aws_sqs_queue", "aws_sns_topic", "aws_kms_key", "aws_secretsmanager_secret", "aws_vpc_endpoint", "aws_api_gateway_rest_api"], "in": "drift", "paths": { "policy": { "mirrors": [{ "type": "aws_s3_bucket_policy", "join": { "bucket": "bucket" }, "member": "policy" }, { "type": "aws_sqs_queue_policy", "join": { "queue_url": "url" }, "member": "policy" }, { "type": "aws_sns_topic_policy", "join": { "arn": "arn" }, "member": "policy" }, { "type": "aws_kms_key_policy", "join": { "key_id": "key_id" }, "member": "policy" }, { "type": "aws_secretsmanager_secret_policy", "join": { "secret_arn": "arn" }, "member": "policy" }, { "type": "aws_vpc_endpoint_policy", "join": { "vpc_endpoint_id": "id" }, "member": "policy" }, { "type": "aws_api_gateway_rest_api_policy", "join": { "rest_api_id": "id" }, "member": "policy" }] } } }, { "id": "aws/parameter-apply-method", "why": "AWS ignores a change of `apply_method` when the parameter keeps its value.", "basis": "known", "assumes": "AWS still ignores a change of the method alone.", "fix": "Write the method that AWS reports.", "link": "https://github.com/hashicorp/terraform-provider-aws/issues/36419", "type": ["aws_db_parameter_group", "aws_rds_cluster_parameter_group", "aws_docdb_cluster_parameter_group", "aws_neptune_parameter_group", "aws_neptune_cluster_parameter_group"], "paths": { "parameter": { "keyed-by": "name" }, "parameter[*].apply_method": { "pinned-by": "value" } } }, { "id": "aws/engine-version-prefix", "why": "The configured version is the start of the running one, which automatic minor upgrades moved on.", "basis": "known", "assumes": "RDS keeps the running version when it is given its prefix.", "fix": "Upgrade the provider, and pin only the major version.", "link": "https://github.com/hashicorp/terraform-provider-aws/pull/49496", "type": "aws_db_instance", "when": { "auto_minor_version_upgrade": { "is": "true" }, "engine": { "is-not": ["mysql", "mariadb"] } }, "paths": { "engine_version": { "permit": "version-prefix" } } }, { "id": "aws/dotted-version-prefix", "why": "The configured major version is that of the running one, which automatic minor upgrades moved on.", "basis": "known", "assumes": "RDS keeps the running version when it is given its prefix.", "fix": "Upgrade the provider, and pin only the major version.", "link": "https://github.com/hashicorp/terraform-provider-aws/pull/49496", "type": "aws_db_instance", "when": { "auto_minor_version_upgrade": { "is": "true" }, "engine_version": { "is": "*.*" } }, "paths": { "engine_version": { "permit": "version-prefix" } } }, { "id": "aws/bookkeeping", "why": "A clock or a size that moves by itself.", "basis": "known", "assumes": "no setting is behind it.", "fix": "None; `ignore_changes` does not hide drift.", "link": "https://github.com/hashicorp/terraform/issues/30509", "type": ["aws_db_instance", "aws_efs_file_system"], "paths": { "latest_restorable_time|size_in_bytes": { "permit": "any-drift" } } }, { "id": "aws/cluster-members", "why": "A cluster reports the instances that its instance resources manage.", "basis": "proven", "fix": "Run `terraform apply -refresh-only` once.", "link": "https://github.com/hashicorp/terraform/issues/11606", "type": ["aws_rds_cluster", "aws_docdb_cluster", "aws_neptune_cluster"], "in": "drift", "paths": { "cluster_members": ["unordered", { "mirrors": [{ "type": "aws_rds_cluster_instance", "join": { "cluster_identifier": "id" }, "member": "identifier" }, { "type": "aws_docdb_cluster_instance", "join": { "cluster_identifier": "id" }, "member": "identifier" }, { "type": "aws_neptune_cluster_instance", "join": { "cluster_identifier": "id" }, "member": "identifier" }] }] } }, { "id": "aws/cluster-roles", "why": "A cluster reports the roles that its role associations manage.", "basis": "proven", "fix": "Run `terraform apply -refresh-only` once.", "link": "https://github.com/hashicorp/terraform/issues/11606", "type": ["aws_rds_cluster", "aws_redshift_cluster"], "in": "drift", "paths": { "iam_roles": ["unordered", { "mirrors": [{ "type": "aws_rds_cluster_role_association", "join": { "db_cluster_identifier": "id" }, "member": "role_arn" }, { "type": "aws_redshift_cluster_iam_roles", "join": { "cluster_identifier": "id" }, "member": "iam_role_arns" }] }] } }, { "id": "aws/read-replicas", "why": "A database reports the replicas that this state made of it.", "basis": "proven", "fix": "Run `terraform apply -refresh-only` once.", "link": "https://github.com/hashicorp/terraform/issues/11606", "type": "aws_db_instance", "in": "drift", "paths": { "replicas": ["unordered", { "mirrors": [{ "type": "aws_db_instance", "join": { "replicate_source_db": "identifier" }, "member": "identifier" }] }] } }, { "id": "aws/nat-as-gateway", "why": "A NAT gateway's id in `gateway_id` is the same route.", "basis": "proven", "fix": "Use `nat_gateway_id`.", "link": "https://github.com/hashicorp/terraform/issues/17696", "type": ["aws_route_table", "aws_default_route_table"], "paths": { "route": ["unordered", { "keyed-by": ["cidr_block", "ipv6_cidr_block", "destination_prefix_list_id"] }], "route[*]": { "aws/belongs-in": { "prefix": "nat-", "from": "gateway_id", "to": "nat_gateway_id" } }, "route[*].*": "empty" } }, { "id": "aws/route-nat-as-gateway", "why": "The route keeps its NAT gateway, whose id the configuration has in `gateway_id`.", "basis": "proven", "fix": "Use `nat_gateway_id`.", "link": "https://github.com/hashicorp/terraform/issues/17696", "type": "aws_route", "in": "changes", "when": { "gateway_id": { "becomes": "nat_gateway_id" } }, "paths": { "gateway_id": { "from": "" }, "nat_gateway_id": "server-added" } }, { "id": "aws/route-table-siblings", "why": "A route table reports the routes that its route resources manage.", "basis": "proven", "fix": "Run `terraform apply -refresh-only` once.", "link": "https://github.com/hashicorp/terraform/issues/11606", "type": ["aws_route_table", "aws_default_route_table"], "in": "drift", "paths": { "route": [{ "keyed-by": ["cidr_block", "ipv6_cidr_block", "destination_prefix_list_id"] }, { "mirrors": [{ "type": "aws_route", "join": { "route_table_id": "id" }, "fields": { "cidr_block": "destination_cidr_block", "ipv6_cidr_block": "destination_ipv6_cidr_block" } }] }], "propagating_vgws": ["unordered", { "mirrors": [{ "type": "aws_vpn_gateway_route_propagation", "join": { "route_table_id": "id" }, "member": "vpn_gateway_id" }] }] } }, { "id": "aws/record-host-names", "why": "Host names in DNS ignore case and a final dot.", "basis": "proven", "fix": "Write the form that Route 53 returns.", "link": "https://github.com/cloud-gov/terraform-provision/pull/2066", "type": "aws_route53_record", "when": { "type": { "is": ["CNAME", "NS", "MX", "PTR", "SRV"] } }, "paths": { "records": "unordered", "records[*]": { "format": "dns-name" } } }, { "id": "aws/record-ipv6", "why": "Both spell the same IPv6 address.", "basis": "proven", "fix": "Write the form that Route 53 returns.", "link": "https://github.com/cloud-gov/terraform-provision/pull/2066", "type": "aws_route53_record", "when": { "type": { "is": "AAAA" } }, "paths": { "records": "unordered", "records[*]": { "format": "ipv6" } } }, { "id": "aws/alias-name", "why": "The alias target is the same host name.", "basis": "proven", "fix": "Pass the name through `lower()`, or upgrade the provider.", "link": "https://github.com/hashicorp/terraform-provider-aws/issues/10843", "type": "aws_route53_record", "paths": { "alias[*].name": { "format": "dns-name" } } }, { "id": "aws/zone-siblings", "why": "A private zone reports the VPCs that its association resources manage.", "basis": "proven", "fix": "Run `terraform apply -refresh-only` once.", "link": "https://github.com/hashicorp/terraform/issues/11606", "type": "aws_route53_zone", "in": "drift", "paths": { "vpc": [{ "keyed-by": "vpc_id" }, { "mirrors": [{ "type": "aws_route53_zone_association", "join": { "zone_id": "zone_id" } }] }] } }, { "id": "aws/bucket-encryption-defaults", "why": "S3 reports `NONE` where no encryption type is blocked, and false where the bucket key is unset.", "basis": "proven", "fix": "Upgrade to provider 6.40, or set `blocked_encryption_types`.", "link": "https://github.com/cloudposse/terraform-aws-s3-bucket/issues/287", "type": "aws_s3_bucket_server_side_encryption_configuration", "paths": { "rule[*].blocked_encryption_types": [{ "without": "NONE" }, "empty"], "rule[*].bucket_key_enabled": { "default": false } } }, { "id": "aws/cors-max-age", "why": "The first refresh after a create stores 0 for a cache time that was never set.", "basis": "known", "assumes": "nobody set the time to 0, which the provider cannot tell from no time.", "fix": "Run `terraform apply -refresh-only` once.", "link": "https://github.com/hashicorp/terraform/issues/29119", "type": "aws_s3_bucket_cors_configuration", "in": "drift", "paths": { "cors_rule[*].max_age_seconds": { "permit": "zero-filled" } } }, { "id": "aws/bucket-siblings", "why": "A bucket reports the settings that its `aws_s3_bucket_*` resources manage.", "basis": "proven", "fix": "Run `terraform apply -refresh-only` once.", "link": "https://github.com/cloudposse/terraform-aws-s3-bucket/issues/171", "type": "aws_s3_bucket", "in": "drift", "paths": { "versioning": { "mirrors": [{ "type": "aws_s3_bucket_versioning", "join": { "bucket": "bucket" }, "member": "versioning_configuration", "fields": { "enabled": "status" } }] }, "versioning[*].enabled|mfa_delete": { "aliases": { "Enabled": true, "Suspended": false, "Disabled": false } }, "lifecycle_rule[*].enabled": { "aliases": { "Enabled": true, "Disabled": false } }, "server_side_encryption_configuration": { "mirrors": [{ "type": "aws_s3_bucket_server_side_encryption_configuration", "join": { "bucket": "bucket" } }] }, "logging": { "mirrors": [{ "type": "aws_s3_bucket_logging", "join": { "bucket": "bucket" } }] }, "cors_rule": { "mirrors": [{ "type": "aws_s3_bucket_cors_configuration", "join": { "bucket": "bucket" }, "member": "cors_rule" }] }, "cors_rule[*].allowed_*|expose_headers": "unordered", "lifecycle_rule": { "mirrors": [{ "type": "aws_s3_bucket_lifecycle_configuration", "join": { "bucket": "bucket" }, "member": "rule", "fields": { "enabled": "status", "prefix": "filter[0].prefix", "days": "noncurrent_days", "abort_incomplete_multipart_upload_days": "abort_incomplete_multipart_upload[0].days_after_initiation" } }] }, "acceleration_status": { "mirrors": [{ "type": "aws_s3_bucket_accelerate_configuration", "join": { "bucket": "bucket" }, "member": "status" }] }, "request_payer": { "mirrors": [{ "type": "aws_s3_bucket_request_payment_configuration", "join": { "bucket": "bucket" }, "member": "payer" }] } } }, { "id": "aws/bucket-website", "why": "A bucket reports the website that its website resource manages.", "basis": "proven", "fix": "Run `terraform apply -refresh-only` once.", "link": "https://github.com/cloudposse/terraform-aws-s3-bucket/issues/171", "type": "aws_s3_bucket", "in": "drift", "paths": { "website": { "mirrors": [{ "type": "aws_s3_bucket_website_configuration", "join": { "bucket": "bucket" }, "fields": { "index_document": "index_document[0].suffix", "error_document": "error_document[0].key" } }] }, "website[*].redirect_all_requests_to": "aws/redirect-url", "website_domain": { "mirrors": [{ "type": "aws_s3_bucket_website_configuration", "join": { "bucket": "bucket" }, "member": "website_domain" }] }, "website_endpoint": { "mirrors": [{ "type": "aws_s3_bucket_website_configuration", "join": { "bucket": "bucket" }, "member": "website_endpoint" }] } } }, { "id": "aws/bucket-grants", "why": "A bucket reports the grants that its ACL resource manages.", "basis": "proven", "fix": "Run `terraform apply -refresh-only` once.", "link": "https://github.com/cloudposse/terraform-aws-s3-bucket/issues/171", "type": "aws_s3_bucket", "in": "drift", "paths": { "grant": [{ "one-per": "permissions" }, "unordered", { "mirrors": [{ "type": "aws_s3_bucket_acl", "join": { "bucket": "bucket" }, "member": "access_control_policy[0].grant", "fields": { "id": "grantee[0].id", "type": "grantee[0].type", "uri": "grantee[0].uri", "permissions": "permission" } }] }] } }, { "id": "aws/bucket-replication", "why": "A bucket reports the rules that its replication resource manages.", "basis": "proven", "fix": "Run `terraform apply -refresh-only` once.", "link": "https://github.com/cloudposse/terraform-aws-s3-bucket/issues/171", "type": "aws_s3_bucket", "in": "drift", "paths": { "replication_configuration": [{ "one-per": "rules" }, { "keyed-by": "id" }, { "mirrors": [{ "type": "aws_s3_bucket_replication_configuration", "join": { "bucket": "bucket" }, "member": "rule", "fields": { "role": { "type": "aws_s3_bucket_replication_configuration", "join": { "bucket": "bucket" }, "member": "role" }, "delete_marker_replication_status": "delete_marker_replication[0].status", "account_id": "account", "replica_kms_key_id": "encryption_configuration[0].replica_kms_key_id", "enabled": "status", "prefix": "and[0].prefix", "tags": "and[0].tags" } }] }], "replication_configuration[*].delete_marker_replication_status": { "aliases": { "Disabled": "" } }, "replication_configuration[*].source_selection_criteria[*].sse_kms_encrypted_objects[*].enabled": { "aliases": { "Enabled": true, "Disabled": false } } } }, { "id": "aws/bucket-object-lock", "why": "A bucket reports the retention that its object lock resource manages.", "basis": "proven", "fix": "Run `terraform apply -refresh-only` once.", "link": "https://github.com/cloudposse/terraform-aws-s3-bucket/issues/171", "type": "aws_s3_bucket", "in": "drift", "paths": { "object_lock_configuration": { "mirrors": [{ "type": "aws_s3_bucket_object_lock_configuration", "join": { "bucket": "bucket" } }] }, "object_lock_enabled": [{ "aliases": { "Enabled": true } }, { "mirrors": [{ "type": "aws_s3_bucket_object_lock_configuration", "join": { "bucket": "bucket" }, "member": "object_lock_enabled" }] }] } }, { "id": "aws/owner-display-name", "why": "S3 fills in or drops the display name of an account by itself. The account's id is judged separately.", "basis": "known", "assumes": "a display name grants nothing.", "fix": "Run `terraform apply -refresh-only` once.", "link": "https://github.com/hashicorp/terraform/issues/28803", "type": "aws_s3_bucket_acl", "paths": { "access_control_policy[*].owner[*].display_name": { "permit": "any-drift" }, "access_control_policy[*].grant[*].grantee[*].display_name": { "permit": "any-drift" } } }, { "id": "aws/security-group-grouping", "why": "The blocks expand to the same rules, one for each source.", "basis": "proven", "fix": "Use one rule resource for each source.", "link": "https://github.com/hashicorp/terraform/issues/5025", "type": ["aws_security_group", "aws_default_security_group"], "paths": { "ingress|egress": ["aws/security-group-rules", "set"] } }, { "id": "aws/all-protocol-ports", "why": "A rule for all protocols has no ports. AWS drops the ones it was given.", "basis": "proven", "fix": "Run `terraform apply -refresh-only` once.", "link": "https://github.com/hashicorp/terraform-provider-aws/pull/6423", "type": "aws_security_group_rule", "in": "drift", "when": { "protocol": { "is": ["-1", "all"] } }, "paths": { "from_port|to_port": { "to": 0 } } }, { "id": "aws/security-group-siblings", "why": "A security group reports the rules that its rule resources manage.", "basis": "proven", "fix": "Run `terraform apply -refresh-only` once.", "link": "https://github.com/hashicorp/terraform/issues/29121", "type": ["aws_security_group", "aws_default_security_group"], "in": "drift", "paths": { "ingress": { "mirrors": [{ "type": "aws_security_group_rule", "where": { "type": "ingress" }, "join": { "security_group_id": "id" }, "fields": { "security_groups": "source_security_group_id" } }, { "type": "aws_vpc_security_group_ingress_rule", "join": { "security_group_id": "id" }, "fields": { "protocol": "ip_protocol", "cidr_blocks": "cidr_ipv4", "ipv6_cidr_blocks": "cidr_ipv6", "prefix_list_ids": "prefix_list_id", "security_groups": "referenced_security_group_id" } }] }, "egress": { "mirrors": [{ "type": "aws_security_group_rule", "where": { "type": "egress" }, "join": { "security_group_id": "id" }, "fields": { "security_groups": "source_security_group_id" } }, { "type": "aws_vpc_security_group_egress_rule", "join": { "security_group_id": "id" }, "fields": { "protocol": "ip_protocol", "cidr_blocks": "cidr_ipv4", "ipv6_cidr_blocks": "cidr_ipv6", "prefix_list_ids": "prefix_list_id", "security_groups": "referenced_security_group_id" } }] } } }, { "id": "aws/redrive-policy", "why": "The redrive policy is the same; SQS returns the count as a number.", "basis": "proven", "fix": "Pass `maxReceiveCount` through `tonumber()`.", "link": "https://github.com/terraform-aws-modules/terraform-aws-sqs/pull/63", "type": ["aws_sqs_queue", "aws_sqs_queue_redrive_policy", "aws_sns_topic_subscription"], "paths": { "redrive_policy": "json", "redrive_policy.maxReceiveCount": { "format": "decimal" } } }, { "id": "aws/queue-siblings", "why": "A queue reports the redrive policies that separate resources manage.", "basis": "proven", "fix": "Run `terraform apply -refresh-only` once.", "link": "https://github.com/trussworks/terraform-aws-logs/pull/270", "type": "aws_sqs_queue", "in": "drift", "paths": { "redrive_policy": ["json", { "mirrors": [{ "type": "aws_sqs_queue_redrive_policy", "join": { "queue_url": "url" }, "member": "redrive_policy" }] }], "redrive_allow_policy": ["json", { "mirrors": [{ "type": "aws_sqs_queue_redrive_allow_policy", "join": { "queue_url": "url" }, "member": "redrive_allow_policy" }] }] } }, { "id": "aws/ssm-document", "why": "The content is the same JSON, written differently.", "basis": "known", "assumes": "only an association or a maintenance window task in this state could pin the document's version or hash.", "fix": "Use `jsonencode()`.", "link": "https://github.com/hashicorp/terraform-provider-aws/issues/25340", "type": "aws_ssm_document", "when": { "document_format": { "is": "JSON" }, "name": [{ "aws/version-not-pinned-by": { "type": "aws_ssm_association", "by": "name", "gives": ["document_version"] } }, { "aws/version-not-pinned-by": { "type": "aws_ssm_maintenance_window_task", "by": "task_arn", "gives": ["task_invocation_parameters[0].run_command_parameters[0].document_version", "task_invocation_parameters[0].run_command_parameters[0].document_hash", "task_invocation_parameters[0].automation_parameters[0].document_version"] } }] }, "paths": [{ "at": "content", "compare": "json" }, { "at": ["default_version", "document_version", "latest_version", "hash", "parameter"], "compare": { "unknown": "computed" } }] }, { "id": "aws/state-machine-definition", "why": "The definition is the same JSON, written differently.", "basis": "proven", "fix": "Use `jsonencode()`, and apply once.", "link": "https://github.com/hashicorp/terraform-provider-aws/issues/29163", "type": "aws_sfn_state_machine", "when": { "publish": { "is-not": "true" } }, "paths": { "definition": "json", "revision_id": { "unknown": "computed" } } }, { "id": "aws/empty-tags", "why": "No tags and an empty map of tags are the same.", "basis": "proven", "fix": "Leave `tags` out when it is empty.", "link": "https://github.com/hashicorp/terraform-provider-aws/issues/38173", "type": "aws_*", "in": "changes", "paths": { "tags|tags_all": "empty", "root_block_device|ebs_block_device[*].tags": "empty" } }, { "id": "aws/default-tags-overlap", "why": "`tags` repeats a default tag. `tags_all`, which is what the object carries, is unchanged.", "basis": "proven", "fix": "Drop the repeated tag from `tags`.", "link": "https://github.com/hashicorp/terraform-provider-aws/issues/18311", "type": "aws_*", "paths": { "tags": { "pinned-by": "tags_all" }, "root_block_device|ebs_block_device[*].tags": { "aws/already-in": "tags_all" } } }, { "id": "aws/untagged", "why": "`tags_all` goes unknown, though there are no tags and no default tags.", "basis": "known", "assumes": "no `dynamic` block sets default tags, which the plan would not show.", "fix": "Upgrade the provider.", "link": "https://github.com/hashicorp/terraform-provider-aws/issues/19005", "type": "aws_*", "in": "changes", "when": { "tags": "stays-empty", "tags_all": ["was-empty", { "provider-lacks": "default_tags" }] }, "paths": { "tags_all": { "unknown": "recomputed" } } }, { "id": "aws/tag-siblings", "why": "The resource reports the tags that separate tag resources manage.", "basis": "proven", "fix": "Run `terraform apply -refresh-only` once.", "link": "https://github.com/hashicorp/terraform/issues/11606", "type": "aws_*", "in": "drift", "paths": { "tags|tags_all.*": { "mirrors": [{ "type": "aws_ec2_tag", "join": { "resource_id": "id" }, "entry": { "key": "key", "value": "value" } }, { "type": "aws_dynamodb_tag", "join": { "resource_arn": "arn" }, "entry": { "key": "key", "value": "value" } }, { "type": "aws_ecs_tag", "join": { "resource_arn": "arn" }, "entry": { "key": "key", "value": "value" } }, { "type": "aws_transfer_tag", "join": { "resource_arn": "arn" }, "entry": { "key": "key", "value": "value" } }, { "type": "aws_secretsmanager_tag", "join": { "secret_id": "arn" }, "entry": { "key": "key", "value": "value" } }, { "type": "aws_organizations_tag", "join": { "resource_id": "id" }, "entry": { "key": "key", "value": "value" } }] } } }, { "id": "aws/vpc-siblings", "why": "A VPC reports the DHCP options and the main route table that its association resources manage.", "basis": "proven", "fix": "Run `terraform apply -refresh-only` once.", "link": "https://github.com/hashicorp/terraform/issues/11606", "type": ["aws_vpc", "aws_default_vpc"], "in": "drift", "paths": { "dhcp_options_id": { "mirrors": [{ "type": "aws_vpc_dhcp_options_association", "join": { "vpc_id": "id" }, "member": "dhcp_options_id" }] }, "main_route_table_id|default_route_table_id": { "mirrors": [{ "type": "aws_main_route_table_association", "join": { "vpc_id": "id" }, "member": "route_table_id" }] } } }, { "id": "aws/gateway-siblings", "why": "A gateway reports the VPC that its attachment resource manages.", "basis": "proven", "fix": "Run `terraform apply -refresh-only` once.", "link": "https://github.com/hashicorp/terraform/issues/11606", "type": ["aws_internet_gateway", "aws_vpn_gateway"], "in": "drift", "paths": { "vpc_id": { "mirrors": [{ "type": "aws_internet_gateway_attachment", "join": { "internet_gateway_id": "id" }, "member": "vpc_id" }, { "type": "aws_vpn_gateway_attachment", "join": { "vpn_gateway_id": "id" }, "member": "vpc_id" }] } } }, { "id": "aws/peering-accepted", "why": "A peering connection reports that its accepter resource accepted it.", "basis": "proven", "fix": "Run `terraform apply -refresh-only` once.", "link": "https://github.com/hashicorp/terraform/issues/11606", "type": "aws_vpc_peering_connection", "in": "drift", "when": { "accept_status": { "is": ["pending-acceptance", "provisioning", "active"] } }, "paths": { "accept_status": { "mirrors": [{ "type": "aws_vpc_peering_connection_accepter", "join": { "vpc_peering_connection_id": "id" }, "member": "accept_status" }] } } }, { "id": "aws/endpoint-siblings", "why": "A VPC endpoint reports the route tables, subnets and groups that its association resources manage.", "basis": "proven", "fix": "Run `terraform apply -refresh-only` once.", "link": "https://github.com/hashicorp/terraform/issues/11606", "type": "aws_vpc_endpoint", "in": "drift", "paths": { "route_table_ids": ["unordered", { "mirrors": [{ "type": "aws_vpc_endpoint_route_table_association", "join": { "vpc_endpoint_id": "id" }, "member": "route_table_id" }] }], "subnet_ids": ["unordered", { "mirrors": [{ "type": "aws_vpc_endpoint_subnet_association", "join": { "vpc_endpoint_id": "id" }, "member": "subnet_id" }] }], "security_group_ids": ["unordered", { "mirrors": [{ "type": "aws_vpc_endpoint_security_group_association", "join": { "vpc_endpoint_id": "id" }, "member": "security_group_id" }] }] } }, { "id": "aws/prefix-list-version", "why": "The version counts edits of the entries, which are judged by themselves.", "basis": "known", "assumes": "an edit that was undone again does not matter.", "fix": "Run `terraform apply -refresh-only` once.", "link": "https://github.com/hashicorp/terraform/issues/30509", "type": "aws_ec2_managed_prefix_list", "paths": { "version": { "permit": "any-drift" } } }, { "id": "aws/prefix-list-siblings", "why": "A prefix list reports the entries that its entry resources manage.", "basis": "proven", "fix": "Run `terraform apply -refresh-only` once.", "link": "https://github.com/hashicorp/terraform/issues/11606", "type": "aws_ec2_managed_prefix_list", "in": "drift", "paths": { "entry": [{ "keyed-by": "cidr" }, { "mirrors": [{ "type": "aws_ec2_managed_prefix_list_entry", "join": { "prefix_list_id": "id" } }] }] } }, { "id": "aws/waf-rules", "why": "The provider reprints every rule of the set, and country codes have no order. Priority decides.", "basis": "proven", "fix": "Upgrade the provider, and sort the codes.", "link": "https://github.com/hashicorp/terraform-provider-aws/issues/45858", "type": ["aws_wafv2_web_acl", "aws_wafv2_rule_group"], "skip-maps": true, "paths": { "rule": { "keyed-by": "name" }, "rule[*].**.country_codes": "unordered" } }, { "id": "azure/id-case", "why": "Both spell the same Azure resource id, in parts where letter case means nothing.", "basis": "proven", "fix": "Write the id as the API returns it.", "link": "https://github.com/hashicorp/terraform-provider-azurerm/issues/22000", "type": "azurerm_*", "skip-maps": true, "paths": [{ "under": "**", "at": ["id", "*_id", "scope", "security_group", "*identity", "managed_by"], "compare": "azure/resource-id" }, { "under": "**", "at": ["*_ids[*]", "*scopes[*]", "*resources[*]", "subnets[*]", "action_group[*]", "action_groups[*]", "contact_groups[*]", "*_ip_groups[*]"], "compare": "azure/resource-id" }, { "under": "**", "at": ["identity_ids", "virtual_network_subnet_ids", "*application_security_group_ids", "*backend_address_pool_ids", "service_endpoint_policy_ids"], "compare": "unordered" }] }, { "id": "azure/apim-policy", "why": "API Management returns the same policy with its own indentation, line ends and quotes.", "basis": "proven", "fix": "Store the file as the service returns it.", "link": "https://github.com/hashicorp/terraform-provider-azurerm/issues/23388", "type": ["azurerm_api_management_api_policy", "azurerm_api_management_*policy", "azurerm_api_management_*policy_fragment"], "paths": { "xml_content|value": "azure/policy-xml" } }, { "id": "azure/hidden-link-tags", "why": "Azure adds these tags for Application Insights, and adds them again after the plan takes them away.", "basis": "known", "assumes": "the configuration never set them.", "fix": "Declare the tags, or add the three keys to `ignore_changes`.", "link": "https://github.com/hashicorp/terraform-provider-azurerm/issues/16569", "type": ["azurerm_linux_function_app", "azurerm_linux_function_app_slot", "azurerm_windows_function_app*", "azurerm_linux_web_app*", "azurerm_windows_web_app*", "azurerm_function_app_flex_consumption"], "paths": [{ "under": "tags", "at": ["hidden-link: /app-insights-conn-string", "hidden-link: /app-insights-instrumentation-key", "hidden-link: /app-insights-resource-id"], "compare": "server-added" }] }, { "id": "azure/gateway-sets", "why": "The provider reprints every element of the set. These are unchanged.", "basis": "proven", "fix": "None; only the element that changes is shown.", "link": "https://github.com/hashicorp/terraform-provider-azurerm/issues/15841", "type": "azurerm_application_gateway", "paths": [{ "at": ["request_routing_rule", "backend_address_pool", "backend_http_settings", "http_listener", "probe", "redirect_configuration", "ssl_certificate", "frontend_port"], "compare": { "keyed-by": "name" } }, { "at": "*[*].*", "compare": "empty" }, { "at": "http_listener[*].require_sni", "compare": { "default": false } }, { "at": "probe[*].port", "compare": { "default": 0 } }, { "under": "*[*]", "at": ["id", "backend_address_pool_id", "backend_http_settings_id", "http_listener_id", "redirect_configuration_id", "rewrite_rule_set_id", "url_path_map_id", "probe_id", "frontend_ip_configuration_id", "frontend_port_id", "ssl_certificate_id", "ssl_profile_id", "target_listener_id"], "compare": { "unknown": "computed" } }] }, { "id": "azure/empty-approval-stage", "why": "Azure always returns an approval stage, and one with no approver is the same as none.", "basis": "known", "assumes": "Azure keeps the empty stage when the plan takes it away.", "fix": "Add the approval stage to `ignore_changes`, or upgrade the provider.", "link": "https://github.com/hashicorp/terraform-provider-azurerm/issues/26377", "type": ["azurerm_role_management_policy", "azuread_group_role_management_policy"], "paths": { "activation_rules[*].approval_stage": { "without": {} } } }, { "id": "azapi/id-case", "why": "Both spell the same Azure resource id, in parts where letter case means nothing.", "basis": "proven", "fix": "Set `ignore_casing = true`.", "link": "https://github.com/Azure/terraform-provider-azapi/issues/176", "type": ["azapi_resource", "azapi_update_resource"], "when": { "type": { "is-not": ["Microsoft.Web/sites*/config@*", "Microsoft.KeyVault/vaults/secrets@*", "*/keyValues@*"] } }, "outside": ["tags", "labels", "nodeLabels", "annotations", "metadata", "appSettings", "connectionStrings", "env", "environmentVariables", "variables", "secrets", "settings", "protectedSettings", "customProperties", "webHookProperties"], "paths": [{ "at": "body", "compare": "json" }, { "under": "body.**", "at": ["id", "*Id", "*ID", "scope", "*Scope"], "compare": "azure/resource-id" }, { "under": "body.**", "at": ["*Ids[*]", "scopes[*]", "*Scopes[*]", "*References[*]", "*Groups[*]"], "compare": "azure/resource-id" }, { "at": "output", "compare": { "unknown": "computed" } }] }, { "id": "azapi/policy-metadata", "why": "Azure stamps who made or changed a policy, and when, into its metadata.", "basis": "known", "assumes": "the configuration never set these keys.", "fix": "Add the keys to `ignore_changes`.", "link": "https://github.com/Azure/Azure-Landing-Zones/issues/4274", "type": ["azapi_resource", "azapi_update_resource"], "when": { "type": { "is": "Microsoft.Authorization/policy*" } }, "paths": [{ "at": "body", "compare": "json" }, { "under": "body.properties.metadata", "at": ["createdBy", "createdOn", "updatedBy", "updatedOn"], "compare": "server-added" }] }, { "id": "azapi/network-order", "why": "Azure returns subnets and service endpoints in any order.", "basis": "proven", "fix": "Set `list_unique_id_property`.", "link": "https://github.com/Azure/terraform-provider-azapi/issues/445", "type": ["azapi_resource", "azapi_update_resource"], "when": { "type": { "is": ["Microsoft.Network/virtualNetworks@*", "Microsoft.Network/virtualNetworks/subnets@*"] } }, "paths": { "body": "json", "body.properties.subnets": { "keyed-by": "name" }, "body.**.serviceEndpoints": "unordered" } }, { "id": "azapi/named-members", "why": "The order of these members means nothing. A rule's priority, a route's prefix or a log's category decides.", "basis": "proven", "fix": "Set `list_unique_id_property`.", "link": "https://github.com/Azure/terraform-provider-azapi/issues/445", "type": ["azapi_resource", "azapi_update_resource"], "when": { "type": { "is": ["Microsoft.Network/networkSecurityGroups@*", "Microsoft.Network/routeTables@*", "Microsoft.Insights/diagnosticSettings@*"] } }, "paths": { "body": "json", "body.properties.securityRules|routes": { "keyed-by": "name" }, "body.properties.logs|metrics": { "keyed-by": ["category", "categoryGroup"] } } }, { "id": "azapi/workspace-order", "why": "Azure returns a workspace's application groups in any order.", "basis": "proven", "fix": "Write them in the order that Azure returns.", "link": "https://github.com/Azure/terraform-provider-azapi/issues/1056", "type": ["azapi_resource", "azapi_update_resource"], "when": { "type": { "is": "Microsoft.DesktopVirtualization/workspaces@*" } }, "paths": [{ "at": "body", "compare": "json" }, { "under": "body.properties", "at": ["applicationGroupReferences", "applicationGroupIds"], "compare": "unordered" }] }, { "id": "azuread/resource-access-order", "why": "The application asks for the same permissions, in another order.", "basis": "proven", "fix": "Write them in a fixed order.", "link": "https://github.com/hashicorp/terraform-provider-azuread/issues/1182", "type": "azuread_application", "paths": { "required_resource_access": { "keyed-by": "resource_app_id" }, "required_resource_access[*].resource_access": "unordered" } }, { "id": "azuread/guest-types-order", "why": "The policy names the same kinds of guest, in another order.", "basis": "proven", "fix": "Use the order that the state shows.", "link": "https://github.com/hashicorp/terraform-provider-azuread/issues/1794", "type": "azuread_conditional_access_policy", "paths": { "conditions[*].users[*].*[*].guest_or_external_user_types": "unordered" } }, { "id": "azuread/group-members", "why": "A group reports the members that its membership resources manage.", "basis": "proven", "fix": "Run `terraform apply -refresh-only` once.", "link": "https://github.com/hashicorp/terraform/issues/11606", "type": "azuread_group", "in": "drift", "paths": { "members": ["unordered", { "mirrors": [{ "type": "azuread_group_member", "join": { "group_object_id": "object_id" }, "member": "member_object_id" }] }] } }, { "id": "azure/pipeline-nulls", "why": "Data Factory drops the keys whose value is null.", "basis": "proven", "fix": "Remove the null keys from the file.", "link": "https://github.com/hashicorp/terraform-provider-azurerm/issues/16844", "type": "azurerm_data_factory_pipeline", "outside": ["body", "headers", "parameters", "baseParameters", "storedProcedureParameters"], "paths": { "activities_json": "json", "activities_json.**.*": "null-as-absent" } }, { "id": "azure/firewall-policy-siblings", "why": "A firewall policy reports the rule groups, firewalls and child policies that use it, and this state holds them.", "basis": "proven", "fix": "Run `terraform apply -refresh-only` once.", "link": "https://github.com/hashicorp/terraform/issues/11606", "type": "azurerm_firewall_policy", "in": "drift", "paths": { "rule_collection_groups": ["unordered", { "mirrors": [{ "type": "azurerm_firewall_policy_rule_collection_group", "join": { "firewall_policy_id": "id" }, "member": "id" }] }], "firewalls": ["unordered", { "mirrors": [{ "type": "azurerm_firewall", "join": { "firewall_policy_id": "id" }, "member": "id" }] }], "child_policies": ["unordered", { "mirrors": [{ "type": "azurerm_firewall_policy", "join": { "base_policy_id": "id" }, "member": "id" }] }] } }, { "id": "azure/vault-permissions", "why": "Key Vault permissions ignore case and order.", "basis": "proven", "fix": "Write them in title case, in a fixed order.", "link": "https://github.com/hashicorp/terraform-provider-azurerm/issues/10591", "type": ["azurerm_key_vault_access_policy", "azurerm_key_vault"], "skip-maps": true, "paths": { "**.*_permissions": "set", "**.*_permissions[*]": "case" } }, { "id": "azure/vault-siblings", "why": "A key vault reports the access policies that its policy resources manage.", "basis": "proven", "fix": "Run `terraform apply -refresh-only` once.", "link": "https://github.com/hashicorp/terraform/issues/11606", "type": "azurerm_key_vault", "in": "drift", "paths": { "access_policy": [{ "keyed-by": ["object_id", "application_id"] }, { "mirrors": [{ "type": "azurerm_key_vault_access_policy", "join": { "key_vault_id": "id" } }] }] } }, { "id": "azure/default-surge", "why": "Azure fills in a surge of 10% where no upgrade settings are given.", "basis": "known", "assumes": "10% is still Azure's default.", "fix": "Declare the `upgrade_settings` block.", "link": "https://github.com/jenkins-infra/azure/pull/727", "type": ["azurerm_kubernetes_cluster_node_pool", "azurerm_kubernetes_cluster"], "skip-maps": true, "paths": { "**.upgrade_settings": { "without": { "max_surge": "10%" } } } }, { "id": "azure/balancer-siblings", "why": "A load balancer, its pools and its probes report the rules that use them, and this state holds those rules.", "basis": "proven", "fix": "Run `terraform apply -refresh-only` once.", "link": "https://github.com/hashicorp/terraform/issues/11606", "type": ["azurerm_lb", "azurerm_lb_backend_address_pool", "azurerm_lb_probe"], "in": "drift", "paths": { "frontend_ip_configuration[*].load_balancer_rules": ["unordered", { "mirrors": [{ "type": "azurerm_lb_rule", "join": { "loadbalancer_id": "id" }, "member": "id" }] }], "frontend_ip_configuration[*].inbound_nat_rules": ["unordered", { "mirrors": [{ "type": "azurerm_lb_nat_rule", "join": { "loadbalancer_id": "id" }, "member": "id" }] }], "frontend_ip_configuration[*].outbound_rules": ["unordered", { "mirrors": [{ "type": "azurerm_lb_outbound_rule", "join": { "loadbalancer_id": "id" }, "member": "id" }] }], "load_balancing_rules": ["unordered", { "mirrors": [{ "type": "azurerm_lb_rule", "join": { "backend_address_pool_ids": "id" }, "member": "id" }] }], "inbound_nat_rules": ["unordered", { "mirrors": [{ "type": "azurerm_lb_nat_rule", "join": { "backend_address_pool_id": "id" }, "member": "id" }] }], "outbound_rules": ["unordered", { "mirrors": [{ "type": "azurerm_lb_outbound_rule", "join": { "backend_address_pool_id": "id" }, "member": "id" }] }], "load_balancer_rules": ["unordered", { "mirrors": [{ "type": "azurerm_lb_rule", "join": { "probe_id": "id" }, "member": "id" }] }] } }, { "id": "azure/id-sets", "why": "These lists of ids are sets, which the provider sorts by their spelling.", "basis": "proven", "fix": "Write the ids as the API returns them.", "link": "https://github.com/hashicorp/terraform-provider-azurerm/issues/29841", "type": ["azurerm_monitor_metric_alert", "azurerm_monitor_activity_log_alert"], "paths": { "scopes|action": "unordered" } }, { "id": "azure/disabled-categories", "why": "Azure lists every category and its retention, and a disabled one is the same as none.", "basis": "proven", "fix": "Use `enabled_metric` and `enabled_log`.", "link": "https://github.com/hashicorp/terraform-provider-azurerm/issues/7235", "type": "azurerm_monitor_diagnostic_setting", "paths": [{ "at": ["metric", "log"], "compare": [{ "disabled": { "enabled": false } }, "unordered"] }, { "at": "enabled_log", "compare": "unordered" }, { "at": ["metric[*].retention_policy", "log[*].retention_policy", "enabled_log[*].retention_policy"], "compare": { "disabled": { "enabled": false } } }] }, { "id": "azure/delegation-actions", "why": "Azure decides the actions of a delegation from its name, which is unchanged.", "basis": "known", "assumes": "Azure ignores the configured actions.", "fix": "Copy the list that Azure returns.", "link": "https://github.com/hashicorp/terraform-provider-azurerm/issues/19521", "type": ["azurerm_subnet", "azurerm_virtual_network"], "skip-maps": true, "paths": { "**.service_delegation[*].actions": { "pinned-by": "name" } } }, { "id": "azure/inline-sets", "why": "The provider reprints the whole set. These elements are unchanged.", "basis": "proven", "fix": "Use separate resources, such as `azurerm_subnet`.", "link": "https://github.com/hashicorp/terraform-provider-azurerm/issues/27626", "type": ["azurerm_virtual_network", "azurerm_network_security_group", "azurerm_route_table"], "paths": [{ "at": ["subnet", "security_rule", "route"], "compare": { "keyed-by": "name" } }, { "at": ["subnet[*].*", "security_rule[*].*", "route[*].*"], "compare": "empty" }, { "at": "subnet[*].id", "compare": { "unknown": "computed" } }] }, { "id": "azure/network-siblings", "why": "The network reports the subnets that its subnet resources manage.", "basis": "proven", "fix": "Run `terraform apply -refresh-only` once.", "link": "https://github.com/hashicorp/terraform-provider-azurerm/issues/15499", "type": "azurerm_virtual_network", "in": "drift", "paths": { "subnet": [{ "keyed-by": "name" }, { "mirrors": [{ "type": "azurerm_subnet", "join": { "virtual_network_name": "name", "resource_group_name": "resource_group_name" }, "fields": { "address_prefix": "address_prefixes[0]", "security_group": { "type": "azurerm_subnet_network_security_group_association", "join": { "subnet_id": "id" }, "member": "network_security_group_id" }, "route_table_id": { "type": "azurerm_subnet_route_table_association", "join": { "subnet_id": "id" }, "member": "route_table_id" } } }] }] } }, { "id": "azure/security-group-siblings", "why": "The security group reports the rules that its rule resources manage.", "basis": "proven", "fix": "Run `terraform apply -refresh-only` once.", "link": "https://github.com/hashicorp/terraform-provider-azurerm/issues/15499", "type": "azurerm_network_security_group", "in": "drift", "paths": { "security_rule": [{ "keyed-by": "name" }, { "mirrors": [{ "type": "azurerm_network_security_rule", "join": { "network_security_group_name": "name", "resource_group_name": "resource_group_name" } }] }] } }, { "id": "azure/route-table-siblings", "why": "The route table reports the routes and subnets that its sibling resources manage.", "basis": "proven", "fix": "Run `terraform apply -refresh-only` once.", "link": "https://github.com/hashicorp/terraform-provider-azurerm/issues/15499", "type": "azurerm_route_table", "in": "drift", "paths": { "route": [{ "keyed-by": "name" }, { "mirrors": [{ "type": "azurerm_route", "join": { "route_table_name": "name", "resource_group_name": "resource_group_name" } }] }], "subnets": ["unordered", { "mirrors": [{ "type": "azurerm_subnet_route_table_association", "join": { "route_table_id": "id" }, "member": "subnet_id" }] }] } }, { "id": "azure/interface-siblings", "why": "A network interface reports the virtual machine that this state put it on.", "basis": "proven", "fix": "Run `terraform apply -refresh-only` once.", "link": "https://github.com/hashicorp/terraform/issues/11606", "type": "azurerm_network_interface", "in": "drift", "paths": { "virtual_machine_id": { "mirrors": [{ "type": "azurerm_linux_virtual_machine", "join": { "network_interface_ids": "id" }, "member": "id" }, { "type": "azurerm_windows_virtual_machine", "join": { "network_interface_ids": "id" }, "member": "id" }, { "type": "azurerm_virtual_machine", "join": { "network_interface_ids": "id" }, "member": "id" }] } } }, { "id": "azure/interface-filled-in", "why": "Azure fills in the hardware address and the DNS suffix of an interface once its machine starts.", "basis": "known", "assumes": "the machine that the interface was put on shows beside it.", "fix": "Run `terraform apply -refresh-only` once.", "link": "https://github.com/hashicorp/terraform/issues/28803", "type": "azurerm_network_interface", "in": "drift", "paths": { "mac_address|internal_domain_name_suffix": { "from": "" } } }, { "id": "azure/dynamic-address", "why": "A dynamic public IP gets its address only when the resource that uses it starts, and this state holds that resource.", "basis": "proven", "fix": "Run `terraform apply -refresh-only` once.", "link": "https://github.com/hashicorp/terraform/issues/28803", "type": "azurerm_public_ip", "in": "drift", "when": { "allocation_method": { "is": "Dynamic" }, "id": { "named-by": { "azurerm_network_interface": ["ip_configuration.public_ip_address_id"], "azurerm_virtual_network_gateway": ["ip_configuration.public_ip_address_id"], "azurerm_application_gateway": ["frontend_ip_configuration.public_ip_address_id"], "azurerm_lb": ["frontend_ip_configuration.public_ip_address_id"] } } }, "paths": { "ip_address": { "from": "" } } }, { "id": "azure/template-types", "why": "Azure returns the types of parameters and outputs capitalised.", "basis": "known", "assumes": "deploying the same template again changes nothing.", "fix": "Capitalise the types in the template.", "link": "https://github.com/hashicorp/terraform-provider-azurerm/issues/12520", "type": ["azurerm_resource_group_template_deployment", "azurerm_*_template_deployment"], "when": { "deployment_mode": { "is-not": "Complete" } }, "paths": { "template_content": "json", "template_content.parameters|outputs.*.type": "case", "output_content": { "unknown": "computed" } } }, { "id": "azure/policy-metadata", "why": "Azure stamps who made or changed a policy, and when, into its metadata.", "basis": "known", "assumes": "the configuration never set these keys.", "fix": "Upgrade the provider.", "link": "https://github.com/hashicorp/terraform-provider-azurerm/issues/3500", "type": ["azurerm_policy_definition", "azurerm_*policy_set_definition", "azurerm_*_policy_assignment"], "paths": [{ "at": "metadata", "compare": { "json": {} } }, { "under": "metadata", "at": ["createdBy", "createdOn", "updatedBy", "updatedOn"], "compare": "server-added" }] }, { "id": "cloudflare/record-name", "why": "Both spell the same record name.", "basis": "proven", "fix": "Write the full name, without a final dot.", "link": "https://github.com/cloudflare/terraform-provider-cloudflare/issues/5498", "type": ["cloudflare_dns_record", "cloudflare_record"], "paths": { "name": [{ "format": "dns-name" }, { "cloudflare/in-zone": { "type": "cloudflare_zone", "by": "zone_id", "gives": ["name", "zone"] } }] } }, { "id": "cloudflare/cname-target", "why": "Host names in DNS ignore case and a final dot.", "basis": "proven", "fix": 'Pass the target through `trimsuffix(x, ".")`.', "link": "https://github.com/cloudflare/terraform-provider-cloudflare/issues/7286", "type": ["cloudflare_dns_record", "cloudflare_record"], "when": { "type": { "is": ["CNAME", "MX", "NS", "PTR"] } }, "paths": { "content|value": { "format": "dns-name" } } }, { "id": "cloudflare/record-computed", "why": "Cloudflare computes these, and the configuration sets none of them.", "basis": "known", "assumes": "the provider marks them unknown with nothing to send, as reported for version 5.", "fix": "Upgrade the provider.", "link": "https://github.com/cloudflare/terraform-provider-cloudflare/issues/5517", "type": "cloudflare_dns_record", "paths": [{ "at": ["created_on", "modified_on", "comment_modified_on", "tags_modified_on", "meta", "proxiable"], "compare": { "unknown": "recomputed" } }] }, { "id": "cloudflare/record-unset-options", "why": "The record has no tags and no settings, and the configuration gives it none.", "basis": "known", "assumes": "the provider marks them unknown with nothing to send, as reported for version 5.", "fix": "Upgrade the provider.", "link": "https://github.com/cloudflare/terraform-provider-cloudflare/issues/5517", "type": "cloudflare_dns_record", "when": { "tags": "was-empty", "settings.flatten_cname": { "is-not": "true" }, "settings.ipv4_only": { "is-not": "true" }, "settings.ipv6_only": { "is-not": "true" } }, "paths": { "tags|settings": { "unknown": "computed" } } }, { "id": "cloudflare/pages-defaults", "why": "Cloudflare fills in deployment settings for a project that gives none, and these hold only its defaults.", "basis": "known", "assumes": "Cloudflare keeps the settings, with their compatibility date, when the plan takes them away.", "fix": "Upgrade the provider, or write an empty `deployment_configs` block with `preview` and `production` in it.", "link": "https://github.com/cloudflare/terraform-provider-cloudflare/issues/2450", "type": "cloudflare_pages_project", "paths": { "deployment_configs": { "permit": { "removed-defaults": { "compatibility_date": "*", "usage_model": "bundled" } } } } }, { "id": "common/refreshed-blanks", "why": "The refresh only swapped null and an empty value, as the first one after a create does.", "basis": "proven", "fix": "Run `terraform apply -refresh-only` once.", "link": "https://github.com/hashicorp/terraform/issues/29119", "type": ["aws_*", "azurerm_*", "azuread_*", "google_*", "kubernetes_*", "kubectl_*", "helm_*", "cloudflare_*", "github_*", "datadog_*", "grafana_*", "vault_*", "postgresql_*", "snowflake_*"], "except": "kubernetes_manifest", "outside": ["storage_class_name"], "in": "drift", "paths": { "**": "empty" } }, { "id": "common/block-blanks", "why": "When one block of a set changes, the provider rewrites empty fields in it and its neighbours as null.", "basis": "known", "assumes": "the provider sends null and an empty value alike inside a block, as the plugin SDK does.", "fix": "None is needed; it goes when the block stops changing.", "link": "https://github.com/hashicorp/terraform-provider-azurerm/issues/16136", "type": ["aws_*", "azurerm_*", "google_*"], "in": "changes", "skip-maps": true, "paths": { "*[*].**.*": "empty" } }, { "id": "common/replacement-blanks", "why": "A replacement starts from the configuration, where what the old object stored as empty, 0 or false is unset.", "basis": "known", "assumes": 'the stored zero value stood for "not set".', "fix": "None is needed.", "link": "https://github.com/hashicorp/terraform-provider-aws/issues/3035", "type": ["aws_*", "azurerm_*", "azuread_*", "google_*"], "in": "changes", "skip-maps": true, "paths": { "**": { "permit": "zero-cleared" } } }, { "id": "common/refreshed-blanks-elsewhere", "why": "The refresh only swapped null and an empty value, as the first one after a create does.", "basis": "known", "assumes": "this provider gives null and an empty value the same meaning, as nearly all do.", "fix": "Run `terraform apply -refresh-only` once.", "link": "https://github.com/hashicorp/terraform/issues/29119", "type": "*", "except": ["aws_*", "azurerm_*", "azuread_*", "google_*", "kubernetes_*", "kubectl_*", "helm_*", "cloudflare_*", "github_*", "datadog_*", "grafana_*", "vault_*", "postgresql_*", "snowflake_*"], "outside": ["body", "manifest", "object"], "in": "drift", "paths": { "**": "empty" } }, { "id": "common/json-attributes", "why": "The attribute holds the same JSON, written differently.", "basis": "known", "assumes": "the service reads this attribute as JSON, so that its spacing and the order of its keys mean nothing.", "fix": "Pass the document through `jsonencode(jsondecode(\u2026))`, or write it as the service returns it.", "link": "https://github.com/hashicorp/terraform-provider-google/issues/23259", "type": "*", "except": ["aws_glue_schema", "aws_sfn_state_machine", "azurerm_eventhub_consumer_group", "azurerm_relay_hybrid_connection", "google_pubsub_schema", "output", "terraform_data", "vault_generic_*", "vault_kv_secret*"], "skip-maps": true, "outside": ["cert_metadata", "notification_metadata"], "paths": [{ "under": "**", "at": ["json", "json_*", "*_json", "*policy", "*policies", "policy_data", "policy_rule", "*document", "*definition", "*schema", "*mapping", "*mappings", "*metadata", "*parameters", "*properties", "*settings", "configuration", "dashboard", "gc_rules", "jwks", "managed_service_data", "monitor_specification", "routing_rules", "template_data"], "compare": "json" }] }, { "id": "common/tainted-filled-in", "why": "The object is tainted, as after a failed create, and the refresh fills in values that the state never got.", "basis": "known", "assumes": "nobody set these values by hand. The plan replaces the object anyway.", "fix": "It goes when the object is replaced.", "link": "https://github.com/hashicorp/terraform/issues/28803", "type": "*", "in": "drift", "when": { "id": "tainted" }, "skip-maps": true, "outside": ["tags", "labels", "annotations"], "paths": { "**": { "from": null } } }, { "id": "common/activity-clocks", "why": "The service notes when the object was last used or last ran, and that time moves by itself.", "basis": "known", "assumes": "an attribute with such a name is a clock, and no setting is behind it.", "fix": "None; `ignore_changes` does not hide drift.", "link": "https://github.com/hashicorp/terraform/issues/28803", "type": "*", "in": "drift", "skip-maps": true, "paths": [{ "under": "**", "at": ["last_access", "last_access_at", "last_access_date*", "last_access_time*", "last_accessed*", "last_active*", "last_activity*", "last_analyzed*", "last_auth", "last_authenticated*", "last_check_in*", "last_checked*", "last_connected*", "last_connection_time*", "last_contact*", "last_execute_time", "last_executed*", "last_execution_time*", "last_heartbeat*", "last_launched*", "last_login", "last_login_at", "last_login_date*", "last_login_time*", "last_output_time", "last_ping*", "last_run", "last_run_at", "last_run_time*", "last_seen*", "last_sign_in", "last_sign_in_at", "last_sign_in_date*", "last_sign_in_time*", "last_sync_time*", "last_synced*", "last_used*", "last_verified*", "last_viewed*", "earliest_restor*", "latest_restor*", "next_execution_time", "next_invocation_time"], "compare": { "permit": "clock" } }] }, { "id": "datadog/dashboard", "why": "The dashboard is the same. Datadog fills in two defaults.", "basis": "proven", "fix": "Upgrade the provider, or write the defaults.", "link": "https://github.com/DataDog/terraform-provider-datadog/issues/1848", "type": "datadog_dashboard_json", "paths": { "dashboard": "json", "dashboard.is_read_only": { "default": false }, "dashboard.notify_list": "empty" } }, { "id": "datadog/monitor-padding", "why": "Datadog trims the name and the message of a monitor.", "basis": "proven", "fix": "Pass them through `trimspace()`, or upgrade the provider.", "link": "https://github.com/DataDog/terraform-provider-datadog/issues/1289", "type": ["datadog_monitor_json", "datadog_monitor"], "paths": { "monitor": "json", "monitor.name|message": "trimmed", "name|message": "trimmed" } }, { "id": "github/etag", "why": "The etag of GitHub's reply moves without any change of settings.", "basis": "known", "assumes": "any setting that changed with it shows beside it.", "fix": "Upgrade the provider.", "link": "https://github.com/integrations/terraform-provider-github/issues/796", "type": "github_*", "paths": { "etag": { "permit": "any-drift" } } }, { "id": "github/bypass-order", "why": "The same actors may bypass the ruleset, in another order.", "basis": "proven", "fix": "Match the order of the API.", "link": "https://github.com/integrations/terraform-provider-github/issues/2504", "type": ["github_repository_ruleset", "github_organization_ruleset"], "paths": { "bypass_actors": ["unordered", { "keyed-by": ["actor_type", "actor_id"] }], "etag": { "unknown": "computed" } } }, { "id": "google/label-bookkeeping", "why": "The object already carries these entries, as `effective_labels` or `effective_annotations` shows.", "basis": "proven", "fix": "Apply once.", "link": "https://github.com/hashicorp/terraform-provider-google/issues/20063", "type": "google_*", "skip-maps": true, "paths": [{ "under": "**", "at": ["labels", "resource_labels", "terraform_labels"], "compare": { "pinned-by": "effective_labels" } }, { "at": "**.annotations", "compare": { "pinned-by": "effective_annotations" } }] }, { "id": "google/self-link", "why": "The URL and the path name the same Compute object.", "basis": "proven", "fix": "Pass the object's `id`.", "link": "https://github.com/hashicorp/terraform-provider-google/issues/19265", "type": "google_*", "skip-maps": true, "paths": [{ "under": "**", "at": ["*network", "network_url", "network_attachment", "forwarding_rule", "*vpn_gateway", "vpn_tunnel", "disk", "source_disk", "instance", "instance_template", "instance_group", "group", "*service", "target", "url_map", "*health_check", "security_policy", "ssl_policy", "router", "source", "*image", "source_snapshot", "*self_link", "next_hop_*"], "compare": "google/link" }, { "under": "**", "at": ["health_checks[*]", "instances[*]", "target_pools[*]", "ssl_certificates[*]", "nat_ips[*]", "nat_subnets[*]", "resource_policies[*]"], "compare": "google/link" }] }, { "id": "google/durations", "why": "Both spell the same length of time.", "basis": "proven", "fix": "Write the duration as the API returns it.", "link": "https://github.com/hashicorp/terraform-provider-google/issues/15166", "type": ["google_cloud_run_v2_job", "google_cloud_run_v2_service", "google_cloud_tasks_queue", "google_cloud_scheduler_job", "google_pubsub_subscription", "google_pubsub_topic"], "skip-maps": true, "paths": [{ "under": "**", "at": ["timeout", "ttl", "attempt_deadline", "*_duration", "*_backoff"], "compare": { "format": "duration" } }] }, { "id": "google/empty-labels", "why": "No labels and an empty map of labels are the same, and so it is for annotations.", "basis": "proven", "fix": "Leave the argument out when it is empty.", "link": "https://github.com/hashicorp/terraform-provider-google/issues/20063", "type": "google_*", "in": "changes", "paths": [{ "at": ["labels", "resource_labels", "terraform_labels", "annotations"], "compare": "empty" }] }, { "id": "google/table-schema", "why": "The schema is the same. BigQuery returns canonical type names and the default mode.", "basis": "proven", "fix": "Write canonical names and an explicit `mode`.", "link": "https://github.com/hashicorp/terraform-provider-google/issues/7979", "type": "google_bigquery_table", "paths": { "schema": "json", "schema.**.mode": ["case", { "default": "nullable" }], "schema.**.type": ["case", { "aliases": { "int64": "integer", "float64": "float", "bool": "boolean", "struct": "record", "decimal": "numeric", "bigdecimal": "bignumeric" } }], "schema.**.description": "empty" } }, { "id": "google/table-statistics", "why": "The size of a table, its etag and the time of its last write move with the data in it.", "basis": "known", "assumes": "any setting that changed with them shows beside them.", "fix": "None; `ignore_changes` does not hide drift.", "link": "https://github.com/terraform-google-modules/terraform-google-bigquery/issues/144", "type": "google_bigquery_table", "paths": [{ "at": "num_rows", "compare": { "permit": "rising" } }, { "at": ["num_bytes", "num_long_term_bytes", "last_modified_time", "etag"], "compare": { "permit": "any-drift" } }] }, { "id": "google/function-service", "why": "The short name and the full name are the same Cloud Run service.", "basis": "known", "assumes": "deploying the same source again changes nothing.", "fix": "Leave `service` out, as the API decides it.", "link": "https://github.com/hashicorp/terraform-provider-google/issues/23717", "type": "google_cloudfunctions2_function", "paths": { "service_config[*].service": { "google/located-name": "services" } } }, { "id": "google/run-client", "why": "Cloud Run notes which tool deployed last.", "basis": "known", "assumes": "the configuration never set it.", "fix": "Add `client` and `client_version` to `ignore_changes`.", "link": "https://github.com/hashicorp/terraform-provider-google/issues/13410", "type": ["google_cloud_run_v2_service", "google_cloud_run_v2_job", "google_cloud_run_v2_worker_pool"], "alone": true, "paths": [{ "at": ["client", "client_version"], "compare": "server-added" }, { "at": ["client", "client_version"], "compare": { "permit": "any-drift" } }] }, { "id": "google/run-annotations", "why": "Cloud Run writes this annotation and this label by itself.", "basis": "known", "assumes": "the configuration never set them.", "fix": "Add the keys to `ignore_changes`, or move to `google_cloud_run_v2_service`.", "link": "https://github.com/GoogleCloudPlatform/cloud-foundation-fabric/pull/1436", "type": "google_cloud_run_service", "skip-maps": true, "paths": [{ "under": "**", "at": ['annotations["run.googleapis.com/operation-id"]', 'effective_annotations["run.googleapis.com/operation-id"]'], "compare": "server-added" }, { "under": "**", "at": ['labels["run.googleapis.com/startupProbeType"]', 'effective_labels["run.googleapis.com/startupProbeType"]'], "compare": "server-added" }] }, { "id": "google/zero-scaling", "why": "A scaling block of zeros is the same as no block.", "basis": "proven", "fix": "Upgrade the provider; declare the outer block, and leave out the inner.", "link": "https://github.com/GoogleCloudPlatform/magic-modules/pull/14971", "type": "google_cloud_run_v2_service", "skip-maps": true, "paths": { "**.scaling": { "without": {} } } }, { "id": "google/zero-retry", "why": "The API drops a retry duration of zero.", "basis": "known", "assumes": "the API still treats it as not set.", "fix": "Leave it out.", "link": "https://github.com/hashicorp/terraform-provider-google/issues/8028", "type": "google_cloud_tasks_queue", "paths": { "retry_config[*].max_retry_duration": { "default": "0s" } } }, { "id": "google/short-name", "why": "The bare name is the same network, in the resource's own project and region.", "basis": "proven", "fix": "Pass the `self_link`.", "link": "https://github.com/hashicorp/terraform-provider-google/issues/19339", "type": "google_compute_*", "skip-maps": true, "paths": { "**.network": { "google/network-name": "networks" }, "**.subnetwork": { "google/network-name": "subnetworks" } } }, { "id": "google/router-keepalive", "why": "The API leaves out the default keepalive interval of 20 seconds, which the provider reads as 0.", "basis": "known", "assumes": "20 seconds is still the default.", "fix": "Upgrade the provider.", "link": "https://github.com/hashicorp/terraform-provider-google/issues/11268", "type": "google_compute_router", "paths": { "bgp[*].keepalive_interval": [{ "aliases": { "0": 20 } }, { "default": 20 }] } }, { "id": "google/disk-users", "why": "A disk reports the instance that this state attached it to, and when it was first attached.", "basis": "known", "assumes": "whatever the disk was first attached to shows in `users`.", "fix": "Run `terraform apply -refresh-only` once.", "link": "https://github.com/hashicorp/terraform/issues/11606", "type": "google_compute_disk", "in": "drift", "paths": { "users": ["unordered", { "mirrors": [{ "type": "google_compute_instance", "join": { "attached_disk.source": "self_link" }, "member": "self_link" }, { "type": "google_compute_instance", "join": { "boot_disk.source": "self_link" }, "member": "self_link" }] }], "last_attach_timestamp": { "from": "" } } }, { "id": "google/iam-etag", "why": "The etag of an IAM policy moves with any binding on the same object.", "basis": "known", "assumes": "the bindings that moved it are managed elsewhere.", "fix": "None is needed.", "link": "https://github.com/hashicorp/terraform-provider-google/issues/9261", "type": ["google_project_iam_member", "google_*_iam_member", "google_*_iam_binding", "google_*_iam_policy", "google_*_iam_audit_config"], "paths": { "etag": { "permit": "any-drift" } } }, { "id": "google/project-number", "why": "The number and the id name the same project, which the plan holds.", "basis": "proven", "fix": "Use the project's number.", "link": "https://github.com/GoogleCloudPlatform/cloud-foundation-fabric/issues/2365", "type": ["google_billing_budget", "google_cloudfunctions_function", "google_cloudfunctions2_function"], "skip-maps": true, "paths": { "budget_filter[*].projects": "unordered", "budget_filter[*].projects[*]": { "same-object": { "type": "google_project", "by": "number", "gives": ["project_id"] } }, "**.secret_environment_variables|secret_volumes[*].project_id": { "same-object": { "type": "google_project", "by": "number", "gives": ["project_id"] } } } }, { "id": "google/component-order", "why": "The same components are enabled, in another order.", "basis": "proven", "fix": "Match the order of the API, or upgrade to provider 8.", "link": "https://github.com/hashicorp/terraform-provider-google/issues/28688", "type": "google_container_cluster", "paths": { "monitoring_config|logging_config[*].enable_components": "unordered" } }, { "id": "google/dashboard", "why": "The dashboard is the same. The API adds its name, etag and default axis, and drops zeros and empty lists.", "basis": "proven", "fix": "Store what the API returns.", "link": "https://github.com/hashicorp/terraform-provider-google/issues/16173", "type": "google_monitoring_dashboard", "paths": [{ "at": "dashboard_json", "compare": "json" }, { "under": "dashboard_json", "at": ["etag", "name"], "compare": "server-added" }, { "at": "dashboard_json.**.targetAxis", "compare": { "default": "Y1" } }, { "under": "dashboard_json.**", "at": ["xPos", "yPos"], "compare": { "default": 0 } }, { "at": "dashboard_json.**.crossSeriesReducer", "compare": { "default": "REDUCE_NONE" } }, { "at": "dashboard_json.**.perSeriesAligner", "compare": { "default": "ALIGN_NONE" } }, { "under": "dashboard_json.**", "at": ["showLegend", "collapsed", "displayHorizontal", "outputFullDuration"], "compare": { "default": false } }, { "under": "dashboard_json.*Layout.**", "at": ["columns", "weight"], "compare": { "format": "decimal" } }, { "under": "dashboard_json.**", "at": ["breakdowns", "dimensions", "measures", "thresholds", "groupByFields", "dashboardFilters", "labels", "label", "legendTemplate"], "compare": "empty" }] }, { "id": "google/sql-settings-version", "why": "Cloud SQL counts every write to the settings, its own too.", "basis": "known", "assumes": "any setting that changed with it shows beside it.", "fix": "None is needed.", "link": "https://github.com/hashicorp/terraform-provider-google/issues/17809", "type": "google_sql_database_instance", "paths": { "settings[*].version": { "permit": "any-drift" } } }, { "id": "grafana/rule-defaults", "why": "The rule is the same. Grafana adds two defaults to a query, and respells durations.", "basis": "proven", "fix": "Upgrade the provider, or write the defaults.", "link": "https://github.com/grafana/terraform-provider-grafana/issues/948", "type": "grafana_rule_group", "paths": { "rule[*].data[*].model": "json", "rule[*].data[*].model.intervalMs": { "default": 1e3 }, "rule[*].data[*].model.maxDataPoints": { "default": 43200 }, "rule[*].for|keep_firing_for": { "format": "duration" } } }, { "id": "grafana/contact-point", "why": "The provider reprints a notifier that holds a secret. Its values are the same.", "basis": "proven", "fix": "Upgrade the provider.", "link": "https://github.com/grafana/terraform-provider-grafana/issues/1525", "type": "grafana_contact_point", "paths": { "*": ["unordered", { "keyed-by": "disable_resolve_message" }], "*[*].*": "empty", "*[*].uid": { "unknown": "computed" } } }, { "id": "helm/values-text", "why": "The values are the same YAML, and the chart is pinned. The apply still makes a new revision.", "basis": "known", "assumes": "the repository serves the same chart for this version.", "fix": "Check the files out with `eol=lf`, or pass them through `yamlencode(yamldecode(\u2026))`.", "link": "https://github.com/hashicorp/terraform-provider-helm/issues/543", "type": "helm_release", "when": { "version": ["unchanged", "helm/pinned-version"], "chart": ["unchanged", { "helm/fetched-from": "repository" }], "recreate_pods": { "is-not": "true" } }, "paths": { "values[*]": "yaml" } }, { "id": "helm/registry-token", "why": "The short-lived token for fetching a pinned chart is new on every plan.", "basis": "known", "assumes": "the repository serves the same chart for this version.", "fix": "Sign in through the provider's `registries` setting.", "link": "https://github.com/aws-ia/terraform-aws-eks-blueprints-addons/issues/284", "type": "helm_release", "when": { "version": "helm/pinned-version", "chart": { "helm/fetched-from": "repository" }, "recreate_pods": { "is-not": "true" } }, "alone": true, "paths": { "repository_password": { "permit": "any-new-value" } } }, { "id": "helm/computed", "why": "Helm computes these anew on any upgrade.", "basis": "proven", "fix": "They go with the noise beside them.", "link": "https://github.com/hashicorp/terraform-provider-helm/issues/1236", "type": "helm_release", "paths": { "id|metadata": { "unknown": "computed" } } }, { "id": "kubernetes/bookkeeping", "why": "The API server counts every write, also those to the status.", "basis": "known", "assumes": "whatever else was written shows beside it.", "fix": "None; `ignore_changes` does not hide drift.", "link": "https://github.com/hashicorp/terraform-provider-kubernetes/issues/1571", "type": "kubernetes_*", "except": "kubernetes_secret*", "paths": { "metadata[*].resource_version": { "permit": "any-drift" } } }, { "id": "kubernetes/service-annotations", "why": "GKE writes these annotations by itself, and writes them again after the plan takes them away.", "basis": "known", "assumes": "the configuration never set them.", "fix": "Set `ignore_annotations` on the provider.", "link": "https://github.com/hashicorp/terraform-provider-kubernetes/issues/445", "type": ["kubernetes_service_v1", "kubernetes_service"], "paths": { 'metadata[*].annotations["cloud.google.com/neg-status"]': "server-added", 'metadata[*].annotations["cloud.google.com/neg"]': { "server-added": '{"ingress":true}' } } }, { "id": "kubernetes/namespace-annotations", "why": "Rancher writes these annotations by itself, and writes them again after the plan takes them away.", "basis": "known", "assumes": "the configuration never set them.", "fix": "Set `ignore_annotations` on the provider.", "link": "https://github.com/rancher/rancher/issues/14382", "type": ["kubernetes_namespace_v1", "kubernetes_namespace"], "paths": { 'metadata[*].annotations["cattle.io/status"]': "server-added", 'metadata[*].annotations["lifecycle.cattle.io/create.namespace-auth"]': "server-added" } }, { "id": "kubernetes/quantities", "why": "Both spell the same quantity.", "basis": "proven", "fix": "Write the quantity as the API server returns it.", "link": "https://github.com/hashicorp/terraform-provider-kubernetes/issues/2508", "type": "kubernetes_*", "skip-maps": true, "paths": [{ "under": "spec.**.resources[*]", "at": ["requests.*", "limits.*"], "compare": "kubernetes/quantity" }, { "under": "spec[*].limit[*]", "at": ["default.*", "default_request.*", "max.*", "min.*", "max_limit_request_ratio.*"], "compare": "kubernetes/quantity" }, { "under": "spec[*]", "at": ["hard.*", "capacity.*"], "compare": "kubernetes/quantity" }, { "at": "spec.**.empty_dir[*].size_limit", "compare": "kubernetes/quantity" }, { "under": "spec[*].metric[*].*[*].target[*]", "at": ["average_value", "value"], "compare": "kubernetes/quantity" }] }, { "id": "kubernetes/manifest-quantities", "why": "Both spell the same quantity.", "basis": "proven", "fix": "Write the quantity as the API server returns it.", "link": "https://github.com/alekc/terraform-provider-kubectl/issues/54", "type": "kubernetes_manifest", "outside": ["values", "valuesObject"], "paths": [{ "under": ["manifest.spec.**.resources", "object.spec.**.resources"], "at": ["requests.*", "limits.*"], "compare": "kubernetes/quantity" }, { "under": ["manifest.spec", "object.spec"], "at": ["hard.*", "capacity.*"], "compare": "kubernetes/quantity" }, { "under": ["manifest.spec.limits[*]", "object.spec.limits[*]"], "at": ["default.*", "defaultRequest.*", "max.*", "min.*", "maxLimitRequestRatio.*"], "compare": "kubernetes/quantity" }, { "under": ["manifest.spec.metrics[*].*.target", "object.spec.metrics[*].*.target"], "at": ["averageValue", "value"], "compare": "kubernetes/quantity" }] }, { "id": "kubernetes/manifest-timestamp", "why": "The manifest is unchanged, and the API server sets the creation time.", "basis": "proven", "fix": "Take `creationTimestamp` out of the manifest.", "link": "https://github.com/hashicorp/terraform-provider-kubernetes/issues/1589", "type": "kubernetes_manifest", "when": { "manifest": "unchanged" }, "paths": { "object.**.metadata.creationTimestamp": { "unknown": "recomputed" } } }, { "id": "kubernetes/aws-auth", "why": "EKS reads these keys as YAML, and it is the same YAML, written differently.", "basis": "proven", "fix": "Use EKS access entries.", "link": "https://github.com/terraform-aws-modules/terraform-aws-eks/issues/2112", "type": ["kubernetes_config_map_v1", "kubernetes_config_map", "kubernetes_config_map_v1_data"], "when": { "metadata[0].name": { "is": "aws-auth" }, "metadata[0].namespace": { "is": "kube-system" } }, "paths": [{ "under": "data", "at": ["mapRoles", "mapUsers", "mapAccounts"], "compare": "yaml" }] }, { "id": "kubernetes/kubectl-version", "why": "The API server counts every write, also those to the status.", "basis": "known", "assumes": "an edit also moves `yaml_incluster`, which stays visible.", "fix": "Upgrade the provider.", "link": "https://github.com/gavinbunney/terraform-provider-kubectl/issues/92", "type": "kubectl_manifest", "when": { "kind": { "is-not": "Secret" } }, "paths": { "live_resource_version": { "permit": "any-drift" } } }, { "id": "postgresql/all-privileges", "why": "`ALL` is the complete list of privileges that is already granted.", "basis": "known", "assumes": "the server has no privilege for this kind of object that PostgreSQL 17 lacks.", "fix": "Upgrade the provider, or list the privileges.", "link": "https://github.com/cyrilgdn/terraform-provider-postgresql/issues/32", "type": ["postgresql_grant", "postgresql_default_privileges"], "paths": { "privileges": { "postgresql/all-privileges": { "database": ["CONNECT", "CREATE", "TEMPORARY"], "schema": ["CREATE", "USAGE"], "sequence": ["SELECT", "UPDATE", "USAGE"], "function": ["EXECUTE"], "procedure": ["EXECUTE"], "routine": ["EXECUTE"], "type": ["USAGE"], "foreign_data_wrapper": ["USAGE"], "foreign_server": ["USAGE"], "table": ["DELETE", "INSERT", "MAINTAIN", "REFERENCES", "SELECT", "TRIGGER", "TRUNCATE", "UPDATE"] } } } }, { "id": "postgresql/valid-until", "why": "Both spell the same moment.", "basis": "known", "assumes": "the session's time zone is the one that the server answered in.", "fix": "Write the form that the server returns.", "link": "https://github.com/hashicorp/terraform-provider-postgresql/pull/69", "type": "postgresql_role", "paths": { "valid_until": { "format": "timestamp" } } }, { "id": "snowflake/type-synonyms", "why": "Snowflake returns the canonical name and the default size of each column type.", "basis": "proven", "fix": "Write canonical types, or upgrade the provider.", "link": "https://github.com/snowflakedb/terraform-provider-snowflake/issues/2733", "type": ["snowflake_table", "snowflake_external_table"], "paths": { "column[*].type": { "snowflake/column-type": { "NUMBER": "NUMBER(38,0)", "DECIMAL": "NUMBER(38,0)", "DEC": "NUMBER(38,0)", "NUMERIC": "NUMBER(38,0)", "INT": "NUMBER(38,0)", "INTEGER": "NUMBER(38,0)", "BIGINT": "NUMBER(38,0)", "SMALLINT": "NUMBER(38,0)", "TINYINT": "NUMBER(38,0)", "BYTEINT": "NUMBER(38,0)", "FLOAT4": "FLOAT", "FLOAT8": "FLOAT", "DOUBLE": "FLOAT", "DOUBLE PRECISION": "FLOAT", "REAL": "FLOAT", "VARCHAR": "VARCHAR(16777216)", "STRING": "VARCHAR(16777216)", "TEXT": "VARCHAR(16777216)", "NVARCHAR": "VARCHAR(16777216)", "NVARCHAR2": "VARCHAR(16777216)", "CHAR": "VARCHAR(1)", "CHARACTER": "VARCHAR(1)", "NCHAR": "VARCHAR(1)", "BINARY": "BINARY(8388608)", "VARBINARY": "BINARY(8388608)", "TIME": "TIME(9)", "DATETIME": "TIMESTAMP_NTZ(9)", "TIMESTAMP_NTZ": "TIMESTAMP_NTZ(9)", "TIMESTAMP_LTZ": "TIMESTAMP_LTZ(9)", "TIMESTAMP_TZ": "TIMESTAMP_TZ(9)" } } } }, { "id": "vault/durations", "why": "Vault stores a duration in seconds.", "basis": "proven", "fix": "Write the duration in seconds.", "link": "https://github.com/hashicorp/terraform-provider-vault/issues/1524", "type": ["vault_pki_secret_backend_role", "vault_ssh_secret_backend_role", "vault_spiffe_secret_backend_role", "vault_azure_secret_backend_role", "vault_gcp_secret_impersonated_account", "vault_mongodbatlas_secret_role"], "paths": [{ "at": ["ttl", "max_ttl", "explicit_max_ttl", "not_before_duration"], "compare": { "format": "duration" } }] }];

// src/comparators/aws/conditions.ts
var isPin = (version) => !isEmpty(version) && version !== "$LATEST" && version !== "$DEFAULT";
var pinnedNames = memoizeWeakly(
  (plan) => memoize(({ type, by, gives }) => {
    const pinning = plan.stateOf(type).filter(({ values }) => gives.some((path) => isPin(at(values, parsePath(path)))));
    return new Set(pinning.map(({ values }) => textOf(child(values, by))?.split("/").at(-1)));
  })
);
var versionNotPinnedBy = {
  summary: "is named, also by ARN, by no object of the given type that has a version or hash at a path in `gives`. `$LATEST` and `$DEFAULT` pin nothing",
  takes: "lookup",
  holds: ({ before, plan }, lookup) => !pinnedNames(plan)(lookup).has(before)
};

// src/comparators/comparator.ts
function splitTest(test) {
  return typeof test === "string" ? [test, void 0] : Object.entries(test)[0] ?? ["", void 0];
}
function spelling(summary, respell) {
  return {
    kind: "respelling",
    summary,
    canonical: (value, argument, context) => typeof value === "string" ? respell(value, argument, context) ?? value : value
  };
}
function byOrigin({ before, after }, { section }) {
  return section === "drift" ? { configured: before, live: after } : { configured: after, live: before };
}

// src/comparators/condition.ts
function onBothSides({ before, after }, test) {
  return [before, after].every((value) => {
    const text = isUnset(value) ? "" : textOf(value);
    return text !== void 0 && test(text);
  });
}

// src/comparators/helm/conditions.ts
var EXACT_VERSION = /^v?\d+\.\d+\.\d+([-+][\w.+-]+)?$/;
var pinnedVersion = {
  summary: "is one exact version, which the configuration sets",
  holds({ change, plan, path, after }) {
    const [expression] = expressionsAt(plan.configuration.blockOf(change), path);
    const written = child(expression, "constant_value");
    const versions = written === void 0 ? [after] : [after, written];
    return expression !== void 0 && versions.every((version) => EXACT_VERSION.test(textOf(version) ?? ""));
  }
};
var fetchedFrom = {
  summary: "is an `oci://` chart, or the name of a chart in the repository whose URL the named attribute holds",
  takes: "name",
  holds(subject, attribute) {
    const hasRepository = /^(https?|oci|s3|gs):\/\//.test(textOf(child(subject.change.after, attribute)) ?? "");
    return onBothSides(subject, (chart) => chart.startsWith("oci://") || hasRepository && /^\w/.test(chart));
  }
};

// src/comparators/older-spellings.ts
var asMapEntries = (siblings) => asList(siblings).map((sibling) => ({ ...sibling, entry: { key: "key", value: "value" } }));
var OLDER_SPELLINGS = {
  boolean: { word: "format", option: "boolean" },
  "comma-list": { word: "format", option: "comma-list" },
  decimal: { word: "format", option: "decimal" },
  "dns-name": { word: "format", option: "dns-name" },
  duration: { word: "format", option: "duration" },
  "final-newline": { word: "format", option: "final-newline" },
  ipv6: { word: "format", option: "ipv6" },
  timestamp: { word: "format", option: "timestamp" },
  bookkeeping: { word: "permit", option: "any-drift" },
  rotates: { word: "permit", option: "any-new-value" },
  "version-prefix": { word: "permit", option: "version-prefix" },
  "zero-cleared": { word: "permit", option: "zero-cleared" },
  "zero-filled": { word: "permit", option: "zero-filled" },
  computed: { word: "unknown", option: "computed" },
  recomputed: { word: "unknown", option: "recomputed" },
  follows: { word: "unknown", option: "follows" },
  "late-policy": { word: "unknown", option: "late-policy" },
  "mirrors-entry": { word: "mirrors", adapt: asMapEntries },
  "account-root": { word: "aws/account-root" },
  "already-in": { word: "aws/already-in" },
  "arn-or-id": { word: "aws/arn-or-id" },
  "belongs-in": { word: "aws/belongs-in" },
  "condition-key": { word: "aws/condition-key" },
  "event-pattern": { word: "aws/event-pattern" },
  "forward-action": { word: "aws/forward-action" },
  "forwards-here": { word: "aws/forwards-here" },
  "iam-policy": { word: "aws/iam-policy" },
  "json-template": { word: "aws/json-template" },
  "latest-template": { word: "aws/latest-template" },
  "named-after": { word: "aws/named-after" },
  "own-api": { word: "aws/own-api" },
  "part-of": { word: "aws/part-of" },
  "redirect-url": { word: "aws/redirect-url" },
  "security-group-rules": { word: "aws/security-group-rules" },
  "arm-id": { word: "azure/resource-id" },
  "policy-xml": { word: "azure/policy-xml" },
  "in-zone": { word: "cloudflare/in-zone" },
  "google-link": { word: "google/link" },
  "google-name": { word: "google/network-name" },
  quantity: { word: "kubernetes/quantity" },
  "all-privileges": { word: "postgresql/all-privileges" },
  "sql-type": { word: "snowflake/column-type" },
  "version-not-pinned-by": { word: "aws/version-not-pinned-by" },
  "fetched-from": { word: "helm/fetched-from" },
  "pinned-version": { word: "helm/pinned-version" }
};
function olderSpelling(word) {
  return Object.hasOwn(OLDER_SPELLINGS, word) ? OLDER_SPELLINGS[word] : void 0;
}
function inTodaysWords(test) {
  const [written, argument] = splitTest(test);
  const spelling2 = olderSpelling(written);
  if (!spelling2) return test;
  const { word, option, adapt } = spelling2;
  if (option !== void 0) return { [word]: argument === void 0 ? option : { [option]: argument } };
  return argument === void 0 ? word : { [word]: adapt ? adapt(argument) : argument };
}

// src/rules/conditions.ts
var textsHeld = memoizeWeakly(
  (plan) => memoize((holders) => {
    const texts = Object.entries(holders).flatMap(
      ([type, paths]) => plan.stateOf(type).filter(({ mode }) => mode === "managed").flatMap(({ values }) => paths.flatMap((path) => textsAt(values, path)))
    );
    return new Set(texts);
  })
);
var CONDITIONS = {
  is: {
    summary: "matches one of the given patterns on both sides",
    takes: "names",
    holds: (subject, patterns) => onBothSides(subject, (text) => matchesAny(asList(patterns), text))
  },
  "is-not": {
    summary: "is known, and matches none of the given patterns on either side",
    takes: "names",
    holds: (subject, patterns) => onBothSides(subject, (text) => !matchesAny(asList(patterns), text))
  },
  unchanged: {
    summary: "is known, not empty and unchanged",
    holds: ({ before, after }) => !isEmpty(before) && equal(before, after)
  },
  "stays-empty": {
    summary: "is empty on both sides",
    holds: ({ before, after }) => isEmpty(before) && isEmpty(after)
  },
  "was-empty": { summary: "was empty", holds: ({ before }) => isEmpty(before) },
  becomes: {
    summary: "becomes what the named attribute already held",
    takes: "name",
    holds: ({ after, change }, attribute) => !isEmpty(after) && equal(after, child(change.before, attribute))
  },
  "holds-digest": {
    summary: "is a file name with a run of 32 or more hex digits",
    holds: (subject) => onBothSides(subject, (text) => /[\da-f]{32}/i.test(text.slice(text.lastIndexOf("/") + 1)))
  },
  "provider-lacks": {
    summary: "belongs to a configured resource, and no provider block has the named argument",
    takes: "name",
    holds: ({ change, plan: { configuration } }, argument) => configuration.blockOf(change) !== void 0 && Object.values(configuration.providers).every(({ expressions }) => child(expressions, argument) === void 0)
  },
  "named-by": {
    summary: "is held by a managed object in the state. The argument lists, for each type, the paths that may hold it",
    takes: "lists",
    holds: ({ after, plan }, holders) => textsHeld(plan)(holders).has(after)
  },
  tainted: {
    summary: "belongs to a tainted object, which the plan replaces",
    holds: ({ change, plan }) => plan.plannedAt(change.address)?.reason === "replace_because_tainted"
  },
  "aws/version-not-pinned-by": versionNotPinnedBy,
  "helm/fetched-from": fetchedFrom,
  "helm/pinned-version": pinnedVersion
};
var requirementsOf = memoizeWeakly(
  ({ when = {} }) => Object.entries(when).flatMap(
    ([attribute, tests]) => asList(tests).map((test) => {
      const [name, argument] = splitTest(inTodaysWords(test));
      const condition = CONDITIONS[name];
      if (!condition) throw new Error(`No condition is called "${name}".`);
      return { path: parsePath(attribute), condition, argument };
    })
  )
);
function conditionsHold(rule, change, plan) {
  return requirementsOf(rule).every(
    ({ path, condition, argument }) => condition.holds({ before: at(change.before, path), after: at(change.after, path), path, change, plan }, argument)
  );
}

// src/rules/pattern.ts
var FILTER = String.raw`\w+=[^\],]+`;
var QUOTED = String.raw`"(?:[^"\\\0-\x1F]|\\["\\/bfnrt]|\\u[\da-fA-F]{4})*"`;
var STEP = new RegExp(
  String.raw`(?:^|\.)([^.[\]"\0-\x1F]+)|\[(?:(\d+)|(${QUOTED})|\*|(${FILTER}(?:, ?${FILTER})*))\]`,
  "gy"
);
function parsePattern(text) {
  const matches = [...text.matchAll(STEP)];
  if (text === "" || matches.map(([whole]) => whole).join("") !== text) return void 0;
  return matches.filter(([, key], index) => key !== "**" || matches[index - 1]?.[1] !== "**").map(toStep);
}
function toStep([, key, index, quoted, filters]) {
  if (key !== void 0) return key === "**" ? { kind: "any depth" } : { kind: "key", globs: key.split("|") };
  if (index !== void 0) return { kind: "exact", step: Number(index) };
  if (quoted !== void 0) return { kind: "exact", step: JSON.parse(quoted) };
  const pairs = filters?.split(/, ?/).map((filter) => filter.split(/=(.*)/s)) ?? [];
  return { kind: "element", filters: pairs.map(([field = "", values = ""]) => ({ field, globs: values.split("|") })) };
}
function matchesStep(pattern, step, values) {
  if (pattern.kind === "exact") return pattern.step === step;
  if (pattern.kind === "key") return typeof step === "string" && matchesAny(pattern.globs, step);
  if (pattern.kind === "any depth") return true;
  if (typeof step !== "number" || pattern.filters.length === 0) return typeof step === "number";
  const present = values.filter((value) => value !== void 0);
  return present.length > 0 && present.every(
    (value) => pattern.filters.every(({ field, globs }) => matchesAny(globs, textOf(child(value, field)) ?? ""))
  );
}
function advance(pattern, position, step, values) {
  const expected = pattern[position];
  if (!expected) return [];
  if (expected.kind === "any depth") return [position, ...advance(pattern, position + 1, step, values)];
  return matchesStep(expected, step, values) ? [position + 1] : [];
}
function isComplete(pattern, position) {
  const next = pattern[position];
  return !next || next.kind === "any depth" && isComplete(pattern, position + 1);
}
function advanceAll(pattern, positions, step, values) {
  if (positions.length === 1) return advance(pattern, positions[0] ?? 0, step, values);
  return unique(positions.flatMap((position) => advance(pattern, position, step, values)));
}
function covers(pattern, path, valuesAlong = []) {
  let positions = [0];
  for (const [depth, step] of path.entries()) {
    positions = advanceAll(pattern, positions, step, valuesAlong[depth] ?? []);
    if (positions.length === 0) return false;
    if (positions.some((position) => isComplete(pattern, position))) return true;
  }
  return false;
}

// src/rules/paths.ts
function listPaths(paths) {
  if (!Array.isArray(paths)) return Object.entries(paths).map(([path, tests]) => ({ path, tests: asList(tests) }));
  return paths.flatMap(
    ({ under, at: at2, compare }) => asList(under ?? "").flatMap(
      (prefix) => asList(at2).map((path) => ({ path: joinPaths(prefix, path), tests: asList(compare) }))
    )
  );
}
function joinPaths(prefix, path) {
  return prefix === "" || path.startsWith("[") ? prefix + path : `${prefix}.${path}`;
}
function namesPath(paths, path) {
  return listPaths(paths).some((own) => covers(parsePattern(own.path) ?? [], path));
}

// src/comparators/aws/arn.ts
function parseArn(value) {
  const [, region, account, resource] = /^arn:aws[a-z-]*:[\w-]+:([\w-]*):(\d*):(.+)$/.exec(textOf(value) ?? "") ?? [];
  return resource === void 0 ? void 0 : { region: region ?? "", account: account ?? "", resource };
}
function isLocal(arn, { change }, isItself) {
  const own = parseArn(child(change.before, "arn")) ?? parseArn(child(change.before, "id"));
  const region = textOf(child(change.before, "region")) || own?.region;
  if (region && region !== arn.region) return false;
  return own?.account ? own.account === arn.account : isItself;
}
var arnOrId = {
  kind: "equivalence",
  summary: "one side is an ARN in the resource's own account and region, and the other its id after the given prefix",
  takes: "name",
  explains({ before, after }, prefix, context) {
    const shortens = (long, short) => {
      const arn = parseArn(long);
      const isItself = long === before && [long, short].includes(child(context.change.before, "id"));
      return typeof short === "string" && arn?.resource === prefix + short && isLocal(arn, context, isItself);
    };
    return shortens(before, after) || shortens(after, before);
  }
};
var ownApi = {
  ...spelling(
    "one side is `execute-api:/\u2026`, and the other the same ARN of the API whose id is in the named attribute",
    (text, attribute, context) => {
      const api = textOf(child(context.change.before, attribute));
      const arn = text.includes(":execute-api:") ? parseArn(text) : void 0;
      if (!api || !arn?.region || !arn.account || !arn.resource.startsWith(`${api}/`)) return void 0;
      const home = textOf(child(context.change.before, "execution_arn"));
      const isStored = textOf(child(context.change.before, "policy"))?.includes(
        `:${arn.region}:${arn.account}:${api}/`
      );
      const isOwn = home ? text.startsWith(`${home}/`) : isLocal(arn, context, isStored ?? false);
      return isOwn ? `execute-api:${arn.resource.slice(api.length)}` : void 0;
    }
  ),
  takes: "name"
};
var partOf = {
  kind: "permit",
  summary: "it is drift from null to a part of the named neighbour, cut at colons",
  takes: "name",
  explains({ before, after }, neighbour, { section }, parents) {
    const whole = textOf(child(parents.before, neighbour));
    if (section !== "drift" || before !== null || typeof after !== "string" || !whole) return false;
    return `:${whole}:`.includes(`:${after}:`);
  }
};

// src/comparators/aws/belongs-in.ts
var belongsIn = {
  kind: "respelling",
  summary: "an id with the given `prefix` stands in the field `from` on one side, and in the field `to` on the other",
  takes: "fields",
  opens: "structure",
  canonical(block, { prefix, from: from2, to: to2 }) {
    const id = child(block, String(from2));
    const isMisplaced = typeof id === "string" && id.startsWith(String(prefix)) && isEmpty(child(block, String(to2)));
    return isMisplaced && isFields(block) ? { ...block, [String(from2)]: "", [String(to2)]: id } : block;
  }
};

// src/comparators/aws/event-pattern.ts
function sortAlternatives(value) {
  if (isFields(value)) return mapFields(value, (inner, key) => key === "numeric" ? inner : sortAlternatives(inner));
  if (!Array.isArray(value)) return value;
  return value.map(sortAlternatives).map((item) => ({ item, key: keyOf(item) })).sort((a, b) => byText(a.key, b.key)).map(({ item }) => item);
}
var eventPattern = {
  ...spelling(
    "two EventBridge or SNS patterns have the same alternatives, in any order",
    (text) => sortAlternatives(parseJsonDocument(text))
  ),
  opens: "document"
};

// src/comparators/aws/forward-action.ts
var hasOtherField = (block, known) => isFields(block) && Object.keys(block).some((field) => !known.includes(field) && !isEmpty(block[field]));
function onlyGroup(forward) {
  const groups = at(forward, [0, "target_group"]);
  const isSticky = !isEmpty(at(forward, [0, "stickiness"])) && at(forward, [0, "stickiness", 0, "enabled"]) !== false;
  if (!Array.isArray(groups) || groups.length !== 1 || isSticky || holdsUnknown(forward)) return void 0;
  const saysMore = asList(forward).length > 1 || hasOtherField(child(forward, 0), ["target_group", "stickiness"]) || hasOtherField(groups[0], ["arn", "weight"]);
  return saysMore || child(groups[0], "weight") === 0 ? void 0 : child(groups[0], "arn");
}
var forwardAction = {
  kind: "respelling",
  summary: "a load balancer action names one target group directly, or as a `forward` block without stickiness",
  opens: "structure",
  canonical(action) {
    if (!isFields(action)) return action;
    const direct = isEmpty(action.target_group_arn) ? void 0 : action.target_group_arn;
    const group2 = isEmpty(action.forward) ? direct : onlyGroup(action.forward);
    if (group2 === void 0 || direct !== void 0 && direct !== group2) return action;
    return { ...action, target_group_arn: group2, forward: [] };
  }
};

// src/comparators/aws/host-name.ts
var EC2_HOST = /^(?:ip|ec2)-(\d+(?:-\d+){3})\.(?:ec2|compute-1|[a-z]+(?:-[a-z]+)+-\d\.compute)\.(?:internal|amazonaws\.com(?:\.cn)?)$/;
var namedAfter = {
  kind: "permit",
  summary: "it is drift to the EC2 host name of the new address in the named neighbour, which is judged by itself",
  takes: "name",
  explains({ after }, neighbour, { section }, parents) {
    const address = EC2_HOST.exec(textOf(after) ?? "")?.[1]?.replaceAll("-", ".");
    if (section !== "drift" || !address) return false;
    return address === child(parents.after, neighbour) && address !== child(parents.before, neighbour);
  }
};

// src/comparators/aws/iam-policy.ts
var VALUE_LISTS = ["Action", "NotAction", "Resource", "NotResource"];
var listed = (value) => value === null ? value : asList(value);
function normalizeStatement(statement) {
  if (!isFields(statement)) return statement;
  return mapFields(statement, (value, key) => {
    if (key === "Sid") return value === "" ? void 0 : value;
    if (VALUE_LISTS.includes(key)) return listed(value);
    if (key === "Principal" || key === "NotPrincipal") return isFields(value) ? mapFields(value, listed) : value;
    return key === "Condition" && isFields(value) ? normalizeConditions(value) : value;
  });
}
function normalizeConditions(operators) {
  const conditions = Object.entries(operators).flatMap(([test, keys]) => {
    if (!isFields(keys) || Object.keys(keys).length === 0) return [{ test, keys }];
    return Object.entries(keys).map(([key, values]) => ({
      test,
      key,
      values: values === null ? null : asList(values).map((value) => textOf(value) ?? value)
    }));
  });
  return conditions.length === 0 ? void 0 : conditions;
}
var iamPolicy = {
  ...spelling(
    "two IAM policies differ only in order, repeats, a list for one value, the case of actions and condition keys, or an account id for its root ARN",
    (text) => {
      const policy = parseJsonDocument(text);
      if (!isFields(policy)) return void 0;
      return mapFields(policy, (value, key) => key === "Statement" ? asList(value).map(normalizeStatement) : value);
    }
  ),
  opens: "document",
  inner: {
    Statement: ["unordered", { "keyed-by": "Sid" }],
    "Statement[*].Action|NotAction|Resource|NotResource": "set",
    "Statement[*].Action|NotAction[*]": "case",
    "Statement[*].Principal|NotPrincipal.*": "set",
    "Statement[*].Principal|NotPrincipal.AWS[*]": "aws/account-root",
    "Statement[*].Condition": ["unordered", { "keyed-by": ["test", "key"] }],
    "Statement[*].Condition[*].key": "aws/condition-key",
    "Statement[*].Condition[*].values": "set"
  }
};
var accountRoot = spelling(
  "one side is an AWS account id, and the other its root ARN",
  (text, _argument, context) => /^\d{12}$/.test(text) ? `arn:${partitionOf(context)}:iam::${text}:root` : void 0
);
function partitionOf({ change }) {
  const attributes = isFields(change.before) ? [change.before.arn, ...Object.values(change.before)] : [];
  for (const value of attributes) {
    const partition = typeof value === "string" ? /arn:(aws[a-z-]*):/.exec(value)?.[1] : void 0;
    if (partition) return partition;
  }
  return "aws";
}
var conditionKey = spelling(
  "an IAM condition key differs only in case. After a slash, a service's own key keeps its case",
  (text) => /^aws:/i.test(text) ? text.toLowerCase() : text.replace(/^[^/]*/, (name) => name.toLowerCase())
);

// src/comparators/aws/json-template.ts
var TEMPLATE_TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"?|<[\w.-]+>|[\w.+-]+|\S/gs;
var jsonTemplate = spelling(
  "a JSON template with `<placeholders>` differs only in space between tokens",
  (text) => {
    const tokens = text.match(TEMPLATE_TOKEN) ?? [];
    const filledIn = tokens.map((token) => /^<.+>$/.test(token) ? "0" : token).join(" ");
    return parseJsonDocument(filledIn) === void 0 ? void 0 : tokens;
  }
);

// src/comparators/lookups.ts
var indexOf = memoizeWeakly(
  (plan) => memoize(
    (type) => memoize((attribute) => groupBy(plan.stateOf(type), ({ values }) => textOf(child(values, attribute))))
  )
);
function objectsWith(plan, type, attribute, text) {
  return text && indexOf(plan)(type)(attribute).get(text) || [];
}
function answerOf(object, { gives }) {
  return gives.map((attribute) => textOf(child(object?.values, attribute))).find(Boolean);
}
var sameObject = {
  ...spelling(
    "each side, or its last segment, names the same object of the given type in the state",
    (text, lookup, { plan }) => {
      const nameFor = (key) => answerOf(objectsWith(plan, lookup.type, lookup.by, key)[0], lookup);
      const lastSegment = text.lastIndexOf("/") + 1;
      const name = nameFor(text.slice(lastSegment));
      return name ? text.slice(0, lastSegment) + name : nameFor(text);
    }
  ),
  takes: "lookup"
};

// src/comparators/aws/launch-template.ts
var latestTemplate = {
  kind: "equivalence",
  summary: "one side is `$Latest`, and the other the newest version of an unchanged template of the given type",
  takes: "name",
  explains({ before, after }, type, { plan }, parents) {
    const number = before === "$Latest" ? after : before;
    const id = child(parents.before, "id");
    if (![before, after].includes("$Latest") || !id || id !== child(parents.after, "id")) return false;
    const template = objectsWith(plan, type, "id", textOf(id)).find(({ mode }) => mode === "managed");
    if (!template || plan.plannedAt(template.address)) return false;
    return typeof number === "string" && number === textOf(child(template.values, "latest_version"));
  }
};

// src/comparators/aws/listeners.ts
function groupsIn(actions) {
  return asList(actions).flatMap((action) => [
    child(action, "target_group_arn"),
    ...asList(child(action, "forward")).flatMap((forward) => asList(child(forward, "target_group"))).map((group2) => child(group2, "arn"))
  ]);
}
function connectionsIn(plan) {
  const managed = (kind) => [...plan.stateOf(`aws_lb_${kind}`), ...plan.stateOf(`aws_alb_${kind}`)].filter(({ mode, address }) => mode === "managed" && !plan.plannedAt(address)?.importing).map(({ values }) => values);
  const balancerOf = (listener) => textOf(listener)?.replace(/:listener(\/.+)\/\w+$/, ":loadbalancer$1");
  const connect = (balancer, actions) => groupsIn(actions).flatMap((group2) => balancer && group2 ? keyOf([balancer, group2]) : []);
  return /* @__PURE__ */ new Set([
    ...managed("listener").flatMap((own) => connect(child(own, "load_balancer_arn"), child(own, "default_action"))),
    ...managed("listener_rule").flatMap((own) => connect(balancerOf(child(own, "listener_arn")), child(own, "action")))
  ]);
}
var connectionsOf = memoizeWeakly(connectionsIn);
var forwardsHere = {
  kind: "permit",
  summary: "it is drift that adds a load balancer whose listener or rule, in the state, forwards to this target group",
  explains({ before, after }, _argument, { section, plan, change }) {
    if (section !== "drift" || before !== void 0) return false;
    return connectionsOf(plan).has(keyOf([after, child(change.after, "arn")]));
  }
};

// src/comparators/aws/redirect-url.ts
var redirectUrl = {
  kind: "respelling",
  summary: "one side is a block of `host_name` and `protocol`, and the other the same as a URL",
  canonical(value) {
    if (!Array.isArray(value) || value.length !== 1) return value;
    const [host, protocol] = ["host_name", "protocol"].map((field) => textOf(child(value[0], field)));
    if (!host || Object.keys(value[0] ?? {}).some((field) => field !== "host_name" && field !== "protocol"))
      return value;
    return protocol ? `${protocol}://${host}` : host;
  }
};

// src/comparators/aws/security-group-rules.ts
var SOURCES = ["cidr_blocks", "ipv6_cidr_blocks", "prefix_list_ids", "security_groups"];
var PROTOCOL_NAMES = { all: "-1", "1": "icmp", "6": "tcp", "17": "udp", "58": "icmpv6" };
function expand(block, ownId) {
  if (!isFields(block) || holdsUnknown(block)) return [block];
  const shared = mapFields(
    block,
    (value, key) => SOURCES.includes(key) || key === "self" || isEmpty(value) ? void 0 : value
  );
  const written = textOf(block.protocol)?.toLowerCase() ?? "";
  const protocol = child(PROTOCOL_NAMES, written) ?? written;
  const rule = protocol === "-1" ? { ...shared, protocol, from_port: 0, to_port: 0 } : { ...shared, protocol };
  const rules2 = SOURCES.flatMap(
    (kind) => asList(block[kind]).filter((source) => source !== "").map((source) => source === ownId ? { ...rule, self: true } : { ...rule, [kind]: [source] })
  );
  if (block.self === true) rules2.push({ ...rule, self: true });
  return rules2.length > 0 ? rules2 : [rule];
}
var securityGroupRules = {
  kind: "respelling",
  summary: "security group blocks expand to the same rules, one for each source",
  opens: "structure",
  canonical: (value, _argument, { change }) => Array.isArray(value) ? value.flatMap((block) => expand(block, child(change.before, "id"))) : value
};

// src/comparators/pinned-by.ts
function isPinned({ after }, neighbour, parents) {
  const pin = child(parents.after, neighbour);
  if (isEmpty(pin) || !equal(pin, child(parents.before, neighbour))) return false;
  return !isFields(pin) || !isFields(after) || Object.entries(after).every(([key, value]) => equal(value, child(pin, key)));
}
var pinnedBy = {
  kind: "permit",
  summary: "the named neighbour is known, not empty and unchanged. If it is a map, it holds every new entry",
  takes: "name",
  explains: (values, neighbour, _context, parents) => isPinned(values, neighbour, parents)
};

// src/comparators/aws/volume-tags.ts
var alreadyIn = {
  kind: "permit",
  summary: "as for `pinned-by`, where the plan does not work the neighbour out anew: a planned map may only gain keys",
  takes: "name",
  explains(values, neighbour, context, parents) {
    const { before, after } = values;
    const keepsKeys = Object.keys(isFields(before) ? before : {}).every((key) => child(after, key) !== void 0);
    return (keepsKeys || context.section === "drift") && isPinned(values, neighbour, parents);
  }
};

// src/comparators/aws/index.ts
var AWS = {
  "aws/account-root": accountRoot,
  "aws/already-in": alreadyIn,
  "aws/arn-or-id": arnOrId,
  "aws/belongs-in": belongsIn,
  "aws/condition-key": conditionKey,
  "aws/event-pattern": eventPattern,
  "aws/forward-action": forwardAction,
  "aws/forwards-here": forwardsHere,
  "aws/iam-policy": iamPolicy,
  "aws/json-template": jsonTemplate,
  "aws/latest-template": latestTemplate,
  "aws/named-after": namedAfter,
  "aws/own-api": ownApi,
  "aws/part-of": partOf,
  "aws/redirect-url": redirectUrl,
  "aws/security-group-rules": securityGroupRules
};

// src/comparators/azure/policy-xml.ts
var STRING_OR_BRACKET = /@"[^"]*(?:""[^"]*)*"|"[^"\\]*(?:\\.[^"\\]*)*"|'(?:\\.|[^'\\])'|[(){}"]/gs;
var OPAQUE = /<!--.*?-->|<!\[CDATA\[.*?\]\]>|<\?.*?\?>/sy;
var TAG_START = /<\/?[\w:.-]+/y;
var ATTRIBUTE_START = /\s+([\w:.-]+)\s*=\s*(["'])/y;
var TAG_END = /\s*(\/?>)/y;
var TEXT_OR_EXPRESSION = /<|@[({]/g;
var VERBATIM = ["<set-body", "<xsl-transform"];
var Scanner = class {
  constructor(text) {
    this.text = text;
  }
  text;
  position = 0;
  take(pattern) {
    pattern.lastIndex = this.position;
    const match = pattern.exec(this.text);
    if (match) this.position = pattern.lastIndex;
    return match;
  }
  /** Reads up to `end`, without taking it. An expression on the way is read whole. */
  takeUntil(end) {
    const start = this.position;
    if (/^@[({]/.test(this.text.slice(start, start + 2)) && !this.skipExpression()) return void 0;
    this.position = this.text.indexOf(end, this.position);
    return this.position < 0 ? void 0 : this.text.slice(start, this.position);
  }
  takeText() {
    const start = this.position;
    for (let match = this.take(TEXT_OR_EXPRESSION); match; match = this.take(TEXT_OR_EXPRESSION)) {
      this.position = match.index;
      if (match[0] === "<") return this.text.slice(start, this.position);
      if (!this.skipExpression()) return void 0;
    }
    this.position = this.text.length;
    return this.text.slice(start);
  }
  skipExpression() {
    let depth = 0;
    for (let match = this.take(STRING_OR_BRACKET); match; match = this.take(STRING_OR_BRACKET)) {
      if (match[0] === '"') return false;
      if ("({".includes(match[0])) depth++;
      else if (")}".includes(match[0]) && --depth === 0) return true;
    }
    return false;
  }
};
function readTag(scanner) {
  const tag = scanner.take(TAG_START)?.slice(0, 1);
  if (!tag) return void 0;
  for (let attribute = scanner.take(ATTRIBUTE_START); attribute; attribute = scanner.take(ATTRIBUTE_START)) {
    const [, name = "", quote = ""] = attribute;
    const value = scanner.takeUntil(quote);
    if (value === void 0) return void 0;
    scanner.position++;
    tag.push(name, value);
  }
  const end = scanner.take(TAG_END)?.[1];
  return end === void 0 ? void 0 : [...tag, end];
}
function tokenize(text) {
  const scanner = new Scanner(text);
  const tokens = [];
  while (scanner.position < text.length) {
    const previous = tokens.at(-1);
    const openTag = Array.isArray(previous) && previous.at(-1) === ">" ? previous[0] ?? "" : "";
    const closing = openTag.replace("<", "</");
    const content = VERBATIM.includes(openTag) ? scanner.takeUntil(closing) : scanner.takeText();
    if (content === void 0) return void 0;
    const isValue = /^<\w/.test(openTag) && text.startsWith(closing, scanner.position) && !content.includes("\n");
    if (content.trim() !== "" || isValue && content !== "") tokens.push(content);
    if (scanner.position === text.length) break;
    const token = scanner.take(OPAQUE)?.[0] ?? readTag(scanner);
    if (token === void 0) return void 0;
    tokens.push(token);
  }
  return tokens;
}
var policyXml = spelling(
  "XML differs only in line ends, space between tags, and the quotes of attributes",
  (text) => tokenize(text.replaceAll("\r\n", "\n"))
);

// src/comparators/azure/resource-id.ts
var RESOURCE_ID = /^\/(subscriptions\/[\da-f]{8}-[\da-f-]{27}|providers\/microsoft\.\w+)(\/[^/\n?#]+)*$/i;
var MAX_CHARACTERS = 2e3;
var SERVICES_THAT_IGNORE_CASE = [
  "microsoft.apimanagement",
  "microsoft.authorization",
  "microsoft.automation",
  "microsoft.cdn",
  "microsoft.compute",
  "microsoft.containerservice",
  "microsoft.eventhub",
  "microsoft.insights",
  "microsoft.keyvault",
  "microsoft.network",
  "microsoft.recoveryservices",
  "microsoft.servicebus",
  "microsoft.sql",
  "microsoft.web"
];
function inStandardCase(id) {
  const segments = id.split("/").slice(1);
  let service = "";
  let resourcesInService = 0;
  const standard = [];
  for (let index = 0; index < segments.length; index += 2) {
    const kind = segments[index]?.toLowerCase() ?? "";
    const name = segments.slice(index + 1, index + 2);
    if (kind === "providers") [service, resourcesInService] = [name.join().toLowerCase(), 0];
    else if (service !== "") resourcesInService++;
    const keepsCase = resourcesInService > 1 && !SERVICES_THAT_IGNORE_CASE.includes(service);
    standard.push(kind, ...name.map((text) => keepsCase ? text : text.toLowerCase()));
  }
  return `/${standard.join("/")}`;
}
var resourceId = spelling(
  "both sides are the same Azure resource id, in another letter case. The name of a child resource, such as a database, keeps its case unless its service is known to ignore it",
  (text) => text.length < MAX_CHARACTERS && RESOURCE_ID.test(text) ? inStandardCase(text) : void 0
);

// src/comparators/blocks.ts
function dropping(value, isDropped) {
  if (!Array.isArray(value) || !value.some(isDropped)) return value;
  return value.filter((item) => !isDropped(item));
}
var essence = (value) => isFields(value) ? withoutZeros(value) : value ?? {};
var without = {
  kind: "respelling",
  summary: "the lists differ only by the given element. In a block, fields that are unset, 0 or false do not count",
  takes: "value",
  opens: "structure",
  canonical: (value, element) => dropping(value, (item) => equal(essence(item), essence(element)))
};
var disabled = {
  kind: "respelling",
  summary: "the lists differ only by blocks that have the given fields, such as `enabled: false`, and nothing unknown",
  takes: "fields",
  opens: "structure",
  canonical: (value, switches) => dropping(
    value,
    (item) => Object.entries(switches).every(([key, off]) => equal(child(item, key), off)) && !holdsUnknown(item)
  )
};
function split(block, field) {
  const elements = child(block, field);
  if (!isFields(block) || !Array.isArray(elements) || elements.length === 0) return [block];
  const shared = mapFields(block, (value, key) => key === field ? void 0 : value);
  const fitsIn = (element) => Object.keys(element).every((key) => !Object.hasOwn(block, key));
  return elements.map(
    (element) => isFields(element) && fitsIn(element) ? { ...shared, ...element } : { ...shared, [field]: element }
  );
}
var onePer = {
  kind: "respelling",
  summary: "the blocks are the same once each is split into one for every element of its named list",
  takes: "name",
  opens: "structure",
  canonical: (value, field) => Array.isArray(value) ? value.flatMap((block) => split(block, field)) : value
};

// src/comparators/cloudflare/in-zone.ts
var inZone = {
  ...spelling(
    "a record's name is written with and without its zone, which the plan holds",
    (text, lookup, { change, plan }) => {
      const id = textOf(child(change.before, lookup.by));
      const [zone] = ["id", lookup.by].flatMap((attribute) => objectsWith(plan, lookup.type, attribute, id));
      const domain = answerOf(zone, lookup);
      if (!domain || text === "") return void 0;
      if (text === "@" || text === domain) return domain;
      return text.endsWith(`.${domain}`) ? text : `${text}.${domain}`;
    }
  ),
  takes: "lookup"
};

// src/comparators/dependent.ts
var computed = {
  kind: "unknown",
  summary: "the value goes unknown, the configuration does not set it, and the resource has other differences, all noise"
};
var recomputed = {
  kind: "unknown",
  summary: "as for `computed`, but also when the resource has no other difference"
};
var follows = {
  kind: "unknown",
  summary: "the value goes unknown only because it repeats the given attribute of a joined resource whose update is noise",
  takes: "leader"
};
var latePolicy = {
  kind: "unknown",
  summary: "the value is unknown, but can be worked out from the source, and is then the same IAM policy",
  takes: "names"
};
var mirrors = {
  kind: "relation",
  summary: "it is drift that adds a member which a sibling resource manages, and that sibling has not really drifted",
  takes: "siblings"
};
var counts = {
  kind: "relation",
  summary: "it is drift that raises a counter to the number of members that sibling resources manage",
  takes: "siblings"
};

// node_modules/js-yaml/dist/js-yaml.mjs
var NOT_RESOLVED = /* @__PURE__ */ Symbol("NOT_RESOLVED");
function defineScalarTag(tagName, options) {
  return {
    tagName,
    nodeKind: "scalar",
    implicit: options.implicit ?? false,
    matchByTagPrefix: options.matchByTagPrefix ?? false,
    implicitFirstChars: options.implicitFirstChars ?? null,
    resolve: options.resolve,
    checkPattern: options.checkPattern ?? ((source) => options.resolve(source, false, tagName) !== NOT_RESOLVED),
    identify: options.identify,
    represent: options.represent ?? ((data) => String(data)),
    representTagName: options.representTagName ?? (() => tagName)
  };
}
function defineSequenceTag(tagName, options) {
  const carrierIsResult = options.finalize === void 0;
  return {
    tagName,
    nodeKind: "sequence",
    implicit: false,
    matchByTagPrefix: options.matchByTagPrefix ?? false,
    create: options.create,
    addItem: options.addItem,
    finalize: options.finalize ?? ((carrier) => carrier),
    carrierIsResult,
    identify: options.identify,
    represent: options.represent ?? ((data) => data),
    representTagName: options.representTagName ?? (() => tagName)
  };
}
function defineMappingTag(tagName, options) {
  const carrierIsResult = options.finalize === void 0;
  return {
    tagName,
    nodeKind: "mapping",
    implicit: false,
    matchByTagPrefix: options.matchByTagPrefix ?? false,
    create: options.create,
    addPair: options.addPair,
    has: options.has,
    keys: options.keys,
    get: options.get,
    finalize: options.finalize ?? ((carrier) => carrier),
    carrierIsResult,
    identify: options.identify,
    represent: options.represent ?? ((data) => data),
    representTagName: options.representTagName ?? (() => tagName)
  };
}
var strTag = defineScalarTag("tag:yaml.org,2002:str", {
  resolve: (source) => source,
  identify: (data) => typeof data === "string"
});
var NULL_VALUES$1 = [
  "",
  "~",
  "null",
  "Null",
  "NULL"
];
var nullCoreTag = defineScalarTag("tag:yaml.org,2002:null", {
  implicit: true,
  implicitFirstChars: [
    "",
    "~",
    "n",
    "N"
  ],
  resolve: (source) => {
    if (NULL_VALUES$1.indexOf(source) !== -1) return null;
    return NOT_RESOLVED;
  },
  identify: (object) => object === null,
  represent: () => "null"
});
var nullJsonTag = defineScalarTag("tag:yaml.org,2002:null", {
  implicit: true,
  implicitFirstChars: ["n"],
  resolve: (source, isExplicit) => {
    if (source === "null" || isExplicit && source === "") return null;
    return NOT_RESOLVED;
  },
  identify: (object) => object === null,
  represent: () => "null"
});
var NULL_VALUES = [
  "",
  "~",
  "null",
  "Null",
  "NULL"
];
var nullYaml11Tag = defineScalarTag("tag:yaml.org,2002:null", {
  implicit: true,
  implicitFirstChars: [
    "",
    "~",
    "n",
    "N"
  ],
  resolve: (source) => {
    if (NULL_VALUES.indexOf(source) !== -1) return null;
    return NOT_RESOLVED;
  },
  identify: (object) => object === null,
  represent: () => "null"
});
var TRUE_VALUES$2 = [
  "true",
  "True",
  "TRUE"
];
var FALSE_VALUES$2 = [
  "false",
  "False",
  "FALSE"
];
var boolCoreTag = defineScalarTag("tag:yaml.org,2002:bool", {
  implicit: true,
  implicitFirstChars: [
    "t",
    "T",
    "f",
    "F"
  ],
  resolve: (source) => {
    if (TRUE_VALUES$2.indexOf(source) !== -1) return true;
    if (FALSE_VALUES$2.indexOf(source) !== -1) return false;
    return NOT_RESOLVED;
  },
  identify: (object) => Object.prototype.toString.call(object) === "[object Boolean]",
  represent: (object) => object ? "true" : "false"
});
var TRUE_VALUES$1 = ["true"];
var FALSE_VALUES$1 = ["false"];
var boolJsonTag = defineScalarTag("tag:yaml.org,2002:bool", {
  implicit: true,
  implicitFirstChars: ["t", "f"],
  resolve: (source) => {
    if (TRUE_VALUES$1.indexOf(source) !== -1) return true;
    if (FALSE_VALUES$1.indexOf(source) !== -1) return false;
    return NOT_RESOLVED;
  },
  identify: (object) => Object.prototype.toString.call(object) === "[object Boolean]",
  represent: (object) => object ? "true" : "false"
});
var TRUE_VALUES = [
  "true",
  "True",
  "TRUE",
  "y",
  "Y",
  "yes",
  "Yes",
  "YES",
  "on",
  "On",
  "ON"
];
var FALSE_VALUES = [
  "false",
  "False",
  "FALSE",
  "n",
  "N",
  "no",
  "No",
  "NO",
  "off",
  "Off",
  "OFF"
];
var boolYaml11Tag = defineScalarTag("tag:yaml.org,2002:bool", {
  implicit: true,
  implicitFirstChars: [
    "y",
    "Y",
    "n",
    "N",
    "t",
    "T",
    "f",
    "F",
    "o",
    "O"
  ],
  resolve: (source) => {
    if (TRUE_VALUES.indexOf(source) !== -1) return true;
    if (FALSE_VALUES.indexOf(source) !== -1) return false;
    return NOT_RESOLVED;
  },
  identify: (object) => Object.prototype.toString.call(object) === "[object Boolean]",
  represent: (object) => object ? "true" : "false"
});
var YAML_INTEGER_IMPLICIT_PATTERN$1 = /* @__PURE__ */ new RegExp("^(?:0o[0-7]+|0x[0-9a-fA-F]+|[-+]?[0-9]+)$");
var YAML_INTEGER_EXPLICIT_PATTERN$1 = /* @__PURE__ */ new RegExp("^(?:[-+]?0b[0-1]+|[-+]?0o[0-7]+|[-+]?0x[0-9a-fA-F]+|[-+]?[0-9]+)$");
function parseYamlInteger$2(source) {
  let value = source;
  let sign = 1;
  if (value[0] === "-" || value[0] === "+") {
    if (value[0] === "-") sign = -1;
    value = value.slice(1);
  }
  if (value.startsWith("0b")) return sign * parseInt(value.slice(2), 2);
  if (value.startsWith("0o")) return sign * parseInt(value.slice(2), 8);
  if (value.startsWith("0x")) return sign * parseInt(value.slice(2), 16);
  return sign * parseInt(value, 10);
}
function checkYamlInteger$2(source) {
  return YAML_INTEGER_IMPLICIT_PATTERN$1.test(source);
}
function resolveYamlInteger$2(source, isExplicit) {
  if (isExplicit) {
    if (!YAML_INTEGER_EXPLICIT_PATTERN$1.test(source)) return NOT_RESOLVED;
  } else if (!checkYamlInteger$2(source)) return NOT_RESOLVED;
  const result = parseYamlInteger$2(source);
  return Number.isFinite(result) ? result : NOT_RESOLVED;
}
var intCoreTag = defineScalarTag("tag:yaml.org,2002:int", {
  implicit: true,
  implicitFirstChars: [
    "-",
    "+",
    ..."0123456789"
  ],
  resolve: resolveYamlInteger$2,
  checkPattern: checkYamlInteger$2,
  identify: (object) => Number.isInteger(object) && !Object.is(object, -0) && object.toString(10).indexOf("e") < 0,
  represent: (object) => object.toString(10)
});
var YAML_INTEGER_IMPLICIT_PATTERN = /* @__PURE__ */ new RegExp("^-?(?:0|[1-9][0-9]*)$");
var YAML_INTEGER_EXPLICIT_PATTERN = /* @__PURE__ */ new RegExp("^(?:[-+]?0b[0-1]+|[-+]?0o[0-7]+|[-+]?0x[0-9a-fA-F]+|[-+]?[0-9]+)$");
function parseYamlInteger$1(source) {
  let value = source;
  let sign = 1;
  if (value[0] === "-" || value[0] === "+") {
    if (value[0] === "-") sign = -1;
    value = value.slice(1);
  }
  if (value.startsWith("0b")) return sign * parseInt(value.slice(2), 2);
  if (value.startsWith("0o")) return sign * parseInt(value.slice(2), 8);
  if (value.startsWith("0x")) return sign * parseInt(value.slice(2), 16);
  return sign * parseInt(value, 10);
}
function checkYamlInteger$1(source) {
  return YAML_INTEGER_IMPLICIT_PATTERN.test(source);
}
function resolveYamlInteger$1(source, isExplicit) {
  if (isExplicit) {
    if (!YAML_INTEGER_EXPLICIT_PATTERN.test(source)) return NOT_RESOLVED;
  } else if (!checkYamlInteger$1(source)) return NOT_RESOLVED;
  const result = parseYamlInteger$1(source);
  return Number.isFinite(result) ? result : NOT_RESOLVED;
}
var intJsonTag = defineScalarTag("tag:yaml.org,2002:int", {
  implicit: true,
  implicitFirstChars: ["-", ..."0123456789"],
  resolve: resolveYamlInteger$1,
  checkPattern: checkYamlInteger$1,
  identify: (object) => Number.isInteger(object) && !Object.is(object, -0) && object.toString(10).indexOf("e") < 0,
  represent: (object) => object.toString(10)
});
var YAML_INTEGER_PATTERN = /* @__PURE__ */ new RegExp("^(?:[-+]?0b[0-1_]+|[-+]?0[0-7_]+|[-+]?0x[0-9a-fA-F_]+|[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+|[-+]?(?:0|[1-9][0-9_]*))$");
function parseYamlInteger(source) {
  let value = source.replace(/_/g, "");
  let sign = 1;
  if (value[0] === "-" || value[0] === "+") {
    if (value[0] === "-") sign = -1;
    value = value.slice(1);
  }
  if (value.startsWith("0b")) return sign * parseInt(value.slice(2), 2);
  if (value.startsWith("0x")) return sign * parseInt(value.slice(2), 16);
  if (value.includes(":")) {
    let result = 0;
    for (const part of value.split(":")) result = result * 60 + Number(part);
    return sign * result;
  }
  if (value !== "0" && value[0] === "0") return sign * parseInt(value, 8);
  return sign * parseInt(value, 10);
}
function checkYamlInteger(source) {
  return YAML_INTEGER_PATTERN.test(source);
}
function resolveYamlInteger(source) {
  if (!checkYamlInteger(source)) return NOT_RESOLVED;
  const result = parseYamlInteger(source);
  return Number.isFinite(result) ? result : NOT_RESOLVED;
}
var intYaml11Tag = defineScalarTag("tag:yaml.org,2002:int", {
  implicit: true,
  implicitFirstChars: [
    "-",
    "+",
    ..."0123456789"
  ],
  resolve: resolveYamlInteger,
  checkPattern: checkYamlInteger,
  identify: (object) => Number.isInteger(object) && !Object.is(object, -0) && object.toString(10).indexOf("e") < 0,
  represent: (object) => object.toString(10)
});
var YAML_FLOAT_PATTERN$1 = /* @__PURE__ */ new RegExp("^(?:[-+]?[0-9]+(?:\\.[0-9]*)?(?:[eE][-+]?[0-9]+)?|[-+]?\\.[0-9]+(?:[eE][-+]?[0-9]+)?|[-+]?\\.(?:inf|Inf|INF)|\\.(?:nan|NaN|NAN))$");
var YAML_FLOAT_SPECIAL_PATTERN$1 = /* @__PURE__ */ new RegExp("^(?:[-+]?\\.(?:inf|Inf|INF)|\\.(?:nan|NaN|NAN))$");
function checkYamlFloat$2(source) {
  return YAML_FLOAT_PATTERN$1.test(source);
}
function resolveYamlFloat$2(source) {
  if (!checkYamlFloat$2(source)) return NOT_RESOLVED;
  let value = source.toLowerCase();
  const sign = value[0] === "-" ? -1 : 1;
  if ("+-".includes(value[0])) value = value.slice(1);
  if (value === ".inf") return sign === 1 ? Number.POSITIVE_INFINITY : Number.NEGATIVE_INFINITY;
  if (value === ".nan") return NaN;
  const result = sign * parseFloat(value);
  if (Number.isFinite(result) || YAML_FLOAT_SPECIAL_PATTERN$1.test(source)) return result;
  return NOT_RESOLVED;
}
function representYamlFloat$2(object) {
  if (isNaN(object)) return ".nan";
  if (object === Number.POSITIVE_INFINITY) return ".inf";
  if (object === Number.NEGATIVE_INFINITY) return "-.inf";
  if (Object.is(object, -0)) return "-0.0";
  const result = object.toString(10);
  return /^[-+]?[0-9]+e/.test(result) ? result.replace("e", ".e") : result;
}
var floatCoreTag = defineScalarTag("tag:yaml.org,2002:float", {
  implicit: true,
  implicitFirstChars: [
    "-",
    "+",
    ".",
    ..."0123456789"
  ],
  resolve: resolveYamlFloat$2,
  checkPattern: checkYamlFloat$2,
  identify: (object) => typeof object === "number" && (!Number.isInteger(object) || Object.is(object, -0) || object.toString(10).indexOf("e") >= 0),
  represent: representYamlFloat$2
});
var YAML_FLOAT_IMPLICIT_PATTERN = /* @__PURE__ */ new RegExp("^-?(?:0|[1-9][0-9]*)(?:\\.[0-9]*)?(?:[eE][-+]?[0-9]+)?$");
var YAML_FLOAT_EXPLICIT_PATTERN = /* @__PURE__ */ new RegExp("^(?:[-+]?[0-9]+(?:\\.[0-9]*)?(?:[eE][-+]?[0-9]+)?|[-+]?\\.[0-9]+(?:[eE][-+]?[0-9]+)?|[-+]?\\.(?:inf|Inf|INF)|\\.(?:nan|NaN|NAN))$");
function checkYamlFloat$1(source) {
  return YAML_FLOAT_IMPLICIT_PATTERN.test(source);
}
function resolveYamlFloat$1(source, isExplicit) {
  if (isExplicit) {
    if (!YAML_FLOAT_EXPLICIT_PATTERN.test(source)) return NOT_RESOLVED;
    let value = source.toLowerCase();
    const sign = value[0] === "-" ? -1 : 1;
    if ("+-".includes(value[0])) value = value.slice(1);
    if (value === ".inf") return sign === 1 ? Number.POSITIVE_INFINITY : Number.NEGATIVE_INFINITY;
    if (value === ".nan") return NaN;
    const result2 = sign * parseFloat(value);
    return Number.isFinite(result2) ? result2 : NOT_RESOLVED;
  }
  if (!checkYamlFloat$1(source)) return NOT_RESOLVED;
  const result = Number(source);
  if (Number.isFinite(result)) return result;
  return NOT_RESOLVED;
}
function representYamlFloat$1(object) {
  if (isNaN(object)) return ".nan";
  if (object === Number.POSITIVE_INFINITY) return ".inf";
  if (object === Number.NEGATIVE_INFINITY) return "-.inf";
  if (Object.is(object, -0)) return "-0.0";
  const result = object.toString(10);
  return /^[-+]?[0-9]+e/.test(result) ? result.replace("e", ".e") : result;
}
var floatJsonTag = defineScalarTag("tag:yaml.org,2002:float", {
  implicit: true,
  implicitFirstChars: ["-", ..."0123456789"],
  resolve: resolveYamlFloat$1,
  checkPattern: checkYamlFloat$1,
  identify: (object) => typeof object === "number" && (!Number.isInteger(object) || Object.is(object, -0) || object.toString(10).indexOf("e") >= 0),
  represent: representYamlFloat$1
});
var YAML_FLOAT_PATTERN = /* @__PURE__ */ new RegExp("^(?:[-+]?(?:(?:[0-9][0-9_]*)?\\.[0-9_]*)(?:[eE][-+][0-9]+)?|[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+\\.[0-9_]*|[-+]?\\.(?:inf|Inf|INF)|\\.(?:nan|NaN|NAN))$");
var YAML_FLOAT_SPECIAL_PATTERN = /* @__PURE__ */ new RegExp("^(?:[-+]?\\.(?:inf|Inf|INF)|\\.(?:nan|NaN|NAN))$");
function checkYamlFloat(source) {
  return YAML_FLOAT_PATTERN.test(source);
}
function resolveYamlFloat(source) {
  if (!checkYamlFloat(source)) return NOT_RESOLVED;
  let value = source.toLowerCase().replace(/_/g, "");
  const sign = value[0] === "-" ? -1 : 1;
  if ("+-".includes(value[0])) value = value.slice(1);
  if (value === ".inf") return sign === 1 ? Number.POSITIVE_INFINITY : Number.NEGATIVE_INFINITY;
  if (value === ".nan") return NaN;
  let result = 0;
  if (value.includes(":")) {
    for (const part of value.split(":")) result = result * 60 + Number(part);
    result *= sign;
  } else result = sign * parseFloat(value);
  if (Number.isFinite(result) || YAML_FLOAT_SPECIAL_PATTERN.test(source)) return result;
  return NOT_RESOLVED;
}
function representYamlFloat(object) {
  if (isNaN(object)) return ".nan";
  if (object === Number.POSITIVE_INFINITY) return ".inf";
  if (object === Number.NEGATIVE_INFINITY) return "-.inf";
  if (Object.is(object, -0)) return "-0.0";
  const result = object.toString(10);
  return /^[-+]?[0-9]+e/.test(result) ? result.replace("e", ".e") : result;
}
var floatYaml11Tag = defineScalarTag("tag:yaml.org,2002:float", {
  implicit: true,
  implicitFirstChars: [
    "-",
    "+",
    ".",
    ..."0123456789"
  ],
  resolve: resolveYamlFloat,
  checkPattern: checkYamlFloat,
  identify: (object) => typeof object === "number" && (!Number.isInteger(object) || Object.is(object, -0) || object.toString(10).indexOf("e") >= 0),
  represent: representYamlFloat
});
var mergeTag = defineScalarTag("tag:yaml.org,2002:merge", {
  implicit: true,
  implicitFirstChars: ["<"],
  resolve: (source, isExplicit) => {
    if (source === "<<" || isExplicit && source === "") return "<<";
    return NOT_RESOLVED;
  },
  identify: () => false
});
var BASE64_PATTERN = /^[A-Za-z0-9+/]*={0,2}$/;
function resolveYamlBinary(source) {
  const input = source.replace(/\s/g, "");
  if (input.length % 4 !== 0 || !BASE64_PATTERN.test(input)) return NOT_RESOLVED;
  const binary = atob(input);
  const result = new Uint8Array(binary.length);
  for (let index = 0; index < binary.length; index++) result[index] = binary.charCodeAt(index);
  return result;
}
function representYamlBinary(object) {
  let binary = "";
  for (let index = 0; index < object.length; index++) binary += String.fromCharCode(object[index]);
  return btoa(binary);
}
var binaryTag = defineScalarTag("tag:yaml.org,2002:binary", {
  resolve: resolveYamlBinary,
  identify: (object) => Object.prototype.toString.call(object) === "[object Uint8Array]",
  represent: representYamlBinary
});
var YAML_DATE_REGEXP = /* @__PURE__ */ new RegExp("^([0-9][0-9][0-9][0-9])-([0-9][0-9])-([0-9][0-9])$");
var YAML_TIMESTAMP_REGEXP = /* @__PURE__ */ new RegExp("^([0-9][0-9][0-9][0-9])-([0-9][0-9]?)-([0-9][0-9]?)(?:[Tt]|[ \\t]+)([0-9][0-9]?):([0-9][0-9]):([0-9][0-9])(?:\\.([0-9]*))?(?:[ \\t]*(Z|([-+])([0-9][0-9]?)(?::([0-9][0-9]))?))?$");
function makeUtcDate(year, month, day, hour = 0, minute = 0, second = 0, fraction = 0) {
  const date = new Date(Date.UTC(year, month, day, hour, minute, second, fraction));
  date.setUTCFullYear(year, month, day);
  return date;
}
function checkYamlTimestamp(source) {
  return YAML_DATE_REGEXP.test(source) || YAML_TIMESTAMP_REGEXP.test(source);
}
function resolveYamlTimestamp(source) {
  let match = YAML_DATE_REGEXP.exec(source);
  if (match === null) match = YAML_TIMESTAMP_REGEXP.exec(source);
  if (match === null) return NOT_RESOLVED;
  const year = +match[1];
  const month = +match[2] - 1;
  const day = +match[3];
  if (!match[4]) {
    const date2 = makeUtcDate(year, month, day);
    if (date2.getUTCFullYear() !== year || date2.getUTCMonth() !== month || date2.getUTCDate() !== day) return NOT_RESOLVED;
    return date2;
  }
  const hour = +match[4];
  const minute = +match[5];
  const second = +match[6];
  let fraction = 0;
  if (hour > 23 || minute > 59 || second > 59) return NOT_RESOLVED;
  if (match[7]) {
    let value = match[7].slice(0, 3);
    while (value.length < 3) value += "0";
    fraction = +value;
  }
  const date = makeUtcDate(year, month, day, hour, minute, second, fraction);
  if (date.getUTCFullYear() !== year || date.getUTCMonth() !== month || date.getUTCDate() !== day) return NOT_RESOLVED;
  if (match[9]) {
    const offsetHour = +match[10];
    const offsetMinute = +(match[11] || 0);
    if (offsetHour > 23 || offsetMinute > 59) return NOT_RESOLVED;
    const offset = (offsetHour * 60 + offsetMinute) * 6e4;
    date.setTime(date.getTime() - (match[9] === "-" ? -offset : offset));
  }
  return date;
}
var timestampTag = defineScalarTag("tag:yaml.org,2002:timestamp", {
  implicit: true,
  implicitFirstChars: [..."0123456789"],
  resolve: resolveYamlTimestamp,
  checkPattern: checkYamlTimestamp,
  identify: (object) => {
    if (!(object instanceof Date)) return false;
    const year = object.getUTCFullYear();
    return year >= 0 && year <= 9999;
  },
  represent: (object) => object.toISOString()
});
var seqTag = defineSequenceTag("tag:yaml.org,2002:seq", {
  create: () => [],
  addItem: (container, item) => {
    container.push(item);
  },
  identify: Array.isArray
});
function isPlainObject(data) {
  if (data === null || typeof data !== "object" || Array.isArray(data)) return false;
  const prototype = Object.getPrototypeOf(data);
  return prototype === null || prototype === Object.prototype;
}
var omapTag = defineSequenceTag("tag:yaml.org,2002:omap", {
  create: () => ({
    list: [],
    seen: /* @__PURE__ */ new Set()
  }),
  addItem: (carrier, item) => {
    let key;
    if (item instanceof Map) {
      if (item.size !== 1) return "cannot resolve an ordered map item";
      key = item.keys().next().value;
    } else if (isPlainObject(item)) {
      const itemKeys = Object.keys(item);
      if (itemKeys.length !== 1) return "cannot resolve an ordered map item";
      key = itemKeys[0];
    } else return "cannot resolve an ordered map item";
    if (carrier.seen.has(key)) return "duplicate key in ordered map";
    carrier.seen.add(key);
    carrier.list.push(item);
    return "";
  },
  finalize: (carrier) => carrier.list,
  identify: () => false
});
var pairsTag = defineSequenceTag("tag:yaml.org,2002:pairs", {
  create: () => [],
  addItem: (container, item) => {
    if (item instanceof Map) {
      if (item.size !== 1) return "cannot resolve a pairs item";
      container.push(item.entries().next().value);
      return "";
    }
    if (Object.prototype.toString.call(item) !== "[object Object]") return "cannot resolve a pairs item";
    const object = item;
    const keys = Object.keys(object);
    if (keys.length !== 1) return "cannot resolve a pairs item";
    container.push([keys[0], object[keys[0]]]);
    return "";
  },
  identify: () => false
});
var mapTag = defineMappingTag("tag:yaml.org,2002:map", {
  create: () => ({}),
  identify: isPlainObject,
  represent: (o) => {
    const map = /* @__PURE__ */ new Map();
    for (const key of Object.keys(o)) map.set(key, o[key]);
    return map;
  },
  addPair: (container, key, value) => {
    if (key !== null && typeof key === "object") return "object-based map does not support complex keys";
    const normalizedKey = String(key);
    if (normalizedKey === "__proto__") Object.defineProperty(container, normalizedKey, {
      value,
      enumerable: true,
      configurable: true,
      writable: true
    });
    else container[normalizedKey] = value;
    return "";
  },
  has: (container, key) => {
    if (key !== null && typeof key === "object") return false;
    return Object.prototype.hasOwnProperty.call(container, String(key));
  },
  keys: (container) => Object.keys(container),
  get: (container, key) => {
    const normalizedKey = String(key);
    if (!Object.prototype.hasOwnProperty.call(container, normalizedKey)) return null;
    return container[normalizedKey];
  }
});
var setTag = defineMappingTag("tag:yaml.org,2002:set", {
  create: () => /* @__PURE__ */ new Set(),
  identify: (data) => data instanceof Set,
  represent: (data) => {
    const map = /* @__PURE__ */ new Map();
    for (const key of data) map.set(key, null);
    return map;
  },
  addPair: (container, key, value) => {
    if (value !== null) return "cannot resolve a set item";
    container.add(key);
    return "";
  },
  has: (container, key) => container.has(key),
  keys: (container) => container.keys(),
  get: () => null
});
function createTagDefinitionMap() {
  return {
    scalar: /* @__PURE__ */ Object.create(null),
    sequence: /* @__PURE__ */ Object.create(null),
    mapping: /* @__PURE__ */ Object.create(null)
  };
}
function createTagDefinitionListMap() {
  return {
    scalar: [],
    sequence: [],
    mapping: []
  };
}
function compileTags(tags) {
  const result = [];
  for (const tag of tags) {
    let index = result.length;
    for (let previousIndex = 0; previousIndex < result.length; previousIndex++) {
      const previous = result[previousIndex];
      if (previous.nodeKind === tag.nodeKind && previous.tagName === tag.tagName && previous.matchByTagPrefix === tag.matchByTagPrefix) {
        index = previousIndex;
        break;
      }
    }
    result[index] = tag;
  }
  return result;
}
var Schema = class Schema2 {
  tags;
  /** @internal */
  implicitScalarTags;
  /**
  * Dispatch implicit scalar resolvers by `source.charAt(0)`. Each bucket holds
  * the resolvers that may match that key, in schema order; a key absent from
  * the map uses
  * {@link Schema.implicitScalarAnyFirstChar}
  * (resolvers that declared no first-char constraint, so they apply to any
  * first character).
  */
  implicitScalarByFirstChar;
  implicitScalarAnyFirstChar;
  /**
  * The default scalar tag (`!!str`), resolved once so the composer's fallback
  * for unresolved plain scalars avoids a keyed lookup per scalar.
  *
  * @internal
  */
  defaultScalarTag;
  /**
  * The default container tags (`!!seq` / `!!map`), used by the dumper: when a
  * value is identified by its default tag, the tag is implicit and not
  * printed. Undefined if the schema does not define them (then such values
  * can't be dumped).
  *
  * @internal
  */
  defaultSequenceTag;
  /** @internal */
  defaultMappingTag;
  exact;
  prefix;
  constructor(tags) {
    const compiledTags = compileTags(tags);
    const implicitScalarTags = [];
    const exact = createTagDefinitionMap();
    const prefix = createTagDefinitionListMap();
    for (const tag of compiledTags) {
      if (tag.nodeKind === "scalar" && tag.implicit) {
        if (tag.matchByTagPrefix) throw new Error("Implicit scalar tags cannot match by tag prefix");
        implicitScalarTags.push(tag);
      }
      switch (tag.nodeKind) {
        case "scalar":
          if (tag.matchByTagPrefix) prefix.scalar.push(tag);
          else exact.scalar[tag.tagName] = tag;
          break;
        case "sequence":
          if (tag.matchByTagPrefix) prefix.sequence.push(tag);
          else exact.sequence[tag.tagName] = tag;
          break;
        case "mapping":
          if (tag.matchByTagPrefix) prefix.mapping.push(tag);
          else exact.mapping[tag.tagName] = tag;
      }
    }
    const implicitScalarAnyFirstChar = implicitScalarTags.filter((tag) => tag.implicitFirstChars === null);
    const keys = /* @__PURE__ */ new Set();
    for (const tag of implicitScalarTags) if (tag.implicitFirstChars !== null) for (const key of tag.implicitFirstChars) keys.add(key);
    const implicitScalarByFirstChar = /* @__PURE__ */ new Map();
    for (const key of keys) implicitScalarByFirstChar.set(key, implicitScalarTags.filter((tag) => tag.implicitFirstChars === null || tag.implicitFirstChars.indexOf(key) !== -1));
    const defaultScalarTag = exact.scalar["tag:yaml.org,2002:str"];
    if (!defaultScalarTag) throw new Error("schema does not define the default scalar tag (tag:yaml.org,2002:str)");
    this.tags = compiledTags;
    this.implicitScalarTags = implicitScalarTags;
    this.implicitScalarByFirstChar = implicitScalarByFirstChar;
    this.implicitScalarAnyFirstChar = implicitScalarAnyFirstChar;
    this.defaultScalarTag = defaultScalarTag;
    this.defaultSequenceTag = exact.sequence["tag:yaml.org,2002:seq"];
    this.defaultMappingTag = exact.mapping["tag:yaml.org,2002:map"];
    this.exact = exact;
    this.prefix = prefix;
  }
  /** @internal */
  lookupScalarTag(tagName) {
    const exactTag = this.exact.scalar[tagName];
    if (exactTag) return exactTag;
    for (const tag of this.prefix.scalar) if (tagName.startsWith(tag.tagName)) return tag;
  }
  /** @internal */
  lookupSequenceTag(tagName) {
    const exactTag = this.exact.sequence[tagName];
    if (exactTag) return exactTag;
    for (const tag of this.prefix.sequence) if (tagName.startsWith(tag.tagName)) return tag;
  }
  /** @internal */
  lookupMappingTag(tagName) {
    const exactTag = this.exact.mapping[tagName];
    if (exactTag) return exactTag;
    for (const tag of this.prefix.mapping) if (tagName.startsWith(tag.tagName)) return tag;
  }
  /** @internal */
  resolveImplicitScalarTag(source) {
    const candidates = this.implicitScalarByFirstChar.get(source.charAt(0)) ?? this.implicitScalarAnyFirstChar;
    for (const tag2 of candidates) {
      const value = tag2.resolve(source, false, tag2.tagName);
      if (value !== NOT_RESOLVED) return {
        value,
        tag: tag2
      };
    }
    const tag = this.defaultScalarTag;
    return {
      value: tag.resolve(source, false, tag.tagName),
      tag
    };
  }
  /** @internal */
  checkImplicitScalarTag(source) {
    const candidates = this.implicitScalarByFirstChar.get(source.charAt(0)) ?? this.implicitScalarAnyFirstChar;
    for (const tag of candidates) if (tag.checkPattern(source)) return tag;
    return this.defaultScalarTag;
  }
  /**
  * Creates a new schema with the specified tags added. If a tag already
  * exists, it is replaced by the specified tag.
  *
  * @example
  *
  * ```javascript
  * import { CORE_SCHEMA, mergeTag, realMapTag } from 'js-yaml'
  *
  * const schema = CORE_SCHEMA.withTags(mergeTag, realMapTag)
  * ```
  */
  withTags(...tags) {
    let flatTags = [];
    for (const tag of tags) flatTags = flatTags.concat(tag);
    return new Schema2([...this.tags, ...flatTags]);
  }
};
var FAILSAFE_SCHEMA = new Schema([
  strTag,
  seqTag,
  mapTag
]);
var JSON_SCHEMA = new Schema([
  ...FAILSAFE_SCHEMA.tags,
  nullJsonTag,
  boolJsonTag,
  intJsonTag,
  floatJsonTag
]);
var CORE_SCHEMA = new Schema([
  ...FAILSAFE_SCHEMA.tags,
  nullCoreTag,
  boolCoreTag,
  intCoreTag,
  floatCoreTag
]);
var YAML11_SCHEMA = new Schema([
  ...FAILSAFE_SCHEMA.tags,
  nullYaml11Tag,
  boolYaml11Tag,
  intYaml11Tag,
  floatYaml11Tag,
  timestampTag,
  mergeTag,
  binaryTag,
  omapTag,
  pairsTag,
  setTag
]);
var DUMP_SCHEMA = YAML11_SCHEMA.withTags({
  ...intYaml11Tag,
  checkPattern: (source) => intYaml11Tag.checkPattern(source) || intCoreTag.checkPattern(source)
}, {
  ...floatYaml11Tag,
  checkPattern: (source) => floatYaml11Tag.checkPattern(source) || floatCoreTag.checkPattern(source)
});
var realMapTag = defineMappingTag("tag:yaml.org,2002:map", {
  create: () => /* @__PURE__ */ new Map(),
  addPair: (container, key, value) => {
    container.set(key, value);
    return "";
  },
  has: (container, key) => container.has(key),
  keys: (container) => container.keys(),
  get: (container, key) => container.get(key),
  identify: (data) => data instanceof Map || isPlainObject(data),
  represent: (data) => {
    if (data instanceof Map) return data;
    const map = /* @__PURE__ */ new Map();
    const obj = data;
    for (const key of Object.keys(obj)) map.set(key, obj[key]);
    return map;
  }
});
var MAX_SEQ_KEY_ITEMS = 20;
var MAX_SEQ_KEY_LENGTH = 256;
function normalizeKey(key) {
  if (Array.isArray(key)) {
    let result = "";
    for (let index = 0; index < key.length; index++) {
      if (index === MAX_SEQ_KEY_ITEMS || result.length === MAX_SEQ_KEY_LENGTH) return result + "...";
      let item = key[index];
      if (Array.isArray(item)) return null;
      if (index > 0) result += ",";
      const remaining = MAX_SEQ_KEY_LENGTH - result.length;
      if (item === null || item === void 0) item = "";
      else if (typeof item === "object") {
        const cls = Object.prototype.toString.call(item);
        if (cls === "[object Object]") item = "[object Object]";
        else if (cls === "[object Uint8Array]") item = "[Binary]";
      }
      const part = String(item);
      if (part.length > remaining) return result + part.slice(0, remaining) + "...";
      result += part;
    }
    return result;
  }
  if (typeof key === "object" && key !== null) {
    const cls = Object.prototype.toString.call(key);
    if (cls === "[object Object]") return "[object Object]";
    if (cls === "[object Uint8Array]") return null;
  }
  return String(key);
}
var legacyMapTag = defineMappingTag("tag:yaml.org,2002:map", {
  create: () => ({}),
  identify: isPlainObject,
  represent: (o) => {
    const map = /* @__PURE__ */ new Map();
    for (const key of Object.keys(o)) map.set(key, o[key]);
    return map;
  },
  addPair: (container, key, value) => {
    const normalizedKey = normalizeKey(key);
    if (normalizedKey === null) return Array.isArray(key) ? "nested arrays are not supported inside keys" : "binary keys are not supported";
    if (normalizedKey === "__proto__") Object.defineProperty(container, normalizedKey, {
      value,
      enumerable: true,
      configurable: true,
      writable: true
    });
    else container[normalizedKey] = value;
    return "";
  },
  has: (container, key) => {
    const normalizedKey = normalizeKey(key);
    return normalizedKey !== null && Object.prototype.hasOwnProperty.call(container, normalizedKey);
  },
  keys: (container) => Object.keys(container),
  get: (container, key) => {
    const normalizedKey = String(key);
    if (!Object.prototype.hasOwnProperty.call(container, normalizedKey)) return null;
    return container[normalizedKey];
  }
});
var DEFAULT_SNIPPET_OPTIONS = {
  maxLength: 79,
  indent: 1,
  linesBefore: 3,
  linesAfter: 2
};
function getLine(buffer, lineStart, lineEnd, position, maxLineLength) {
  let head = "";
  let tail = "";
  const maxHalfLength = Math.floor(maxLineLength / 2) - 1;
  if (position - lineStart > maxHalfLength) {
    head = " ... ";
    lineStart = position - maxHalfLength + head.length;
  }
  if (lineEnd - position > maxHalfLength) {
    tail = " ...";
    lineEnd = position + maxHalfLength - tail.length;
  }
  return {
    str: head + buffer.slice(lineStart, lineEnd).replace(/\t/g, "\u2192") + tail,
    pos: position - lineStart + head.length
  };
}
function padStart(string, max) {
  return " ".repeat(Math.max(max - string.length, 0)) + string;
}
function makeSnippet(mark, options) {
  if (!mark.buffer) return null;
  const opts = {
    ...DEFAULT_SNIPPET_OPTIONS,
    ...options
  };
  const re = /\r?\n|\r|\0/g;
  const lineStarts = [0];
  const lineEnds = [];
  let match;
  let foundLineNo = -1;
  while (match = re.exec(mark.buffer)) {
    lineEnds.push(match.index);
    lineStarts.push(match.index + match[0].length);
    if (mark.position <= match.index && foundLineNo < 0) foundLineNo = lineStarts.length - 2;
  }
  if (foundLineNo < 0) foundLineNo = lineStarts.length - 1;
  let result = "";
  const lineNoLength = Math.min(mark.line + opts.linesAfter, lineEnds.length).toString().length;
  const maxLineLength = opts.maxLength - (opts.indent + lineNoLength + 3);
  for (let i = 1; i <= opts.linesBefore; i++) {
    if (foundLineNo - i < 0) break;
    const line2 = getLine(mark.buffer, lineStarts[foundLineNo - i], lineEnds[foundLineNo - i], mark.position - (lineStarts[foundLineNo] - lineStarts[foundLineNo - i]), maxLineLength);
    result = `${" ".repeat(opts.indent)}${padStart((mark.line - i + 1).toString(), lineNoLength)} | ${line2.str}
${result}`;
  }
  const line = getLine(mark.buffer, lineStarts[foundLineNo], lineEnds[foundLineNo], mark.position, maxLineLength);
  result += `${" ".repeat(opts.indent)}${padStart((mark.line + 1).toString(), lineNoLength)} | ${line.str}
`;
  result += `${"-".repeat(opts.indent + lineNoLength + 3 + line.pos)}^
`;
  for (let i = 1; i <= opts.linesAfter; i++) {
    if (foundLineNo + i >= lineEnds.length) break;
    const line2 = getLine(mark.buffer, lineStarts[foundLineNo + i], lineEnds[foundLineNo + i], mark.position - (lineStarts[foundLineNo] - lineStarts[foundLineNo + i]), maxLineLength);
    result += `${" ".repeat(opts.indent)}${padStart((mark.line + i + 1).toString(), lineNoLength)} | ${line2.str}
`;
  }
  return result.replace(/\n$/, "");
}
function formatError(exception, compact) {
  let where = "";
  if (!exception.mark) return exception.reason;
  if (exception.mark.name) where += `in "${exception.mark.name}" `;
  where += `(${exception.mark.line + 1}:${exception.mark.column + 1})`;
  if (!compact && exception.mark.snippet) where += `

${exception.mark.snippet}`;
  return `${exception.reason} ${where}`;
}
var YAMLException = class YAMLException2 extends Error {
  reason;
  mark;
  /**
  * Optional `mark` contains source snippet data. Usually, use
  * {@link YAMLException.throwAt} instead of passing it directly.
  */
  constructor(reason, mark) {
    super();
    this.name = "YAMLException";
    this.reason = reason;
    this.mark = mark;
    this.message = formatError(this, false);
    if (Error.captureStackTrace) Error.captureStackTrace(this, this.constructor);
  }
  /**
  * Returns the formatted error, omitting the source snippet in compact mode.
  */
  toString(compact) {
    return `${this.name}: ${formatError(this, compact)}`;
  }
  /**
  * Builds a YAMLException with a source snippet and throws it. `source` is
  * the raw input text; `position` is an offset into it.
  */
  static throwAt(source, position, message, filename = "") {
    let line = 0;
    let lineStart = 0;
    for (let index = 0; index < position; index++) {
      const ch = source.charCodeAt(index);
      if (ch === 10) {
        line++;
        lineStart = index + 1;
      } else if (ch === 13) {
        line++;
        if (source.charCodeAt(index + 1) === 10) index++;
        lineStart = index + 1;
      }
    }
    const mark = {
      name: filename,
      buffer: source,
      position,
      line,
      column: position - lineStart
    };
    mark.snippet = makeSnippet(mark);
    throw new YAMLException2(message, mark);
  }
};
var EVENT_ID = {
  DOCUMENT: 1,
  SEQUENCE: 2,
  MAPPING: 3,
  SCALAR: 4,
  ALIAS: 5,
  POP: 6
};
var SCALAR_STYLE = {
  PLAIN: 1,
  SINGLE_QUOTED: 2,
  DOUBLE_QUOTED: 3,
  LITERAL_BLOCK: 4,
  FOLDED_BLOCK: 5
};
var COLLECTION_STYLE = {
  BLOCK: 1,
  FLOW: 2
};
var CHOMPING_MODE = {
  CLIP: 1,
  STRIP: 2,
  KEEP: 3
};
var NO_RANGE$3 = -1;
function simpleEscapeSequence(c) {
  switch (c) {
    case 48:
      return "\0";
    case 97:
      return "\x07";
    case 98:
      return "\b";
    case 116:
      return "	";
    case 9:
      return "	";
    case 110:
      return "\n";
    case 118:
      return "\v";
    case 102:
      return "\f";
    case 114:
      return "\r";
    case 101:
      return "\x1B";
    case 32:
      return " ";
    case 34:
      return '"';
    case 47:
      return "/";
    case 92:
      return "\\";
    case 78:
      return "\x85";
    case 95:
      return "\xA0";
    case 76:
      return "\u2028";
    case 80:
      return "\u2029";
    default:
      return "";
  }
}
var simpleEscapeCheck = new Array(256);
var simpleEscapeMap = new Array(256);
for (let i = 0; i < 256; i++) {
  simpleEscapeCheck[i] = simpleEscapeSequence(i) ? 1 : 0;
  simpleEscapeMap[i] = simpleEscapeSequence(i);
}
function charFromCodepoint(c) {
  if (c <= 65535) return String.fromCharCode(c);
  return String.fromCharCode((c - 65536 >> 10) + 55296, (c - 65536 & 1023) + 56320);
}
function fromHexCode$1(c) {
  if (c >= 48 && c <= 57) return c - 48;
  return (c | 32) - 97 + 10;
}
function escapedHexLen$1(c) {
  if (c === 120) return 2;
  if (c === 117) return 4;
  return 8;
}
function skipFoldedBreaks(input, position, end) {
  let breaks = 0;
  while (position < end) {
    const ch = input.charCodeAt(position);
    if (ch === 10) {
      breaks++;
      position++;
    } else if (ch === 13) {
      breaks++;
      position++;
      if (input.charCodeAt(position) === 10) position++;
    } else if (ch === 32 || ch === 9) position++;
    else break;
  }
  return {
    position,
    breaks
  };
}
function foldedBreaks(count) {
  if (count === 1) return " ";
  return "\n".repeat(count - 1);
}
function getPlainValue(input, start, end) {
  let result = "";
  let position = start;
  let captureStart = start;
  let captureEnd = start;
  while (position < end) {
    const ch = input.charCodeAt(position);
    if (ch === 10 || ch === 13) {
      result += input.slice(captureStart, captureEnd);
      const fold = skipFoldedBreaks(input, position, end);
      result += foldedBreaks(fold.breaks);
      position = captureStart = captureEnd = fold.position;
    } else {
      position++;
      if (ch !== 32 && ch !== 9) captureEnd = position;
    }
  }
  return result + input.slice(captureStart, captureEnd);
}
function getSingleQuotedValue(input, start, end) {
  let result = "";
  let position = start;
  let captureStart = start;
  let captureEnd = start;
  while (position < end) {
    const ch = input.charCodeAt(position);
    if (ch === 39) {
      result += input.slice(captureStart, position) + "'";
      position += 2;
      captureStart = captureEnd = position;
    } else if (ch === 10 || ch === 13) {
      result += input.slice(captureStart, captureEnd);
      const fold = skipFoldedBreaks(input, position, end);
      result += foldedBreaks(fold.breaks);
      position = captureStart = captureEnd = fold.position;
    } else {
      position++;
      if (ch !== 32 && ch !== 9) captureEnd = position;
    }
  }
  return result + input.slice(captureStart, end);
}
function getDoubleQuotedValue(input, start, end) {
  let result = "";
  let position = start;
  let captureStart = start;
  let captureEnd = start;
  while (position < end) {
    const ch = input.charCodeAt(position);
    if (ch === 92) {
      result += input.slice(captureStart, position);
      position++;
      const escaped = input.charCodeAt(position);
      if (escaped === 10 || escaped === 13) position = skipFoldedBreaks(input, position, end).position;
      else if (escaped < 256 && simpleEscapeCheck[escaped]) {
        result += simpleEscapeMap[escaped];
        position++;
      } else {
        let hexLength = escapedHexLen$1(escaped);
        let hexResult = 0;
        for (; hexLength > 0; hexLength--) {
          position++;
          const digit = fromHexCode$1(input.charCodeAt(position));
          hexResult = (hexResult << 4) + digit;
        }
        result += charFromCodepoint(hexResult);
        position++;
      }
      captureStart = captureEnd = position;
    } else if (ch === 10 || ch === 13) {
      result += input.slice(captureStart, captureEnd);
      const fold = skipFoldedBreaks(input, position, end);
      result += foldedBreaks(fold.breaks);
      position = captureStart = captureEnd = fold.position;
    } else {
      position++;
      if (ch !== 32 && ch !== 9) captureEnd = position;
    }
  }
  return result + input.slice(captureStart, end);
}
function getBlockValue(input, start, end, indent, chomping, folded) {
  const textIndent = indent < 0 ? 0 : indent;
  const region = input.slice(start, end).replace(/\r\n?/g, "\n");
  const lines = region === "" ? [] : (region.endsWith("\n") ? region.slice(0, -1) : region).split("\n");
  let result = "";
  let didReadContent = false;
  let emptyLines = 0;
  let atMoreIndented = false;
  for (const line of lines) {
    let column = 0;
    while (column < textIndent && line.charCodeAt(column) === 32) column++;
    if (indent < 0 || column >= line.length) {
      emptyLines++;
      continue;
    }
    const content = line.slice(textIndent);
    const first = content.charCodeAt(0);
    if (folded) {
      if (first === 32 || first === 9) {
        atMoreIndented = true;
        result += "\n".repeat(didReadContent ? 1 + emptyLines : emptyLines);
      } else if (atMoreIndented) {
        atMoreIndented = false;
        result += "\n".repeat(emptyLines + 1);
      } else if (emptyLines === 0) {
        if (didReadContent) result += " ";
      } else result += "\n".repeat(emptyLines);
    } else result += "\n".repeat(didReadContent ? 1 + emptyLines : emptyLines);
    result += content;
    didReadContent = true;
    emptyLines = 0;
  }
  if (chomping === CHOMPING_MODE.KEEP) result += "\n".repeat(didReadContent ? 1 + emptyLines : emptyLines);
  else if (chomping !== CHOMPING_MODE.STRIP) {
    if (didReadContent) result += "\n";
  }
  return result;
}
function getScalarValue(input, scalar) {
  if (scalar.valueStart === NO_RANGE$3) return "";
  const { valueStart, valueEnd } = scalar;
  if (scalar.fast) return input.slice(valueStart, valueEnd);
  switch (scalar.style) {
    case SCALAR_STYLE.SINGLE_QUOTED:
      return getSingleQuotedValue(input, valueStart, valueEnd);
    case SCALAR_STYLE.DOUBLE_QUOTED:
      return getDoubleQuotedValue(input, valueStart, valueEnd);
    case SCALAR_STYLE.LITERAL_BLOCK:
      return getBlockValue(input, valueStart, valueEnd, scalar.indent, scalar.chomping, false);
    case SCALAR_STYLE.FOLDED_BLOCK:
      return getBlockValue(input, valueStart, valueEnd, scalar.indent, scalar.chomping, true);
    default:
      return getPlainValue(input, valueStart, valueEnd);
  }
}
var DEFAULT_TAG_HANDLERS = Object.assign(/* @__PURE__ */ Object.create(null), {
  "!": "!",
  "!!": "tag:yaml.org,2002:"
});
var TAG_SUFFIX_CHARS = "-#;/?:@&=+$_.~*'()";
var TAG_URI_CHARS = TAG_SUFFIX_CHARS + "!,[]";
var DEFAULT_CONSTRUCTOR_OPTIONS = {
  filename: "",
  schema: CORE_SCHEMA,
  json: false,
  maxTotalMergeKeys: 1e4,
  maxAliases: -1
};
var NO_RANGE$1 = -1;
var HAS_OWN = Object.prototype.hasOwnProperty;
var CONTEXT_FLOW_IN = 1;
var CONTEXT_FLOW_OUT = 2;
var CONTEXT_BLOCK_IN = 3;
var CONTEXT_BLOCK_OUT = 4;
var PATTERN_NON_PRINTABLE = /[\x00-\x08\x0B\x0C\x0E-\x1F\x7F-\x84\x86-\x9F\uFFFE\uFFFF]|[\uD800-\uDBFF](?![\uDC00-\uDFFF])|(?:[^\uD800-\uDBFF]|^)[\uDC00-\uDFFF]/;
var PATTERN_FLOW_INDICATORS = /[,\[\]{}]/;
var PATTERN_TAG_HANDLE = /^(?:!|!!|![0-9A-Za-z-]+!)$/;
var NS_URI_CHAR = String.raw`(?:%[0-9A-Fa-f]{2}|[0-9A-Za-z\-#;/?:@&=+$,_.!~*'()\[\]])`;
var NS_TAG_CHAR = String.raw`(?:%[0-9A-Fa-f]{2}|[0-9A-Za-z\-#;/?:@&=+$.~*'()_])`;
var PATTERN_TAG_URI = new RegExp(`^(?:${NS_URI_CHAR})*$`);
var PATTERN_TAG_SUFFIX = new RegExp(`^(?:${NS_TAG_CHAR})+$`);
var PATTERN_TAG_PREFIX = new RegExp(`^(?:!(?:${NS_URI_CHAR})*|${NS_TAG_CHAR}(?:${NS_URI_CHAR})*)$`);
var DEFAULT_PARSER_OPTIONS = {
  filename: "",
  maxDepth: 100
};
function addDocumentEvent(state, explicitStart, explicitEnd) {
  state.events.push({
    type: EVENT_ID.DOCUMENT,
    explicitStart,
    explicitEnd,
    directives: state.directives
  });
}
function addSequenceEvent(state, start, anchorStart, anchorEnd, tagStart, tagEnd, style) {
  state.events.push({
    type: EVENT_ID.SEQUENCE,
    start,
    anchorStart,
    anchorEnd,
    tagStart,
    tagEnd,
    style
  });
}
function addMappingEvent(state, start, anchorStart, anchorEnd, tagStart, tagEnd, style) {
  state.events.push({
    type: EVENT_ID.MAPPING,
    start,
    anchorStart,
    anchorEnd,
    tagStart,
    tagEnd,
    style
  });
}
function insertFlowPairMappingEvent(state, snapshot) {
  state.events.splice(snapshot.eventsLength, 0, {
    type: EVENT_ID.MAPPING,
    start: snapshot.position,
    anchorStart: NO_RANGE$1,
    anchorEnd: NO_RANGE$1,
    tagStart: NO_RANGE$1,
    tagEnd: NO_RANGE$1,
    style: COLLECTION_STYLE.FLOW
  });
}
function addScalarEvent(state, valueStart, valueEnd, anchorStart, anchorEnd, tagStart, tagEnd, style, chomping = CHOMPING_MODE.CLIP, indent = -1, fast = false) {
  state.events.push({
    type: EVENT_ID.SCALAR,
    valueStart,
    valueEnd,
    anchorStart,
    anchorEnd,
    tagStart,
    tagEnd,
    style,
    chomping,
    indent,
    fast
  });
}
function addAliasEvent(state, anchorStart, anchorEnd) {
  state.events.push({
    type: EVENT_ID.ALIAS,
    anchorStart,
    anchorEnd
  });
}
function addPopEvent(state) {
  state.events.push({ type: EVENT_ID.POP });
}
function addEmptyScalarEvent(state) {
  addScalarEvent(state, NO_RANGE$1, NO_RANGE$1, NO_RANGE$1, NO_RANGE$1, NO_RANGE$1, NO_RANGE$1, SCALAR_STYLE.PLAIN);
}
function emptyProperties() {
  return {
    anchorStart: NO_RANGE$1,
    anchorEnd: NO_RANGE$1,
    tagStart: NO_RANGE$1,
    tagEnd: NO_RANGE$1
  };
}
function snapshotState(state) {
  return {
    position: state.position,
    line: state.line,
    lineStart: state.lineStart,
    lineIndent: state.lineIndent,
    firstTabInLine: state.firstTabInLine,
    eventsLength: state.events.length
  };
}
function restoreState(state, snapshot) {
  state.position = snapshot.position;
  state.line = snapshot.line;
  state.lineStart = snapshot.lineStart;
  state.lineIndent = snapshot.lineIndent;
  state.firstTabInLine = snapshot.firstTabInLine;
  state.events.length = snapshot.eventsLength;
}
function throwError(state, message) {
  YAMLException.throwAt(state.input.slice(0, state.length), state.position, message, state.filename);
}
function isEol(c) {
  return c === 10 || c === 13;
}
function isWhiteSpace(c) {
  return c === 9 || c === 32;
}
function isWsOrEol(c) {
  return isWhiteSpace(c) || isEol(c);
}
function isWsOrEolOrEnd(c) {
  return c === 0 || isWsOrEol(c);
}
function isFlowIndicator(c) {
  return c === 44 || c === 91 || c === 93 || c === 123 || c === 125;
}
function fromDecimalCode(c) {
  return c >= 48 && c <= 57 ? c - 48 : -1;
}
function fromHexCode(c) {
  if (c >= 48 && c <= 57) return c - 48;
  const lc = c | 32;
  if (lc >= 97 && lc <= 102) return lc - 97 + 10;
  return -1;
}
function escapedHexLen(c) {
  if (c === 120) return 2;
  if (c === 117) return 4;
  if (c === 85) return 8;
  return 0;
}
function isSimpleEscape(c) {
  return c === 48 || c === 97 || c === 98 || c === 116 || c === 9 || c === 110 || c === 118 || c === 102 || c === 114 || c === 101 || c === 32 || c === 34 || c === 47 || c === 92 || c === 78 || c === 95 || c === 76 || c === 80;
}
function consumeLineBreak(state) {
  if (state.input.charCodeAt(state.position) === 10) state.position++;
  else {
    state.position++;
    if (state.input.charCodeAt(state.position) === 10) state.position++;
  }
  state.line++;
  state.lineStart = state.position;
  state.lineIndent = 0;
  state.firstTabInLine = -1;
}
function skipSeparationSpace(state, allowComments) {
  let lineBreaks = 0;
  let ch = state.input.charCodeAt(state.position);
  let hasSeparation = state.position === state.lineStart || isWsOrEol(state.input.charCodeAt(state.position - 1));
  while (ch !== 0) {
    while (isWhiteSpace(ch)) {
      hasSeparation = true;
      if (ch === 9 && state.firstTabInLine === -1) state.firstTabInLine = state.position;
      ch = state.input.charCodeAt(++state.position);
    }
    if (allowComments && hasSeparation && ch === 35) do
      ch = state.input.charCodeAt(++state.position);
    while (!isEol(ch) && ch !== 0);
    if (!isEol(ch)) break;
    consumeLineBreak(state);
    lineBreaks++;
    hasSeparation = true;
    ch = state.input.charCodeAt(state.position);
    while (ch === 32) {
      state.lineIndent++;
      ch = state.input.charCodeAt(++state.position);
    }
  }
  return lineBreaks;
}
function testDocumentSeparator(state, position = state.position) {
  const ch = state.input.charCodeAt(position);
  if ((ch === 45 || ch === 46) && ch === state.input.charCodeAt(position + 1) && ch === state.input.charCodeAt(position + 2)) {
    const following = state.input.charCodeAt(position + 3);
    return following === 0 || isWsOrEol(following);
  }
  return false;
}
function skipByteOrderMark(state) {
  if (state.position === state.lineStart && state.input.charCodeAt(state.position) === 65279) {
    state.position++;
    state.lineStart = state.position;
  }
}
function testDocumentBoundary(state) {
  if (state.position !== state.lineStart) return false;
  if (testDocumentSeparator(state)) return true;
  if (state.input.charCodeAt(state.position) !== 65279) return false;
  const snapshot = snapshotState(state);
  skipByteOrderMark(state);
  skipSeparationSpace(state, true);
  const ch = state.input.charCodeAt(state.position);
  const result = state.position === state.lineStart && (ch === 37 || ch === 45 && testDocumentSeparator(state));
  restoreState(state, snapshot);
  return result;
}
function skipUntilLineEnd(state) {
  let ch = state.input.charCodeAt(state.position);
  while (ch !== 0 && !isEol(ch)) ch = state.input.charCodeAt(++state.position);
}
function checkPrintable(state, start, end) {
  const match = PATTERN_NON_PRINTABLE.exec(state.input.slice(start, end));
  if (match !== null) {
    state.position = start + match.index + match[0].length - 1;
    throwError(state, "the stream contains non-printable characters");
  }
}
function readTagProperty(state, props, inFlow) {
  if (state.input.charCodeAt(state.position) !== 33) return false;
  if (props.tagStart !== NO_RANGE$1) throwError(state, "duplication of a tag property");
  const start = state.position;
  let isVerbatim = false;
  let isNamed = false;
  let tagHandle = "!";
  let ch = state.input.charCodeAt(++state.position);
  if (ch === 60) {
    isVerbatim = true;
    ch = state.input.charCodeAt(++state.position);
  } else if (ch === 33) {
    isNamed = true;
    tagHandle = "!!";
    ch = state.input.charCodeAt(++state.position);
  }
  let suffixStart = state.position;
  let tagName;
  if (isVerbatim) {
    while (ch !== 0 && ch !== 62) ch = state.input.charCodeAt(++state.position);
    if (ch !== 62) throwError(state, "unexpected end of the stream within a verbatim tag");
    tagName = state.input.slice(suffixStart, state.position);
    state.position++;
  } else {
    while (ch !== 0 && !isWsOrEol(ch) && !(inFlow && isFlowIndicator(ch))) {
      if (ch === 33) {
        if (!isNamed) {
          tagHandle = state.input.slice(suffixStart - 1, state.position + 1);
          if (!PATTERN_TAG_HANDLE.test(tagHandle)) throwError(state, "named tag handle cannot contain such characters");
          isNamed = true;
          suffixStart = state.position + 1;
        } else throwError(state, "tag suffix cannot contain exclamation marks");
      }
      ch = state.input.charCodeAt(++state.position);
    }
    tagName = state.input.slice(suffixStart, state.position);
    if (PATTERN_FLOW_INDICATORS.test(tagName)) throwError(state, "tag suffix cannot contain flow indicator characters");
  }
  if (tagName && !(isVerbatim ? PATTERN_TAG_URI.test(tagName) : PATTERN_TAG_SUFFIX.test(tagName))) throwError(state, `tag name cannot contain such characters: ${tagName}`);
  if (!isVerbatim && tagHandle !== "!" && tagHandle !== "!!" && !HAS_OWN.call(state.tagHandlers, tagHandle)) throwError(state, `undeclared tag handle "${tagHandle}"`);
  props.tagStart = start;
  props.tagEnd = state.position;
  return true;
}
function readAnchorProperty(state, props) {
  if (state.input.charCodeAt(state.position) !== 38) return false;
  if (props.anchorStart !== NO_RANGE$1) throwError(state, "duplication of an anchor property");
  state.position++;
  const start = state.position;
  while (state.input.charCodeAt(state.position) !== 0 && !isWsOrEol(state.input.charCodeAt(state.position)) && !isFlowIndicator(state.input.charCodeAt(state.position))) state.position++;
  if (state.position === start) throwError(state, "name of an anchor node must contain at least one character");
  props.anchorStart = start;
  props.anchorEnd = state.position;
  return true;
}
function readAlias(state, props) {
  if (state.input.charCodeAt(state.position) !== 42) return false;
  if (props.anchorStart !== NO_RANGE$1 || props.tagStart !== NO_RANGE$1) throwError(state, "alias node should not have any properties");
  state.position++;
  const start = state.position;
  while (state.input.charCodeAt(state.position) !== 0 && !isWsOrEol(state.input.charCodeAt(state.position)) && !isFlowIndicator(state.input.charCodeAt(state.position))) state.position++;
  if (state.position === start) throwError(state, "name of an alias node must contain at least one character");
  addAliasEvent(state, start, state.position);
  return true;
}
function readFlowScalarBreak(state, nodeIndent) {
  skipSeparationSpace(state, false);
  if (state.lineIndent < nodeIndent) throwError(state, "deficient indentation");
}
function readSingleQuotedScalar(state, nodeIndent, props) {
  if (state.input.charCodeAt(state.position) !== 39) return false;
  state.position++;
  const start = state.position;
  let simple = true;
  while (state.input.charCodeAt(state.position) !== 0) {
    const ch = state.input.charCodeAt(state.position);
    if (ch === 39) {
      if (state.input.charCodeAt(state.position + 1) === 39) {
        simple = false;
        state.position += 2;
        continue;
      }
      const end = state.position;
      state.position++;
      addScalarEvent(state, start, end, props.anchorStart, props.anchorEnd, props.tagStart, props.tagEnd, SCALAR_STYLE.SINGLE_QUOTED, CHOMPING_MODE.CLIP, -1, simple);
      return true;
    }
    if (isEol(ch)) {
      simple = false;
      readFlowScalarBreak(state, nodeIndent);
    } else if (state.position === state.lineStart && testDocumentSeparator(state)) throwError(state, "unexpected end of the document within a single quoted scalar");
    else if (ch !== 9 && ch < 32) throwError(state, "expected valid JSON character");
    else state.position++;
  }
  throwError(state, "unexpected end of the stream within a single quoted scalar");
}
function readDoubleQuotedScalar(state, nodeIndent, props) {
  if (state.input.charCodeAt(state.position) !== 34) return false;
  state.position++;
  const start = state.position;
  let simple = true;
  while (state.input.charCodeAt(state.position) !== 0) {
    const ch = state.input.charCodeAt(state.position);
    if (ch === 34) {
      const end = state.position;
      state.position++;
      addScalarEvent(state, start, end, props.anchorStart, props.anchorEnd, props.tagStart, props.tagEnd, SCALAR_STYLE.DOUBLE_QUOTED, CHOMPING_MODE.CLIP, -1, simple);
      return true;
    }
    if (ch === 92) {
      simple = false;
      const escapeStart = state.position;
      const escaped = state.input.charCodeAt(++state.position);
      if (isEol(escaped)) readFlowScalarBreak(state, nodeIndent);
      else if (isSimpleEscape(escaped)) state.position++;
      else {
        let hexLength = escapedHexLen(escaped);
        let codePoint = 0;
        if (hexLength === 0) throwError(state, "unknown escape sequence");
        while (hexLength-- > 0) {
          state.position++;
          const digit = fromHexCode(state.input.charCodeAt(state.position));
          if (digit < 0) throwError(state, "expected hexadecimal character");
          codePoint = codePoint * 16 + digit;
        }
        if (codePoint > 1114111) {
          state.position = escapeStart;
          throwError(state, "expected a valid Unicode code point");
        }
        state.position++;
      }
    } else if (isEol(ch)) {
      simple = false;
      readFlowScalarBreak(state, nodeIndent);
    } else if (state.position === state.lineStart && testDocumentSeparator(state)) throwError(state, "unexpected end of the document within a double quoted scalar");
    else if (ch !== 9 && ch < 32) throwError(state, "expected valid JSON character");
    else state.position++;
  }
  throwError(state, "unexpected end of the stream within a double quoted scalar");
}
function readBlockScalar(state, parentIndent, props) {
  const ch = state.input.charCodeAt(state.position);
  let chomping = CHOMPING_MODE.CLIP;
  let indent = -1;
  let detectedIndent = false;
  if (ch !== 124 && ch !== 62) return false;
  const style = ch === 124 ? SCALAR_STYLE.LITERAL_BLOCK : SCALAR_STYLE.FOLDED_BLOCK;
  state.position++;
  while (state.input.charCodeAt(state.position) !== 0) {
    const current = state.input.charCodeAt(state.position);
    const digit = fromDecimalCode(current);
    if (current === 43 || current === 45) {
      if (chomping !== CHOMPING_MODE.CLIP) throwError(state, "repeat of a chomping mode identifier");
      chomping = current === 43 ? CHOMPING_MODE.KEEP : CHOMPING_MODE.STRIP;
      state.position++;
    } else if (digit >= 0) {
      if (digit === 0) throwError(state, "bad explicit indentation width of a block scalar; it cannot be less than one");
      if (detectedIndent) throwError(state, "repeat of an indentation width identifier");
      indent = parentIndent + digit - 1;
      detectedIndent = true;
      state.position++;
    } else break;
  }
  let hadWhitespace = false;
  while (isWhiteSpace(state.input.charCodeAt(state.position))) {
    hadWhitespace = true;
    state.position++;
  }
  if (hadWhitespace && state.input.charCodeAt(state.position) === 35) skipUntilLineEnd(state);
  if (isEol(state.input.charCodeAt(state.position))) consumeLineBreak(state);
  else if (state.input.charCodeAt(state.position) !== 0) throwError(state, "a line break is expected");
  let contentIndent = detectedIndent ? indent : -1;
  let maxLeadingIndent = 0;
  const valueStart = state.position;
  let valueEnd = state.position;
  while (state.input.charCodeAt(state.position) !== 0) {
    const linePosition = state.position;
    let column = 0;
    while (state.input.charCodeAt(linePosition + column) === 32) column++;
    const first = state.input.charCodeAt(linePosition + column);
    if (first === 0) {
      if (contentIndent >= 0) {
        if (column > contentIndent) valueEnd = linePosition + column;
      } else if (column > 0) valueEnd = linePosition + column;
      break;
    }
    if (testDocumentBoundary(state)) break;
    if (!detectedIndent && contentIndent === -1 && isEol(first)) maxLeadingIndent = Math.max(maxLeadingIndent, column);
    if (!detectedIndent && contentIndent === -1 && !isEol(first)) {
      if (first === 9 && column < parentIndent) {
        state.position = linePosition + column;
        throwError(state, "tab characters must not be used in indentation");
      }
      if (column >= parentIndent && column < maxLeadingIndent) {
        state.position = linePosition + column;
        throwError(state, "bad indentation of a mapping entry");
      }
    }
    if (contentIndent === -1 && first !== 0 && !isEol(first) && column < parentIndent) {
      state.lineIndent = column;
      state.position = linePosition + column;
      break;
    }
    if (!detectedIndent && first !== 0 && !isEol(first) && contentIndent === -1) contentIndent = column;
    const requiredIndent = contentIndent === -1 ? parentIndent + 1 : contentIndent;
    if (first !== 0 && !isEol(first) && column < requiredIndent) {
      state.lineIndent = column;
      state.position = linePosition + column;
      break;
    }
    skipUntilLineEnd(state);
    valueEnd = state.position;
    if (isEol(state.input.charCodeAt(state.position))) {
      consumeLineBreak(state);
      valueEnd = state.position;
    }
  }
  checkPrintable(state, valueStart, valueEnd);
  addScalarEvent(state, valueStart, valueEnd, props.anchorStart, props.anchorEnd, props.tagStart, props.tagEnd, style, chomping, contentIndent);
  return true;
}
function canStartPlainScalar(state, nodeContext) {
  const ch = state.input.charCodeAt(state.position);
  const inFlow = nodeContext === CONTEXT_FLOW_IN;
  if (ch === 0 || isWsOrEol(ch) || ch === 35 || ch === 38 || ch === 42 || ch === 33 || ch === 124 || ch === 62 || ch === 39 || ch === 34 || ch === 37 || ch === 64 || ch === 96 || isFlowIndicator(ch)) return false;
  if (ch === 63 || ch === 45) {
    const following = state.input.charCodeAt(state.position + 1);
    if (isWsOrEolOrEnd(following) || inFlow && isFlowIndicator(following)) return false;
  }
  return true;
}
function readPlainScalar(state, nodeIndent, nodeContext, props) {
  if (!canStartPlainScalar(state, nodeContext)) return false;
  const start = state.position;
  let end = state.position;
  let ch = state.input.charCodeAt(state.position);
  const inFlow = nodeContext === CONTEXT_FLOW_IN;
  let multiline = false;
  while (ch !== 0) {
    if (testDocumentBoundary(state)) break;
    if (ch === 58) {
      const following = state.input.charCodeAt(state.position + 1);
      if (isWsOrEolOrEnd(following) || inFlow && isFlowIndicator(following)) break;
    } else if (ch === 35) {
      if (isWsOrEol(state.input.charCodeAt(state.position - 1))) break;
    } else if (inFlow && isFlowIndicator(ch)) break;
    else if (isEol(ch)) {
      const savedPosition = state.position;
      const savedLine = state.line;
      const savedLineStart = state.lineStart;
      const savedLineIndent = state.lineIndent;
      skipSeparationSpace(state, false);
      if (state.lineIndent >= nodeIndent) {
        multiline = true;
        ch = state.input.charCodeAt(state.position);
        continue;
      }
      state.position = savedPosition;
      state.line = savedLine;
      state.lineStart = savedLineStart;
      state.lineIndent = savedLineIndent;
      break;
    }
    if (!isWhiteSpace(ch)) end = state.position + 1;
    ch = state.input.charCodeAt(++state.position);
  }
  if (end === start) return false;
  checkPrintable(state, start, end);
  addScalarEvent(state, start, end, props.anchorStart, props.anchorEnd, props.tagStart, props.tagEnd, SCALAR_STYLE.PLAIN, CHOMPING_MODE.CLIP, -1, !multiline);
  return true;
}
function skipFlowSeparationSpace(state, nodeIndent) {
  const startLine = state.line;
  skipSeparationSpace(state, true);
  if (state.line > startLine && state.lineIndent < nodeIndent || state.firstTabInLine !== -1 && state.lineIndent < nodeIndent) throwError(state, "deficient indentation");
}
function readFlowCollection(state, nodeIndent, props) {
  const ch = state.input.charCodeAt(state.position);
  const isMapping = ch === 123;
  const start = state.position;
  let readNext = true;
  if (ch !== 91 && ch !== 123) return false;
  const terminator = isMapping ? 125 : 93;
  if (isMapping) addMappingEvent(state, start, props.anchorStart, props.anchorEnd, props.tagStart, props.tagEnd, COLLECTION_STYLE.FLOW);
  else addSequenceEvent(state, start, props.anchorStart, props.anchorEnd, props.tagStart, props.tagEnd, COLLECTION_STYLE.FLOW);
  state.position++;
  while (state.input.charCodeAt(state.position) !== 0) {
    skipFlowSeparationSpace(state, nodeIndent);
    let ch2 = state.input.charCodeAt(state.position);
    if (ch2 === terminator) {
      state.position++;
      addPopEvent(state);
      return true;
    } else if (!readNext) throwError(state, "missed comma between flow collection entries");
    else if (ch2 === 44) throwError(state, "expected the node content, but found ','");
    let isPair = false;
    let isExplicitPair = false;
    if (ch2 === 63 && isWsOrEol(state.input.charCodeAt(state.position + 1))) {
      isPair = isExplicitPair = true;
      state.position += 1;
      skipFlowSeparationSpace(state, nodeIndent);
    }
    const entryLine = state.line;
    const entryStart = snapshotState(state);
    const keyWasRead = parseNode(state, nodeIndent, CONTEXT_FLOW_IN, false, true);
    skipFlowSeparationSpace(state, nodeIndent);
    ch2 = state.input.charCodeAt(state.position);
    if ((isMapping || isExplicitPair || state.line === entryLine) && ch2 === 58) {
      isPair = true;
      state.position++;
      skipFlowSeparationSpace(state, nodeIndent);
      if (!isMapping) {
        insertFlowPairMappingEvent(state, entryStart);
        if (!keyWasRead) addEmptyScalarEvent(state);
      } else if (!keyWasRead) addEmptyScalarEvent(state);
      if (!parseNode(state, nodeIndent, CONTEXT_FLOW_IN, false, true)) addEmptyScalarEvent(state);
      skipFlowSeparationSpace(state, nodeIndent);
      if (!isMapping) addPopEvent(state);
    } else if (isMapping && isPair) {
      if (!keyWasRead) addEmptyScalarEvent(state);
      addEmptyScalarEvent(state);
    } else if (isMapping) addEmptyScalarEvent(state);
    else if (isPair) {
      insertFlowPairMappingEvent(state, entryStart);
      if (!keyWasRead) addEmptyScalarEvent(state);
      addEmptyScalarEvent(state);
      addPopEvent(state);
    }
    ch2 = state.input.charCodeAt(state.position);
    if (ch2 === 44) {
      readNext = true;
      state.position++;
    } else readNext = false;
  }
  throwError(state, "unexpected end of the stream within a flow collection");
}
function readBlockSequence(state, nodeIndent, props) {
  if (state.firstTabInLine !== -1 || state.input.charCodeAt(state.position) !== 45 || !isWsOrEolOrEnd(state.input.charCodeAt(state.position + 1))) return false;
  addSequenceEvent(state, state.position, props.anchorStart, props.anchorEnd, props.tagStart, props.tagEnd, COLLECTION_STYLE.BLOCK);
  while (state.input.charCodeAt(state.position) === 45 && isWsOrEolOrEnd(state.input.charCodeAt(state.position + 1))) {
    if (state.firstTabInLine !== -1) {
      state.position = state.firstTabInLine;
      throwError(state, "tab characters must not be used in indentation");
    }
    const entryLine = state.line;
    state.position++;
    const hadBreak = skipSeparationSpace(state, true) > 0;
    if (state.firstTabInLine !== -1 && state.input.charCodeAt(state.position) === 45 && isWsOrEolOrEnd(state.input.charCodeAt(state.position + 1))) throwError(state, "bad indentation of a sequence entry");
    if (hadBreak && state.lineIndent <= nodeIndent) addEmptyScalarEvent(state);
    else parseNode(state, nodeIndent, CONTEXT_BLOCK_IN, false, true);
    skipSeparationSpace(state, true);
    if (state.lineIndent < nodeIndent || state.position >= state.length) break;
    if (state.lineIndent > nodeIndent) throwError(state, "bad indentation of a sequence entry");
    if (state.line === entryLine && state.input.charCodeAt(state.position) === 45 && isWsOrEolOrEnd(state.input.charCodeAt(state.position + 1))) throwError(state, "bad indentation of a sequence entry");
  }
  addPopEvent(state);
  return true;
}
function readBlockMapping(state, nodeIndent, flowIndent, props) {
  let atExplicitKey = false;
  let detected = false;
  let mappingOpened = false;
  let pendingExplicitKey = false;
  if (state.firstTabInLine !== -1) return false;
  let ch = state.input.charCodeAt(state.position);
  while (ch !== 0) {
    if (!atExplicitKey && state.firstTabInLine !== -1) {
      state.position = state.firstTabInLine;
      throwError(state, "tab characters must not be used in indentation");
    }
    const following = state.input.charCodeAt(state.position + 1);
    const entryLine = state.line;
    if ((ch === 63 || ch === 58) && isWsOrEolOrEnd(following)) {
      if (!mappingOpened) {
        addMappingEvent(state, state.position, props.anchorStart, props.anchorEnd, props.tagStart, props.tagEnd, COLLECTION_STYLE.BLOCK);
        mappingOpened = true;
      }
      if (ch === 63) {
        if (atExplicitKey) addEmptyScalarEvent(state);
        detected = true;
        atExplicitKey = true;
      } else if (atExplicitKey) atExplicitKey = false;
      else {
        addEmptyScalarEvent(state);
        detected = true;
        atExplicitKey = false;
      }
      state.position += 1;
      pendingExplicitKey = true;
    } else {
      if (atExplicitKey) {
        addEmptyScalarEvent(state);
        atExplicitKey = false;
      }
      const beforeKey = snapshotState(state);
      if (!parseNode(state, flowIndent, CONTEXT_FLOW_OUT, false, true)) break;
      if (state.line === entryLine) {
        ch = state.input.charCodeAt(state.position);
        while (isWhiteSpace(ch)) ch = state.input.charCodeAt(++state.position);
        if (ch === 58) {
          ch = state.input.charCodeAt(++state.position);
          if (!isWsOrEolOrEnd(ch)) throwError(state, "a whitespace character is expected after the key-value separator within a block mapping");
          if (!mappingOpened) {
            state.events.splice(beforeKey.eventsLength, 0, {
              type: EVENT_ID.MAPPING,
              start: beforeKey.position,
              anchorStart: props.anchorStart,
              anchorEnd: props.anchorEnd,
              tagStart: props.tagStart,
              tagEnd: props.tagEnd,
              style: COLLECTION_STYLE.BLOCK
            });
            mappingOpened = true;
          }
          detected = true;
          atExplicitKey = false;
          pendingExplicitKey = false;
        } else if (detected) throwError(state, "expected ':' after a mapping key");
        else {
          if (props.anchorStart !== NO_RANGE$1 || props.tagStart !== NO_RANGE$1) {
            restoreState(state, beforeKey);
            return false;
          }
          return true;
        }
      } else if (detected) throwError(state, "can not read a block mapping entry; a multiline key may not be an implicit key");
      else {
        if (props.anchorStart !== NO_RANGE$1 || props.tagStart !== NO_RANGE$1) {
          restoreState(state, beforeKey);
          return false;
        }
        return true;
      }
    }
    if (parseNode(state, nodeIndent, CONTEXT_BLOCK_OUT, true, pendingExplicitKey)) pendingExplicitKey = false;
    if (!atExplicitKey) {
      if (pendingExplicitKey) {
        addEmptyScalarEvent(state);
        pendingExplicitKey = false;
      }
    }
    skipSeparationSpace(state, true);
    ch = state.input.charCodeAt(state.position);
    if ((state.line === entryLine || state.lineIndent > nodeIndent) && ch !== 0) throwError(state, "bad indentation of a mapping entry");
    else if (state.lineIndent < nodeIndent) break;
  }
  if (!detected) return false;
  if (atExplicitKey) addEmptyScalarEvent(state);
  if (mappingOpened) addPopEvent(state);
  return true;
}
function parseNode(state, parentIndent, nodeContext, allowToSeek, allowCompact, allowPropertyMapping = true) {
  if (state.depth >= state.maxDepth) throwError(state, `nesting exceeded maxDepth (${state.maxDepth})`);
  state.depth++;
  let indentStatus = 1;
  let atNewLine = false;
  let hasContent = false;
  let propertyStart = null;
  const props = emptyProperties();
  let allowBlockScalars = nodeContext === CONTEXT_BLOCK_OUT || nodeContext === CONTEXT_BLOCK_IN;
  let allowBlockCollections = allowBlockScalars;
  const allowBlockStyles = allowBlockScalars;
  if (allowToSeek && skipSeparationSpace(state, true)) {
    atNewLine = true;
    if (state.lineIndent > parentIndent) indentStatus = 1;
    else if (state.lineIndent === parentIndent) indentStatus = 0;
    else indentStatus = -1;
  }
  if (indentStatus === 1) while (true) {
    const ch = state.input.charCodeAt(state.position);
    if (ch !== 33 && ch !== 38) break;
    if (atNewLine && indentStatus !== 1) break;
    if (atNewLine && allowBlockStyles && (props.tagStart !== NO_RANGE$1 || props.anchorStart !== NO_RANGE$1)) {
      const fallbackState = snapshotState(state);
      const flowIndent = parentIndent + 1;
      if (readBlockMapping(state, state.position - state.lineStart, flowIndent, props) && state.events[fallbackState.eventsLength]?.type === EVENT_ID.MAPPING) {
        state.depth--;
        return true;
      }
      restoreState(state, fallbackState);
    }
    if (atNewLine && (ch === 33 && props.tagStart !== NO_RANGE$1 || ch === 38 && props.anchorStart !== NO_RANGE$1)) break;
    const propertyState = snapshotState(state);
    if (!readTagProperty(state, props, nodeContext === CONTEXT_FLOW_IN) && !readAnchorProperty(state, props)) break;
    if (propertyStart === null) propertyStart = propertyState;
    if (skipSeparationSpace(state, true)) {
      atNewLine = true;
      allowBlockCollections = allowBlockStyles;
      if (state.lineIndent > parentIndent) indentStatus = 1;
      else if (state.lineIndent === parentIndent) indentStatus = 0;
      else indentStatus = -1;
    } else allowBlockCollections = false;
  }
  if (allowBlockCollections) allowBlockCollections = atNewLine || allowCompact;
  if (indentStatus === 1 || nodeContext === CONTEXT_BLOCK_OUT) {
    const flowIndent = nodeContext === CONTEXT_FLOW_IN || nodeContext === CONTEXT_FLOW_OUT ? parentIndent : parentIndent + 1;
    const blockIndent = state.position - state.lineStart;
    if (indentStatus === 1) {
      if (allowBlockCollections && (readBlockSequence(state, blockIndent, props) || readBlockMapping(state, blockIndent, flowIndent, props)) || readFlowCollection(state, flowIndent, props)) hasContent = true;
      else {
        const ch = state.input.charCodeAt(state.position);
        if (propertyStart !== null && allowPropertyMapping && allowBlockStyles && !allowBlockCollections && ch !== 124 && ch !== 62) {
          const fallbackState = snapshotState(state);
          const propertyIndent = propertyStart.position - propertyStart.lineStart;
          restoreState(state, propertyStart);
          if (readBlockMapping(state, propertyIndent, flowIndent, emptyProperties()) && state.events[fallbackState.eventsLength]?.type === EVENT_ID.MAPPING) hasContent = true;
          else restoreState(state, fallbackState);
        }
        if (!hasContent && (allowBlockScalars && readBlockScalar(state, flowIndent, props) || readSingleQuotedScalar(state, flowIndent, props) || readDoubleQuotedScalar(state, flowIndent, props) || readAlias(state, props) || readPlainScalar(state, flowIndent, nodeContext, props))) hasContent = true;
      }
    } else if (indentStatus === 0) hasContent = allowBlockCollections && readBlockSequence(state, blockIndent, props);
  }
  allowBlockScalars = allowBlockScalars && !hasContent;
  if (!hasContent && (props.anchorStart !== NO_RANGE$1 || props.tagStart !== NO_RANGE$1 || allowBlockScalars)) {
    addScalarEvent(state, NO_RANGE$1, NO_RANGE$1, props.anchorStart, props.anchorEnd, props.tagStart, props.tagEnd, SCALAR_STYLE.PLAIN);
    hasContent = true;
  }
  state.depth--;
  return hasContent || props.anchorStart !== NO_RANGE$1 || props.tagStart !== NO_RANGE$1;
}
function readDirective(state) {
  if (state.lineIndent > 0 || state.input.charCodeAt(state.position) !== 37) return false;
  state.position++;
  const nameStart = state.position;
  while (state.input.charCodeAt(state.position) !== 0 && !isWsOrEol(state.input.charCodeAt(state.position))) state.position++;
  const name = state.input.slice(nameStart, state.position);
  const args = [];
  if (name.length === 0) throwError(state, "directive name must not be less than one character in length");
  while (state.input.charCodeAt(state.position) !== 0 && !isEol(state.input.charCodeAt(state.position))) {
    while (isWhiteSpace(state.input.charCodeAt(state.position))) state.position++;
    if (state.input.charCodeAt(state.position) === 35 || isEol(state.input.charCodeAt(state.position)) || state.input.charCodeAt(state.position) === 0) break;
    const start = state.position;
    while (state.input.charCodeAt(state.position) !== 0 && !isWsOrEol(state.input.charCodeAt(state.position))) state.position++;
    args.push(state.input.slice(start, state.position));
  }
  if (isEol(state.input.charCodeAt(state.position))) consumeLineBreak(state);
  if (name === "YAML") {
    if (state.directives.some((directive) => directive.kind === "yaml")) throwError(state, "duplication of %YAML directive");
    if (args.length !== 1) throwError(state, "YAML directive accepts exactly one argument");
    const match = /^([0-9]+)\.([0-9]+)$/.exec(args[0]);
    if (match === null) throwError(state, "ill-formed argument of the YAML directive");
    if (parseInt(match[1], 10) !== 1) throwError(state, "unacceptable YAML version of the document");
    state.directives.push({
      kind: "yaml",
      version: args[0]
    });
  } else if (name === "TAG") {
    if (args.length !== 2) throwError(state, "TAG directive accepts exactly two arguments");
    const [handle, prefix] = args;
    if (!PATTERN_TAG_HANDLE.test(handle)) throwError(state, "ill-formed tag handle (first argument) of the TAG directive");
    if (HAS_OWN.call(state.tagHandlers, handle)) throwError(state, `there is a previously declared suffix for "${handle}" tag handle`);
    if (!PATTERN_TAG_PREFIX.test(prefix)) throwError(state, "ill-formed tag prefix (second argument) of the TAG directive");
    state.tagHandlers[handle] = prefix;
    state.directives.push({
      kind: "tag",
      handle,
      prefix
    });
  }
  return true;
}
function readDocument(state) {
  state.directives = [];
  state.tagHandlers = /* @__PURE__ */ Object.create(null);
  let hasDirectives = false;
  skipSeparationSpace(state, true);
  while (readDirective(state)) {
    hasDirectives = true;
    skipSeparationSpace(state, true);
  }
  let explicitStart = false;
  let explicitEnd = false;
  let allowCompact = true;
  if (state.lineIndent === 0 && state.input.charCodeAt(state.position) === 45 && state.input.charCodeAt(state.position + 1) === 45 && state.input.charCodeAt(state.position + 2) === 45 && isWsOrEolOrEnd(state.input.charCodeAt(state.position + 3))) {
    explicitStart = true;
    const markerLine = state.line;
    state.position += 3;
    skipSeparationSpace(state, true);
    allowCompact = state.line > markerLine;
  } else if (hasDirectives) throwError(state, "directives end mark is expected");
  const documentEventIndex = state.events.length;
  if (!explicitStart && state.position === state.lineStart && state.input.charCodeAt(state.position) === 46 && testDocumentSeparator(state)) {
    const markerLine = state.line;
    state.position += 3;
    skipSeparationSpace(state, true);
    if (state.line === markerLine && state.position < state.length) throwError(state, "end of the stream or a document separator is expected");
    return;
  }
  addDocumentEvent(state, explicitStart, false);
  if (!parseNode(state, state.lineIndent - 1, CONTEXT_BLOCK_OUT, false, allowCompact, allowCompact)) addEmptyScalarEvent(state);
  skipSeparationSpace(state, true);
  if (state.position === state.lineStart && testDocumentSeparator(state)) {
    explicitEnd = state.input.charCodeAt(state.position) === 46;
    if (explicitEnd) {
      const markerLine = state.line;
      state.position += 3;
      skipSeparationSpace(state, true);
      if (state.line === markerLine && state.position < state.length) throwError(state, "end of the stream or a document separator is expected");
    }
  }
  const documentEvent = state.events[documentEventIndex];
  if (documentEvent?.type === EVENT_ID.DOCUMENT) documentEvent.explicitEnd = explicitEnd;
  addPopEvent(state);
  if (!explicitEnd && state.position < state.length && !testDocumentBoundary(state)) throwError(state, "end of the stream or a document separator is expected");
}
function parseEvents(input, options) {
  const length = input.length;
  const state = {
    ...DEFAULT_PARSER_OPTIONS,
    ...options,
    input: `${input}\0`,
    length,
    position: 0,
    line: 0,
    lineStart: 0,
    lineIndent: 0,
    firstTabInLine: -1,
    depth: 0,
    directives: [],
    tagHandlers: /* @__PURE__ */ Object.create(null),
    events: []
  };
  const nullpos = input.indexOf("\0");
  if (nullpos !== -1) YAMLException.throwAt(input, nullpos, "null byte is not allowed in input", state.filename);
  while (state.position < state.length) {
    skipByteOrderMark(state);
    skipSeparationSpace(state, true);
    if (state.position >= state.length) break;
    const documentStart = state.position;
    readDocument(state);
    if (state.position === documentStart)
      throwError(state, "can not read a document");
  }
  return state.events;
}
var DEFAULT_LOAD_OPTIONS = {
  ...DEFAULT_PARSER_OPTIONS,
  ...DEFAULT_CONSTRUCTOR_OPTIONS
};
function hasBit(mask, bit) {
  return (mask & 1 << bit) !== 0;
}
var DEFAULT_SCALAR_STYLE_RULES = {
  applyQuoteFlowKeysOption,
  doubleQuoteForInvisibles,
  doubleQuoteWhitespaceOnly,
  applyForceQuotesOption,
  tryLongOrMultilineAsBlock,
  forbidRootBlockScalarWithIndentIndicator,
  quoteInvalidPlain,
  fallbackToDoubleQuoted
};
function _preferredQuotedStyle(layout) {
  if (layout.presenterOptions.quoteStyle === "single" && hasBit(layout.allowedStylesMask, SCALAR_STYLE.SINGLE_QUOTED)) return SCALAR_STYLE.SINGLE_QUOTED;
  return SCALAR_STYLE.DOUBLE_QUOTED;
}
function applyQuoteFlowKeysOption(layout) {
  if (!layout.presenterOptions.quoteFlowKeys) return;
  if (!layout.isKey || !layout.flowOnly || layout.style !== SCALAR_STYLE.PLAIN) return;
  layout.style = SCALAR_STYLE.DOUBLE_QUOTED;
}
function doubleQuoteForInvisibles(layout) {
  if (layout.style === SCALAR_STYLE.PLAIN && /[\t\x7F-\xA0\u2028\u2029\uFEFF\uFFFE\uFFFF]/.test(layout.node.value)) layout.style = SCALAR_STYLE.DOUBLE_QUOTED;
}
function doubleQuoteWhitespaceOnly(layout) {
  if (layout.style === SCALAR_STYLE.PLAIN && /^\s+$/.test(layout.node.value)) layout.style = SCALAR_STYLE.DOUBLE_QUOTED;
}
function applyForceQuotesOption(layout) {
  if (!layout.presenterOptions.forceQuotes) return;
  if (layout.isKey || layout.style !== SCALAR_STYLE.PLAIN) return;
  if (layout.node.tag !== layout.presenterOptions.schema.defaultScalarTag.tagName) return;
  layout.style = layout.node.value.includes("\n") ? SCALAR_STYLE.DOUBLE_QUOTED : _preferredQuotedStyle(layout);
}
function tryLongOrMultilineAsBlock(layout) {
  if (layout.style !== SCALAR_STYLE.PLAIN || layout.isKey) return;
  const value = layout.node.value;
  const multiline = value.indexOf("\n") !== -1;
  if (!hasBit(layout.allowedStylesMask, SCALAR_STYLE.LITERAL_BLOCK)) {
    if (multiline) layout.style = SCALAR_STYLE.DOUBLE_QUOTED;
    return;
  }
  const w = layout.presenterOptions.lineWidth;
  if (w === -1) {
    if (multiline) layout.style = SCALAR_STYLE.LITERAL_BLOCK;
    return;
  }
  const availableWidth = Math.max(Math.min(w, 40), w - layout.shiftOfContent);
  let position = 0;
  let shouldFold = false;
  while (position <= value.length) {
    let lineEnd = value.length;
    const nextLineBreak = value.indexOf("\n", position);
    if (nextLineBreak !== -1) lineEnd = nextLineBreak;
    const line = value.slice(position, lineEnd);
    if (line.length > availableWidth && line[0] !== " " && / [^ \t]/.test(line)) shouldFold = true;
    if (nextLineBreak === -1) break;
    position = nextLineBreak + 1;
  }
  if (shouldFold) layout.style = SCALAR_STYLE.FOLDED_BLOCK;
  else if (multiline) layout.style = SCALAR_STYLE.LITERAL_BLOCK;
}
function forbidRootBlockScalarWithIndentIndicator(layout) {
  if (layout.parent !== null) return;
  if (layout.style !== SCALAR_STYLE.LITERAL_BLOCK && layout.style !== SCALAR_STYLE.FOLDED_BLOCK) return;
  if (/^\n* /.test(layout.node.value)) layout.style = SCALAR_STYLE.DOUBLE_QUOTED;
}
function quoteInvalidPlain(layout) {
  if (layout.style === SCALAR_STYLE.PLAIN && !hasBit(layout.allowedStylesMask, SCALAR_STYLE.PLAIN)) layout.style = _preferredQuotedStyle(layout);
}
function fallbackToDoubleQuoted(layout) {
  if (!hasBit(layout.allowedStylesMask, layout.style)) layout.style = SCALAR_STYLE.DOUBLE_QUOTED;
}
var SRC_C_PRINTABLE = "[\\x09\\x0A\\x0D\\x20-\\x7E\\x85\\xA0-\\uD7FF\\uE000-\\uFFFD\\u{10000}-\\u{10FFFF}]";
var SRC_B_CHAR = "[\\n\\r]";
var SRC_C_BYTE_ORDER_MARK = "\\uFEFF";
var SRC_S_WHITE = "[ \\t]";
var SRC_NB_CHAR = `(?:(?!(?:${SRC_B_CHAR}|${SRC_C_BYTE_ORDER_MARK}))${SRC_C_PRINTABLE})`;
var SRC_NS_CHAR = `(?:(?!${SRC_S_WHITE})${SRC_NB_CHAR})`;
var SRC_NB_JSON = "[\\x09\\x20-\\uD7FF\\uE000-\\uFFFF\\u{10000}-\\u{10FFFF}]";
var SRC_C_INDICATOR = "[-?:,\\[\\]{}#&*!|>'\"%@`]";
var SRC_C_FLOW_INDICATOR = "[,\\[\\]{}]";
var SRC_NS_PLAIN_SAFE_FLOW_OUT = SRC_NS_CHAR;
var SRC_NS_PLAIN_SAFE_FLOW_IN = `(?:(?!${SRC_C_FLOW_INDICATOR})${SRC_NS_CHAR})`;
var SRC_NS_PLAIN_FIRST_FLOW_OUT = `(?:(?:(?!${SRC_C_INDICATOR})${SRC_NS_CHAR})|[?:-](?=${SRC_NS_PLAIN_SAFE_FLOW_OUT}))`;
var SRC_NS_PLAIN_FIRST_FLOW_IN = `(?:(?:(?!${SRC_C_INDICATOR})${SRC_NS_CHAR})|[?:-](?=${SRC_NS_PLAIN_SAFE_FLOW_IN}))`;
var SRC_NS_PLAIN_CHAR_FLOW_OUT = `(?:(?:(?![:#])${SRC_NS_PLAIN_SAFE_FLOW_OUT})|:(?=${SRC_NS_PLAIN_SAFE_FLOW_OUT}))#*`;
var SRC_NS_PLAIN_CHAR_FLOW_IN = `(?:(?:(?![:#])${SRC_NS_PLAIN_SAFE_FLOW_IN})|:(?=${SRC_NS_PLAIN_SAFE_FLOW_IN}))#*`;
var SRC_NB_NS_PLAIN_IN_LINE_FLOW_OUT = `(?:${SRC_S_WHITE}*${SRC_NS_PLAIN_CHAR_FLOW_OUT})*`;
var SRC_NB_NS_PLAIN_IN_LINE_FLOW_IN = `(?:${SRC_S_WHITE}*${SRC_NS_PLAIN_CHAR_FLOW_IN})*`;
var SRC_NS_PLAIN_ONE_LINE_FLOW_OUT = `${SRC_NS_PLAIN_FIRST_FLOW_OUT}#*${SRC_NB_NS_PLAIN_IN_LINE_FLOW_OUT}`;
var SRC_NS_PLAIN_ONE_LINE_FLOW_IN = `${SRC_NS_PLAIN_FIRST_FLOW_IN}#*${SRC_NB_NS_PLAIN_IN_LINE_FLOW_IN}`;
var SRC_NS_PLAIN_ONE_LINE_BLOCK_KEY = SRC_NS_PLAIN_ONE_LINE_FLOW_OUT;
var SRC_NS_PLAIN_ONE_LINE_FLOW_KEY = SRC_NS_PLAIN_ONE_LINE_FLOW_IN;
var SRC_S_NS_PLAIN_NEXT_LINE_FLOW_OUT = `\\n+${SRC_NS_PLAIN_CHAR_FLOW_OUT}${SRC_NB_NS_PLAIN_IN_LINE_FLOW_OUT}`;
var SRC_S_NS_PLAIN_NEXT_LINE_FLOW_IN = `\\n+${SRC_NS_PLAIN_CHAR_FLOW_IN}${SRC_NB_NS_PLAIN_IN_LINE_FLOW_IN}`;
var SRC_NS_PLAIN_MULTI_LINE_FLOW_OUT = `${SRC_NS_PLAIN_ONE_LINE_FLOW_OUT}(?:${SRC_S_NS_PLAIN_NEXT_LINE_FLOW_OUT})*`;
var SRC_NS_PLAIN_MULTI_LINE_FLOW_IN = `${SRC_NS_PLAIN_ONE_LINE_FLOW_IN}(?:${SRC_S_NS_PLAIN_NEXT_LINE_FLOW_IN})*`;
var NS_PLAIN_FLOW_OUT = new RegExp(`^(?:${SRC_NS_PLAIN_MULTI_LINE_FLOW_OUT})$`, "u");
var NS_PLAIN_FLOW_IN = new RegExp(`^(?:${SRC_NS_PLAIN_MULTI_LINE_FLOW_IN})$`, "u");
var NS_PLAIN_BLOCK_KEY = new RegExp(`^(?:${SRC_NS_PLAIN_ONE_LINE_BLOCK_KEY})$`, "u");
var NS_PLAIN_FLOW_KEY = new RegExp(`^(?:${SRC_NS_PLAIN_ONE_LINE_FLOW_KEY})$`, "u");
var NB_SINGLE_ONE_LINE = new RegExp(`^(?:${SRC_NB_JSON})*$`, "u");
var NB_SINGLE_MULTI_LINE = new RegExp(`^(?:${SRC_NB_JSON}|\\n)*$`, "u");
var BLOCK_SCALAR_CONTENT = new RegExp(`^(?:${SRC_NB_CHAR}|\\n)*$`, "u");
var DEFAULT_PRESENTER_OPTIONS = {
  indent: 2,
  seqNoIndent: false,
  seqInlineFirst: true,
  lineWidth: 80,
  flowBracketPadding: false,
  flowSkipCommaSpace: false,
  flowSkipColonSpace: false,
  quoteFlowKeys: false,
  quoteStyle: "single",
  forceQuotes: false,
  scalarStyleRules: Object.keys(DEFAULT_SCALAR_STYLE_RULES).map((name) => Reflect.get(DEFAULT_SCALAR_STYLE_RULES, name)),
  tagBeforeAnchor: false
};
var DEFAULT_DUMP_OPTIONS = {
  ...DEFAULT_PRESENTER_OPTIONS,
  schema: DUMP_SCHEMA,
  skipInvalid: false,
  noRefs: false,
  flowLevel: -1,
  sortKeys: false,
  transform: () => {
  }
};
var NO_RANGE = -1;
function eventPosition(event) {
  if ("tagStart" in event && event.tagStart !== NO_RANGE) return event.tagStart;
  if ("anchorStart" in event && event.anchorStart !== NO_RANGE) return event.anchorStart;
  if ("valueStart" in event && event.valueStart !== NO_RANGE) return event.valueStart;
  if ("start" in event) return event.start;
  return 0;
}
function rawTag(state, event) {
  return event.tagStart === NO_RANGE ? "" : state.source.slice(event.tagStart, event.tagEnd);
}
function anchorName(state, event) {
  return event.anchorStart === NO_RANGE ? void 0 : state.source.slice(event.anchorStart, event.anchorEnd);
}
function buildScalar(state, event) {
  const value = getScalarValue(state.source, event);
  const raw = rawTag(state, event);
  let tag;
  let tagged = false;
  if (raw !== "") {
    tagged = true;
    tag = raw;
  } else if (event.style === SCALAR_STYLE.PLAIN) tag = state.schema.resolveImplicitScalarTag(value).tag.tagName;
  else tag = state.schema.defaultScalarTag.tagName;
  return {
    kind: "scalar",
    tag,
    tagged,
    style: event.style,
    anchor: anchorName(state, event),
    value
  };
}
function buildCollection(state, event, defaultTagName) {
  const raw = rawTag(state, event);
  let tag;
  let tagged = false;
  if (raw === "") tag = defaultTagName;
  else {
    tag = raw;
    tagged = true;
  }
  return {
    tag,
    tagged,
    style: event.style,
    anchor: anchorName(state, event)
  };
}
function addNode(state, node) {
  const frame = state.frames[state.frames.length - 1];
  if (frame.kind === "document") frame.doc.contents = node;
  else if (frame.kind === "sequence") frame.node.items.push(node);
  else if (frame.key) {
    frame.node.items.push({
      key: frame.key,
      value: node
    });
    frame.key = null;
  } else frame.key = node;
}
function eventsToAst(events, options) {
  const state = {
    source: options.source,
    schema: options.schema,
    eventIndex: 0,
    position: 0,
    frames: [],
    documents: []
  };
  while (state.eventIndex < events.length) {
    const event = events[state.eventIndex++];
    state.position = eventPosition(event);
    switch (event.type) {
      case EVENT_ID.DOCUMENT: {
        const doc = {
          contents: null,
          explicitStart: event.explicitStart,
          explicitEnd: event.explicitEnd,
          directives: event.directives
        };
        state.frames.push({
          kind: "document",
          doc
        });
        break;
      }
      case EVENT_ID.SCALAR:
        addNode(state, buildScalar(state, event));
        break;
      case EVENT_ID.SEQUENCE: {
        const { tag, tagged, style, anchor } = buildCollection(state, event, "tag:yaml.org,2002:seq");
        const node = {
          kind: "sequence",
          tag,
          tagged,
          style,
          anchor,
          items: []
        };
        state.frames.push({
          kind: "sequence",
          node
        });
        break;
      }
      case EVENT_ID.MAPPING: {
        const { tag, tagged, style, anchor } = buildCollection(state, event, "tag:yaml.org,2002:map");
        const node = {
          kind: "mapping",
          tag,
          tagged,
          style,
          anchor,
          items: []
        };
        state.frames.push({
          kind: "mapping",
          node,
          key: null
        });
        break;
      }
      case EVENT_ID.ALIAS:
        addNode(state, {
          kind: "alias",
          anchor: state.source.slice(event.anchorStart, event.anchorEnd)
        });
        break;
      case EVENT_ID.POP: {
        const frame = state.frames.pop();
        if (frame.kind === "mapping" && frame.key) throw new Error("incomplete mapping pair in event stream");
        if (frame.kind === "document") state.documents.push(frame.doc);
        else addNode(state, frame.node);
        break;
      }
    }
  }
  return state.documents;
}
var EVENT_DOCUMENT = EVENT_ID.DOCUMENT;
var EVENT_SEQUENCE = EVENT_ID.SEQUENCE;
var EVENT_MAPPING = EVENT_ID.MAPPING;
var EVENT_SCALAR = EVENT_ID.SCALAR;
var EVENT_ALIAS = EVENT_ID.ALIAS;
var EVENT_POP = EVENT_ID.POP;
var SCALAR_STYLE_PLAIN = SCALAR_STYLE.PLAIN;
var SCALAR_STYLE_SINGLE_QUOTED = SCALAR_STYLE.SINGLE_QUOTED;
var SCALAR_STYLE_DOUBLE_QUOTED = SCALAR_STYLE.DOUBLE_QUOTED;
var SCALAR_STYLE_LITERAL_BLOCK = SCALAR_STYLE.LITERAL_BLOCK;
var SCALAR_STYLE_FOLDED_BLOCK = SCALAR_STYLE.FOLDED_BLOCK;
var COLLECTION_STYLE_BLOCK = COLLECTION_STYLE.BLOCK;
var COLLECTION_STYLE_FLOW = COLLECTION_STYLE.FLOW;
var CHOMPING_CLIP = CHOMPING_MODE.CLIP;
var CHOMPING_STRIP = CHOMPING_MODE.STRIP;
var CHOMPING_KEEP = CHOMPING_MODE.KEEP;

// src/value/yaml-syntax.ts
var NULL = /^(~|null|Null|NULL|)$/;
var TRUE = /^(y|Y|yes|Yes|YES|true|True|TRUE|on|On|ON)$/;
var FALSE = /^(n|N|no|No|NO|false|False|FALSE|off|Off|OFF)$/;
var NUMBER_OR_DATE = [
  /^[-+]?(\d[\d:]*(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i,
  /^[-+]?0[box][-+]?[\da-f]+$/i,
  /^[-+]?\.(inf|nan)$/i,
  /^\d{4}-\d\d?-\d\d?($|[t\s])/i
];
function parseYamlNodes(text) {
  try {
    const events = parseEvents(text, { maxDepth: MAX_DEPTH });
    return eventsToAst(events, { source: text, schema: FAILSAFE_SCHEMA }).map(({ contents }) => contents);
  } catch {
    return void 0;
  }
}
function scalarValue({ value: text, style }) {
  if (style !== SCALAR_STYLE.PLAIN) return text;
  if (NULL.test(text)) return null;
  if (TRUE.test(text)) return true;
  if (FALSE.test(text)) return false;
  const digits = text.replaceAll("_", "");
  if (!NUMBER_OR_DATE.some((pattern) => pattern.test(digits))) return text;
  return String(Number(text)) === text ? Number(text) : { [NUMERAL]: text };
}

// src/value/yaml.ts
var MAX_CHARACTERS2 = 3e5;
var DISPUTED_LINE_BREAK = /[\u0085\u2028\u2029]|\r(?!\n)/;
var DISPUTED_INDENT = /^(?:\uFEFF(?:[ \t]|[-?]\s)| *\t[ \t]*$)/m;
var NotComparable = class extends Error {
};
function parseYamlDocument(text) {
  if (text.length > MAX_CHARACTERS2 || /^%/m.test(text)) return void 0;
  if (DISPUTED_LINE_BREAK.test(text) || DISPUTED_INDENT.test(text)) return void 0;
  const [root, ...others] = parseYamlNodes(text) ?? [];
  if (!root || others.length > 0) return void 0;
  if (!text.endsWith("\n") && endsInBlockWithLineBreak(root)) return void 0;
  try {
    const value = toValue(root);
    return isContainer(value) ? value : void 0;
  } catch (error) {
    if (error instanceof NotComparable) return void 0;
    throw error;
  }
}
function endsInBlockWithLineBreak(node) {
  if (node?.kind === "sequence") return endsInBlockWithLineBreak(node.items.at(-1));
  if (node?.kind === "mapping") return endsInBlockWithLineBreak(node.items.at(-1)?.value);
  if (node?.kind !== "scalar") return false;
  const isBlock = node.style === SCALAR_STYLE.LITERAL_BLOCK || node.style === SCALAR_STYLE.FOLDED_BLOCK;
  return isBlock && node.value.endsWith("\n");
}
function toValue(node) {
  if (node.kind === "alias" || node.tagged) throw new NotComparable();
  if (node.kind === "scalar") return scalarValue(node);
  if (node.kind === "sequence") return node.items.map(toValue);
  const entries = new Map(node.items.map(({ key, value }) => [keyText(key), toValue(value)]));
  if (entries.size < node.items.length) throw new NotComparable();
  return Object.fromEntries(entries);
}
function keyText(key) {
  if (key.kind !== "scalar" || key.tagged || key.anchor) throw new NotComparable();
  const isMergeOrMissing = key.style === SCALAR_STYLE.PLAIN && ["<<", ""].includes(key.value);
  if (isMergeOrMissing) throw new NotComparable();
  return typeof scalarValue(key) === "string" ? key.value : `${key.value} (unquoted)`;
}

// src/comparators/documents.ts
var json = {
  kind: "respelling",
  summary: "both sides parse to the same JSON. Numbers compare by their digits; a repeated key never matches. An argument is the document that unset text stands for",
  takes: "value",
  argumentIsOptional: true,
  opens: "document",
  canonical(value, unset) {
    if (unset !== void 0 && (value === null || value === "")) return unset;
    return typeof value === "string" ? parseJsonDocument(value) ?? value : value;
  }
};
var yaml = {
  ...spelling("both sides parse to the same YAML 1.1 document, without aliases or tags", parseYamlDocument),
  opens: "document"
};
var finalNewline = {
  kind: "equivalence",
  summary: "YAML differs only by its last line break, and does not end in a block scalar",
  explains({ before, after }) {
    if (typeof before !== "string" || typeof after !== "string") return false;
    const [short, long] = before.length < after.length ? [before, after] : [after, before];
    if (!/\S/.test(short.slice(-1)) || !/^\r?\n$/.test(long.slice(short.length)) || !long.startsWith(short))
      return false;
    const document = parseYamlDocument(short);
    return document !== void 0 && equal(document, parseYamlDocument(`${short} # comment`));
  }
};

// src/comparators/google/links.ts
var COMPUTE_API = /^https:\/\/(www|compute)\.googleapis\.com\/compute\/(v1|beta|alpha)\/(?=projects\/)/;
var googleLink = spelling(
  "both sides are the same Compute path, with or without the URL and API version",
  (text) => text.replace(COMPUTE_API, "")
);
var googleName = {
  kind: "equivalence",
  summary: "one side is a bare name, and the other its link in the given collection, in the resource's own project and region",
  takes: "name",
  explains({ before, after }, collection, { change }, parents) {
    const own = (attribute) => textOf(child(change.after, attribute)) || void 0;
    const hostProject = child(parents.after, `${collection.replace(/s$/, "")}_project`);
    const project = own("project");
    if (!project || hostProject && hostProject !== project) return false;
    const place = collection === "networks" ? "global" : `regions/${own("region") ?? own("zone")?.replace(/-[a-z]$/, "")}`;
    const expands = (name, link) => typeof name === "string" && textOf(link)?.replace(COMPUTE_API, "") === `projects/${project}/${place}/${collection}/${name}`;
    return expands(before, after) || expands(after, before);
  }
};
var locatedName = {
  kind: "equivalence",
  summary: "one side is a bare name, and the other its full name in the given collection, in the resource's own project and location",
  takes: "name",
  explains({ before, after }, collection, { change }) {
    const [project, location] = ["project", "location"].map((attribute) => textOf(child(change.after, attribute)));
    if (!project || !location) return false;
    const expands = (name, fullName) => typeof name === "string" && fullName === `projects/${project}/locations/${location}/${collection}/${name}`;
    return expands(before, after) || expands(after, before);
  }
};

// node_modules/parse-duration/locale/en.js
var unit = /* @__PURE__ */ Object.create(null);
var m = 6e4;
var h = m * 60;
var d = h * 24;
var y = d * 365.25;
unit.year = unit.yr = unit.y = y;
unit.month = unit.mo = unit.mth = y / 12;
unit.week = unit.wk = unit.w = d * 7;
unit.day = unit.d = d;
unit.hour = unit.hr = unit.h = h;
unit.minute = unit.min = unit.m = m;
unit.second = unit.sec = unit.s = 1e3;
unit.millisecond = unit.millisec = unit.ms = 1;
unit.microsecond = unit.microsec = unit.us = unit.\u00B5s = 1e-3;
unit.nanosecond = unit.nanosec = unit.ns = 1e-6;
unit.group = ",";
unit.decimal = ".";
unit.placeholder = " _";
var en_default = unit;

// node_modules/parse-duration/index.js
var durationRE = /(\d+(?::\d+){1,2}(?:\.\d*)?|(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d+)?)\s*([\p{L}]{0,14})/gu;
parse.unit = en_default;
var groupRE;
var placeholder = null;
var group;
var lookupUnit = (unit2, name) => {
  name = String(name).toLowerCase();
  return unit2[name] ?? (name.endsWith("s") ? unit2[name.slice(0, -1)] : void 0);
};
var smaller = (unit2, v) => {
  for (const u in unit2) if (unit2[u] < v) return unit2[u];
};
function parse(str = "", format2 = "ms") {
  let result = null, prev, unit2 = parse.unit;
  if (unit2.placeholder !== placeholder || unit2.group !== group)
    groupRE = new RegExp(`(\\d)[${(placeholder = unit2.placeholder) ?? ""}${(group = unit2.group) ?? ""}](?=\\d)`, "g");
  str = String(str);
  let s = str.replace(groupRE, "$1");
  if (unit2.decimal !== ".") s = s.replaceAll(unit2.decimal, ".");
  durationRE.lastIndex = 0;
  for (let m2; m2 = durationRE.exec(s); ) {
    const segs = m2[1].split(":");
    let v = m2[2] ? lookupUnit(unit2, m2[2]) : segs.length > 1 ? 1e3 * 60 ** (segs.length - 1) : prev ? smaller(unit2, prev) : lookupUnit(unit2, format2);
    for (const seg of segs) {
      if (typeof v == "number") result = (result || 0) + seg * v;
      prev = v, v = smaller(unit2, v);
    }
  }
  return result && result / (lookupUnit(unit2, format2) || 1) * (str.trimStart()[0] === "-" ? -1 : 1);
}

// src/comparators/numbers.ts
function amount(summary, measure) {
  return {
    kind: "respelling",
    summary,
    canonical(value) {
      const text = textOf(value);
      const measured = text === void 0 || text.length > 100 ? void 0 : measure(text);
      return measured === void 0 ? value : { amount: measured };
    }
  };
}
var decimal = amount(
  "both sides are the same decimal number, as a number or a string",
  (text) => /^-?\d+(\.\d+)?$/.test(text) ? new big_default(text).toFixed() : void 0
);
var duration = amount("both sides are the same length of time, such as `1h`, `60m` or `3600`", (text) => {
  if (!/^(\d{1,10}|(\d{1,9}(\.\d{1,9})?(ms|[smhdw])){1,5})$/.test(text) || /\d{7}\.\d*[1-9]/.test(text))
    return void 0;
  return String(parse(/\d$/.test(text) ? `${text}s` : text));
});

// src/comparators/kubernetes/quantity.ts
var DECIMAL_SUFFIXES = ["n", "u", "m", "", "k", "M", "G", "T", "P", "E"];
var BINARY_SUFFIXES = ["Ki", "Mi", "Gi", "Ti", "Pi", "Ei"];
var quantity = amount("both sides are the same Kubernetes quantity, such as `2Gi` and `2048Mi`", (text) => {
  const [, digits, suffix = ""] = /^(\d+\.?\d*|\.\d+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?\d{1,2})?$/.exec(text) ?? [];
  if (digits === void 0) return void 0;
  if (BINARY_SUFFIXES.includes(suffix))
    return new big_default(1024).pow(BINARY_SUFFIXES.indexOf(suffix) + 1).times(digits).toFixed();
  const exponent = DECIMAL_SUFFIXES.includes(suffix) ? (DECIMAL_SUFFIXES.indexOf(suffix) - 3) * 3 : Number(suffix.slice(1));
  return new big_default(digits).times(`1e${exponent}`).toFixed();
});

// src/comparators/network.ts
var import_ipaddr = __toESM(require_ipaddr(), 1);
var dnsName = spelling(
  "a host name differs only in case, a final dot, or `\\052` for `*`. MX and SRV numbers before it must match",
  (text) => {
    if (!/^(\d+ ){0,3}[\w*\\-][\w.*\\-]*$/.test(text)) return void 0;
    return text.toLowerCase().replaceAll("\\052", "*").replace(/(?<!\\)\.$/, "");
  }
);
var ipv6 = spelling("both sides spell the same IPv6 address", (text) => {
  return /^[\da-f:]{2,39}$/i.test(text) && import_ipaddr.default.IPv6.isValid(text) ? import_ipaddr.default.IPv6.parse(text).toNormalizedString() : void 0;
});

// src/comparators/order.ts
var unordered = {
  kind: "ordering",
  summary: "the same elements occur the same number of times"
};
var set = {
  kind: "ordering",
  summary: "the same elements occur, however often"
};
var keyedBy = {
  kind: "ordering",
  summary: "the elements, paired by the named fields, are the same. A list that repeats a key keeps its order",
  takes: "names"
};

// src/comparators/permits.ts
var anyDrift = {
  kind: "permit",
  summary: "it is drift, from any value to any other. This is for etags and counters",
  explains: (_values, _argument, { section }) => section === "drift"
};
var serverAdded = {
  kind: "permit",
  summary: "the server adds the value (drift), or the plan takes it away again. An argument names the only value that counts",
  takes: "value",
  argumentIsOptional: true,
  explains(values, only, context, parents) {
    const { configured, live } = byOrigin(values, context);
    const isTopLevel = parents.after === context.change.after;
    const isMissing = isTopLevel ? isEmpty(configured) : isUnset(configured);
    return isMissing && (only === void 0 || equal(live, only));
  }
};
var zeroFilled = {
  kind: "permit",
  summary: "it is drift from null to an empty value, 0 or false",
  explains: ({ before, after }, _argument, { section }) => section === "drift" && before === null && after !== void 0 && isZero(after)
};
var zeroCleared = {
  kind: "permit",
  summary: "a replacement turns an empty value, 0 or false into null",
  explains: ({ before, after }, _argument, { change }) => change.action === "replace" && before !== void 0 && isZero(before) && after === null
};
var anyNewValue = {
  kind: "permit",
  summary: "any value is replaced by any other, as a short-lived token is. Setting or removing it stays visible",
  explains: ({ before, after }) => Boolean(textOf(before)) && Boolean(textOf(after))
};
var from = {
  kind: "permit",
  summary: "the old value is exactly the given one, and the new one is set",
  takes: "value",
  explains: ({ before, after }, value) => equal(before, value) && !isEmpty(after)
};
var to = {
  kind: "permit",
  summary: "the new value is exactly the given one, and the old one was set",
  takes: "value",
  explains: ({ before, after }, value) => equal(after, value) && !isEmpty(before)
};
var versionPrefix = {
  kind: "permit",
  summary: "the configured version is the start of the running one, cut at a dot",
  explains(values, _argument, context) {
    const { configured, live } = byOrigin(values, context);
    return typeof configured === "string" && typeof live === "string" && live.startsWith(`${configured}.`);
  }
};
var MOMENT = /^(\d{4}-\d\d-\d\d[T ]\d\d:\d\d.{0,40}|\d{10}|\d{13})$/;
var clock = {
  kind: "permit",
  summary: "it is drift of a time to a later one, or to its first",
  explains({ before, after }, _argument, { section }) {
    const [earlier = "", later = ""] = [before, after].map(textOf);
    if (section !== "drift" || !MOMENT.test(later)) return false;
    return isZero(before) || MOMENT.test(earlier) && earlier < later;
  }
};
var rising = {
  kind: "permit",
  summary: "it is drift of a number to a higher one, or to its first",
  explains: ({ before, after }, _argument, { section }) => section === "drift" && typeof after === "number" && (isUnset(before) || typeof before === "number" && before < after)
};

// src/comparators/postgresql/privileges.ts
var allPrivileges = {
  kind: "respelling",
  summary: "one side is `ALL`, and the other the given complete list for the resource's `object_type`",
  takes: "lists",
  canonical(value, complete, { change }) {
    const all = child(complete, textOf(child(change.after, "object_type")) ?? "");
    if (!Array.isArray(all) || !Array.isArray(value)) return value;
    const sorted = (list) => list.map((item) => textOf(item) ?? "").sort(byText);
    return equal(sorted(value), sorted(all)) ? ["ALL"] : value;
  }
};

// src/comparators/removed-defaults.ts
var removedDefaults = {
  kind: "permit",
  summary: "the plan removes all the blocks of a list, and each field in them, at any depth, is empty, 0 or false, or fits the pattern that is given for its name",
  takes: "fields",
  explains: ({ before, after }, defaults, { section }) => section === "changes" && isEmpty(after) && holdOnlyDefaults(before, defaults)
};
function holdOnlyDefaults(blocks, defaults) {
  const isDefault = ([name, value]) => isZero(value) || fits(value, child(defaults, name)) || holdOnlyDefaults(value, defaults);
  return Array.isArray(blocks) && blocks.every((block) => isFields(block) && Object.entries(block).every(isDefault));
}
function fits(value, given) {
  const [text, pattern] = [textOf(value), textOf(given)];
  return text !== void 0 && pattern !== void 0 && matchesGlob(pattern, text);
}

// src/comparators/snowflake/column-type.ts
var sqlType = {
  kind: "respelling",
  summary: "two column types are the same by the given table of synonyms, whose sizes are the defaults",
  takes: "fields",
  canonical(value, synonyms) {
    const parse3 = (type = "") => /^([A-Z][\w ]*)(?:\((\d+)(?:, ?(\d+))?\))?$/.exec(type.toUpperCase())?.slice(1) ?? [];
    const [name, ...sizes] = parse3(textOf(value));
    if (name === void 0) return value;
    const [canonical = name, ...defaults] = parse3(textOf(child(synonyms, name.trim())));
    return [canonical.trim(), sizes[0] ?? defaults[0], sizes[1] ?? defaults[1]];
  }
};

// src/comparators/text.ts
var letterCase = spelling(
  "only the case of ASCII letters differs",
  (text) => text.replace(/[A-Z]+/g, (letters) => letters.toLowerCase())
);
var trimmed = spelling("only white space at the start or the end differs", (text) => text.trim());
var commaList = spelling(
  "comma-separated text has the same items, in any order and spacing",
  (text) => text.split(",").map((item) => item.trim()).sort().join(",")
);
var aliases = {
  kind: "respelling",
  summary: "the given table maps both sides to one value",
  takes: "fields",
  canonical(value, table) {
    const text = textOf(value);
    return (text === void 0 ? void 0 : child(table, text)) ?? value;
  }
};
var boolean = {
  kind: "respelling",
  summary: 'both sides spell the same boolean: true, `"true"` or `"1"`; false, `"false"` or `"0"`',
  canonical(value) {
    if (value === "true" || value === "1") return true;
    return value === "false" || value === "0" ? false : value;
  }
};

// src/comparators/timestamp.ts
var TIMESTAMP = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d)(:\d\d)?(Z|[+-]\d\d(?::\d\d)?)?)?$/;
function parse2(value) {
  const [, date, time = "00:00", seconds = ":00", zone] = typeof value === "string" && TIMESTAMP.exec(value) || [];
  if (date === void 0) return void 0;
  const offset = zone === "Z" ? "+00:00" : zone?.padEnd(6, ":00");
  return { local: `${date}T${time}${seconds}`, offset };
}
var timestamp = {
  kind: "equivalence",
  summary: "both sides are the same moment. One written without an offset is read in the server's time zone",
  explains(values, _argument, context) {
    const sides = byOrigin(values, context);
    const [written, live] = [parse2(sides.configured), parse2(sides.live)];
    if (!written || !live) return false;
    if (!written.offset) return written.local === live.local;
    if (!live.offset) return false;
    return Date.parse(written.local + written.offset) === Date.parse(live.local + live.offset);
  }
};

// src/comparators/unset.ts
var empty = {
  kind: "respelling",
  summary: 'each side is null, `""`, `[]` or `{}` (never 0 or false). A missing key counts only inside a document',
  canonical(value, _argument, { inDocument }) {
    if (!isEmpty(value)) return value;
    return inDocument || value === void 0 ? void 0 : null;
  }
};
var defaultValue = {
  kind: "respelling",
  summary: "one side is unset or empty, and the other is exactly the given value",
  takes: "value",
  canonical: (value, fallback) => isEmpty(value) || equal(value, fallback) ? void 0 : value
};
var defaultFrom = {
  kind: "respelling",
  summary: "one side is unset or 0, and the other repeats the named neighbour",
  takes: "name",
  canonical(value, neighbour, _context, parent) {
    const isDefault = isEmpty(value) || textOf(value) === "0" || equal(value, child(parent, neighbour));
    return isDefault ? void 0 : value;
  }
};
var nullAsAbsent = {
  kind: "respelling",
  summary: "a key is null on one side and missing on the other",
  canonical: (value) => value ?? void 0
};

// src/comparators/index.ts
var format = {
  kind: "choice",
  summary: "both sides spell one value of the named format",
  options: {
    boolean,
    "comma-list": commaList,
    decimal,
    "dns-name": dnsName,
    duration,
    "final-newline": finalNewline,
    ipv6,
    timestamp
  }
};
var permit = {
  kind: "choice",
  summary: "the change is of the named sort",
  options: {
    "any-drift": anyDrift,
    "any-new-value": anyNewValue,
    clock,
    "removed-defaults": removedDefaults,
    rising,
    "version-prefix": versionPrefix,
    "zero-cleared": zeroCleared,
    "zero-filled": zeroFilled
  }
};
var unknown = {
  kind: "choice",
  summary: 'the value becomes "known after apply" for the named reason',
  options: { computed, recomputed, follows, "late-policy": latePolicy }
};
var WORDS = {
  empty,
  "null-as-absent": nullAsAbsent,
  default: defaultValue,
  "default-from": defaultFrom,
  case: letterCase,
  trimmed,
  aliases,
  format,
  "same-object": sameObject,
  json,
  yaml,
  unordered,
  set,
  "keyed-by": keyedBy,
  without,
  disabled,
  "one-per": onePer,
  from,
  to,
  "server-added": serverAdded,
  "pinned-by": pinnedBy,
  permit,
  unknown,
  mirrors,
  counts
};
var PROVIDER_WORDS = {
  ...AWS,
  "azure/policy-xml": policyXml,
  "azure/resource-id": resourceId,
  "cloudflare/in-zone": inZone,
  "google/link": googleLink,
  "google/located-name": locatedName,
  "google/network-name": googleName,
  "kubernetes/quantity": quantity,
  "postgresql/all-privileges": allPrivileges,
  "snowflake/column-type": sqlType
};
var COMPARATORS = Object.fromEntries(
  Object.entries({ ...WORDS, ...PROVIDER_WORDS }).flatMap(
    ([name, word]) => word.kind === "choice" ? Object.entries(word.options) : [[name, word]]
  )
);

export {
  risks,
  rules,
  splitTest,
  parseYamlNodes,
  scalarValue,
  MAX_CHARACTERS2 as MAX_CHARACTERS,
  parseYamlDocument,
  WORDS,
  PROVIDER_WORDS,
  COMPARATORS,
  OLDER_SPELLINGS,
  inTodaysWords,
  CONDITIONS,
  requirementsOf,
  conditionsHold,
  parsePattern,
  advance,
  isComplete,
  advanceAll,
  covers,
  listPaths,
  namesPath
};
