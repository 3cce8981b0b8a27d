# Updates that do something although the values mean the same. No built-in rule makes such an update noise.
#
# `effect` completes "both values mean the same, but …", or for a value that may change, "this alone would be noise,
# but …". `when` is as in a rule. With `attributes`, only a difference at or below one of those paths has the effect,
# and with `unless-only`, a difference anywhere else does. `example` must stay visible, and would be noise without the entry.
- type: aws_eks_node_group
  attributes: [launch_template]
  effect: the update moves the nodes to the newest image, unless the template names one
  example:
    state:
      aws_launch_template: [{ id: lt-1, latest_version: 3 }]
    before: { launch_template: [{ id: lt-1, version: "3" }] }
    after: { launch_template: [{ id: lt-1, version: $Latest }] }

- type: aws_eks_addon
  when: { resolve_conflicts_on_update: { is: OVERWRITE } }
  attributes: [configuration_values, pod_identity_association]
  effect: the update overwrites whatever was changed in the add-on inside the cluster
  example:
    both: { resolve_conflicts_on_update: OVERWRITE }
    before: { configuration_values: '{"replicaCount": 2}' }
    after: { configuration_values: '{"replicaCount":2}' }

# The same setting, as it was called before version 5.
- type: aws_eks_addon
  when: { resolve_conflicts: { is: OVERWRITE } }
  attributes: [configuration_values]
  effect: the update overwrites whatever was changed in the add-on inside the cluster
  example:
    both: { resolve_conflicts: OVERWRITE }
    before: { configuration_values: '{"replicaCount": 2}' }
    after: { configuration_values: '{"replicaCount":2}' }

- type: aws_ecs_service
  when: { force_new_deployment: { is: "true" } }
  unless-only: [tags, tags_all, force_delete]
  effect: with force_new_deployment, the update restarts the tasks
  example:
    both: { force_new_deployment: true }
    before: { wait_for_steady_state: null }
    after: { wait_for_steady_state: false }

- type: [aws_dms_replication_task, aws_dms_replication_config]
  unless-only: [tags, tags_all]
  effect: the provider stops the replication in order to update it
  example:
    before: { table_mappings: '{"rules": []}' }
    after: { table_mappings: '{"rules":[]}' }

- type:
    - aws_db_instance
    - aws_rds_cluster
    - aws_rds_cluster_instance
    - aws_docdb_cluster*
    - aws_neptune_cluster*
    - aws_elasticache_cluster
    - aws_elasticache_replication_group
    - aws_dms_replication_instance
  when: { apply_immediately: { is: "true" } }
  attributes: ["*maintenance_window", "*security_group_ids", "*kms_key_id"]
  effect: with apply_immediately, the update also applies any change that was waiting for the maintenance window
  example:
    both: { apply_immediately: true }
    before: { maintenance_window: "sun:03:00-sun:04:00" }
    after: { maintenance_window: "Sun:03:00-Sun:04:00" }

- type: aws_mwaa_environment
  unless-only: [tags, tags_all]
  effect: any update restarts the environment
  example:
    before: { logging_configuration: [{ task_logs: [{ log_level: "" }] }] }
    after: { logging_configuration: [{ task_logs: [{ log_level: null }] }] }

- type: aws_launch_template
  when: { update_default_version: { is: "true" } }
  unless-only: [tags, tags_all]
  effect: the update makes a new default version, which whatever uses the template may roll out
  example:
    both: { update_default_version: true }
    before: { vpc_security_group_ids: [sg-1] }
    after: { vpc_security_group_ids: ["", sg-1] }

- type: aws_autoscaling_group
  when: { "instance_refresh[0].strategy": { is: "Rolling*" } }
  attributes: [launch_template, mixed_instances_policy]
  effect: the update starts an instance refresh
  example:
    both: { instance_refresh: [{ strategy: Rolling }] }
    before: { launch_template: [{ id: lt-1, name: "" }] }
    after: { launch_template: [{ id: lt-1, name: null }] }

- type: aws_autoscaling_group
  when: { "instance_refresh[0].triggers": unchanged }
  attributes: [tag, tags]
  effect: the update may start an instance refresh, as the group names further triggers for one
  example:
    both: { instance_refresh: [{ triggers: [tag] }] }
    before: { tag: [{ key: Name, propagate_at_launch: true }] }
    after: { tag: [{ key: Name, propagate_at_launch: "1" }] }

- type: aws_db_instance
  when: { "blue_green_update[0].enabled": { is: "true" } }
  attributes: [maintenance_window, vpc_security_group_ids, engine_version, "*kms_key_id"]
  effect: with blue_green_update, the update copies the database and switches over to the copy
  example:
    both: { blue_green_update: [{ enabled: true }] }
    before: { maintenance_window: "sun:03:00-sun:04:00" }
    after: { maintenance_window: "Sun:03:00-Sun:04:00" }

- type: aws_sagemaker_notebook_instance
  unless-only: [tags, tags_all]
  effect: the provider stops the notebook in order to update it
  example:
    before: { instance_metadata_service_configuration: [{ minimum_instance_metadata_service_version: "" }] }
    after: { instance_metadata_service_configuration: [{ minimum_instance_metadata_service_version: null }] }

- type: aws_emr_instance_group
  attributes: [configurations_json]
  effect: the update reconfigures the group, which restarts its services
  example:
    before: { configurations_json: '[{"Classification": "spark"}]' }
    after: { configurations_json: '[{"Classification":"spark"}]' }

- type: aws_controltower_landing_zone
  attributes: [manifest_json]
  effect: the update deploys the landing zone again
  example:
    before: { manifest_json: '{"governedRegions": []}' }
    after: { manifest_json: '{"governedRegions":[]}' }

- type: [aws_cloudformation_stack, aws_cloudformation_stack_set]
  when: { template_url: unchanged }
  effect: any update deploys whatever template_url holds by now
  example:
    both: { template_url: "https://templates.example/latest.yml" }
    before: { tags: null }
    after: { tags: {} }

- type: [azurerm_linux_virtual_machine, azurerm_windows_virtual_machine]
  attributes:
    - network_interface_ids
    - os_disk
    - capacity_reservation_group_id
    - dedicated_host_*
    - proximity_placement_group_id
  effect: the provider shuts the machine down in order to update this
  example:
    before: { network_interface_ids: [/providers/Microsoft.Network/networkInterfaces/WEB] }
    after: { network_interface_ids: [/providers/Microsoft.Network/networkInterfaces/web] }

- type:
    - azurerm_linux_virtual_machine_scale_set
    - azurerm_windows_virtual_machine_scale_set
    - azurerm_orchestrated_virtual_machine_scale_set
  attributes: [source_image_*, os_disk, data_disk, boot_diagnostics, extension]
  effect: the provider may then upgrade and reimage every instance
  example:
    before: { source_image_id: /providers/Microsoft.Compute/galleries/SHOP/images/web }
    after: { source_image_id: /providers/Microsoft.Compute/galleries/shop/images/web }

- type: azurerm_managed_disk
  attributes: [disk_encryption_set_id]
  effect: the provider shuts down the machine that the disk is attached to
  example:
    before: { disk_encryption_set_id: /providers/Microsoft.Compute/diskEncryptionSets/MAIN }
    after: { disk_encryption_set_id: /providers/Microsoft.Compute/diskEncryptionSets/main }

- type: [azurerm_kubernetes_cluster, azurerm_kubernetes_cluster_node_pool]
  attributes: ["**.vnet_subnet_id", "**.pod_subnet_id", "**.snapshot_id", "**.kubelet_config", "**.linux_os_config"]
  effect: the provider deletes the node pool and makes it again
  example:
    before: { default_node_pool: [{ vnet_subnet_id: /providers/Microsoft.Network/virtualNetworks/HUB/subnets/aks }] }
    after: { default_node_pool: [{ vnet_subnet_id: /providers/Microsoft.Network/virtualNetworks/hub/subnets/aks }] }

- type: [azurerm_resource_group_template_deployment, azurerm_*_template_deployment]
  when: { template_content: { is: ["*newGuid(*", "*utcNow(*"] } }
  effect: the update deploys the template again, and newGuid() or utcNow() then gives a new value
  example:
    before: { template_content: '{"parameters":{"run":{"type":"String","defaultValue":"[newGuid()]"}}}' }
    after: { template_content: '{"parameters":{"run":{"type":"string","defaultValue":"[newGuid()]"}}}' }

- type: [google_compute_instance, google_compute_instance_from_*]
  when: { allow_stopping_for_update: { is: "true" } }
  attributes: ["network_interface[*].network", "network_interface[*].subnetwork"]
  effect: with allow_stopping_for_update, the provider stops the instance in order to update this
  example:
    both: { allow_stopping_for_update: true, project: shop }
    before: { network_interface: [{ network: projects/shop/global/networks/main }] }
    after: { network_interface: [{ network: main }] }

- type: google_dataflow_*job
  effect: the update launches a new job in place of the running one
  example:
    before: { subnetwork: "https://www.googleapis.com/compute/v1/projects/shop/regions/us-east1/subnetworks/jobs" }
    after: { subnetwork: projects/shop/regions/us-east1/subnetworks/jobs }

- type: helm_release
  when: { force_update: { is: "true" } }
  effect: with force_update, the upgrade replaces each object instead of patching it
  example:
    both: { chart: "oci://charts.example/web", version: 1.0.0, force_update: true }
    references: { version: [] }
    before: { values: ["replicas:  1"] }
    after: { values: ["replicas: 1"] }

- type: helm_release
  when: { postrender: unchanged }
  effect: the upgrade runs the postrender program again, and the plan does not show what that writes
  example:
    both: { chart: "oci://charts.example/web", version: 1.0.0, postrender: { binary_path: ./kustomize.sh } }
    references: { version: [] }
    before: { values: ["replicas:  1"] }
    after: { values: ["replicas: 1"] }
