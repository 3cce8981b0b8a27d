rules:
  - id: aws/empty-tags
    why: No tags and an empty map of tags are the same.
    basis: proven
    fix: Leave `tags` out when it is empty.
    link: https://github.com/hashicorp/terraform-provider-aws/issues/38173
    type: aws_*
    in: changes
    paths:
      tags|tags_all: empty
    noise:
      - { before: { tags: null }, after: { tags: {} } }
    real:
      - { before: { tags: { Backup: daily } }, after: { tags: {} } }
      - { before: { tags: null }, after: { tags: { Backup: "" } } }

  - id: aws/pod-identity-computed
    why: The provider marks the external id unknown on any update.
    basis: proven
    fix: It goes with the noise beside it.
    link: https://github.com/hashicorp/terraform-provider-aws/issues/38173
    type: aws_eks_pod_identity_association
    paths:
      external_id: computed
    noise:
      - { before: { tags: null, external_id: null }, after: { tags: {}, external_id: (known after apply) } }
    real:
      - { before: { external_id: null }, after: { external_id: (known after apply) } }
      - { drift: true, before: { external_id: a }, after: { external_id: b } }

  - id: aws/default-tags-overlap
    why: "`tags` repeats a default tag. `tags_all`, which is what the object carries, is unchanged."
    basis: proven
    fix: Drop the repeated tag, or upgrade to provider 5.
    link: https://github.com/hashicorp/terraform-provider-aws/issues/18311
    type: aws_*
    paths:
      tags: { pinned-by: tags_all }
      # A volume's `tags_all` keeps its old value in the plan, also when a tag is removed.
      root_block_device|ebs_block_device[*].tags: { already-in: tags_all }
    noise:
      - { both: { tags_all: { Env: prod } }, before: { tags: {} }, after: { tags: { Env: prod } } }
      - type: aws_instance
        before: { root_block_device: [{ tags: {}, tags_all: { Env: prod } }] }
        after: { root_block_device: [{ tags: { Env: prod }, tags_all: { Env: prod } }] }
    real:
      - { both: { tags_all: { Env: prod } }, before: { tags: {} }, after: { tags: { Owner: "" } } }
      - { before: { tags: {}, tags_all: { Env: prod } }, after: { tags: { Env: prod }, tags_all: (known after apply) } }
      - type: aws_instance
        before: { root_block_device: [{ tags: { Backup: daily }, tags_all: { Backup: daily } }] }
        after: { root_block_device: [{ tags: {}, tags_all: { Backup: daily } }] }

  - id: aws/untagged
    why: "`tags_all` goes unknown, though there are no tags and no default tags."
    basis: known
    assumes: no `dynamic` block sets default tags, which the plan would not show.
    fix: Upgrade the provider.
    link: https://github.com/hashicorp/terraform-provider-aws/issues/19005
    type: aws_*
    in: changes
    when:
      tags: stays-empty
      tags_all: [was-empty, { provider-lacks: default_tags }]
    paths:
      tags_all: recomputed
    noise:
      - &untagged { both: { tags: {} }, before: { tags_all: {} }, after: { tags_all: (known after apply) } }
    real:
      - { <<: *untagged, provider: { default_tags: [] } }
      - { <<: *untagged, before: { tags_all: { Env: prod } } }
      - { <<: *untagged, after: { tags_all: { Env: prod } } }
      - { <<: *untagged, both: { tags: { Env: prod } } }

  - id: aws/autoscaling-tags
    why: The order of tags means nothing, and the flag has two spellings.
    basis: proven
    fix: Use `tag` blocks, or upgrade the provider.
    link: https://github.com/hashicorp/terraform-provider-aws/issues/13635
    type: aws_autoscaling_group
    paths:
      tags|tag: [{ keyed-by: key }, { without: {} }]
      tags|tag[*].propagate_at_launch: boolean
    noise:
      - before: { tags: [{ key: A, propagate_at_launch: "true" }, { key: B }] }
        after: { tags: [{ key: B }, { key: A, propagate_at_launch: "1" }, {}] }
    real:
      - { before: { tags: [{ key: A, value: "true" }] }, after: { tags: [{ key: A, value: "1" }] } }
      - {
          before: { tags: [{ key: A, propagate_at_launch: "true" }] },
          after: { tags: [{ key: A, propagate_at_launch: "0" }] },
        }
