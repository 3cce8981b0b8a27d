import { createRequire as requireFrom } from 'node:module';
const require = requireFrom(import.meta.url);
import{M as l,U as u,X as c,Y as m}from"./chunk-2HTKVS7J.mjs";var f={bold:1,dim:2,red:31,green:32,yellow:33,magenta:35,cyan:36},y={"+":"green","-":"red","!":"yellow","#":"dim","@":"magenta"},T={CAUTION:"red",WARNING:"yellow",NOTE:"cyan"};function x(n,t){return E(c(u(n),l,{}),t)}function E(n,t){let r=(o,a)=>t?`\x1B[${f[o]}m${a}\x1B[0m`:a;return`${n.map(o=>g(o,r)).join(`

`)}
`}function p(n){let t=r=>typeof r=="string"?r.replace(/\s+/g," "):"code"in r?r.code:"strong"in r?r.strong:r.url;return m(n.map(t).join("").trim())}function g(n,t){switch(n.kind){case"title":case"heading":return t("bold",p(n.text));case"paragraph":return p(n.text);case"footer":return t("dim",p(n.text));case"alert":return n.items.map(r=>`${t(T[n.level],`${n.level.toLowerCase()}:`)} ${p(r)}`).join(`
`);case"diff":return n.lines.map(r=>{let o=y[r.charAt(0)];return o?t(o,m(r)):m(r)}).join(`
`);case"table":return L(n.header,n.rows.map(r=>r.map(p)),t);case"fold":return[t("bold",n.summary),...n.blocks.map(r=>g(r,t))].join(`
`)}}function L(n,t,r){let o=n.map((i,e)=>t.reduce((s,d)=>Math.max(s,d[e]?.length??0),i.length));if(o.reduce((i,e)=>i+e+2,0)>120){let i=(e,s)=>e?[r("dim",`    ${n[s+1]}: ${e}`)]:[];return t.flatMap(([e="",...s])=>[`  ${e}`,...s.flatMap(i)]).join(`
`)}let a=i=>i.map((e,s)=>e.padEnd(o[s]??0)).join("  ").trimEnd();return[r("dim",a(n)),...t.map(a)].join(`
`)}export{x as a,E as b};
