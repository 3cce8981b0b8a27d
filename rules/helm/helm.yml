# Any update upgrades the release. So nothing is noise unless the chart is fixed: from a repository, at one version.
rules:
  - id: helm/values-text
    why: The values are the same YAML, and the chart is pinned. The apply still makes a new revision.
    basis: known
    assumes: the repository serves the same chart for this version.
    fix: Check the files out with `eol=lf`, or pass them through `yamlencode(yamldecode(…))`.
    link: https://github.com/hashicorp/terraform-provider-helm/issues/543
    type: helm_release
    when:
      version: [unchanged, helm/pinned-version]
      chart: [unchanged, { helm/fetched-from: repository }]
      recreate_pods: { is-not: "true" }
    paths:
      values[*]: yaml
    noise:
      - &values
        both: { chart: web, repository: "oci://charts.example/shop", version: 1.0.0 }
        references: { version: [] }
        before: { values: ["tag: \"1.10\"\nmode: \"on\"\n"] }
        after: { values: ["# web\r\nmode: 'on'\r\ntag: \"1.10\"\r\n"] }
      - { <<: *values, both: { chart: "oci://charts.example/shop/web", repository: null, version: 1.0.0 } }
    real:
      - { <<: *values, both: { chart: "oci://charts.example/web", version: 1.0.0, recreate_pods: true } }
      - { <<: *values, after: { values: ["tag: 1.10\nmode: \"on\"\n"] } }
      - { <<: *values, after: { values: ["tag: \"1.10\"\nmode: on\n"] } }
      - { <<: *values, before: { values: ["motd: |\n  hello"] }, after: { values: ["motd: |\n  hello\n"] } }
      - { <<: *values, both: { chart: ./chart, repository: null, version: 1.0.0 } }
      - { <<: *values, references: {} }
      - { <<: *values, both: { chart: web, repository: ./charts, version: 1.0.0 } }
      - <<: *values
        both: { chart: web, repository: "oci://charts.example/shop" }
        before: { version: 1.0.0, values: ["a: 1"] }
        after: { version: 1.1.0, values: ["a:  1"] }
      - <<: *values
        both: { version: 1.0.0, repository: "oci://charts.example/shop" }
        before: { chart: web, values: ["a: 1"] }
        after: { chart: api, values: ["a:  1"] }

  - id: helm/registry-token
    why: The short-lived token for fetching a pinned chart is new on every plan.
    basis: known
    assumes: the repository serves the same chart for this version.
    fix: Sign in through the provider's `registries` setting.
    link: https://github.com/aws-ia/terraform-aws-eks-blueprints-addons/issues/284
    type: helm_release
    when: { version: helm/pinned-version, chart: { helm/fetched-from: repository }, recreate_pods: { is-not: "true" } }
    alone: true
    paths:
      repository_password: { permit: any-new-value }
    noise:
      - &token
        both: { chart: web, repository: "oci://charts.example/shop", version: 1.0.0 }
        references: { version: [] }
        before: { repository_password: first }
        after: { repository_password: second }
    real:
      - { <<: *token, both: { chart: ./chart, repository: null, version: 1.0.0 } }
      - { <<: *token, after: { repository_password: null } }
      - { <<: *token, references: {} }
      - <<: *token
        before: { repository_password: first, values: ["replicas: 1"] }
        after: { repository_password: second, values: ["replicas: 2"] }
      - { <<: *token, both: { chart: "oci://charts.example/web", version: 1.0.0, recreate_pods: true } }

  - id: helm/computed
    why: Helm computes these anew on any upgrade.
    basis: proven
    fix: They go with the noise beside them.
    link: https://github.com/hashicorp/terraform-provider-helm/issues/1236
    type: helm_release
    paths:
      id|metadata: { unknown: computed }
    noise:
      - both: { chart: web, repository: "oci://charts.example/shop", version: 1.0.0 }
        references: { version: [] }
        before: { repository_password: first, metadata: {} }
        after: { repository_password: second, metadata: (known after apply) }
    real:
      - { before: { metadata: {} }, after: { metadata: (known after apply) } }
      - { drift: true, before: { metadata: { revision: 1 } }, after: { metadata: { revision: 2 } } }
