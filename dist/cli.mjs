#!/usr/bin/env node
import { createRequire as requireFrom } from 'node:module';
const require = requireFrom(import.meta.url);
import{d}from"./chunks/chunk-IZMANWIC.mjs";import{f as u,i as c}from"./chunks/chunk-4MI3BP5S.mjs";import"./chunks/chunk-ZK6DL2IV.mjs";import{C as f,Y as m,b as p,c as r,d as l}from"./chunks/chunk-2HTKVS7J.mjs";import{a as s,b as i,d as a}from"./chunks/chunk-R5IBPD4Q.mjs";var h=i((L,g)=>{g.exports=s("node:util")});var x=i((j,y)=>{y.exports=s("node:v8")});var v=a(h(),1);var I={format:{type:"string",default:"text"},"fail-on":{type:"string",multiple:!0},strict:{type:"boolean"},config:{type:"string",default:c},baseline:{type:"string",multiple:!0},source:{type:"string"},reviewed:{type:"string",multiple:!0},help:{type:"boolean",short:"h"},version:{type:"boolean",short:"v"}};function N(e){try{return(0,v.parseArgs)({args:e,options:I,allowPositionals:!0})}catch(t){throw new r(`${t.message.split(/\.\s/)[0]}. See "plansift --help".`)}}function w(e){let{values:t,positionals:o}=N(
e);return{...t,words:o,format:f(t.format,["text","markdown","json"],"--format"),gates:u(t["fail-on"]?.join()??"","--fail-on"),baseline:t.baseline??[],reviewed:t.reviewed??[]}}var b=`plansift separates real changes from provider noise in Terraform and OpenTofu plans.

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
`;var A=a(x(),1),P={11:"--max-inlined-bytecode-size-cumulative=100 --no-parallel-scavenge --interrupt-budget=2000000",12:"--no-turbo-inlining --no-parallel-scavenge",13:"--no-turbo-inlining --no-parallel-scavenge"};function E(){let e=P[Number.parseInt(process.versions.v8,10)];e&&(0,A.setFlagsFromString)(e)}var O={explain:"explainCommand",suggest:"suggestCommand",rules:"rulesCommand"};async function R(){let e=w(process.argv.slice(2)),[t="",...o]=e.words,n=e.help||t==="help";if(n||e.version)return process.stdout.write(n?b:`${p}
`),0;if(!Object.hasOwn(O,t))return d(e);if(e.gates.length+e.reviewed.length>0)throw new r(`"${t}" gates nothing. Leave out --fail-on and --reviewed.`);return(await import("./chunks/authoring-commands-CJO6NKSZ.mjs"))[O[t]](o,e)}for(let e of[process.stdout,process.stderr])e.on("error",t=>{if(t.code!=="EPIPE")throw t});E();try{process.exitCode=await R()}catch(e){process.stderr.write(`plansift: ${m(l(e))}
`),process.exitCode=1}
