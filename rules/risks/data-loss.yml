risks:
  - id: aws/data-loss
    why: The data that it holds goes with it.
    destroys:
      - type:
          - aws_s3_bucket
          - aws_s3_directory_bucket
          - aws_s3control_bucket
          - aws_s3tables_table
          - aws_s3tables_table_bucket
          - aws_s3vectors_index
          - aws_s3vectors_vector_bucket
          - aws_glacier_vault
          - aws_lightsail_bucket
          - aws_media_store_container
          - aws_ebs_volume
          - aws_efs_file_system
          - aws_fsx_*_file_system
          - aws_fsx_*_volume
          - aws_lightsail_disk
          - aws_storagegateway_*_iscsi_volume
          - aws_dynamodb_table
          - aws_docdb_cluster
          - aws_docdbelastic_cluster
          - aws_dsql_cluster
          - aws_keyspaces_keyspace
          - aws_keyspaces_table
          - aws_lightsail_database
          - aws_neptune_cluster
          - aws_neptunegraph_graph
          - aws_qldb_ledger
          - aws_redshift_cluster
          - aws_redshiftserverless_namespace
          - aws_timestreaminfluxdb_db_*
          - aws_timestreamwrite_database
          - aws_timestreamwrite_table
          - aws_elasticache_replication_group
          - aws_elasticache_serverless_cache
          - aws_memorydb_cluster
          - aws_cloudsearch_domain
          - aws_elasticsearch_domain
          - aws_opensearch_domain
          - aws_opensearchserverless_collection
          - aws_kendra_index
          - aws_sqs_queue
          - aws_kinesis_stream
          - aws_kinesis_video_stream
          - aws_mq_broker
          - aws_msk_cluster
          - aws_msk_serverless_cluster
          - aws_msk_topic
          - aws_cloudtrail_event_data_store
          - aws_prometheus_workspace
          - aws_backup_vault
          - aws_backup_logically_air_gapped_vault
          - aws_db_snapshot
          - aws_db_cluster_snapshot
          - aws_docdb_cluster_snapshot
          - aws_ebs_snapshot
          - aws_fsx_backup
          - aws_memorydb_snapshot
          - aws_neptune_cluster_snapshot
          - aws_redshift_cluster_snapshot
          - aws_redshiftserverless_snapshot
          - aws_codeartifact_repository
          - aws_codecommit_repository
          - aws_ecr_repository
          - aws_ecrpublic_repository
          - aws_cognito_user_pool
      # A replica's data stays in its source.
      - type: [aws_db_instance, aws_rds_cluster, aws_elasticache_cluster]
        unless:
          replicate_source_db|replication_source_identifier|replication_group_id: { set: true }
          engine: memcached
      - { type: aws_cloudwatch_log_group, unless: { skip_destroy: true } }
    risky:
      - { type: aws_dynamodb_table, action: delete, before: { name: customers } }
      - { type: aws_cloudwatch_log_group, action: replace, before: { name: a }, after: { name: b } }
    safe:
      - { type: aws_dynamodb_table, action: forget, before: { name: customers } }
      - { type: aws_cloudwatch_log_group, action: delete, before: { skip_destroy: true } }
      - { type: aws_db_instance, action: delete, before: { replicate_source_db: main } }
      - { type: aws_ecs_task_definition, action: replace, before: { cpu: "256" }, after: { cpu: "512" } }

  - id: aws/key-loss
    why: &key Whatever needs this key or secret can no longer be read or used.
    destroys:
      - type:
          [aws_kms_key, aws_kms_*_key, aws_cloudhsm_v2_cluster, aws_paymentcryptography_key, aws_secretsmanager_secret]
    risky: [{ action: delete, before: { description: orders } }]
    safe: [{ type: aws_kms_alias, action: delete, before: { name: alias/orders } }]

  - id: azure/data-loss
    why: The data that it holds goes with it.
    destroys:
      - type:
          - azurerm_storage_account
          - azurerm_storage_container
          - azurerm_storage_data_lake_gen2_filesystem
          - azurerm_storage_queue
          - azurerm_storage_share
          - azurerm_storage_table
          - azurerm_managed_disk
          - azurerm_elastic_san_volume
          - azurerm_managed_lustre_file_system
          - azurerm_netapp_volume
          - azurerm_cosmosdb_account
          - azurerm_cosmosdb_*_cluster
          - azurerm_cosmosdb_*_database
          - azurerm_cosmosdb_cassandra_keyspace
          - azurerm_cosmosdb_cassandra_table
          - azurerm_cosmosdb_gremlin_graph
          - azurerm_cosmosdb_mongo_collection
          - azurerm_cosmosdb_sql_container
          - azurerm_cosmosdb_table
          - azurerm_mongo_cluster
          - azurerm_kusto_cluster
          - azurerm_kusto_database
          - azurerm_mssql_managed_database
          - azurerm_mssql_managed_instance
          - azurerm_mssql_server
          - azurerm_mysql_flexible_database
          - azurerm_postgresql_database
          - azurerm_postgresql_flexible_server_database
          - azurerm_oracle_autonomous_database
          - azurerm_synapse_sql_pool
          - azurerm_synapse_workspace
          - azurerm_confidential_ledger
          - azurerm_managed_redis
          - azurerm_redis_cache
          - azurerm_redis_enterprise_cluster
          - azurerm_redis_enterprise_database
          - azurerm_app_configuration
          - azurerm_search_service
          - azurerm_eventhub
          - azurerm_eventhub_namespace
          - azurerm_servicebus_namespace
          - azurerm_servicebus_queue
          - azurerm_servicebus_subscription
          - azurerm_servicebus_topic
          - azurerm_application_insights
          - azurerm_log_analytics_workspace
          - azurerm_monitor_workspace
          - azurerm_data_protection_backup_vault
          - azurerm_netapp_backup_vault
          - azurerm_netapp_snapshot
          - azurerm_recovery_services_vault
          - azurerm_snapshot
          - azurerm_container_registry
      # A replica's data stays in its source.
      - type:
          - azurerm_mssql_database
          - azurerm_mysql_flexible_server
          - azurerm_postgresql_flexible_server
          - azurerm_postgresql_server
        unless: { create_mode: [Replica, Secondary, OnlineSecondary] }
      - type: azapi_resource
        where:
          type:
            like:
              - Microsoft.Storage/storageAccounts@*
              - Microsoft.Storage/storageAccounts/blobServices/containers@*
              - Microsoft.Compute/disks@*
              - Microsoft.Sql/servers/databases@*
              - Microsoft.DBfor*/flexibleServers@*
              - Microsoft.DocumentDB/databaseAccounts@*
              - Microsoft.OperationalInsights/workspaces@*
      # Version 4 of the provider removed these.
      - type:
          - azurerm_mariadb_database
          - azurerm_mariadb_server
          - azurerm_mysql_database
          - azurerm_mysql_server
          - azurerm_sql_database
          - azurerm_sql_server
    risky: [{ action: replace, before: { location: westeurope }, after: { location: northeurope } }]
    safe:
      - { before: { access_tier: Hot }, after: { access_tier: Cool } }
      - { type: azurerm_mssql_database, action: delete, before: { create_mode: Secondary } }

  - id: azure/key-loss
    why: *key
    destroys:
      - type:
          - azurerm_key_vault
          - azurerm_key_vault_certificate
          - azurerm_key_vault_key
          - azurerm_key_vault_secret
          - azurerm_key_vault_managed_hardware_security_module
          - azurerm_key_vault_managed_hardware_security_module_key
    risky: [{ action: delete, before: { name: main } }]
    safe: [{ type: azurerm_key_vault_access_policy, action: delete, before: { object_id: a } }]

  - id: google/data-loss
    why: The data that it holds goes with it.
    destroys:
      - type:
          - google_storage_bucket
          - google_compute_disk
          - google_compute_region_disk
          - google_filestore_instance
          - google_lustre_instance
          - google_netapp_volume
          - google_parallelstore_instance
          - google_alloydb_cluster
          - google_bigquery_dataset
          - google_firestore_database
          - google_bigtable_instance
          - google_bigtable_table
          - google_oracle_database_autonomous_database
          - google_spanner_database
          - google_spanner_instance
          - google_sql_database
          - google_healthcare_dataset
          - google_healthcare_*_store
          - google_memorystore_instance
          - google_redis_cluster
          - google_redis_instance
          - google_cloud_tasks_queue
          - google_managed_kafka_cluster
          - google_managed_kafka_topic
          - google_pubsub_lite_topic
          - google_pubsub_subscription
          - google_pubsub_topic
          - google_logging_*_bucket_config
          - google_alloydb_backup
          - google_backup_dr_backup_vault
          - google_compute_snapshot
          - google_filestore_backup
          - google_filestore_snapshot
          - google_netapp_backup
          - google_netapp_backup_vault
          - google_artifact_registry_repository
          - google_secure_source_manager_repository
          - google_sourcerepo_repository
          - google_project
        unless: { deletion_policy: ABANDON, bucket_id: [_Default, _Required] }
      # The data of a replica, a view or an external table lies elsewhere.
      - type: [google_sql_database_instance, google_bigquery_table]
        unless:
          deletion_policy: ABANDON
          master_instance_name|view|materialized_view|external_data_configuration: { set: true }
    risky: [{ action: delete, before: { name: uploads } }]
    safe:
      - { type: google_sql_database, action: delete, before: { deletion_policy: ABANDON } }
      - { type: google_bigquery_table, action: delete, before: { view: [{ query: SELECT 1 }] } }

  - id: google/key-loss
    why: *key
    destroys:
      - type:
          - google_kms_crypto_key
          - google_kms_crypto_key_version
          - google_secret_manager_secret
          - google_secret_manager_regional_secret
        unless: { deletion_policy: ABANDON }
    risky: [{ action: delete, before: { name: orders } }]
    safe:
      - type: google_secret_manager_secret_version
        action: replace
        before: { version: "1" }
        after: { version: "2" }

  - id: kubernetes/data-loss
    why: The data, volumes or objects that it holds go with it.
    destroys:
      - type:
          - kubernetes_persistent_volume_claim
          - kubernetes_persistent_volume_claim_v1
          - kubernetes_namespace
          - kubernetes_namespace_v1
      - type: [kubernetes_persistent_volume, kubernetes_persistent_volume_v1]
        unless: { "spec[*].persistent_volume_reclaim_policy": Retain }
      - type: [kubernetes_manifest, kubectl_manifest]
        where:
          { manifest|yaml_body.kind: [Namespace, PersistentVolume, PersistentVolumeClaim, CustomResourceDefinition] }
        unless: { manifest|yaml_body.spec.persistentVolumeReclaimPolicy: Retain }
      # Many definitions are too long to be read as YAML, but the provider records their kind.
      - { type: kubectl_manifest, where: { kind: CustomResourceDefinition } }
    risky:
      - { action: delete, before: { metadata: [{ name: data }] } }
      - { type: kubernetes_manifest, action: delete, before: { manifest: { kind: Namespace } } }
      - { type: kubectl_manifest, action: delete, before: { kind: CustomResourceDefinition } }
    safe:
      - type: kubernetes_persistent_volume_v1
        action: delete
        before: { spec: [{ persistent_volume_reclaim_policy: Retain }] }
      - { type: kubernetes_manifest, action: delete, before: { manifest: { kind: ConfigMap } } }
