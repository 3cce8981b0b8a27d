variable "value" {}

resource "terraform_data" "setting" {
  triggers_replace = var.value
}
