# Parts of a network that report what separate resources manage.
rules:
  - id: aws/security-group-siblings
    why: A security group reports the rules that its rule resources manage.
    basis: proven
    fix: &refresh Run `terraform apply -refresh-only` once.
    link: https://github.com/hashicorp/terraform/issues/29121
    type: [aws_security_group, aws_default_security_group]
    in: drift
    paths:
      ingress:
        mirrors:
          - &classic {
              type: aws_security_group_rule,
              where: { type: ingress },
              join: { security_group_id: id },
              fields: { security_groups: source_security_group_id },
            }
          - &single
            type: aws_vpc_security_group_ingress_rule
            join: { security_group_id: id }
            fields:
              {
                protocol: ip_protocol,
                cidr_blocks: cidr_ipv4,
                ipv6_cidr_blocks: cidr_ipv6,
                prefix_list_ids: prefix_list_id,
                security_groups: referenced_security_group_id,
              }
      egress:
        mirrors:
          - { <<: *classic, where: { type: egress } }
          - { <<: *single, type: aws_vpc_security_group_egress_rule }
    noise:
      - &group
        drift: true
        both: { id: sg-1 }
        before: { ingress: [], egress: [] }
        after:
          ingress: &ssh [{ protocol: tcp, from_port: 22, to_port: 22, cidr_blocks: [10.1.0.0/16], self: true }]
          egress: &out [{ protocol: "-1", from_port: 0, to_port: 0, cidr_blocks: [0.0.0.0/0] }]
        state:
          aws_security_group_rule:
            [
              {
                security_group_id: sg-1,
                type: ingress,
                protocol: tcp,
                from_port: 22,
                to_port: 22,
                cidr_blocks: [10.1.0.0/16],
              },
            ]
          aws_vpc_security_group_ingress_rule:
            [
              {
                security_group_id: sg-1,
                ip_protocol: tcp,
                from_port: 22,
                to_port: 22,
                referenced_security_group_id: sg-1,
              },
            ]
          aws_vpc_security_group_egress_rule: [{ security_group_id: sg-1, ip_protocol: "-1", cidr_ipv4: 0.0.0.0/0 }]
    real:
      - {
          <<: *group,
          after:
            {
              egress: *out,
              ingress: [{ protocol: tcp, from_port: 22, to_port: 22, cidr_blocks: [10.1.0.0/16, 0.0.0.0/0] }],
            },
        }
      - { <<: *group, after: { egress: *ssh, ingress: *ssh } }

  - id: aws/route-table-siblings
    why: A route table reports the routes that its route resources manage.
    basis: proven
    fix: *refresh
    link: https://github.com/hashicorp/terraform/issues/11606
    type: [aws_route_table, aws_default_route_table]
    in: drift
    paths:
      route:
        - keyed-by: [cidr_block, ipv6_cidr_block, destination_prefix_list_id]
        - mirrors:
            - type: aws_route
              join: { route_table_id: id }
              fields: { cidr_block: destination_cidr_block, ipv6_cidr_block: destination_ipv6_cidr_block }
      propagating_vgws:
        - unordered
        - mirrors: [{ type: aws_vpn_gateway_route_propagation, join: { route_table_id: id }, member: vpn_gateway_id }]
    noise:
      - &table
        drift: true
        both: { id: rtb-1 }
        before: { route: [], propagating_vgws: [] }
        after: { route: [{ cidr_block: 10.0.0.0/8, gateway_id: igw-1 }], propagating_vgws: [vgw-1] }
        state:
          aws_route: [{ route_table_id: rtb-1, destination_cidr_block: 10.0.0.0/8, gateway_id: igw-1 }]
          aws_vpn_gateway_route_propagation: [{ route_table_id: rtb-1, vpn_gateway_id: vgw-1 }]
    real:
      - { <<: *table, after: { route: [{ cidr_block: 0.0.0.0/0, gateway_id: igw-1 }], propagating_vgws: [] } }
      - { <<: *table, after: { route: [], propagating_vgws: [vgw-2] } }
      - { <<: *table, before: { route: [{ cidr_block: 0.0.0.0/0, gateway_id: igw-1 }], propagating_vgws: [] } }

  - id: aws/network-acl-siblings
    why: A network ACL reports the rules and subnets that its sibling resources manage.
    basis: proven
    fix: *refresh
    link: https://github.com/hashicorp/terraform/issues/11606
    type: [aws_network_acl, aws_default_network_acl]
    in: drift
    paths:
      ingress|egress: { keyed-by: rule_no }
      ingress:
        mirrors:
          [
            &aclRule {
              type: aws_network_acl_rule,
              where: { egress: false },
              join: { network_acl_id: id },
              fields: { action: rule_action, rule_no: rule_number },
            },
          ]
      egress:
        mirrors: [{ <<: *aclRule, where: { egress: true } }]
      subnet_ids:
        - unordered
        - mirrors: [{ type: aws_network_acl_association, join: { network_acl_id: id }, member: subnet_id }]
    noise:
      - &acl
        drift: true
        both: { id: acl-1 }
        before: { ingress: [], egress: [], subnet_ids: [] }
        after:
          {
            ingress: [{ action: allow, rule_no: 100, protocol: "6", icmp_code: 0 }],
            egress: [{ action: deny, rule_no: 200 }],
            subnet_ids: [subnet-1],
          }
        state:
          aws_network_acl_rule:
            - { network_acl_id: acl-1, egress: false, rule_action: allow, rule_number: 100, protocol: tcp }
            - { network_acl_id: acl-1, egress: true, rule_action: deny, rule_number: 200 }
          aws_network_acl_association: [{ network_acl_id: acl-1, subnet_id: subnet-1 }]
    real:
      - { <<: *acl, after: { ingress: [{ action: deny, rule_no: 200 }], egress: [], subnet_ids: [] } }
      - { <<: *acl, after: { ingress: [], egress: [], subnet_ids: [subnet-2] } }
      - { <<: *acl, after: { ingress: [], egress: [{ action: allow, rule_no: 200 }], subnet_ids: [] } }

  - id: aws/vpc-siblings
    why: A VPC reports the DHCP options and the main route table that its association resources manage.
    basis: proven
    fix: *refresh
    link: https://github.com/hashicorp/terraform/issues/11606
    type: [aws_vpc, aws_default_vpc]
    in: drift
    paths:
      dhcp_options_id:
        mirrors: [{ type: aws_vpc_dhcp_options_association, join: { vpc_id: id }, member: dhcp_options_id }]
      main_route_table_id|default_route_table_id:
        mirrors: [{ type: aws_main_route_table_association, join: { vpc_id: id }, member: route_table_id }]
    noise:
      - &vpc
        drift: true
        both: { id: vpc-1 }
        before: { dhcp_options_id: dopt-0, main_route_table_id: rtb-0 }
        after: { dhcp_options_id: dopt-1, main_route_table_id: rtb-1 }
        state:
          aws_vpc_dhcp_options_association: [{ vpc_id: vpc-1, dhcp_options_id: dopt-1 }]
          aws_main_route_table_association: [{ vpc_id: vpc-1, route_table_id: rtb-1 }]
    real:
      - { <<: *vpc, after: { dhcp_options_id: dopt-2, main_route_table_id: rtb-1 } }
      - { <<: *vpc, after: { dhcp_options_id: dopt-1, main_route_table_id: rtb-2 } }
      - { <<: *vpc, both: { id: vpc-2 } }

  - id: aws/gateway-siblings
    why: A gateway reports the VPC that its attachment resource manages.
    basis: proven
    fix: *refresh
    link: https://github.com/hashicorp/terraform/issues/11606
    type: [aws_internet_gateway, aws_vpn_gateway]
    in: drift
    paths:
      vpc_id:
        mirrors:
          - { type: aws_internet_gateway_attachment, join: { internet_gateway_id: id }, member: vpc_id }
          - { type: aws_vpn_gateway_attachment, join: { vpn_gateway_id: id }, member: vpc_id }
    noise:
      - &gateway
        drift: true
        both: { id: igw-1 }
        before: { vpc_id: "" }
        after: { vpc_id: vpc-1 }
        state: { aws_internet_gateway_attachment: [{ internet_gateway_id: igw-1, vpc_id: vpc-1 }] }
      - <<: *gateway
        type: aws_vpn_gateway
        both: { id: vgw-1 }
        state: { aws_vpn_gateway_attachment: [{ vpn_gateway_id: vgw-1, vpc_id: vpc-1 }] }
    real:
      - { <<: *gateway, after: { vpc_id: vpc-2 } }
      - { <<: *gateway, before: { vpc_id: vpc-1 }, after: { vpc_id: "" } }

  - id: aws/peering-accepted
    why: A peering connection reports that its accepter resource accepted it.
    basis: proven
    fix: *refresh
    link: https://github.com/hashicorp/terraform/issues/11606
    type: aws_vpc_peering_connection
    in: drift
    when: { accept_status: { is: [pending-acceptance, provisioning, active] } }
    paths:
      accept_status:
        mirrors:
          - {
              type: aws_vpc_peering_connection_accepter,
              join: { vpc_peering_connection_id: id },
              member: accept_status,
            }
    noise:
      - &peering
        drift: true
        both: { id: pcx-1 }
        before: { accept_status: pending-acceptance }
        after: { accept_status: active }
        state: { aws_vpc_peering_connection_accepter: [{ vpc_peering_connection_id: pcx-1, accept_status: active }] }
    real:
      - { <<: *peering, state: {} }
      - <<: *peering
        after: { accept_status: rejected }
        state: { aws_vpc_peering_connection_accepter: [{ vpc_peering_connection_id: pcx-1, accept_status: rejected }] }

  - id: aws/endpoint-siblings
    why: A VPC endpoint reports the route tables, subnets and groups that its association resources manage.
    basis: proven
    fix: *refresh
    link: https://github.com/hashicorp/terraform/issues/11606
    type: aws_vpc_endpoint
    in: drift
    paths:
      route_table_ids:
        - unordered
        - mirrors:
            - {
                type: aws_vpc_endpoint_route_table_association,
                join: &endpoint { vpc_endpoint_id: id },
                member: route_table_id,
              }
      subnet_ids:
        - unordered
        - mirrors: [{ type: aws_vpc_endpoint_subnet_association, join: *endpoint, member: subnet_id }]
      security_group_ids:
        - unordered
        - mirrors: [{ type: aws_vpc_endpoint_security_group_association, join: *endpoint, member: security_group_id }]
    noise:
      - &associated
        drift: true
        both: { id: vpce-1 }
        before: { route_table_ids: [], subnet_ids: [], security_group_ids: [] }
        after: { route_table_ids: [rtb-1], subnet_ids: [subnet-1], security_group_ids: [sg-1] }
        state:
          aws_vpc_endpoint_route_table_association: [{ vpc_endpoint_id: vpce-1, route_table_id: rtb-1 }]
          aws_vpc_endpoint_subnet_association: [{ vpc_endpoint_id: vpce-1, subnet_id: subnet-1 }]
          aws_vpc_endpoint_security_group_association: [{ vpc_endpoint_id: vpce-1, security_group_id: sg-1 }]
    real:
      - {
          <<: *associated,
          after: { route_table_ids: [rtb-1, rtb-2], subnet_ids: [subnet-2], security_group_ids: [sg-2] },
        }
      - { <<: *associated, before: { route_table_ids: [rtb-0], subnet_ids: [], security_group_ids: [] } }

  - id: aws/prefix-list-siblings
    why: A prefix list reports the entries that its entry resources manage.
    basis: proven
    fix: *refresh
    link: https://github.com/hashicorp/terraform/issues/11606
    type: aws_ec2_managed_prefix_list
    in: drift
    paths:
      entry:
        - keyed-by: cidr
        - mirrors: [{ type: aws_ec2_managed_prefix_list_entry, join: { prefix_list_id: id } }]
    noise:
      - &listed
        drift: true
        both: { id: pl-1 }
        before: { entry: [] }
        after: { entry: [{ cidr: 10.1.0.0/16 }] }
        state: { aws_ec2_managed_prefix_list_entry: [{ prefix_list_id: pl-1, cidr: 10.1.0.0/16 }] }
    real:
      - { <<: *listed, after: { entry: [{ cidr: 0.0.0.0/0 }, { cidr: 10.1.0.0/16 }] } }
      - { <<: *listed, before: { entry: [{ cidr: 10.2.0.0/16 }] } }

  - id: aws/zone-siblings
    why: A private zone reports the VPCs that its association resources manage.
    basis: proven
    fix: *refresh
    link: https://github.com/hashicorp/terraform/issues/11606
    type: aws_route53_zone
    in: drift
    paths:
      vpc:
        - keyed-by: vpc_id
        - mirrors: [{ type: aws_route53_zone_association, join: { zone_id: zone_id } }]
    noise:
      - &zone
        drift: true
        both: { zone_id: Z1 }
        before: { vpc: [{ vpc_id: vpc-1 }] }
        after: { vpc: [{ vpc_id: vpc-2 }, { vpc_id: vpc-1 }] }
        state: { aws_route53_zone_association: [{ zone_id: Z1, vpc_id: vpc-2 }] }
    real:
      - { <<: *zone, after: { vpc: [{ vpc_id: vpc-1 }, { vpc_id: vpc-3 }] } }
      - { <<: *zone, after: { vpc: [{ vpc_id: vpc-2 }] } }
