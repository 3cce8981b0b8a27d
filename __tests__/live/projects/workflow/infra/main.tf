terraform {
  required_providers {
    aws = { source = "providers.test/hashicorp/aws" }
  }
  backend "s3" {
    bucket         = "workflow-state"
    key            = "infra.tfstate"
    use_path_style = true
  }
}

resource "aws_iam_role" "ci" {
  name                 = "ci"
  max_session_duration = 3600
  assume_role_policy = jsonencode({
    Version   = "2012-10-17"
    Statement = [{ Effect = "Allow", Action = "sts:AssumeRole", Principal = { Service = "codebuild.amazonaws.com" } }]
  })
}

resource "aws_iam_policy" "artifacts" {
  name = "read-artifacts"
  policy = jsonencode({
    Version   = "2012-10-17"
    Statement = [{ Effect = "Allow", Action = "s3:GetObject", Resource = "arn:aws:s3:::artifacts/*" }]
  })
}

# After the apply, the role and the policy both report this attachment as drift.
resource "aws_iam_role_policy_attachment" "artifacts" {
  role       = aws_iam_role.ci.name
  policy_arn = aws_iam_policy.artifacts.arn
}
