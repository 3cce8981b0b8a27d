rules:
  - id: azure/id-case
    why: Azure resource ids ignore letter case.
    basis: proven
    fix: Write the id as the API returns it.
    link: https://github.com/hashicorp/terraform-provider-azurerm/issues/22000
    type: azurerm_*
    # Here an id is text that something else reads.
    outside:
      [
        tags,
        labels,
        metadata,
        app_settings,
        configuration_settings,
        environment_variables,
        secure_environment_variables,
        variables,
        parameters,
        properties,
        additional_properties,
        webhook_properties,
        custom_details,
        triggers,
      ]
    paths:
      "**.id|*_id|scope|security_group|*identity|managed_by": arm-id
      "**.*_ids|*scopes|*resources|subnets|action_group|action_groups|contact_groups|*_ip_groups[*]": arm-id
      # Sets, which Terraform sorts by spelling.
      "**.identity_ids|virtual_network_subnet_ids|*application_security_group_ids|*backend_address_pool_ids|service_endpoint_policy_ids": unordered
    noise:
      - before:
          {
            workspace_id: &upper /subscriptions/22222222-2222-2222-2222-222222222222/resourceGroups/RG-SHOP,
            scopes: [*upper],
          }
        after:
          {
            workspace_id: &lower /subscriptions/22222222-2222-2222-2222-222222222222/resourcegroups/rg-shop,
            scopes: [*lower],
          }
      - before: { identity: [{ identity_ids: [*upper, other] }], assignable_scopes: [*upper] }
        after: { identity: [{ identity_ids: [other, *lower] }], assignable_scopes: [*lower] }
      - before: { action: [{ action_groups: [*upper] }], registry: [{ identity: *upper }] }
        after: { action: [{ action_groups: [*lower] }], registry: [{ identity: *lower }] }
    real:
      - {
          before: { workspace_id: *upper },
          after: { workspace_id: /subscriptions/22222222-2222-2222-2222-222222222222/resourceGroups/rg-shop2 },
        }
      - { before: { tags: { owner_id: *upper } }, after: { tags: { owner_id: *lower } } }
      - { before: { external_id: Gold }, after: { external_id: gold } }
      - { before: { identity: [{ identity_ids: [*upper] }] }, after: { identity: [{ identity_ids: [other] }] } }
      - { before: { network_interface_ids: [*upper, other] }, after: { network_interface_ids: [other, *lower] } }

  - id: azure/id-sets
    why: These lists of ids are sets, which the provider sorts by their spelling.
    basis: proven
    fix: Write the ids as the API returns them.
    link: https://github.com/hashicorp/terraform-provider-azurerm/issues/29841
    type: [azurerm_monitor_metric_alert, azurerm_monitor_activity_log_alert]
    paths:
      scopes|action: unordered
    noise:
      - { before: { scopes: [a, b] }, after: { scopes: [b, a] } }
    real:
      - { before: { scopes: [a, b] }, after: { scopes: [b, c] } }

  - id: azure/hidden-link-tags
    why: Azure adds these tags for Application Insights, and adds them again after the plan takes them away.
    basis: known
    assumes: the configuration never set them.
    fix: Declare the tags, or add the three keys to `ignore_changes`.
    link: https://github.com/hashicorp/terraform-provider-azurerm/issues/16569
    type:
      [
        azurerm_linux_function_app,
        azurerm_linux_function_app_slot,
        azurerm_windows_function_app*,
        azurerm_linux_web_app*,
        azurerm_windows_web_app*,
        azurerm_function_app_flex_consumption,
      ]
    paths:
      "tags.hidden-link: /app-insights-conn-string|hidden-link: /app-insights-instrumentation-key|hidden-link: /app-insights-resource-id": server-added
    noise:
      - { before: { tags: { "hidden-link: /app-insights-resource-id": a } }, after: { tags: {} } }
    real:
      - { before: { tags: { hidden-title: Checkout } }, after: { tags: {} } }
      - {
          before: { tags: { "hidden-link: /app-insights-resource-id": a } },
          after: { tags: { "hidden-link: /app-insights-resource-id": b } },
        }
      - { before: { tags: {} }, after: { tags: { "hidden-link: /app-insights-resource-id": a } } }
      - before: { tags: { "hidden-link: /app-insights-resource-id": a } }
        after: { tags: { "hidden-link: /app-insights-resource-id": "" } }

  - id: azure/disabled-categories
    why: Azure lists every category and its retention, and a disabled one is the same as none.
    basis: proven
    fix: Use `enabled_metric` and `enabled_log`.
    link: https://github.com/hashicorp/terraform-provider-azurerm/issues/7235
    type: azurerm_monitor_diagnostic_setting
    paths:
      metric|log: [{ disabled: { enabled: false } }, unordered]
      enabled_log: unordered
      metric|log|enabled_log[*].retention_policy: { disabled: { enabled: false } }
    noise:
      - before: { enabled_log: [{ category: A, retention_policy: [{ enabled: false, days: 0 }] }, { category: B }] }
        after: { enabled_log: [{ category: B }, { category: A, retention_policy: [] }] }
      - {
          before: { metric: [{ category: A, enabled: true }, { category: B, enabled: false }] },
          after: { metric: [{ category: A, enabled: true }] },
        }
    real:
      - {
          before: { metric: [{ category: A, enabled: true }, { category: B, enabled: true }] },
          after: { metric: [{ category: A, enabled: true }] },
        }
      - { before: { enabled_log: [{ category: A }, { category: B }] }, after: { enabled_log: [{ category: B }] } }
      - before: { enabled_log: [{ category: A, retention_policy: [{ enabled: true, days: 30 }] }] }
        after: { enabled_log: [{ category: A, retention_policy: [] }] }

  - id: azure/apim-policy
    why: API Management returns the same policy with its own indentation, line ends and quotes.
    basis: proven
    fix: Store the file as the service returns it.
    link: https://github.com/hashicorp/terraform-provider-azurerm/issues/23388
    type: [azurerm_api_management_api_policy, azurerm_api_management_*policy, azurerm_api_management_*policy_fragment]
    paths:
      xml_content|value: policy-xml
    noise:
      - before: { xml_content: "<a>\r\n\t<b n=\"x\" v=\"@(f(\"k\", \"ok go\"))\" />\r\n</a>" }
        after: { xml_content: "<a>\n  <b n='x' v=\"@(f(\"k\", \"ok go\"))\"/>\n</a>\n" }
    real:
      - { before: { xml_content: "<a><b /><c /></a>" }, after: { xml_content: "<a><c /><b /></a>" } }
      - { before: { xml_content: '<b v="@(f("ok go"))" />' }, after: { xml_content: '<b v="@(f("okgo"))" />' } }
      - { before: { xml_content: "<v>a b</v>" }, after: { xml_content: "<v>a  b</v>" } }
      - {
          before: { xml_content: "<set-body><a/> <b/></set-body>" },
          after: { xml_content: "<set-body><a/><b/></set-body>" },
        }

  - id: azure/gateway-sets
    why: The provider reprints every element of the set. These are unchanged.
    basis: proven
    fix: None; only the element that changes is shown.
    link: https://github.com/hashicorp/terraform-provider-azurerm/issues/15841
    type: azurerm_application_gateway
    paths:
      request_routing_rule|backend_address_pool|backend_http_settings|http_listener|probe|redirect_configuration|ssl_certificate|frontend_port:
        { keyed-by: name }
      "*[*].*": empty
      http_listener|probe[*].require_sni|port: [{ default: false }, { default: 0 }]
      # Azure derives these from the names beside them.
      "*[*].id|backend_address_pool_id|backend_http_settings_id|http_listener_id|redirect_configuration_id|rewrite_rule_set_id|url_path_map_id|probe_id|frontend_ip_configuration_id|frontend_port_id|ssl_certificate_id|ssl_profile_id|target_listener_id": computed
    noise:
      - before: { request_routing_rule: [{ name: api, url_path_map_name: "" }, { name: www }] }
        after: { request_routing_rule: [{ name: www }, { name: api, url_path_map_name: null }] }
      - before: { http_listener: [{ name: www, require_sni: false, id: l1 }] }
        after: { http_listener: [{ name: www, require_sni: null, id: (known after apply) }] }
    real:
      - {
          before: { request_routing_rule: [{ name: api, priority: 10 }] },
          after: { request_routing_rule: [{ name: api, priority: 5 }] },
        }
      - before: { http_listener: [{ name: www, require_sni: true, frontend_port_id: a, firewall_policy_id: a }] }
        after: { http_listener: [{ name: www, require_sni: null, frontend_port_id: b, firewall_policy_id: null }] }

  - id: azure/default-surge
    why: Azure fills in a surge of 10% where no upgrade settings are given.
    basis: known
    assumes: 10% is still Azure's default.
    fix: Declare the `upgrade_settings` block.
    link: https://github.com/jenkins-infra/azure/pull/727
    type: [azurerm_kubernetes_cluster_node_pool, azurerm_kubernetes_cluster]
    paths:
      "**.upgrade_settings": { without: { max_surge: 10% } }
    noise:
      - {
          before: { upgrade_settings: [{ max_surge: 10%, drain_timeout_in_minutes: 0 }] },
          after: { upgrade_settings: [] },
        }
    real:
      - { before: { upgrade_settings: [{ max_surge: 33% }] }, after: { upgrade_settings: [] } }
      - {
          before: { upgrade_settings: [{ max_surge: 10%, drain_timeout_in_minutes: 90 }] },
          after: { upgrade_settings: [] },
        }

  - id: azure/delegation-actions
    why: Azure decides the actions of a delegation from its name, which is unchanged.
    basis: known
    assumes: Azure ignores the configured actions.
    fix: Copy the list that Azure returns.
    link: https://github.com/hashicorp/terraform-provider-azurerm/issues/19521
    type: [azurerm_subnet, azurerm_virtual_network]
    paths:
      "**.service_delegation[*].actions": { pinned-by: name }
    noise:
      - before:
          &delegated { delegation: [{ service_delegation: [{ name: Microsoft.Web/serverFarms, actions: [join] }] }] }
        after: { delegation: [{ service_delegation: [{ name: Microsoft.Web/serverFarms, actions: [] }] }] }
    real:
      - {
          before: *delegated,
          after: { delegation: [{ service_delegation: [{ name: Microsoft.App/environments, actions: [] }] }] },
        }
      - {
          before: { delegation: [{ service_delegation: [{ actions: [join] }] }] },
          after: { delegation: [{ service_delegation: [{ actions: [] }] }] },
        }

  - id: azure/inline-sets
    why: The provider reprints the whole set. These elements are unchanged.
    basis: proven
    fix: Use separate resources, such as `azurerm_subnet`.
    link: https://github.com/hashicorp/terraform-provider-azurerm/issues/27626
    type: [azurerm_virtual_network, azurerm_network_security_group, azurerm_route_table]
    paths:
      subnet|security_rule|route: { keyed-by: name }
      subnet|security_rule|route[*].*: empty
      subnet[*].id: computed
    noise:
      - {
          before: { subnet: [{ name: a, security_group: "" }, { name: b }] },
          after: { subnet: [{ name: b }, { name: a, security_group: null }] },
        }
      - before: { subnet: [{ name: a, security_group: "", id: s1 }] }
        after: { subnet: [{ name: a, security_group: null, id: (known after apply) }] }
        references: { subnet: [var.subnets] }
    real:
      - before: { subnet: [{ name: a, default_outbound_access_enabled: false }] }
        after: { subnet: [{ name: a, default_outbound_access_enabled: true }] }
      - { drift: true, before: { subnet: [{ name: a, id: s1 }] }, after: { subnet: [{ name: a, id: s2 }] } }

  - id: azure/network-siblings
    why: The network reports the subnets that its subnet resources manage.
    basis: proven
    fix: &refresh Run `terraform apply -refresh-only` once.
    link: &mirrorReport https://github.com/hashicorp/terraform-provider-azurerm/issues/15499
    type: azurerm_virtual_network
    in: drift
    paths:
      subnet:
        - keyed-by: name
        - mirrors:
            - type: azurerm_subnet
              join: { virtual_network_name: name, resource_group_name: resource_group_name }
              fields:
                address_prefix: address_prefixes[0]
                security_group:
                  {
                    type: azurerm_subnet_network_security_group_association,
                    join: { subnet_id: id },
                    member: network_security_group_id,
                  }
                route_table_id:
                  { type: azurerm_subnet_route_table_association, join: { subnet_id: id }, member: route_table_id }
    noise:
      - &network
        drift: true
        both: { name: vnet, resource_group_name: rg }
        before: { subnet: [] }
        after: { subnet: [{ id: s1, name: app, address_prefixes: [10.0.1.0/24], security_group: nsg }] }
        state:
          azurerm_subnet:
            [
              {
                id: s1,
                name: app,
                address_prefixes: [10.0.1.0/24],
                virtual_network_name: vnet,
                resource_group_name: rg,
              },
            ]
          azurerm_subnet_network_security_group_association: [{ subnet_id: s1, network_security_group_id: nsg }]
    real:
      - { <<: *network, after: { subnet: [{ id: s2, name: extra, address_prefixes: [10.0.9.0/24] }] } }
      - {
          <<: *network,
          after: { subnet: [{ id: s1, name: app, address_prefixes: [10.0.1.0/24], security_group: other }] },
        }
      - { <<: *network, both: { name: vnet, resource_group_name: other } }
      - { <<: *network, before: { subnet: [{ id: s2, name: lost, address_prefixes: [10.0.1.0/24] }] } }

  - id: azure/security-group-siblings
    why: The security group reports the rules that its rule resources manage.
    basis: proven
    fix: *refresh
    link: *mirrorReport
    type: azurerm_network_security_group
    in: drift
    paths:
      security_rule:
        - keyed-by: name
        - mirrors:
            [
              {
                type: azurerm_network_security_rule,
                join: { network_security_group_name: name, resource_group_name: resource_group_name },
              },
            ]
    noise:
      - &group
        drift: true
        both: { name: nsg, resource_group_name: rg }
        before: { security_rule: [] }
        after: { security_rule: [{ name: https, source_address_prefix: 10.0.0.0/8 }] }
        state:
          {
            azurerm_network_security_rule:
              [
                {
                  name: https,
                  source_address_prefix: 10.0.0.0/8,
                  network_security_group_name: nsg,
                  resource_group_name: rg,
                },
              ],
          }
    real:
      - { <<: *group, after: { security_rule: [{ name: https, source_address_prefix: "*" }] } }
      - { <<: *group, before: { security_rule: [{ name: lost, source_address_prefix: 10.0.0.0/8 }] } }

  - id: azure/route-table-siblings
    why: The route table reports the routes and subnets that its sibling resources manage.
    basis: proven
    fix: *refresh
    link: *mirrorReport
    type: azurerm_route_table
    in: drift
    paths:
      route:
        - keyed-by: name
        - mirrors: [{ type: azurerm_route, join: { route_table_name: name, resource_group_name: resource_group_name } }]
      subnets:
        - unordered
        - mirrors: [{ type: azurerm_subnet_route_table_association, join: { route_table_id: id }, member: subnet_id }]
    noise:
      - &table
        drift: true
        both: { id: t1, name: routes, resource_group_name: rg }
        before: { route: [], subnets: [] }
        after: { route: [{ name: out, next_hop_type: None }], subnets: [s1] }
        state:
          azurerm_route: [{ name: out, next_hop_type: None, route_table_name: routes, resource_group_name: rg }]
          azurerm_subnet_route_table_association: [{ route_table_id: t1, subnet_id: s1 }]
    real:
      - { <<: *table, after: { route: [{ name: out, next_hop_type: Internet }], subnets: [] } }
      - { <<: *table, after: { route: [], subnets: [s2] } }
      - { <<: *table, before: { route: [{ name: lost, next_hop_type: None }], subnets: [] } }

  - id: azure/vault-permissions
    why: Key Vault permissions ignore case and order.
    basis: proven
    fix: Write them in title case, in a fixed order.
    link: https://github.com/hashicorp/terraform-provider-azurerm/issues/10591
    type: [azurerm_key_vault_access_policy, azurerm_key_vault]
    paths:
      "**.*_permissions": set
      "**.*_permissions[*]": case
    noise:
      - { before: { secret_permissions: [get, list, set] }, after: { secret_permissions: [Set, Get, List] } }
    real:
      - { before: { secret_permissions: [Get, Set] }, after: { secret_permissions: [Get, Purge] } }

  - id: azure/template-types
    why: Azure returns the types of parameters and outputs capitalised.
    basis: known
    assumes: deploying the same template again changes nothing.
    fix: Capitalise the types in the template.
    link: https://github.com/hashicorp/terraform-provider-azurerm/issues/12520
    type: [azurerm_resource_group_template_deployment, azurerm_*_template_deployment]
    # A complete deployment also deletes whatever the template does not hold.
    when: { deployment_mode: { is-not: Complete } }
    paths:
      template_content: json
      template_content.parameters|outputs.*.type: case
      output_content: computed
    noise:
      - &template
        before: { template_content: '{"parameters":{"a":{"type":"String"}}}', output_content: "{}" }
        after: { template_content: '{"parameters":{"a":{"type":"string"}}}', output_content: (known after apply) }
    real:
      - {
          before: { template_content: '{"parameters":{"a":{"type":"String"}}}' },
          after: { template_content: '{"parameters":{"a":{"type":"securestring"}}}' },
        }
      - {
          before: { template_content: '{"parameters":{"a":{"defaultValue":"Blue"}}}' },
          after: { template_content: '{"parameters":{"a":{"defaultValue":"blue"}}}' },
        }
      - { drift: true, before: { output_content: "{}" }, after: { output_content: '{"a":1}' } }
      - { <<: *template, both: { deployment_mode: Complete } }

  - id: azure/policy-metadata
    why: Azure stamps who made or changed a policy, and when, into its metadata.
    basis: known
    assumes: the configuration never set these keys.
    fix: Upgrade the provider.
    link: https://github.com/hashicorp/terraform-provider-azurerm/issues/3500
    type: [azurerm_policy_definition, azurerm_*policy_set_definition, azurerm_*_policy_assignment]
    paths:
      metadata: { json: {} }
      metadata.createdBy|createdOn|updatedBy|updatedOn: server-added
    noise:
      - {
          before: { metadata: '{"category":"Tags","createdBy":"a","updatedOn":null}' },
          after: { metadata: '{"category":"Tags"}' },
        }
      - { before: { metadata: '{"createdBy":"a","updatedOn":null}' }, after: { metadata: null } }
    real:
      - { before: { metadata: '{"category":"Tags","createdBy":"a"}' }, after: { metadata: null } }
      - { before: { metadata: '{"category":"Tags","version":"1.0.0"}' }, after: { metadata: '{"category":"Tags"}' } }
      - { before: { metadata: '{"createdBy":"a"}' }, after: { metadata: '{"createdBy":"b"}' } }

  - id: azure/pipeline-nulls
    why: Data Factory drops the keys whose value is null.
    basis: proven
    fix: Remove the null keys from the file.
    link: https://github.com/hashicorp/terraform-provider-azurerm/issues/16844
    type: azurerm_data_factory_pipeline
    # In the body of a request, a null is data.
    outside: [body]
    paths:
      activities_json: json
      activities_json.**.*: null-as-absent
    noise:
      - {
          before: { activities_json: '[{"name":"a"}]' },
          after: { activities_json: '[{"name":"a","description":null}]' },
        }
    real:
      - {
          before: { activities_json: '[{"name":"a","description":"copy"}]' },
          after: { activities_json: '[{"name":"a","description":null}]' },
        }
      - { before: { activities_json: '[{"nullValue":""}]' }, after: { activities_json: '[{"nullValue":null}]' } }
      - { before: { activities_json: '[{"body":{}}]' }, after: { activities_json: '[{"body":{"owner":null}}]' } }
