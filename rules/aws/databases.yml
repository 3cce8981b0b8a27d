rules:
  - id: aws/parameter-apply-method
    why: AWS ignores a change of `apply_method` when the parameter keeps its value.
    basis: known
    assumes: AWS still ignores a change of the method alone.
    fix: Write the method that AWS reports.
    link: https://github.com/hashicorp/terraform-provider-aws/issues/36419
    type:
      [
        aws_db_parameter_group,
        aws_rds_cluster_parameter_group,
        aws_docdb_cluster_parameter_group,
        aws_neptune_parameter_group,
        aws_neptune_cluster_parameter_group,
      ]
    paths:
      parameter: { keyed-by: name }
      parameter[*].apply_method: { pinned-by: value }
    noise:
      - before:
          {
            parameter:
              [{ name: a, value: "1", apply_method: immediate }, { name: b, value: "2", apply_method: pending-reboot }],
          }
        after:
          {
            parameter:
              [{ name: b, value: "2", apply_method: immediate }, { name: a, value: "1", apply_method: immediate }],
          }
    real:
      - {
          before: { parameter: [{ name: a, value: "1" }, { name: b, value: "2" }] },
          after: { parameter: [{ name: a, value: "2" }, { name: b, value: "1" }] },
        }
      - {
          before: { parameter: [{ name: a, value: "", apply_method: immediate }] },
          after: { parameter: [{ name: a, value: "", apply_method: pending-reboot }] },
        }

  - id: aws/maintenance-window-case
    why: AWS stores the days of a maintenance window in lower case.
    basis: proven
    fix: Write the window in lower case.
    link: https://github.com/hashicorp/terraform/issues/2719
    type: aws_*
    paths:
      maintenance_window|preferred_maintenance_window: case
    noise:
      - {
          type: aws_db_instance,
          before: { maintenance_window: "fri:09:00-fri:09:30" },
          after: { maintenance_window: "Fri:09:00-Fri:09:30" },
        }
    real:
      - {
          type: aws_db_instance,
          before: { maintenance_window: "fri:09:00-fri:09:30" },
          after: { maintenance_window: "Sat:09:00-Sat:09:30" },
        }

  - id: aws/engine-version-prefix
    why: The configured version is the start of the running one, which automatic minor upgrades moved on.
    basis: known
    assumes: RDS keeps the running version when it is given its prefix.
    fix: Upgrade the provider, and pin only the major version.
    link: https://github.com/hashicorp/terraform-provider-aws/pull/49496
    type: aws_db_instance
    when:
      auto_minor_version_upgrade: { is: "true" }
      engine: { is-not: [mysql, mariadb] }
    paths:
      engine_version: version-prefix
    noise:
      - &upgraded {
          both: { auto_minor_version_upgrade: true },
          before: { engine_version: "13.20" },
          after: { engine_version: "13" },
        }
      - { <<: *upgraded, drift: true, before: { engine_version: "13" }, after: { engine_version: "13.20" } }
    real:
      - { <<: *upgraded, after: { engine_version: "13.2" } }
      - { <<: *upgraded, after: { engine_version: "13.6" } }
      - { <<: *upgraded, both: { auto_minor_version_upgrade: false } }
      - { <<: *upgraded, before: { engine_version: "13" }, after: { engine_version: "13.20" } }
      - &major
        both: { auto_minor_version_upgrade: true, engine: mysql }
        before: { engine_version: 8.0.35 }
        after: { engine_version: "8" }

  - id: aws/dotted-version-prefix
    why: The configured major version is that of the running one, which automatic minor upgrades moved on.
    basis: known
    assumes: RDS keeps the running version when it is given its prefix.
    fix: Upgrade the provider, and pin only the major version.
    link: https://github.com/hashicorp/terraform-provider-aws/pull/49496
    type: aws_db_instance
    when:
      auto_minor_version_upgrade: { is: "true" }
      # The major versions of MySQL and MariaDB have two numbers: "8" could be 8.0 or 8.4.
      engine_version: { is: "*.*" }
    paths:
      engine_version: version-prefix
    noise:
      - &minor { <<: *major, after: { engine_version: "8.0" } }
    real:
      - *major
      - { <<: *major, after: { engine_version: "8.4" } }
      - { <<: *minor, both: { auto_minor_version_upgrade: false, engine: mysql } }

  - id: aws/disabled-ttl
    why: The name of the attribute means nothing while time to live is off.
    basis: proven
    fix: Leave `attribute_name` out, or upgrade the provider.
    link: https://github.com/hashicorp/terraform-provider-aws/pull/37991
    type: aws_dynamodb_table
    paths:
      ttl: { disabled: { enabled: false } }
    notice:
      text: DynamoDB refuses to switch off a time to live that is already off, so this apply may fail. Leave `attribute_name` out.
    noise:
      - {
          before: { ttl: [{ enabled: false, attribute_name: "" }] },
          after: { ttl: [{ enabled: false, attribute_name: expires }] },
        }
    real:
      - {
          before: { ttl: [{ enabled: false, attribute_name: "" }] },
          after: { ttl: [{ enabled: true, attribute_name: expires }] },
        }

  - id: aws/table-indexes
    why: The provider reprints every index of the set. These are unchanged.
    basis: proven
    fix: Upgrade the provider.
    link: https://github.com/hashicorp/terraform-provider-aws/issues/37011
    type: aws_dynamodb_table
    paths:
      global_secondary_index|local_secondary_index|attribute: { keyed-by: name }
      global_secondary_index[*].range_key|non_key_attributes: empty
      global_secondary_index[*].read_capacity|write_capacity: { default: 0 }
    noise:
      - before: { global_secondary_index: [{ name: a, range_key: "", read_capacity: 0 }, { name: b }] }
        after: { global_secondary_index: [{ name: b }, { name: a, range_key: null, read_capacity: null }] }
    real:
      - {
          before: { global_secondary_index: [{ name: a, range_key: at }] },
          after: { global_secondary_index: [{ name: a, range_key: null }] },
        }
      - {
          before: { global_secondary_index: [{ name: a, read_capacity: 5 }] },
          after: { global_secondary_index: [{ name: a, read_capacity: null }] },
        }
      - {
          before: { global_secondary_index: [{ name: a, warm_throughput: [{ read_units_per_second: 12000 }] }] },
          after: { global_secondary_index: [{ name: a, warm_throughput: [] }] },
        }
