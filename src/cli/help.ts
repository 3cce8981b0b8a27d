export const HELP = `plansift separates real changes from provider noise in Terraform and OpenTofu plans.

Usage:
  plansift [PLAN...] [options]        report on plans: files, globs, folders, or "-" for standard input
  plansift explain PLAN ADDRESS       each difference, its verdict, and the rule that explained it or nearly did
  plansift suggest PLAN [ADDRESS]     the narrowest acceptances for the remaining in-place differences
  plansift rules list                 the built-in and team rules
  plansift rules test                 run every rule's examples

A plan is the output of "terraform show -json tfplan".

Options:
  --format text|markdown|json   default: text
  --fail-on LIST                any of changes, destroy, drift, by commas
  --strict                      show noise that rests on an assumption, as unverified
  --config FILE                 default: .github/plansift.yml, if it exists
  --baseline PLAN               a plan of the base branch; may be repeated
  --source DIR                  where the .tf files are; {name} is the plan's name. Default: the plan's folder
  --reviewed REPORT             fail unless the plan is the one in this saved report; may be repeated
  -h, --help
  -v, --version

Environment:
  PLANSIFT_MASK                 more values to hide, one a line
  PLANSIFT_FINGERPRINT_KEY      lets hidden values enter fingerprints
  GITHUB_TOKEN                  for rule packs in private repositories
  NO_COLOR, FORCE_COLOR

Exit codes:
  0  passed
  1  bad input, or an errored plan
  2  the gate tripped, or the plan is not the reviewed one
`;
