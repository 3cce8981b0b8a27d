# A change that is made in the cluster shows in a manifest's `object` alone.
risks:
  - id: kubernetes/administrator
    why: It grants an administrator's rights.
    # Two ranks, so that a step down from cluster-admin is no risk.
    gains:
      - &binding
        type: &bindings [kubernetes_cluster_role_binding*, kubernetes_role_binding*]
        where: { "role_ref[*].name": cluster-admin }
        per: ["subject[*].name"]
      - { <<: *binding, where: { "role_ref[*].kind": ClusterRole, "role_ref[*].name": [cluster-admin, admin] } }
      - type: &manifests [kubernetes_manifest, kubectl_manifest]
        paths: &manifest [manifest|object|yaml_body]
        where: { roleRef.name: cluster-admin }
        per: ["subjects[*].name"]
      - type: *manifests
        paths: *manifest
        where: { roleRef.kind: ClusterRole, roleRef.name: [cluster-admin, admin] }
        per: ["subjects[*].name"]
      # EKS maps IAM roles to groups here.
      - type: kubernetes_config_map*
        paths: [data.mapRoles|mapUsers]
        is: { like: "*system:masters*" }
      # Most clusters have one such mapping already, so each further one counts too.
      - type: kubernetes_config_map*
        paths: ["data.mapRoles|mapUsers[*]"]
        where: { groups: "system:masters" }
        per: [rolearn|userarn]
    risky:
      - type: kubernetes_cluster_role_binding_v1
        action: create
        after: &admin { role_ref: [{ kind: ClusterRole, name: cluster-admin }] }
      - type: kubernetes_role_binding
        both: *admin
        before: &one { subject: [{ name: a }] }
        after: &two { subject: [{ name: a }, { name: b }] }
      - type: kubectl_manifest
        action: create
        after:
          yaml_body: "kind: ClusterRoleBinding

            roleRef:

            \  name: cluster-admin\n"
      - type: kubernetes_config_map_v1_data
        before: &one-master { data: { mapRoles: "- rolearn: ops\n  groups: [system:masters]\n" } }
        after: &two-masters
          data: { mapRoles: "- rolearn: ops\n  groups: [system:masters]\n- rolearn: ci\n  groups: [system:masters]\n" }
    safe:
      - { type: kubernetes_config_map_v1_data, before: *two-masters, after: *one-master }
      - type: kubernetes_config_map_v1_data
        before: *one-master
        after: { data: { mapRoles: "- rolearn: ci\n  groups: [view]\n- rolearn: ops\n  groups: [system:masters]\n" } }
      - type: kubernetes_cluster_role_binding_v1
        action: create
        after: { role_ref: [{ kind: ClusterRole, name: view }] }
      - { type: kubernetes_role_binding, both: *admin, before: *two, after: *one }

  - id: kubernetes/role-for-anyone
    why: It gives a role to anyone, or to everyone who can sign in.
    gains:
      - type: *bindings
        paths: ["subject[*]"]
        where:
          &everyone {
            name: ["system:anonymous", "system:unauthenticated", "system:authenticated", "system:serviceaccounts"],
          }
        per: [name]
      - { type: *manifests, paths: ["manifest|object|yaml_body.subjects[*]"], where: *everyone, per: [name] }
    risky:
      [{ type: kubernetes_cluster_role_binding, action: create, after: { subject: [{ name: "system:anonymous" }] } }]
    safe: [{ type: kubernetes_cluster_role_binding, action: create, after: { subject: [{ name: developers }] } }]

  - id: kubernetes/wildcard-verbs
    why: The role now allows every verb.
    gains:
      - type: [kubernetes_cluster_role, kubernetes_cluster_role_v1, kubernetes_role, kubernetes_role_v1]
        paths: ["rule[*]"]
        where: { verbs: "*" }
        per: [resources]
      - { type: *manifests, paths: ["manifest|object|yaml_body.rules[*]"], where: { verbs: "*" }, per: [resources] }
    risky:
      - before: { rule: [{ resources: [pods], verbs: [get] }] }
        after: &pods { rule: [{ resources: [pods], verbs: ["*"] }] }
    safe:
      - { action: create, after: { rule: [{ resources: ["*"], verbs: [get, list] }] } }
      - { before: { rule: [{ resources: ["*"], verbs: ["*"] }] }, after: *pods }

  - id: kubernetes/privileged-container
    why: A container now runs privileged, with an administrator's rights on its node.
    gains:
      - { type: kubernetes_*, except: kubernetes_manifest, paths: ["spec.**.security_context[*].privileged"], is: true }
      - { type: *manifests, paths: ["manifest|object|yaml_body.spec.**.securityContext.privileged"], is: true }
    risky:
      - type: kubernetes_pod_v1
        before: &plain { spec: [{ container: [{ security_context: [{ privileged: false }] }] }] }
        after: { spec: [{ container: [{ security_context: [{ privileged: true }] }] }] }
      - type: kubernetes_manifest
        drift: true
        before: { object: { spec: { containers: [{ securityContext: { privileged: null } }] } } }
        after: { object: { spec: { containers: [{ securityContext: { privileged: true } }] } } }
    safe: [{ type: kubernetes_pod_v1, action: create, after: *plain }]

  - id: kubernetes/host-access
    why: A pod now shares the network or the processes of its node.
    # Many agents are built that way, so only a change to an existing workload counts.
    gains:
      - type: kubernetes_*
        except: kubernetes_manifest
        action: [update, replace]
        paths: ["spec.**.host_network|host_pid|host_ipc"]
        is: true
      - type: *manifests
        action: [update, replace]
        paths: ["manifest|object|yaml_body.spec.**.hostNetwork|hostPID|hostIPC"]
        is: true
    risky:
      - type: kubernetes_pod_v1
        before: { spec: [{ host_pid: false }] }
        after: &agent { spec: [{ host_pid: true }] }
    safe: [{ type: kubernetes_pod_v1, action: create, after: *agent }]

  - id: kubernetes/network-policy-deleted
    why: It deletes a network policy, so traffic that it kept out may now get in.
    loses:
      - { type: [kubernetes_network_policy, kubernetes_network_policy_v1] }
      - { type: *manifests, action: delete, where: { manifest|yaml_body.kind: NetworkPolicy } }
    risky:
      - { action: delete, before: { metadata: [{ name: default-deny }] } }
      - { type: kubernetes_manifest, action: delete, before: { manifest: { kind: NetworkPolicy } } }
    safe: [{ type: kubernetes_manifest, action: delete, before: { manifest: { kind: ConfigMap } } }]

  - id: kubernetes/volume-not-retained
    why: The data of a volume is now deleted along with its claim.
    loses:
      - { type: kubernetes_persistent_volume*, paths: ["spec[*].persistent_volume_reclaim_policy"], is: Retain }
      - { type: kubernetes_storage_class*, paths: [reclaim_policy], is: Retain }
    risky:
      [{ type: kubernetes_storage_class_v1, before: { reclaim_policy: Retain }, after: { reclaim_policy: Delete } }]
    safe: [{ type: kubernetes_storage_class_v1, action: create, after: { reclaim_policy: Delete } }]

  - id: kubernetes/open-service
    why: It opens a port other than 80 and 443 to the whole internet, through a load balancer.
    gains:
      - type: [kubernetes_service, kubernetes_service_v1]
        where: { "spec[*].type": LoadBalancer }
        unless:
          spec[*].load_balancer_source_ranges: { not: [0.0.0.0/0, "::/0"] }
          metadata[*].annotations.*load-balancer-internal: { not: [false] }
          metadata[*].annotations.*load-balancer-scheme|*load-balancer-type: internal
        ports: { each: "spec[*].port[*]", protocol: protocol, ranges: port, harmless: [80, 443] }
      - &service
        type: *manifests
        paths: [manifest|yaml_body]
        where: { kind: Service, spec.type: LoadBalancer }
        unless:
          spec.loadBalancerSourceRanges: { not: [0.0.0.0/0, "::/0"] }
          metadata.annotations.*load-balancer-internal: { not: [false] }
          metadata.annotations.*load-balancer-scheme|*load-balancer-type: internal
        ports: { each: "spec.ports[*]", protocol: protocol, ranges: port, harmless: [80, 443] }
      # A planned `object` has unknown annotations, which may keep the load balancer internal.
      - { <<: *service, type: kubernetes_manifest, in: drift, paths: [object] }
    risky:
      - type: kubernetes_manifest
        drift: true
        before: { object: { kind: Service, spec: { type: ClusterIP, ports: [{ port: 5432 }] } } }
        after: { object: { kind: Service, spec: { type: LoadBalancer, ports: [{ port: 5432 }] } } }
      - before: { spec: [{ type: ClusterIP, port: [{ port: 5432 }] }] }
        after: &database { spec: [{ type: LoadBalancer, port: [{ port: 5432 }] }] }
    safe:
      - { action: create, after: { spec: [{ type: LoadBalancer, port: [{ port: 443 }] }] } }
      - action: create
        after: { <<: *database, metadata: [{ annotations: { networking.gke.io/load-balancer-type: Internal } }] }
