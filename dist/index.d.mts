type Verdict = 'meaningful' | 'unverified' | 'noise';
type Basis = 'proven' | 'known' | 'accepted';
interface Report {
    version: 1;
    commit?: string;
    fingerprint: string;
    plans: PlanReport[];
    /** Expected plans that did not arrive. */
    missing?: string[];
    /** Remarks on the config, such as an acceptance that has expired. */
    notes?: string[];
    /** Remote rule packs, each with the commit that was read. */
    packs?: {
        name: string;
        commit: string;
    }[];
    /** Present after a check against reviewed reports. Empty when it passed. */
    unreviewed?: Unreviewed[];
}
interface PlanReport {
    name: string;
    status: 'complete' | 'incomplete' | 'errored';
    statusReason?: string;
    fingerprint: string;
    /** Fingerprints compare only when these are equal. */
    analysis?: {
        release: string;
        config: string;
        key?: string;
    };
    /** The plan is too old to say what is secret, so no values are shown. */
    valuesWithheld?: boolean;
    changes: Entry[];
    drift: Entry[];
    outputs: Output[];
    actions: ProviderAction[];
    checks: {
        address: string;
        messages?: string[];
    }[];
    deferred?: {
        address: string;
        action: string;
    }[];
    /** The data sources behind `unverified` entries. */
    lateReads?: {
        address: string;
        why: string;
    }[];
    /** The rules and acceptances that entries name. */
    rules?: RuleNote[];
}
/** What a check against a reviewed report compares. */
interface Fingerprinted {
    /** Absent for noise. */
    fingerprint?: string;
    /** A hidden value changes, and the fingerprint does not cover it. */
    unvouched?: boolean;
}
interface Entry extends Fingerprinted {
    address: string;
    deposed?: string;
    module?: string;
    type?: string;
    action: string;
    verdict: Verdict;
    basis?: Basis;
    /** Set when the entry is noise as a whole, such as a late read. */
    rule?: string;
    /** Why it is destroyed or replaced. */
    reason?: string;
    note?: string;
    movedFrom?: string;
    /** The import id, where it is safe to show, or else an empty string. */
    importedAs?: string;
    causedBy?: string[];
    /** Nothing differs but values that `causedBy` makes unknown. */
    followOn?: boolean;
    lateReads?: string[];
    pendingOnBase?: boolean;
    /** Drift only: what applying the plan does about it. */
    fate?: 'reverts' | 'leaves' | 'reverts-part' | 'overwrites' | 'recreates' | 'replaces' | 'destroys';
    /** Rules whose `notice` applies. */
    notices?: string[];
    differences: Difference[];
}
interface Output extends Partial<Entry> {
    name: string;
    verdict: Verdict;
}
interface ProviderAction extends Fingerprinted {
    address: string;
    trigger?: string;
}
interface Difference {
    path: (string | number)[];
    verdict: Verdict;
    rule?: string;
    /** The place, as a reviewer would name it. It may reach into a document. */
    label?: string;
    /** Short values, ready to print. One is missing for an addition or a removal. */
    before?: string;
    after?: string;
    /** Longer values. Each line starts with `+`, `-`, a space or `#`. */
    lines?: string[];
    note?: string;
    /** Some of the value is hidden or cut. */
    partial?: boolean;
    /** The provider computes it on apply. */
    computed?: boolean;
    /** It repeats another difference, as `tags_all` does `tags`. */
    echo?: boolean;
    forcesReplacement?: boolean;
}
interface RuleNote {
    id: string;
    basis: Basis;
    why: string;
    assumes?: string;
    fix?: string;
    link?: string;
    notice?: string;
}
interface Unreviewed {
    plan: string;
    problem: string;
    addresses: string[];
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
