# Terraform cannot destroy these objects. Their destroy only takes them out of the state, so risky drift in them stays.
# `belongs-to` is as in a risk: the object does end when the plan also deletes that owner.
- { type: aws_s3_bucket_acl, belongs-to: { bucket: aws_s3_bucket } }
- { type: [aws_default_security_group, aws_default_network_acl], belongs-to: { vpc_id: aws_vpc } }
