rules:
  - id: aws/empty-security-group-id
    why: An empty string in a list of security groups names no group.
    basis: known
    assumes: the provider drops the empty id before it calls AWS.
    fix: Pass the list through `compact()`.
    link: https://github.com/hashicorp/terraform/pull/2311
    type: aws_*
    paths:
      vpc_security_group_ids|security_group_ids|security_groups: [{ without: "" }, unordered]
    noise:
      - {
          type: aws_db_instance,
          before: { vpc_security_group_ids: [sg-1] },
          after: { vpc_security_group_ids: ["", sg-1] },
        }
    real:
      - { type: aws_db_instance, before: { vpc_security_group_ids: [sg-1] }, after: { vpc_security_group_ids: [""] } }
      - {
          type: aws_db_instance,
          before: { vpc_security_group_ids: [sg-1] },
          after: { vpc_security_group_ids: [sg-1, (known after apply)] },
        }

  - id: aws/security-group-grouping
    why: The blocks expand to the same rules, one for each source.
    basis: proven
    fix: Use one rule resource for each source.
    link: https://github.com/hashicorp/terraform/issues/5025
    type: [aws_security_group, aws_default_security_group]
    paths:
      ingress|egress: [security-group-rules, set]
    noise:
      - before:
          { ingress: [{ protocol: tcp, from_port: 443, cidr_blocks: [10.2.0.0/16, 10.1.0.0/16], description: "" }] }
        after:
          {
            ingress:
              [
                { protocol: "6", from_port: 443, cidr_blocks: [10.1.0.0/16] },
                { protocol: tcp, from_port: 443, cidr_blocks: [10.2.0.0/16] },
              ],
          }
    real:
      - before:
          { ingress: [{ from_port: 22, cidr_blocks: [10.1.0.0/16] }, { from_port: 443, cidr_blocks: [0.0.0.0/0] }] }
        after:
          { ingress: [{ from_port: 22, cidr_blocks: [0.0.0.0/0] }, { from_port: 443, cidr_blocks: [10.1.0.0/16] }] }

  - id: aws/acl-protocol
    why: AWS stores a protocol by its number.
    basis: proven
    fix: Write the protocol's number.
    link: https://github.com/hashicorp/terraform/issues/13012
    type: [aws_network_acl, aws_default_network_acl, aws_network_acl_rule]
    replacement: attribute
    paths:
      protocol: &protocols [case, { aliases: { all: "-1", icmp: "1", tcp: "6", udp: "17", icmpv6: "58" } }]
      ingress|egress: { keyed-by: rule_no }
      ingress|egress[*].protocol: *protocols
      ingress|egress[*].icmp_code|icmp_type: { default: 0 }
    noise:
      - {
          type: aws_network_acl_rule,
          action: replace,
          forces: [protocol],
          before: { protocol: "-1" },
          after: { protocol: all },
        }
      - before: { ingress: [{ rule_no: 1, protocol: "6", icmp_code: 0 }, { rule_no: 2 }] }
        after: { ingress: [{ rule_no: 2 }, { rule_no: 1, protocol: TCP, icmp_code: null }] }
    real:
      - { before: { ingress: [{ rule_no: 1, protocol: tcp }] }, after: { ingress: [{ rule_no: 1, protocol: "-1" }] } }
      - { before: { ingress: [{ rule_no: 1, icmp_type: 8 }] }, after: { ingress: [{ rule_no: 1, icmp_type: null }] } }
      - {
          type: aws_network_acl_rule,
          action: replace,
          forces: [protocol],
          before: { protocol: tcp },
          after: { protocol: all },
        }

  - id: aws/nat-as-gateway
    why: A NAT gateway's id in `gateway_id` is the same route.
    basis: proven
    fix: Use `nat_gateway_id`.
    link: https://github.com/hashicorp/terraform/issues/17696
    type: [aws_route_table, aws_default_route_table]
    paths:
      route: [unordered, { keyed-by: [cidr_block, ipv6_cidr_block, destination_prefix_list_id] }]
      route[*]: { belongs-in: { prefix: nat-, from: gateway_id, to: nat_gateway_id } }
      route[*].*: empty
    noise:
      - before: { route: [{ gateway_id: "", nat_gateway_id: nat-1, ipv6_cidr_block: "" }, { gateway_id: igw-1 }] }
        after: { route: [{ gateway_id: igw-1 }, { gateway_id: nat-1, nat_gateway_id: "", ipv6_cidr_block: null }] }
    real:
      - {
          before: { route: [{ gateway_id: "", nat_gateway_id: nat-1 }] },
          after: { route: [{ gateway_id: igw-1, nat_gateway_id: "" }] },
        }
      - before: { route: [{ nat_gateway_id: nat-1, cidr_block: 10.0.0.0/8 }] }
        after: { route: [{ gateway_id: nat-1, cidr_block: 0.0.0.0/0 }] }
      - before: { route: [{ cidr_block: 0.0.0.0/0, nat_gateway_id: nat-1 }] }
        after: { route: [{ cidr_block: 0.0.0.0/0, nat_gateway_id: nat-2 }] }

  - id: aws/route-nat-as-gateway
    why: The route keeps its NAT gateway, whose id the configuration has in `gateway_id`.
    basis: proven
    fix: Use `nat_gateway_id`.
    link: https://github.com/hashicorp/terraform/issues/17696
    type: aws_route
    in: changes
    when: { gateway_id: { becomes: nat_gateway_id } }
    paths:
      gateway_id: { from: "" }
      nat_gateway_id: server-added
    noise:
      - &route
        before: { gateway_id: "", nat_gateway_id: nat-1 }
        after: { gateway_id: nat-1, nat_gateway_id: null }
    real:
      - { <<: *route, after: { gateway_id: igw-1, nat_gateway_id: null } }
      - { <<: *route, after: { gateway_id: nat-1, nat_gateway_id: nat-2 } }
      - { <<: *route, before: { gateway_id: igw-1, nat_gateway_id: nat-1 } }

  - id: aws/forward-spelling
    why: The action routes the same way. One target group has two spellings, and disabled stickiness has no duration.
    basis: proven
    fix: Use `target_group_arn` for one group.
    link: https://github.com/hashicorp/terraform-provider-aws/issues/40916
    type: [aws_lb_listener_rule, aws_lb_listener, aws_alb_listener_rule, aws_alb_listener]
    paths:
      action|default_action[*]: forward-action
      action|default_action[*].forward[*].stickiness: { disabled: { enabled: false } }
    noise:
      - before: &direct { action: [{ target_group_arn: blue, forward: [] }] }
        after:
          {
            action:
              [{ target_group_arn: null, forward: [{ stickiness: [], target_group: [{ arn: blue, weight: 1 }] }] }],
          }
      - before:
          &split {
            action:
              [
                {
                  forward:
                    [{ stickiness: [{ enabled: false, duration: 0 }], target_group: [{ arn: blue }, { arn: green }] }],
                },
              ],
          }
        after:
          {
            action:
              [
                {
                  forward:
                    [
                      {
                        stickiness: [{ enabled: false, duration: 600 }],
                        target_group: [{ arn: blue }, { arn: green }],
                      },
                    ],
                },
              ],
          }
    real:
      - {
          before: *direct,
          after: { action: [{ target_group_arn: null, forward: [{ target_group: [{ arn: green, weight: 1 }] }] }] },
        }
      - {
          before: *direct,
          after:
            {
              action:
                [
                  {
                    target_group_arn: null,
                    forward: [{ stickiness: [{ enabled: true }], target_group: [{ arn: blue }] }],
                  },
                ],
            },
        }
      - {
          before: *split,
          after:
            {
              action:
                [
                  {
                    forward:
                      [
                        {
                          stickiness: [{ enabled: true, duration: 600 }],
                          target_group: [{ arn: blue }, { arn: green }],
                        },
                      ],
                  },
                ],
            },
        }

  - id: aws/record-host-names
    why: Host names in DNS ignore case and a final dot.
    basis: proven
    fix: Write the form that Route 53 returns.
    link: https://github.com/cloud-gov/terraform-provision/pull/2066
    type: aws_route53_record
    when: { type: { is: [CNAME, NS, MX, PTR, SRV] } }
    paths:
      records: unordered
      records[*]: dns-name
    noise:
      - {
          both: { type: MX },
          before: { records: [10 a.example.net., 20 B.example.net.] },
          after: { records: [20 b.example.net, 10 a.example.net] },
        }
    real:
      - {
          both: { type: MX },
          before: { records: [10 a.example.net, 20 b.example.net] },
          after: { records: [10 b.example.net, 20 a.example.net] },
        }
      - { both: { type: TXT }, before: { records: [Token.] }, after: { records: [token] } }

  - id: aws/record-ipv6
    why: Both spell the same IPv6 address.
    basis: proven
    fix: Write the form that Route 53 returns.
    link: https://github.com/cloud-gov/terraform-provision/pull/2066
    type: aws_route53_record
    when: { type: { is: AAAA } }
    paths:
      records: unordered
      records[*]: ipv6
    noise:
      - {
          both: { type: AAAA },
          before: { records: ["2001:0db8:0:0:0:0:0:0002", "2001:db8::1"] },
          after: { records: ["2001:db8::1", "2001:db8::2"] },
        }
    real:
      - { both: { type: AAAA }, before: { records: ["2001:db8::10"] }, after: { records: ["2001:db8::1"] } }
      - { both: { type: TXT }, before: { records: ["2001:0db8::1"] }, after: { records: ["2001:db8::1"] } }

  - id: aws/alias-name
    why: The alias target is the same host name.
    basis: proven
    fix: Pass the name through `lower()`, or upgrade the provider.
    link: https://github.com/hashicorp/terraform-provider-aws/issues/10843
    type: aws_route53_record
    paths:
      alias[*].name: dns-name
    noise:
      - { before: { alias: [{ name: '\052.Web.example.net.' }] }, after: { alias: [{ name: "*.web.example.net" }] } }
    real:
      - { before: { alias: [{ name: dualstack.web.example.net }] }, after: { alias: [{ name: web.example.net }] } }

  - id: aws/waf-rules
    why: The provider reprints every rule of the set, and country codes have no order. Priority decides.
    basis: proven
    fix: Upgrade the provider, and sort the codes.
    link: https://github.com/hashicorp/terraform-provider-aws/issues/45858
    type: [aws_wafv2_web_acl, aws_wafv2_rule_group]
    paths:
      rule: { keyed-by: name }
      rule[*].**.country_codes: unordered
    noise:
      - before:
          { rule: [{ name: a, statement: [{ geo_match_statement: [{ country_codes: [AQ, BV] }] }] }, { name: b }] }
        after: { rule: [{ name: b }, { name: a, statement: [{ geo_match_statement: [{ country_codes: [BV, AQ] }] }] }] }
    real:
      - {
          before: { rule: [{ name: a, priority: 1 }, { name: b, priority: 2 }] },
          after: { rule: [{ name: b, priority: 1 }, { name: a, priority: 2 }] },
        }
      - before: { rule: [{ name: a, statement: [{ geo_match_statement: [{ country_codes: [AQ, BV] }] }] }] }
        after: { rule: [{ name: a, statement: [{ geo_match_statement: [{ country_codes: [BV, AU] }] }] }] }
