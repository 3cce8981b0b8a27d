resource "terraform_data" "release" {
  input = "v1"
}

# A new release puts off every read in the module until the apply.
module "access" {
  source     = "./access"
  depends_on = [terraform_data.release]
}
