terraform {
  required_providers {
    aws = { source = "providers.test/hashicorp/aws" }
  }
}

data "aws_iam_policy_document" "orders" {
  statement {
    actions   = ["dynamodb:GetItem", "dynamodb:Query"]
    resources = ["arn:aws:dynamodb:*:*:table/orders"]
  }
}

resource "aws_iam_policy" "orders" {
  name   = "read-orders"
  policy = data.aws_iam_policy_document.orders.json
}
