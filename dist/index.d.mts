type Verdict = "meaningful" | "unverified" | "noise";
type Basis = "proven" | "known" | "accepted";

interface Report {
  version: 1;
  commit?: string;
  fingerprint: string;
  plans: PlanReport[];
  /**
   * Expected plans that did not arrive.
   */
  missing?: string[];
  /**
   * Remarks on the config, such as an acceptance that has expired.
   */
  notes?: string[];
  /**
   * Remote rule packs, each with the commit that was read.
   */
  packs?: {
    name: string;
    commit: string;
  }[];
  /**
   * Present after a check against reviewed reports. Empty when it passed.
   */
  unreviewed?: {
    plan: string;
    problem: string;
    addresses: string[];
  }[];
}
interface PlanReport {
  name: string;
  /**
   * Its other names, which depend on whether it shares its folder with other plans.
   */
  aliases?: string[];
  /**
   * The name was given with `plan-name`.
   */
  named?: boolean;
  status: "complete" | "incomplete" | "errored";
  statusReason?: string;
  fingerprint: string;
  /**
   * Fingerprints compare only when these are equal.
   */
  analysis?: {
    release: string;
    /**
     * Rises when reports come to cover more. The first release wrote none.
     */
    scheme?: number;
    config: string;
    key?: string;
  };
  /**
   * The plan is too old to say what is secret, so no values are shown.
   */
  valuesWithheld?: boolean;
  changes: Entry[];
  drift: Entry[];
  outputs: {
    address?: string;
    deposed?: string;
    module?: string;
    type?: string;
    action?: string;
    /**
     * A replacement makes the new object before it destroys the old one.
     */
    createsFirst?: boolean;
    /**
     * The real object's name or id.
     */
    objectName?: string;
    /**
     * The values of an object that is deleted.
     */
    oldValues?: {
      /**
       * The place, as a reviewer would name it. It may reach into a document.
       */
      label?: string;
      /**
       * A short value, ready to print. It is missing for an addition.
       */
      before?: string;
      /**
       * A short value, ready to print. It is missing for a removal.
       */
      after?: string;
      /**
       * Longer values. Each line starts with `+`, `-`, a space or `#`.
       */
      lines?: string[];
      note?: string;
      /**
       * Some of the value is hidden.
       */
      partial?: boolean;
    }[];
    /**
     * The address at which this plan creates a deleted object again.
     */
    recreatedAs?: string;
    verdict: Verdict;
    basis?: Basis;
    /**
     * Set when the entry is noise as a whole, such as a late read.
     */
    rule?: string;
    /**
     * Why it is destroyed or replaced.
     */
    reason?: string;
    note?: string;
    movedFrom?: string;
    /**
     * The import id, where it is safe to show, or else an empty string.
     */
    importedAs?: string;
    causedBy?: string[];
    /**
     * Nothing differs but values that `causedBy` makes unknown.
     */
    followOn?: boolean;
    lateReads?: string[];
    pendingOnBase?: boolean;
    /**
     * Drift only: what applying the plan does about it.
     */
    fate?: "reverts" | "leaves" | "may-leave" | "reverts-part" | "overwrites" | "recreates" | "replaces" | "destroys";
    /**
     * Drift only: the plan reverts only part of it, but all that is risky.
     */
    endsRisk?: boolean;
    /**
     * Drift only: this plan's configuration now asks for the drifted values.
     */
    adopted?: boolean;
    /**
     * Drift only: `ignore_changes` covers all that drifted.
     */
    ignored?: boolean;
    /**
     * Rules whose `notice` applies.
     */
    notices?: string[];
    /**
     * The ids of its risks.
     */
    risks?: string[];
    /**
     * Why the config lets it pass every gate.
     */
    allowed?: string;
    /**
     * All that differs was there right after an apply too.
     */
    recurring?: boolean;
    differences?: Difference[];
    /**
     * Absent for noise.
     */
    fingerprint?: string;
    /**
     * A hidden value changes, and the fingerprint does not cover it.
     */
    unvouched?: boolean;
    name: string;
  }[];
  actions: {
    address: string;
    trigger?: string;
    /**
     * Absent for noise.
     */
    fingerprint?: string;
    /**
     * A hidden value changes, and the fingerprint does not cover it.
     */
    unvouched?: boolean;
  }[];
  checks: {
    address: string;
    messages?: string[];
  }[];
  deferred?: {
    address: string;
    action: string;
  }[];
  /**
   * The data sources that are read during the apply, each with why.
   */
  lateReads?: {
    address: string;
    why: string;
  }[];
  /**
   * The rules and acceptances that entries name.
   */
  rules?: {
    id: string;
    basis: Basis;
    why: string;
    assumes?: string;
    fix?: string;
    link?: string;
    notice?: string;
  }[];
  /**
   * The risks that entries name.
   */
  risks?: {
    id: string;
    kind: "data-loss" | "risk";
    why: string;
  }[];
  /**
   * The errors and warnings in the plan's log.
   */
  diagnostics?: {
    severity: "error" | "warning";
    summary: string;
    address?: string;
    file?: string;
    line?: number;
  }[];
  /**
   * Present after an apply: what came back.
   */
  learned?: {
    date: string;
    commit?: string;
    differences: {
      in: "changes" | "drift";
      address: string;
      path: (string | number)[];
      /**
       * Of the address, the action, the path and both values.
       */
      digest: string;
      /**
       * It recurs only beside all that was learned in its attribute, which is this many differences.
       */
      together?: number;
      /**
       * Its value moves between attributes. It recurs only beside all such differences, which are this many.
       */
      across?: number;
    }[];
  };
  /**
   * The plan after an apply that recurring differences were learned from.
   */
  evidence?: {
    date: string;
    commit?: string;
  };
}
interface Entry {
  address: string;
  deposed?: string;
  module?: string;
  type?: string;
  action: string;
  /**
   * A replacement makes the new object before it destroys the old one.
   */
  createsFirst?: boolean;
  /**
   * The real object's name or id.
   */
  objectName?: string;
  /**
   * The values of an object that is deleted.
   */
  oldValues?: {
    /**
     * The place, as a reviewer would name it. It may reach into a document.
     */
    label?: string;
    /**
     * A short value, ready to print. It is missing for an addition.
     */
    before?: string;
    /**
     * A short value, ready to print. It is missing for a removal.
     */
    after?: string;
    /**
     * Longer values. Each line starts with `+`, `-`, a space or `#`.
     */
    lines?: string[];
    note?: string;
    /**
     * Some of the value is hidden.
     */
    partial?: boolean;
  }[];
  /**
   * The address at which this plan creates a deleted object again.
   */
  recreatedAs?: string;
  verdict: Verdict;
  basis?: Basis;
  /**
   * Set when the entry is noise as a whole, such as a late read.
   */
  rule?: string;
  /**
   * Why it is destroyed or replaced.
   */
  reason?: string;
  note?: string;
  movedFrom?: string;
  /**
   * The import id, where it is safe to show, or else an empty string.
   */
  importedAs?: string;
  causedBy?: string[];
  /**
   * Nothing differs but values that `causedBy` makes unknown.
   */
  followOn?: boolean;
  lateReads?: string[];
  pendingOnBase?: boolean;
  /**
   * Drift only: what applying the plan does about it.
   */
  fate?: "reverts" | "leaves" | "may-leave" | "reverts-part" | "overwrites" | "recreates" | "replaces" | "destroys";
  /**
   * Drift only: the plan reverts only part of it, but all that is risky.
   */
  endsRisk?: boolean;
  /**
   * Drift only: this plan's configuration now asks for the drifted values.
   */
  adopted?: boolean;
  /**
   * Drift only: `ignore_changes` covers all that drifted.
   */
  ignored?: boolean;
  /**
   * Rules whose `notice` applies.
   */
  notices?: string[];
  /**
   * The ids of its risks.
   */
  risks?: string[];
  /**
   * Why the config lets it pass every gate.
   */
  allowed?: string;
  /**
   * All that differs was there right after an apply too.
   */
  recurring?: boolean;
  differences: Difference[];
  /**
   * Absent for noise.
   */
  fingerprint?: string;
  /**
   * A hidden value changes, and the fingerprint does not cover it.
   */
  unvouched?: boolean;
}
interface Difference {
  path: (string | number)[];
  verdict: Verdict;
  rule?: string;
  /**
   * The place, as a reviewer would name it. It may reach into a document.
   */
  label?: string;
  /**
   * A short value, ready to print. It is missing for an addition.
   */
  before?: string;
  /**
   * A short value, ready to print. It is missing for a removal.
   */
  after?: string;
  /**
   * Longer values. Each line starts with `+`, `-`, a space or `#`.
   */
  lines?: string[];
  note?: string;
  /**
   * Some of the value is hidden.
   */
  partial?: boolean;
  /**
   * Where a new member lands in its list.
   */
  position?: string;
  /**
   * Some of the new value is known only after apply.
   */
  unknown?: boolean;
  /**
   * A long old value, where the new one is unknown.
   */
  oldLines?: string[];
  /**
   * The value is hidden only because its name or shape suggests a secret.
   */
  guessed?: boolean;
  /**
   * A replacement leaves this value unset. Without a schema, it may be one that only the provider sets.
   */
  dropped?: "setting" | "perhaps-setting" | "zero";
  /**
   * The provider computes it on apply.
   */
  computed?: boolean;
  /**
   * It repeats another difference, as `tags_all` does `tags`.
   */
  echo?: boolean;
  forcesReplacement?: boolean;
  /**
   * The ids of the risks that this difference introduces.
   */
  risks?: string[];
  /**
   * The same difference was there right after an apply.
   */
  recurring?: boolean;
}
export type { Basis, Difference, Entry, PlanReport, Report, Verdict };
export interface PlanInput {
    name: string;
    /** The output of `terraform show -json`, as text or as the bytes of a file. */
    content: string | Uint8Array;
}
/** Reads one plan's `.tf` files. Paths are relative to its root module, with `/`, and may go up. */
export interface SourceReader {
    /** The names in a folder; none if it does not exist. */
    list(folder: string): string[];
    /** Nothing if the file does not exist. */
    read(file: string): string | undefined;
}
export interface AnalyzeOptions {
    /** The text of a config. It cannot use `extends`. */
    config?: string;
    strict?: boolean;
    /** More values to hide. */
    mask?: string[];
    /** Plans of the base branch, paired by name. */
    baseline?: PlanInput[];
    fingerprintKey?: string;
    /** The SHA of the commit that was planned. */
    commit?: string;
    source?: (planName: string) => SourceReader | undefined;
}
/** Rejects with an error named `InputError` when a plan or the config is not valid. */
export declare function analyze(plans: PlanInput[], options?: AnalyzeOptions): Promise<Report>;
/** Past `maxLength` characters, detail is dropped in order of importance. The verdict always stays. */
export declare function renderMarkdown(report: Report, options?: {
    title?: string;
    maxLength?: number;
}): string;
export declare function renderText(report: Report, options?: {
    color?: boolean;
}): string;
