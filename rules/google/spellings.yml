rules:
  - id: google/zero-scaling
    why: A scaling block of zeros is the same as no block.
    basis: proven
    fix: Upgrade the provider; declare the outer block, and leave out the inner.
    link: https://github.com/GoogleCloudPlatform/magic-modules/pull/14971
    type: google_cloud_run_v2_service
    paths:
      "**.scaling": { without: {} }
    noise:
      - { before: { scaling: [{ min_instance_count: 0, scaling_mode: "" }] }, after: { scaling: [] } }
    real:
      - { before: { template: [{ scaling: [{ min_instance_count: 1 }] }] }, after: { template: [{ scaling: [] }] } }

  - id: google/dashboard
    why: The dashboard is the same. The API adds its name, etag and default axis, and drops zeros and empty lists.
    basis: proven
    fix: Store what the API returns.
    link: https://github.com/hashicorp/terraform-provider-google/issues/16173
    type: google_monitoring_dashboard
    paths:
      dashboard_json: json
      dashboard_json.etag|name: server-added
      dashboard_json.**.targetAxis: { default: Y1 }
      dashboard_json.**.xPos|yPos: { default: 0 }
      dashboard_json.**.crossSeriesReducer: { default: REDUCE_NONE }
      dashboard_json.**.perSeriesAligner: { default: ALIGN_NONE }
      dashboard_json.**.showLegend|collapsed|displayHorizontal|outputFullDuration: { default: false }
      # The API writes 64-bit numbers as strings.
      dashboard_json.*Layout.**.columns|weight: decimal
      dashboard_json.**.breakdowns|dimensions|measures|thresholds|groupByFields|dashboardFilters|labels|label|legendTemplate: empty
    noise:
      - before:
          {
            dashboard_json: '{"etag":"5b","name":"projects/1/dashboards/a","tiles":[{"dataSets":[{"targetAxis":"Y1"}]}]}',
          }
        after: { dashboard_json: '{"tiles":[{"xPos":0,"dataSets":[{"breakdowns":[]}]}]}' }
      - before: { dashboard_json: '{"gridLayout":{"columns":"2"}}' }
        after:
          dashboard_json: '{"gridLayout":{"columns":2,"crossSeriesReducer":"REDUCE_NONE","perSeriesAligner":"ALIGN_NONE","showLegend":false}}'
    real:
      - before: { dashboard_json: '{"gridLayout":{"columns":"2"}}' }
        after:
          dashboard_json: '{"gridLayout":{"columns":3,"crossSeriesReducer":"REDUCE_SUM","perSeriesAligner":"ALIGN_RATE","showLegend":true}}'
      - { before: { dashboard_json: '{"tiles":[{"xPos":6}]}' }, after: { dashboard_json: '{"tiles":[{"xPos":0}]}' } }
      - {
          before: { dashboard_json: '{"tiles":[{"thresholds":[{"value":1}]}]}' },
          after: { dashboard_json: '{"tiles":[{"thresholds":[]}]}' },
        }
      - { before: { dashboard_json: '{"name":"a"}' }, after: { dashboard_json: '{"name":"b"}' } }
      - { before: { dashboard_json: '{"tiles":[{"targetAxis":"Y2"}]}' }, after: { dashboard_json: '{"tiles":[{}]}' } }

  - id: google/table-schema
    why: The schema is the same. BigQuery returns canonical type names and the default mode.
    basis: proven
    fix: Write canonical names and an explicit `mode`.
    link: https://github.com/hashicorp/terraform-provider-google/issues/7979
    type: google_bigquery_table
    paths:
      schema: json
      schema.**.mode: [case, { default: nullable }]
      schema.**.type:
        - case
        - aliases:
            { int64: integer, float64: float, bool: boolean, struct: record, decimal: numeric, bigdecimal: bignumeric }
      schema.**.description: empty
    noise:
      - &table {
          before: { schema: '[{"name":"n","type":"INTEGER","mode":"NULLABLE"}]' },
          after: { schema: '[{"name":"n","type":"INT64"}]' },
        }
      - { before: { schema: '[{"type":"STRING","description":""}]' }, after: { schema: '[{"type":"string"}]' } }
      - { before: { schema: '[{"mode":"REQUIRED"}]' }, after: { schema: '[{"mode":"required"}]' } }
    real:
      - { <<: *table, after: { schema: '[{"name":"n","type":"INTEGER","mode":"REQUIRED"}]' } }
      - { <<: *table, after: { schema: '[{"name":"n","type":"FLOAT64"}]' } }
      - { <<: *table, action: replace, forces: [schema] }
      - { before: { schema: '[{"name":"n","description":"Count"}]' }, after: { schema: '[{"name":"n"}]' } }

  - id: google/component-order
    why: The same components are enabled, in another order.
    basis: proven
    fix: Match the order of the API, or upgrade to provider 8.
    link: https://github.com/hashicorp/terraform-provider-google/issues/28688
    type: google_container_cluster
    paths:
      monitoring_config|logging_config[*].enable_components: unordered
    noise:
      - {
          before: { logging_config: [{ enable_components: [APISERVER, WORKLOADS] }] },
          after: { logging_config: [{ enable_components: [WORKLOADS, APISERVER] }] },
        }
    real:
      - {
          before: { logging_config: [{ enable_components: [APISERVER, WORKLOADS] }] },
          after: { logging_config: [{ enable_components: [WORKLOADS, SCHEDULER] }] },
        }

  - id: google/self-link
    why: The URL and the path name the same Compute object.
    basis: proven
    fix: Pass the object's `id`.
    link: https://github.com/hashicorp/terraform-provider-google/issues/19265
    type: google_*
    # Here a link is text that something else reads.
    outside:
      &freeText [
        metadata,
        annotations,
        effective_annotations,
        env,
        env_variables,
        user_env_vars,
        environment_variables,
        build_environment_variables,
        parameters,
        properties,
        attributes,
        headers,
        substitutions,
      ]
    paths:
      "**.*network|network_url|network_attachment|forwarding_rule|*vpn_gateway|vpn_tunnel|disk|source_disk|instance|instance_template|instance_group|group|*service|target|url_map|*health_check|security_policy|ssl_policy|router|source|*image|source_snapshot|*self_link|next_hop_*": google-link
      "**.health_checks|instances|target_pools|ssl_certificates|nat_ips|nat_subnets|target_networks|resource_policies[*]": google-link
    noise:
      - before:
          {
            source: [{ network: projects/p/global/networks/n }],
            health_checks: ["https://www.googleapis.com/compute/beta/projects/p/global/healthChecks/h"],
          }
        after:
          {
            source: [{ network: "https://www.googleapis.com/compute/v1/projects/p/global/networks/n" }],
            health_checks: ["https://www.googleapis.com/compute/v1/projects/p/global/healthChecks/h"],
          }
    real:
      - {
          before: { network: projects/p/global/networks/n },
          after: { network: "https://www.googleapis.com/compute/v1/projects/q/global/networks/n" },
        }
      - before: { health_checks: [projects/p/global/healthChecks/h] }
        after: { health_checks: ["https://www.googleapis.com/compute/v1/projects/p/global/healthChecks/g"] }
      - before: { metadata: { network: projects/p/global/networks/n } }
        after: { metadata: { network: "https://www.googleapis.com/compute/v1/projects/p/global/networks/n" } }

  - id: google/short-name
    why: The bare name is the same network, in the resource's own project and region.
    basis: proven
    fix: Pass the `self_link`.
    link: https://github.com/hashicorp/terraform-provider-google/issues/19339
    type: google_compute_*
    outside: *freeText
    paths:
      "**.network": { google-name: networks }
      "**.subnetwork": { google-name: subnetworks }
    noise:
      - &instance
        type: google_compute_instance
        both: { project: p, zone: europe-west1-b }
        before:
          {
            network_interface:
              [
                {
                  network: projects/p/global/networks/n,
                  subnetwork: "https://www.googleapis.com/compute/v1/projects/p/regions/europe-west1/subnetworks/s",
                },
              ],
          }
        after: { network_interface: [{ network: n, subnetwork: s }] }
    real:
      - { <<: *instance, both: { project: service, zone: europe-west1-b } }
      - { <<: *instance, both: { project: p, zone: us-east1-b } }
      - { <<: *instance, before: { network: projects/host/global/networks/n }, after: { network: n } }
      - <<: *instance
        before: { metadata: { network: projects/p/global/networks/n } }
        after: { metadata: { network: n } }

  - id: google/project-number
    why: The number and the id name the same project, which the plan holds.
    basis: proven
    fix: Use the project's number.
    link: https://github.com/GoogleCloudPlatform/cloud-foundation-fabric/issues/2365
    type: [google_billing_budget, google_cloudfunctions_function, google_cloudfunctions2_function]
    paths:
      budget_filter[*].projects: unordered
      budget_filter[*].projects[*]: &project { same-object: { type: google_project, by: number, gives: [project_id] } }
      "**.secret_environment_variables|secret_volumes[*].project_id": *project
    noise:
      - &budget
        before: { budget_filter: [{ projects: [projects/123, projects/a] }] }
        after: { budget_filter: [{ projects: [projects/a, projects/shop] }] }
        state: { google_project: [{ number: "123", project_id: shop }] }
      - {
          <<: *budget,
          type: google_cloudfunctions_function,
          before: { secret_volumes: [{ project_id: "123" }] },
          after: { secret_volumes: [{ project_id: shop }] },
        }
    real:
      - { <<: *budget, state: { google_project: [{ number: "456", project_id: shop }] } }
      - { <<: *budget, state: {} }
      - <<: *budget
        type: google_cloudfunctions_function
        before: { secret_volumes: [{ project_id: "456" }] }
        after: { secret_volumes: [{ project_id: shop }] }

  - id: google/durations
    why: Both spell the same length of time.
    basis: proven
    fix: Write the duration as the API returns it.
    link: https://github.com/hashicorp/terraform-provider-google/issues/15166
    type:
      [
        google_cloud_run_v2_job,
        google_cloud_run_v2_service,
        google_cloud_tasks_queue,
        google_cloud_scheduler_job,
        google_pubsub_subscription,
        google_pubsub_topic,
      ]
    outside: [labels, terraform_labels, effective_labels, annotations, effective_annotations, attributes, headers]
    paths:
      "**.timeout|ttl|attempt_deadline|*_duration|*_backoff": duration
    noise:
      - {
          before: { template: [{ template: [{ timeout: 3.500s }] }] },
          after: { template: [{ template: [{ timeout: 3.5s }] }] },
        }
    real:
      - {
          before: { template: [{ template: [{ timeout: 3.500s }] }] },
          after: { template: [{ template: [{ timeout: 3500s }] }] },
        }
      - { before: { labels: { ttl: 1h } }, after: { labels: { ttl: 60m } } }

  - id: google/zero-retry
    why: The API drops a retry duration of zero.
    basis: known
    assumes: the API still treats it as not set.
    fix: Leave it out.
    link: https://github.com/hashicorp/terraform-provider-google/issues/8028
    type: google_cloud_tasks_queue
    paths:
      retry_config[*].max_retry_duration: { default: 0s }
    noise:
      - {
          before: { retry_config: [{ max_retry_duration: "" }] },
          after: { retry_config: [{ max_retry_duration: 0s }] },
        }
    real:
      - {
          before: { retry_config: [{ max_retry_duration: "" }] },
          after: { retry_config: [{ max_retry_duration: 60s }] },
        }
