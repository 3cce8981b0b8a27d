variable "release" {}

resource "terraform_data" "release" {
  input = var.release
}

module "policy" {
  source     = "./policy"
  depends_on = [terraform_data.release]
}
