rules:
  - id: google/iam-etag
    why: The etag of an IAM policy moves with any binding on the same object.
    basis: known
    assumes: the bindings that moved it are managed elsewhere.
    fix: None is needed.
    link: https://github.com/hashicorp/terraform-provider-google/issues/9261
    type:
      [
        google_project_iam_member,
        google_*_iam_member,
        google_*_iam_binding,
        google_*_iam_policy,
        google_*_iam_audit_config,
      ]
    paths:
      etag: bookkeeping
    noise:
      - { drift: true, before: { etag: BwX }, after: { etag: BwY } }
    real:
      - { drift: true, before: { etag: BwX, members: [a] }, after: { etag: BwY, members: [a, b] } }
      - { before: { etag: BwX }, after: { etag: BwY } }

  - id: google/sql-settings-version
    why: Cloud SQL counts every write to the settings, its own too.
    basis: known
    assumes: any setting that changed with it shows beside it.
    fix: None is needed.
    link: https://github.com/hashicorp/terraform-provider-google/issues/17809
    type: google_sql_database_instance
    paths:
      settings[*].version: bookkeeping
    noise:
      - { drift: true, before: { settings: [{ version: 46 }] }, after: { settings: [{ version: 48 }] } }
    real:
      - {
          drift: true,
          before: { settings: [{ version: 46, tier: small }] },
          after: { settings: [{ version: 48, tier: large }] },
        }
      - { before: { settings: [{ version: 46 }] }, after: { settings: [{ version: 48 }] } }

  - id: google/run-client
    why: Cloud Run notes which tool deployed last.
    basis: known
    assumes: the configuration never set it.
    fix: Add `client` and `client_version` to `ignore_changes`.
    link: https://github.com/hashicorp/terraform-provider-google/issues/13410
    type: [google_cloud_run_v2_service, google_cloud_run_v2_job, google_cloud_run_v2_worker_pool]
    # Beside a real difference it says who made that difference.
    alone: true
    paths:
      client|client_version: [server-added, bookkeeping]
    noise:
      - { before: { client: gcloud, client_version: 500.0.0 }, after: { client: null, client_version: null } }
      - { drift: true, before: { client: "" }, after: { client: gcloud } }
      - { drift: true, before: { client_version: 500.0.0 }, after: { client_version: 501.0.0 } }
    real:
      - {
          before: { client: gcloud, template: [{ image: "app:2" }] },
          after: { client: null, template: [{ image: "app:1" }] },
        }
      - { before: { client: gcloud }, after: { client: terraform } }

  - id: google/run-annotations
    why: Cloud Run writes this annotation and this label by itself.
    basis: known
    assumes: the configuration never set them.
    fix: Add the keys to `ignore_changes`, or move to `google_cloud_run_v2_service`.
    link: https://github.com/GoogleCloudPlatform/cloud-foundation-fabric/pull/1436
    type: google_cloud_run_service
    paths:
      '**.annotations|effective_annotations["run.googleapis.com/operation-id"]': server-added
      '**.labels|effective_labels["run.googleapis.com/startupProbeType"]': server-added
    noise:
      - before:
          {
            metadata: [{ annotations: { run.googleapis.com/operation-id: a } }],
            template: [{ metadata: [{ labels: { run.googleapis.com/startupProbeType: Default } }] }],
          }
        after: { metadata: [{ annotations: {} }], template: [{ metadata: [{ labels: {} }] }] }
    real:
      - {
          before: { metadata: [{ annotations: { run.googleapis.com/ingress: internal } }] },
          after: { metadata: [{ annotations: {} }] },
        }
      - {
          before: { metadata: [{ annotations: {} }] },
          after: { metadata: [{ annotations: { run.googleapis.com/operation-id: a } }] },
        }
      - before: { metadata: [{ labels: { run.googleapis.com/startupProbeType: Default } }] }
        after: { metadata: [{ labels: { run.googleapis.com/startupProbeType: Custom } }] }

  - id: google/label-bookkeeping
    why: The object already carries these entries, as `effective_labels` or `effective_annotations` shows.
    basis: proven
    fix: Apply once.
    link: https://github.com/hashicorp/terraform-provider-google/issues/20063
    type: google_*
    paths:
      "**.labels|resource_labels|terraform_labels": { pinned-by: effective_labels }
      "**.annotations": { pinned-by: effective_annotations }
    noise:
      - {
          both: { effective_labels: { team: web } },
          before: { labels: {}, terraform_labels: {} },
          after: { labels: { team: web }, terraform_labels: { team: web } },
        }
      - &annotated
        before: { metadata: [{ annotations: {}, effective_annotations: { team: web } }] }
        after: { metadata: [{ annotations: { team: web }, effective_annotations: { team: web } }] }
    real:
      - {
          before: { labels: {}, effective_labels: { team: data } },
          after: { labels: { team: web }, effective_labels: { team: web } },
        }
      - { both: { effective_labels: { team: data } }, before: { labels: {} }, after: { labels: { team: web } } }
      - <<: *annotated
        after: { metadata: [{ annotations: { team: data }, effective_annotations: { team: web } }] }
