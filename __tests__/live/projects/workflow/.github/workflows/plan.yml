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
      - name: Plan
        working-directory: infra
        run: |
          terraform init
          terraform plan -out=tfplan
          terraform show -json tfplan > plan.json
      - id: plansift
        uses: ./
        with:
          plan-json: infra/plan.json
          fail-on: drift
      - name: Use the outputs
        if: always()
        env:
          CHANGES: ${{ steps.plansift.outputs.has-changes }}
          DRIFT: ${{ steps.plansift.outputs.has-drift }}
        run: echo "node=$(node --version) changes=$CHANGES drift=$DRIFT"
