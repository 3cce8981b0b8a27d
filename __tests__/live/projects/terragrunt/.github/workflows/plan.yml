name: Plan
on: pull_request

permissions:
  contents: read
  pull-requests: write

jobs:
  plan:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: terragrunt run --all --out-dir "$RUNNER_TEMP/plans" --json-out-dir "$PWD/plans" -- plan
        working-directory: units
      - uses: ./
        with:
          plan-json: units/plans
          source-directory: units/{name}
