// `scripts/compiled-rules.mjs` builds these modules from `rules/risks/`.
declare module 'compiled:risks' {
  export const risks: import('../rules/team-config.js').RiskDefinition[];
}

declare module 'compiled:risk-examples' {
  export const risks: import('../rules/team-config.js').RiskWithExamples[];
}

declare module 'compiled:file/outlive-destroy.yml' {
  export const data: (Pick<import('../rules/rule.js').Rule, 'type'> & import('./owner.js').Owned)[];
}
