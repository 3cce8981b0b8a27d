import { createRequire as requireFrom } from 'node:module';
const require = requireFrom(import.meta.url);
import {
  anyMarked,
  childMask,
  mergeMasks,
  sha256
} from "./chunk-QB6CNAEM.mjs";
import {
  matchesGlob
} from "./chunk-VXB45G4P.mjs";
import {
  asList,
  memoize,
  memoizeWeakly,
  quote,
  unique,
  unquote
} from "./chunk-SFC6TM6Z.mjs";
import {
  NUMERAL,
  UNKNOWN,
  at,
  child,
  digitsOf,
  equal,
  isContainer,
  isEmpty,
  isFields,
  isUnset,
  keyOf,
  setField,
  textOf
} from "./chunk-3GX3GH75.mjs";

// src/identity/change.ts
var OWN_NAMES = ["id", "arn", "self_link", "name", "identifier", "bucket", "table_name", "filename"];
var SURROUNDINGS = ["account_id", "project", "resource_group_name", "region", "location", "namespace"];
var KUBERNETES_METADATA = [
  ["metadata", 0],
  ["manifest", "metadata"]
];
var NAMING_PATHS = [
  ...OWN_NAMES.map((attribute) => [attribute]),
  ...KUBERNETES_METADATA.map((metadata) => [...metadata, "name"])
];
var PLACING_PATHS = [
  ...SURROUNDINGS.map((attribute) => [attribute]),
  ...KUBERNETES_METADATA.map((metadata) => [...metadata, "namespace"])
];
function operationOf({ deposed, action, createsFirst }) {
  return [deposed, action, createsFirst];
}
function objectPathsOf({ before, action, mode }) {
  if (!isFields(before) || mode === "output") return [];
  const isSet = (path) => !isEmpty(at(before, path));
  const names = NAMING_PATHS.filter(isSet);
  if (names.length === 0 && action === "delete") return Object.keys(before).map((attribute) => [attribute]);
  return [...names, ...PLACING_PATHS.filter(isSet)];
}
function identityOfDifference({ path, place, mark }) {
  return keyOf([path, place.before, place.after, mark]);
}
function identityOfChange(change, differences) {
  const { address, previousAddress, importing, before } = change;
  const object = objectPathsOf(change).map((path) => keyOf([path, at(before, path)]));
  const edits = differences.map(identityOfDifference).sort();
  return keyOf([address, previousAddress, importing, operationOf(change), object.sort(), edits]);
}

// compiled:compiled:file/secrets.yml
var data = { "names": { "passwords": ["password passwort passwd passphrase passcode pass pwd pw psk"], "credentials": ["secret token credential cred access_key account_key api_key auth_key client_key encryption_key", "instrumentation_key license_key licence_key master_key preshared_key priv_key private_key secret_key", "shared_key signing_key conn_str conn_string connection_string dsn mnemonic seed_phrase webhook_uri", "webhook_url secret_key_base"], "doubtful": ["auth authentication authorization auth_header authorization_header token_header key_header secret_header", "bearer cookie hmac hook hook_url jwt keytab licence license otp pat pepper salt sas sas_url secret_id", "session_id sig signature totp webhook access_code activation_code auth_code auth_string otp_seed totp_seed", "activation_key admin_key app_key application_key customer_key ingest_key integration_key primary_key", "routing_key secondary_key service_key subscription_key write_key", "community rocommunity rwcommunity encrypt gossip origin_verify"], "qualifiers": ["dev development live new old prd prod production qa sandbox stage staging stg test uat b64 base64 content", "data enc encoded hex json pem plain plaintext raw str string text val value wo"], "settingPrefixes": ["allow disable enable has is max min num permit require skip use"], "settingEndings": ["accessor action age algorithm attempt authenticator backend check claim class complexity count date day", "driver duration enabled encoding encryption engine env expiration expiry field flow format group helper", "history hour interval kind length level lifetime limit login manager member method minute mode operator", "owner period permission plugin port prevention project protocol provider reader region registry required", "requirement reset rotation rule scanning schedule scheme scope second server service size source status", "store strategy strength through time timeout ttl type unit usage user validation validity viewer"], "harmless": ["address arn audience branch chart cidr command commit description digest dir directory domain email endpoint", "file filename from header host hostname id identifier image issuer label location mount name namespace path", "pattern policies policy prefix principal ref regex repository revision role selector suffix tag tenant uri", "url username version", "attribute_key authorized_key cache_key condition_key context_key crypto_key dimension_key file_key", "foreign_key gpg_key group_key hash_key host_key idempotency_key kms_key label_key metric_key object_key", "parameter_key partition_key password_key project_key pub_key public_key publishable_key range_key recv_key", "route_key row_key s3_key site_key sort_key ssh_key state_key tag_key topology_key", "existing_secret external_secret pull_secret_name image_pull_secret sealed_secret http_token bypass compass", "fastcgi_pass grpc_pass multipass nopasswd proxy_pass uwsgi_pass", "creation_token event_source_token idempotency_token"], "labels": ["name key header variable"] }, "values": { "switches": ["true false yes no on off 0 1 null nil none auto enabled disabled required optional {} [] *", "all include inherit omit read write", "seconds minutes hours days aes256 aws:kms"], "references": ["\\$[A-Za-z_]{0,40}(?:[Pp]ass|[Tt]oken|[Ss]ecret|[Kk]ey)[A-Za-z_]{0,40}$", "@[({]context\\.", "\\$\\{?(?:[A-Z]+(?:_[A-Z\\d]+){0,9}|[a-z]+(?:_[a-z\\d]+){1,9}|\\d)\\}?$", "\\$?\\$\\{[\\w.:/\\[\\]-]+\\}$", "\\$\\([a-zA-Z_/.-]+(?:\\)$|\\s|$)", "\\$?\\{\\{.*\\}\\}$", "%[A-Z_]+%$", "\\$env:\\w+$", "arn:aws", "projects/[^/]+/(?:secrets|locations)/", "/subscriptions/", "/(?:etc|run|var|mnt|opt|vault)/[a-z\\d_./-]+$", "@Microsoft\\.KeyVault\\(", "https://[\\w-]+\\.vault\\.azure\\.net/", "(?:vault:|ref\\+\\w+://|op://)[\\w-]+/", "(?:(?:s3|gs|sm|berglas|file)://|ssm:/|secretref:|~/\\.)[\\w./-]+$", "(?:[a-z]{2,12})?(?:/[a-z]{2,12}(?:[_-][a-z]{2,12}){0,4}){2,8}$", "alias/[\\w/-]+$", "rds!(?:db|cluster)-[\\da-f-]+$"], "identifiers": ["(?:ami|i|sg|sgr|vpc|vpce|subnet|snap|vol|eni|igw|nat|rtb|acl|lt|pl|pcx|tgw|fs|fsap|eipalloc|mrk)-(?:[a-z]{3,6}-)?[a-z\\d]{8,32}", "o-[a-z\\d]{10,32}|ou-[a-z\\d]{4,32}-[a-z\\d]{8,32}", "arn:aws\\S*", "/(?:subscriptions|providers)/\\S+", "(?:https://www\\.googleapis\\.com/\\w+/\\w+/)?(?:projects|organizations|folders)/\\S+", "(?:(?:user|group|serviceAccount|domain):)?(?:[a-z\\d.+_-]+@)?[a-z\\d*][a-z\\d.-]*\\.(?:com|net|org|io|dev|cloud|aws|internal|local|example)\\.?(?::\\d+)?", "[a-z\\d-]+\\.[a-z\\d.-]+(?::\\d+)?/[a-z\\d_./-]+(?::[\\w.-]+(?:@sha256:[a-f\\d]+)?|@sha256:[a-f\\d]+)", "(?:[a-z\\d_./:-]+@)?sha(?:256|512):[a-f\\d]+", "[\\w./-]+\\.(?:zip|jar|tar|gz|tgz|json|ya?ml|sh|py|js|txt|pem|crt|key|conf|tfstate)", "(?=.*::|(?:\\w+:){5}|\\d\\d?:\\d\\d:\\d\\d$)[a-f\\d]{0,4}(?::[a-f\\d]{0,4}){2,7}(?:/\\d+)?", "\\d{4}-\\d\\d-\\d\\d(?:[T ][\\d:.]+(?:Z|[+-][\\d:]+)?)?", "(?:Standard|Basic|Premium|GP|BC|MO)_\\w{1,20}", "(?:TLS|SSL)v?[\\d._-]{1,12}", "(?:nodejs|python|java|dotnet|ruby|go|provided\\.al)[\\d.]{1,5}(?:\\.x|\\.al2)?(?<!123)(?<!1234)", "(?:cron|rate)\\([\\w ,*?/#-]+\\)", "(?:ssh-(?:rsa|ed25519)|ecdsa-sha2-\\w+) AAAA.*"], "forms": ["-?\\d{1,5}|\\d{12}|\\d{1,5}-\\d{1,5}", "v?\\d+(?:\\.\\d+){1,3}(?:/\\d+|[+-][\\w.]+)?", "\\d{1,5}(?:ms|[smhd]|[KMGT]i?B?|%)", "[a-z\\d-]+:(?:\\*|[A-Z][a-z]+[A-Z*][A-Za-z\\d*]*|Connect|Decrypt|Encrypt|Invoke|Publish|Query|Scan|Sign|Subscribe)", "roles/[\\w.]+|Microsoft\\.[\\w.]+/[\\w/*]+|system:[\\w:-]+", "[a-z]{2,12}-(?:gov-)?(?:north|south|east|west|central){1,2}-?\\d-?[a-z]?", "(?:db\\.|cache\\.)?[a-z]\\d[a-z\\d-]{0,6}\\.\\w{4,9}", "[A-Z][A-Z\\d]*(?:_[A-Z\\d]+){1,9}", "\\.{0,2}/[\\w./*-]*", "[a-z][a-z\\d+]*://[\\w.-]+(?::\\d+)?(?:/[\\w./*~-]*)?"], "lookalikes": ["\\d{12}", "[A-Z][A-Z\\d]*(?:_[A-Z\\d]+){1,9}", "[\\w.+-]+@[a-z\\d.-]+", "[\\w.-]+\\.(?:key|sh|py|js)"], "words": ["access account active admin administrator admins all allow alpha always amazon analytics anonymous api app", "application argon2 aurora authenticated authentication aws azure backend backup basic batch bcrypt bearer", "beta blue bucket build cache canary central cert client cloud cluster config consul container contributor", "core customer data database db default demo deny deploy dev developer development digest docker east edge", "editor elastic elasticsearch engine events everyone example external frontend full gateway github gitlab", "global google grafana green guest http https iam image infra infrastructure ingress instance internal", "internet jenkins jwt kafka kerberos keycloak kubernetes lambda latest ldap legacy linux local localhost", "logging logs main managed manager mariadb master md5 medium metrics minio minioadmin mongo mongodb", "monitoring mysql network never nginx node north oauth oauth2 oidc only operator oracle orders owner password", "payments plain platform policy postgres postgresql premium preview primary private prod production project", "prometheus proxy public queue rabbitmq read reader readonly redis release replica role root saml sandbox", "scram secondary secret security server service sha sha1 sha256 sha512 shared south ssl stable stage staging", "standard storage strict system tcp team terraform test testing tls trust ubuntu udp user users vault viewer", "vpc web west windows worker write writer"] }, "shapes": [{ "is": "a private key, in any armour", "clues": ["private key", "static key"], "pattern": "BEGIN [A-Z\\d ]{0,30}(?:PRIVATE KEY(?: BLOCK)?|OpenVPN Static key V1) ?-{4,5}(?!-)(?<secret>(?:(?!----)[^]){16,100000})-{4,5} ?END" }, { "is": "a private key that is cut short", "clues": ["private key"], "pattern": "PRIVATE KEY(?: BLOCK)? ?-{4,5}(?:\\s|\\\\n){0,99}(?:[\\w-]{1,20}: [^\\n\\\\]{1,99}(?:\\s|\\\\n){1,99}){0,4}(?<secret>[A-Za-z\\d+/]{16}[A-Za-z\\d+/=]*(?:(?:\\s|\\\\n){1,99}[A-Za-z\\d+/=]{16}[A-Za-z\\d+/=]*){0,999})" }, { "is": "a private key without armour (PKCS 1, PKCS 8, EC, OpenSSH)", "clues": ["IBAAK", "IBADAN", "CAQEE", "CAQAwBQYDK2V", "AgEAMB", "b3BlbnNzaC1rZXk"], "pattern": "(?:MII[\\w+/]{3}(?:IBAAK|IBADAN)|MH[cQ]CAQEE|MC4CAQAwBQYDK2V|MIG.AgEAMB|b3BlbnNzaC1rZXk)[\\w+/=]*(?:\\s{1,99}[\\w+/=]{16}[\\w+/=]*){0,999}" }, { "is": "a PuTTY key", "clues": ["private-lines"], "pattern": "Private-Lines: \\d{1,3}\\s(?<secret>[A-Za-z\\d+/=\\s]{16,20000}?)(?:Private-MAC|$)" }, { "is": "the private part of a JSON or XML web key", "clues": ["kty", "<RSAKeyValue>"], "pattern": '(?:"(?:d|p|q|dp|dq|qi|k)": ?"|<(?:D|P|Q|DP|DQ|InverseQ)>)(?<secret>[\\w+/=-]{16}[\\w+/=-]*)' }, { "is": "a password's hash", "clues": ["$1$", "$2a$", "$2b$", "$2y$", "$5$", "$6$", "$y$", "$apr1$", "$argon2"], "pattern": "\\$(?:[156y]|2[aby]|apr1|argon2i?d?)\\$[\\w./$=,+]{16}[\\w./$=,+]*" }, { "is": "the password in a URL, which may hold a slash unless digits before that read as a port", "clues": ["@"], "pattern": `://[^\\s/:@\\[]{0,200}(?:@[\\w.-]{1,100})?:(?<secret>[^\\s/]{1,500}|(?!\\d{1,5}/)[^\\s@"']{1,500})@(?!sha256:)` }, { "is": "a token as the user in a URL", "clues": ["@"], "pattern": "://(?<secret>[^\\s/:@]{8,500})(?::[\\w-]{0,20})?@", "ifToken": true }, { "is": "the password in a connection string of Go's MySQL driver", "clues": ["@tcp(", "@tcp6(", "@unix(", "@cloudsql(", "@/"], "pattern": "(?<![\\w.-])[\\w.-]{1,64}:(?!//)(?<secret>\\S{1,200})@(?:(?:tcp6?|unix|cloudsql)\\(|/\\w)" }, { "is": "the password in an Oracle connection string", "clues": ["jdbc:oracle", "sqlplus"], "pattern": "(?:jdbc:oracle:\\w{1,9}:|sqlplus (?:-\\w )?)\\w{1,64}/(?<secret>\\S{1,200})@" }, { "is": "a login before a host, without a scheme", "clues": ["@"], "pattern": `(?<![\\w./:-])\\w[\\w.-]{0,64}[:/](?<secret>[^\\s/@:"']{8,200})@(?!sha256:)[\\w(/]`, "ifToken": true }, { "is": "a line of .pgpass", "clues": [":5432:", ":*:"], "pattern": `:(?:5432|\\*):[\\w*-]{1,64}:[\\w*-]{1,64}:(?<secret>[^\\s"']+)` }, { "is": "the signature of a signed link, or the key of an Azure function", "clues": ["sig=", "signature=", "?code=", "&code=", ";code="], "pattern": `[?&;](?:sig|[\\w-]{0,9}[Ss]ignature|code(?==[^&\\s]{16}))=(?<secret>[^&\\s"'<]{8}[^&\\s"'<]*)` }, { "is": "a webhook's address", "clues": ["hook", "api.telegram.org", "hc-ping.com", "events.pagerduty.com", "/receiver/", "/integrations/"], "pattern": `(?:[Hh]ook(?<=(?:https?://|hooks\\.)[^\\s"']{0,200})[\\w.-]{0,100}|hooks\\.slack\\.com|api\\.telegram\\.org|hc-ping\\.com|events\\.pagerduty\\.com|sumologic\\.com/receiver|victorops\\.com/integrations)/(?<secret>[^\\s"'<>?\\\\]+)`, "ifToken": true }, { "is": "the value of an Authorization header", "clues": ["bearer", "basic"], "pattern": "\\b(?:[Bb]earer|Basic) (?<secret>[\\w.~+/=-]{8}[\\w.~+/=-]*)", "ifToken": true }, { "is": "a login on a command line", "clues": ["curl", "wget", "http "], "pattern": `\\s(?:-[a-zA-Z]{0,4}[uU] ?|--(?:proxy-)?user[ =]|-a )["']?[^\\s:"']{0,100}:(?!//|\\d{1,5}\\s)(?<secret>[^\\s"']+)` }, { "is": "a key as the user on a command line", "clues": ["curl"], "pattern": `\\s(?:-[a-zA-Z]{0,4}u ?|--user[ =])["']?(?<secret>[^\\s:"']{8,200}):`, "ifToken": true }, { "is": "a login for Samba", "clues": ["smbclient"], "pattern": `(?:-U ?|--user[ =])[\\w./\\\\-]{1,100}%(?<secret>[^\\s"']+)` }, { "is": "a password that is joined to -p", "clues": ["mysql", "mariadb"], "pattern": `\\b(?:mysql|mariadb)[^\\n|;]{0,300}? -p["']?(?<secret>[^\\s"']+)` }, { "is": "a password after a short option", "clues": ["sshpass", "login", "useradd", "usermod", "mongo", "redis-cli", "sqlcmd", "ldap", "ipmitool", "mosquitto"], "pattern": `\\b(?:(?:sshpass|login|useradd|usermod|mongo(?:sh|dump|restore)?)\\s[^\\n|;]{0,300}?(?<=\\s)-p|redis-cli[^\\n|;]{0,300}? -a|(?:sqlcmd|ipmitool|mosquitto_\\w{3})[^\\n|;]{0,300}? -P|ldap[a-z]{3,6}\\s[^\\n|;]{0,300}?(?<=\\s)-w) ?["']?(?<secret>[^\\s"']+)` }, { "is": "a password that is an argument of its own", "clues": ["htpasswd", "net user", "rabbitmqctl", "securestring", "identified"], "pattern": `(?:htpasswd -\\w{0,4}b\\w{0,4} \\S{1,200} \\S{1,99}|net user \\S{1,99}|(?:add_user|change_password) \\S{1,99}|ConvertTo-SecureString(?: -String| -AsPlainText| -Force){0,3}|(?:IDENTIFIED|identified)(?: (?:WITH|with) \\w{1,40})? (?:BY|by)) (?![/-])["']?(?<secret>(?<=")[^"\\n]+|(?<=')[^'\\n]+|[^\\s"';]+)` }, { "is": "a password that is piped to a command", "clues": ["chpasswd", "stdin"], "pattern": `\\b(?:echo|printf)(?: -n)? ["']?(?:\\w{1,32}:)?(?<secret>[^\\s"'|]{1,500})["']? ?\\|[^\\n|]{0,200}?(?:chpasswd|-stdin)` }, { "is": "a token that is written to a file for credentials, or handed to a login", "clues": ["echo", "printf", "vault "], "pattern": `(?:\\b(?:echo|printf)(?: -n)? (?=\\S{8,500} ?(?:>|\\| ?(?:sudo )?tee )[^\\n|;]{0,200}?(?:token|secret|pass|key|login))|\\bvault (?:login|operator unseal) )["']?(?<secret>[^\\s"'|>]+)`, "ifToken": true }, { "is": "a token that a here-document writes to a file for credentials", "clues": ["<<"], "pattern": `(?:token|secret|pass|key)[\\w.-]{0,30} <<-? ?["']?\\w{1,20}["']?\\r?\\n[ \\t]{0,99}(?<secret>[\\w+/=.-]{8,500})\\r?\\n`, "ifToken": true }, { "is": "a token that sed puts in the place of a credential", "clues": ["sed "], "pattern": "\\bs[/|#][^\\s/|#]{0,60}(?:PASS|TOKEN|SECRET|KEY|pass|token|secret)[^\\s/|#]{0,60}[/|#](?<secret>[^\\s/|#=]{8,500})[/|#]", "ifToken": true }, { "is": "a vendor's token in several parts (JWT, SendGrid, HCP Terraform, Microsoft Entra ID)", "clues": [".eyJ", "SG.", ".atlasv1.", "Q~"], "pattern": "(?<![\\w~.-])(?:eyJ[\\w-]{8,2000}\\.eyJ[\\w-]{8,9000}\\.[\\w-]+|SG\\.[\\w-]{16,32}\\.[\\w-]{16,64}|\\w{14}\\.atlasv1\\.[\\w=-]+|[\\w~.-]{3}\\dQ~[\\w~.-]{31,34})" }], "tokenPrefixes": ["ghp_ gho_ ghu_ ghs_ ghr_ github_pat_ glpat- glrt- gldt- glptt- xoxa- xoxb- xoxe- xoxp- xoxr- xoxs- xapp-", "sk_live_ sk_test_ rk_live_ rk_test_ whsec_ sk- npm_ pypi- dckr_pat_ hvs. hvb. dop_v1_ doo_v1_ shpat_ shpss_", "shpca_ shppa_ hf_ gsk_ glsa_ glc_ lin_api_ tskey- dp.st. dp.pt. NRAK- AIza GOCSPX- ya29. dapi PMAK- ATATT", "sntrys_ pul- ntn_ figd_ vcp_ ops_eyJ AGE-SECRET-KEY-"], "neverPrinted": [{ "type": "helm_release", "attributes": ["metadata"] }, { "type": "local_sensitive_file", "attributes": ["id", "content_md5", "content_sha1", "content_sha256", "content_sha512", "content_base64sha256", "content_base64sha512"] }], "notSecret": [{ "type": "aws_codebuild_project", "paths": ["environment[*].environment_variable[type=PARAMETER_STORE].value", "environment[*].environment_variable[type=SECRETS_MANAGER].value"] }, { "type": "google_cloud_run_v2_*", "paths": ["**.secret_key_ref[*].secret", "**.volumes[*].secret[*].secret"] }, { "type": "google_cloudfunctions*_function", "paths": ["**.secret_environment_variables[*].secret", "**.secret_volumes[*].secret"] }], "copies": [{ "type": "aws_*", "from": "tags", "to": ["tags_all"] }, { "type": "google_*", "from": "labels", "to": ["terraform_labels", "effective_labels"] }, { "type": "google_*", "from": "annotations", "to": ["effective_annotations"] }, { "type": "kubernetes_manifest", "from": "manifest", "to": ["object"] }, { "type": "terraform_data", "from": "input", "to": ["output"] }, { "type": "local_file", "from": "content", "to": ["id", "content_md5", "content_sha1", "content_sha256", "content_sha512", "content_base64sha256", "content_base64sha512"] }], "secretObjects": [{ "kind": "Secret", "keys": ["data", "stringData"] }] };

// src/secrets/facts.ts
var wordsIn = (lines) => lines.flatMap((line) => line.split(" "));
var nameLists = Object.entries(data.names).map(([list, lines]) => [list, wordsIn(lines)]);
var facts = {
  ...data,
  names: Object.fromEntries(nameLists),
  values: { ...data.values, switches: wordsIn(data.values.switches), words: wordsIn(data.values.words) },
  tokenPrefixes: wordsIn(data.tokenPrefixes)
};

// src/secrets/recognise/clues.ts
var literal = (text) => text.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&");
function patternFor(clues, flags) {
  const distinct = unique(clues.map((clue) => clue.toLowerCase()));
  return new RegExp(distinct.sort().map(literal).join("|"), flags);
}

// src/secrets/recognise/names.ts
var MAX_NAME_LENGTH = 200;
var { passwords, credentials, doubtful, qualifiers, settingPrefixes, settingEndings, harmless } = facts.names;
var anyOf = (words2) => `(?:${words2.join("|").replaceAll("_", "_?")})`;
var ENDS_IN_PASSWORD = new RegExp(`${anyOf(passwords)}\\d*$`);
var ENDS_IN_CREDENTIAL = new RegExp(`${anyOf(credentials)}\\d*$`);
var ENDS_IN_PLURAL = new RegExp(`${anyOf([...passwords, ...credentials])}s$`);
var HOLDS_PASSWORD = new RegExp(`(?:^|_)(?:db)?${anyOf(passwords)}\\d*_`);
var HOLDS_CREDENTIAL = new RegExp(`${anyOf([...passwords, ...credentials])}s?\\d*_`);
var ENDS_IN_AUTH = /auths?$/;
var ENDS_IN_KEY = /keys?\d*$/;
var ENDS_IN_PHRASE = new RegExp(`${anyOf([...credentials, ...doubtful].filter((entry) => entry.includes("_")))}$`);
var STARTS_LIKE_SETTING = new RegExp(`^${anyOf(settingPrefixes)}_`);
var QUALIFIERS = new RegExp(`(?:_${anyOf([...qualifiers, "\\d+"])}){1,3}$`);
var VARIABLE_ENDING_IN_KEY = /^[A-Z\d_]+_KEY$/;
var endsDoubtfully = endsInOneOf(doubtful);
var endsHarmlessly = endsInOneOf(harmless);
var endsLikeSetting = endsInOneOf(settingEndings);
var NAME_CLUES = [...passwords, ...credentials, ...doubtful, "key"].flatMap(
  (entry) => ["", "_", "-", "."].map((separator) => entry.replaceAll("_", separator))
);
var ANY_CLUE = patternFor(NAME_CLUES, "i");
var holdsNameClue = (text) => ANY_CLUE.test(text);
var isWeak = (kind) => kind === "doubtful" || kind === "some key";
function kindOfName(name) {
  if (name.length > MAX_NAME_LENGTH) return "other";
  const words2 = wordsOf(name);
  const stem = words2.replace(QUALIFIERS, "");
  if (endsHarmlessly(stem) && !ENDS_IN_PHRASE.test(stem)) return "harmless";
  if (stem === "key") return name === "KEY" ? "doubtful" : "other";
  if (words2 === "secret") return "credentials";
  if (name.endsWith("-secrets")) return "likely";
  const kind = kindOfWords(stem);
  if (endsLikeSetting(stem)) return kind === "other" ? "harmless" : "doubtful";
  if (kind !== "other" && STARTS_LIKE_SETTING.test(words2)) return "doubtful";
  return isWeak(kind) && VARIABLE_ENDING_IN_KEY.test(name) ? "likely" : kind;
}
function kindOfWords(words2) {
  if (ENDS_IN_PASSWORD.test(words2)) return "password";
  if (ENDS_IN_CREDENTIAL.test(words2)) return "credential";
  if (ENDS_IN_PLURAL.test(words2)) return "credentials";
  const unnumbered = words2.replace(/_?\d*$/, "");
  if (endsDoubtfully(unnumbered) || ENDS_IN_AUTH.test(unnumbered)) return "doubtful";
  if (HOLDS_PASSWORD.test(words2)) return "likely";
  if (HOLDS_CREDENTIAL.test(words2)) return "doubtful";
  return ENDS_IN_KEY.test(words2) ? "some key" : "other";
}
function wordsOf(name) {
  return name.replace(/^.*\..*:/, "").replace(/([a-z\d])([A-Z])|([A-Z])([A-Z][a-z]{2})/g, "$1$3_$2$4").toLowerCase().replace(/[^a-z\d]+/g, "_").replace(/^_|_$/g, "");
}
function endsInOneOf(entries) {
  const endings = new Set(entries.flatMap(withAndWithoutUnderscores).flatMap((ending) => [ending, `${ending}s`]));
  const endsSo = (words2) => endings.has(words2) || words2.includes("_") && endsSo(words2.slice(words2.indexOf("_") + 1));
  return endsSo;
}
function withAndWithoutUnderscores(entry) {
  const [first = "", ...others] = entry.split("_");
  return others.length === 0 ? [first] : withAndWithoutUnderscores(others.join("_")).flatMap((rest) => [first + rest, `${first}_${rest}`]);
}

// src/secrets/recognise/values.ts
var { switches, references, identifiers, forms, lookalikes, words } = facts.values;
var SWITCHES = new Set(switches);
var ORDINARY_WORDS = new Set(words);
var REFERENCE = new RegExp(`^(?:${references.join("|")})`);
var IDENTIFIER = new RegExp(`^(?:${identifiers.join("|")})$`);
var FORM = new RegExp(`^(?:${forms.join("|")})$`);
var LOOKALIKE = new RegExp(`^(?:${lookalikes.join("|")})$`);
var MAX_ORDINARY_LENGTH = 1e3;
var MIN_TOKEN_LENGTH = 8;
var MAX_WORD_LENGTH = 15;
var MAX_SUFFIX_LENGTH = 10;
var SEGMENT = /[A-Za-z\d]+/g;
var PIECE = /[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+/g;
var PHRASE = /^[A-Za-z\d][\w ./:=-]*$/;
var PASSPHRASE = /^[a-z]{3,12}(?:[ -][a-z]{3,12}){3,23}$/i;
var UUID = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i;
var ONE_WORD = /^(?:[A-Za-z][a-z]{0,12}|[A-Z]{1,13})$/;
var UNPRONOUNCEABLE = /[b-df-hj-np-tv-xz]{6}/;
var PASSWORD_PUNCTUATION = /[A-Za-z\d][!#$%^&*?~]+[A-Za-z\d]|[A-Za-z]\d{1,9}[!#$%^&*?]/;
var CALLS_ITSELF_SECRET = /secret|passw|token/i;
var scalarText = (value) => typeof value === "string" ? value : digitsOf(value);
function isReference(text) {
  return text.length <= MAX_ORDINARY_LENGTH && REFERENCE.test(text);
}
function isNeverSecret(text) {
  return text === "" || SWITCHES.has(text.toLowerCase()) || isReference(text);
}
var isUuid = (text) => UUID.test(text);
function isOneWord(text) {
  return ONE_WORD.test(text) && !UNPRONOUNCEABLE.test(text);
}
function isOrdinary(text) {
  if (text.length > MAX_ORDINARY_LENGTH) return false;
  return text.split(",").every((item) => isOrdinaryItem(item.trim()));
}
function isOrdinaryItem(text) {
  const lower = text.toLowerCase();
  if (SWITCHES.has(lower) || ORDINARY_WORDS.has(lower) || IDENTIFIER.test(text)) return true;
  return FORM.test(text) && !hasRandomSegment(text);
}
var isLookalike = (text) => text.length <= MAX_ORDINARY_LENGTH && LOOKALIKE.test(text);
function readsAsPassphrase(text) {
  if (text.length > MAX_ORDINARY_LENGTH || !PASSPHRASE.test(text)) return false;
  return text.split(/[ -]/).filter((word) => ORDINARY_WORDS.has(word.toLowerCase())).length <= 1;
}
function readsAsName(text) {
  if (text.length > MAX_ORDINARY_LENGTH || !PHRASE.test(text) || CALLS_ITSELF_SECRET.test(text)) return false;
  return hasOrdinaryWord(text) && !looksLikeToken(text) && !hasRandomSegment(withoutSuffix(text));
}
function looksLikeToken(text) {
  if (text.length < MIN_TOKEN_LENGTH || /\s/.test(text) || !/[a-z]/i.test(text)) return false;
  if (text.length > MAX_ORDINARY_LENGTH) return true;
  const isRandom = PASSWORD_PUNCTUATION.test(text) || hasRandomSegment(withoutSuffix(text));
  return isRandom && !isNeverSecret(text) && !IDENTIFIER.test(text);
}
function withoutSuffix(text) {
  const [, stem, suffix = ""] = /^([a-z\d./-]+)-([a-z\d]+)$/.exec(text) ?? [];
  const isName = stem !== void 0 && hasOrdinaryWord(stem) && !CALLS_ITSELF_SECRET.test(stem);
  return isName && suffix.length <= MAX_SUFFIX_LENGTH ? stem : text;
}
function hasOrdinaryWord(text) {
  return (text.match(PIECE) ?? []).some((piece) => ORDINARY_WORDS.has(piece.toLowerCase()));
}
function hasRandomSegment(text) {
  return (text.match(SEGMENT) ?? []).some(isRandomSegment);
}
function isRandomSegment(segment) {
  if (segment.length < 4 || ORDINARY_WORDS.has(segment.toLowerCase())) return false;
  const pieces = segment.match(PIECE) ?? [];
  if (pieces.some((piece) => piece.length > MAX_WORD_LENGTH || UNPRONOUNCEABLE.test(piece))) return true;
  const numbers = pieces.filter((piece) => /\d/.test(piece)).length;
  const averageLength = segment.length / pieces.length;
  const mixesEverything = numbers > 0 && /[a-z]/.test(segment) && /[A-Z]/.test(segment) && averageLength <= 2.5;
  const isChoppy = segment.length >= 6 && (numbers >= 2 || pieces.length >= 4 && averageLength < 3);
  return mixesEverything || isChoppy || looksChosen(segment);
}
function looksChosen(segment) {
  const [, word, digits = ""] = /^([A-Za-z]{4,40})(\d{2,9})$/.exec(segment) ?? [];
  if (digits.startsWith("123")) return true;
  if (word !== void 0) return word.length > 4 && (!ORDINARY_WORDS.has(word) || CALLS_ITSELF_SECRET.test(word));
  return segment.length >= 8 && /[a-z]{2}\d+[a-z]{2}/.test(segment) && !hasOrdinaryWord(segment);
}

// src/secrets/naming.ts
var WEAKEST_FIRST = [
  "other",
  "harmless",
  "some key",
  "doubtful",
  "likely",
  "credentials",
  "credential",
  "password",
  "secret data"
];
var VALUE_KEY = /(?:values?|Values?|VALUES?)$/;
var LABEL_KEY = new RegExp(`(?:${facts.names.labels.join("|")})$`, "i");
var LABEL_SPELLINGS = facts.names.labels.flatMap((label) => [
  label,
  label.toUpperCase(),
  label.charAt(0).toUpperCase() + label.slice(1)
]);
var AFTER_SCHEME = /^(?:basic|bearer|token|api-?key|ssws|splunk|bot|geniekey) (\S+)$/i;
var LOGIN = /^[\w.@-]{1,100}:([^\s/]{6,200})$/;
var IS_DOCUMENT = /^\{|:\s/;
var SHORT_OPTION = /^(?:-[pPuaw]|--user)$/;
var OPTION = /^--?[\w.-]{1,100}$/;
var MAX_REMEMBERED_KEYS = 5e4;
var readShortKey = memoize(analyzeKey, MAX_REMEMBERED_KEYS);
var readKey = (key) => key.length <= MAX_NAME_LENGTH ? readShortKey(key) : analyzeKey(key);
function analyzeKey(key) {
  return {
    kind: kindOfName(key),
    isValue: VALUE_KEY.test(key),
    isLabel: LABEL_KEY.test(key),
    listsPasswords: /passwords$/i.test(key),
    secretIn: facts.secretObjects.find(({ keys }) => keys.includes(key))?.kind
  };
}
var namingOfName = (name) => readKey(name).kind;
var namesItsSiblings = (key) => key === "kind" || readKey(key).isLabel;
function stronger(a, b) {
  if (b === "other") return a;
  return WEAKEST_FIRST.indexOf(a) < WEAKEST_FIRST.indexOf(b) ? b : a;
}
var saysNothing = (naming) => naming === "other" || naming === "harmless";
var namesCredentials = (naming) => stronger(naming, "credentials") === naming;
function isCredential(value, naming) {
  if (saysNothing(naming)) return false;
  const text = scalarText(value);
  if (text === void 0 || isNeverSecret(text)) return false;
  const afterScheme = AFTER_SCHEME.exec(text)?.[1];
  if (afterScheme !== void 0) return !isNeverSecret(afterScheme);
  if (naming === "some key" && isUuid(text)) return false;
  if (isWeak(naming)) return looksLikeToken(text.trim()) || LOGIN.test(text) && isUnusual(text);
  if (naming === "likely" || naming === "credentials") return typeof value === "string" && isUnusual(text);
  return true;
}
function isUnusual(text) {
  return readsAsPassphrase(text) || !(isOrdinary(text) || readsAsName(text) || /^[A-Z]{2,13}$/.test(text));
}
function secretPartOf(credential) {
  return (AFTER_SCHEME.exec(credential) ?? LOGIN.exec(credential))?.[1];
}
function namingOfMember(fields, key, around) {
  if (around === "secret data") return stronger("credential", namingOfName(key));
  const { kind: own, isValue, listsPasswords, secretIn } = readKey(key);
  if (secretIn !== void 0 && fields.kind === secretIn) return "secret data";
  if (listsPasswords && own === "credentials" && isContainer(fields[key])) return "secret data";
  if (isValue) return stronger(stronger(own, around), namingByLabel(fields, key));
  return saysNothing(around) ? own : stronger(own, inherited(own, key, around));
}
function inherited(own, key, around) {
  if (isWeak(around) || key === "key") return "other";
  if (own === "harmless") return around === "credentials" ? "doubtful" : "other";
  return around === "likely" ? "doubtful" : "likely";
}
function namingByLabel(fields, key) {
  const values = fields[key];
  if (Array.isArray(values) && values.some((value) => typeof value === "string" && IS_DOCUMENT.test(value)))
    return "other";
  const prefix = key.replace(VALUE_KEY, "");
  const labelKeys = prefix === "" ? Object.keys(fields).filter((other) => readKey(other).isLabel) : labelKeysFor(prefix);
  return labelKeys.map((labelKey) => namingOfLabel(child(fields, labelKey))).reduce(stronger, "other");
}
var labelKeysFor = (prefix) => LABEL_SPELLINGS.map((label) => prefix + label).concat(LABEL_SPELLINGS);
var namingOfLabel = (label) => typeof label === "string" ? namingOfName(label) : "other";
function namingsOfElements(list, around) {
  const labels = list.length > 1 && list.some(isFields) ? flattenedLabels(list) : void 0;
  return list.map((element, index) => {
    const byNeighbour = isFields(element) ? labels?.get(element.name) : namingByPrevious(list[index - 1], element);
    return stronger(namingOfElement(element, around), byNeighbour ?? "other");
  });
}
function namingOfElement(element, around) {
  return saysNothing(around) || isWeak(around) || !isFields(element) ? around : "likely";
}
function flattenedLabels(list) {
  const labels = /* @__PURE__ */ new Map();
  for (const element of list) {
    const name = child(element, "name");
    if (typeof name !== "string" || !name.endsWith(".name")) continue;
    labels.set(name.replace(/name$/, "value"), namingOfLabel(child(element, "value")));
  }
  return labels;
}
function namingByPrevious(previous, element) {
  if (typeof previous !== "string" || typeof element === "string" && element.startsWith("--")) return "other";
  if (SHORT_OPTION.test(previous)) return looksLikeToken(String(element)) ? "doubtful" : "other";
  if (!/^[\w.-]+$/.test(previous) || !holdsNameClue(previous) || saysNothing(namingOfName(previous))) return "other";
  return OPTION.test(previous) ? namingOfOption(previous) : "doubtful";
}
function namingOfOption(option) {
  const kind = namingOfName(option);
  return kind === "likely" ? "doubtful" : kind;
}

// src/secrets/provider-copies.ts
var factsFor = memoize((type) => ({
  neverPrinted: new Set(
    facts.neverPrinted.filter((fact) => matchesGlob(fact.type, type)).flatMap(({ attributes }) => attributes)
  ),
  originals: new Map(
    facts.copies.filter((fact) => matchesGlob(fact.type, type)).flatMap(({ from, to }) => to.map((copy) => [copy, from]))
  )
}));
function originalOf(type, attribute) {
  return factsFor(type).originals.get(attribute);
}
function missingMarksOf(change, attribute) {
  const { type, before, after, beforeMarks, afterMarks } = change;
  if (attribute === "id" && [before, after].some((side) => repeatsMarkedValue(child(side, "id"), change))) return true;
  if (factsFor(type).neverPrinted.has(attribute)) return true;
  const original = originalOf(type, attribute);
  return original && mergeMasks(child(beforeMarks, original), child(afterMarks, original));
}
function repeatsMarkedValue(id, { before, after, beforeMarks, afterMarks }) {
  const text = scalarText(id);
  if (!text) return false;
  return [beforeMarks, afterMarks].some((marks) => isMarkedIn(before, marks, text) || isMarkedIn(after, marks, text));
}
function isMarkedIn(value, marks, text) {
  if (!anyMarked(marks)) return false;
  if (!isContainer(value)) return marks === true && scalarText(value) === text;
  const steps = Array.isArray(value) ? [...value.keys()] : Object.keys(value);
  return steps.some((step) => isMarkedIn(child(value, step), childMask(marks, step), text));
}

// src/secrets/spans.ts
var wholeOf = (text) => ({ start: 0, end: text.length });
var partOf = (text, { start, end }) => text.slice(start, end);
function shifted(span, offset) {
  return { ...span, start: span.start + offset, end: span.end + offset };
}
function spansOf(pattern, text) {
  const spans = [];
  for (let match = matchAt(pattern, text, 0); match; match = pattern.exec(text))
    spans.push({ start: match.index, end: pattern.lastIndex });
  return spans;
}
function matchAt(pattern, text, position) {
  pattern.lastIndex = position;
  return pattern.exec(text);
}
function trimmed(text, span) {
  const part = partOf(text, span);
  const start = span.end - part.trimStart().length;
  return { start, end: start + part.trim().length };
}
function joinSpans(spans) {
  const joined = [];
  for (const { start, end } of spans.toSorted((a, b) => a.start - b.start)) {
    const last = joined.at(-1);
    if (last && start <= last.end) last.end = Math.max(last.end, end);
    else joined.push({ start, end });
  }
  return joined;
}
function replaceSpans(text, spans, replacement) {
  if (spans.length === 0) return text;
  let result = "";
  let position = 0;
  for (const span of joinSpans(spans)) {
    result += text.slice(position, span.start) + replacement(partOf(text, span));
    position = span.end;
  }
  return result + text.slice(position);
}

// src/secrets/redactor.ts
var PLACEHOLDER = "(sensitive)";
var HIDDEN = { [NUMERAL]: "(sensitive value)" };
var SPANS_MEMBERS = /["\n,]|: /;
var INSTANCE_KEY = /\[("[^"\\]*(?:\\.[^"\\]*)*")\]/gs;
var placeholder = () => PLACEHOLDER;
var Redactor = class _Redactor {
  constructor(evidence, finder = evidence.withGuesses, notSecret) {
    this.evidence = evidence;
    this.finder = finder;
    this.notSecret = notSecret;
  }
  evidence;
  finder;
  notSecret;
  plain;
  /** Hides only what is marked or declared, and its copies. */
  get withoutGuesses() {
    this.plain ??= new _Redactor(this.evidence, this.evidence.withoutGuesses);
    return this.plain;
  }
  /** The redactor for the whole of one resource, which knows its `not-secret` paths. */
  forResource(change) {
    const paths = this.evidence.notSecretIn(change);
    return paths ? new _Redactor(this.evidence, this.finder, paths) : this;
  }
  /** The redactor for a member of the value that this one is for. */
  below(step, before, after = before) {
    const paths = this.notSecret?.below(step, before, after);
    if (!paths) return this;
    return paths.coversHere ? this.withoutGuesses : new _Redactor(this.evidence, this.finder, paths);
  }
  isSecret(value, naming, key) {
    return this.finder.isSecret(value, naming, key);
  }
  /** The secret parts of a text, which may overlap. */
  secretsIn(text) {
    return this.finder.secretsIn(text);
  }
  /** Whether a secret would be cut into pieces that no longer match, if this document were shown parsed. */
  mustStayWhole(text) {
    return this.isSecret(text) || this.finder.copiesIn(text).some((span) => SPANS_MEMBERS.test(partOf(text, span)));
  }
  text = (text) => replaceSpans(text, this.finder.secretsIn(text), placeholder);
  replaceSecrets(text, replacement) {
    return replaceSpans(text, this.secretsIn(text), replacement);
  }
  /** A line of a plan's log may quote any variable, and no plan is there to say which of them are sensitive. */
  logLine(text) {
    return replaceSpans(text, [...this.secretsIn(text), ...this.evidence.logSecretsIn(text)], placeholder);
  }
  /** Names come from source code, and hiding one would only reveal that it is also a password. */
  name(name) {
    return replaceSpans(name, this.evidence.masksIn(name), placeholder);
  }
  /** The instance keys in an address come from values. */
  address(address) {
    const keysHidden = address.replace(INSTANCE_KEY, (whole, quoted) => {
      const key = unquote(quoted);
      const shown = this.text(key);
      return shown === key ? whole : `[${quote(shown)}]`;
    });
    return this.name(keysHidden);
  }
  value(value, marks, naming = "other", key) {
    if (isUnset(value) || value === UNKNOWN) return value;
    if (marks === true || this.isSecret(value, naming, key)) return HIDDEN;
    if (typeof value === "string") return this.text(value);
    if (Array.isArray(value)) return this.list(value, marks, naming);
    return isFields(value) ? this.fields(value, marks, naming) : value;
  }
  list(list, marks, around) {
    const namings = namingsOfElements(list, around);
    return list.map(
      (item, index) => this.below(index, item).value(item, childMask(marks, index), namings[index], index)
    );
  }
  fields(fields, marks, around) {
    const masked = {};
    Object.keys(fields).forEach((key, index) => {
      const redactor = this.below(key, fields[key]);
      const shownKey = redactor.text(key);
      const shown = redactor.value(fields[key], childMask(marks, key), namingOfMember(fields, key, around), key);
      setField(masked, shownKey === key ? key : `${shownKey} ${index + 1}`, shown);
    });
    return masked;
  }
};

// src/secrets/exposure.ts
function entryMasking(change, masking) {
  const exposureOf = memoize((place) => {
    if (!place.parent) return atRoot(place, change, masking);
    const above = exposureOf(place.parent);
    return above.isHidden ? above : stepDown(above, place, change, masking);
  });
  return { redactor: masking.redactor, printsValues: masking.printsValues, change, exposureOf };
}
function atRoot(root, change, { redactor, printsValues }) {
  const addedMarks = printsValues ? void 0 : true;
  return {
    places: [],
    path: [],
    isHidden: false,
    isGuess: false,
    beforeMarks: mergeMasks(root.beforeMarks, addedMarks),
    afterMarks: mergeMasks(root.afterMarks, addedMarks),
    addedMarks,
    naming: "other",
    redactor: redactor.forResource(change)
  };
}
function stepDown(above, place, change, masking) {
  const { step = "" } = place;
  const depth = above.path.length;
  const addedMarks = depth === 0 && masking.printsValues ? missingMarksOf(change, step) : childMask(above.addedMarks, step);
  const redactor = above.redactor.below(step, place.before, place.after);
  const naming = change.mode === "output" && depth === 0 ? namingOfName(change.name) : namingAt(place, above.naming);
  const isMarked = addedMarks === true || place.beforeMarks === true || place.afterMarks === true;
  const isHidden = isMarked || isSecretAsWhole(place, naming, redactor);
  return {
    places: [...above.places, withSafeName(place, naming, addedMarks)],
    path: [...above.path, shownStep(step, depth, redactor)],
    isHidden,
    isGuess: isHidden && !isMarked && !isSecretAsWhole(place, naming, redactor.withoutGuesses),
    beforeMarks: mergeMasks(place.beforeMarks, addedMarks),
    afterMarks: mergeMasks(place.afterMarks, addedMarks),
    addedMarks,
    naming,
    redactor
  };
}
function hidesChangeOnGuess({ before, after }, exposure) {
  if (exposure.isHidden) return exposure.isGuess;
  const { beforeMarks, afterMarks, naming, redactor } = exposure;
  return !equal(guessesIn(before, beforeMarks, naming, redactor), guessesIn(after, afterMarks, naming, redactor));
}
function maskAttribute(side, attribute, masking) {
  const { change } = masking;
  const fields = change[side];
  if (!isFields(fields)) return void 0;
  const value = child(fields, attribute);
  const ownMarks = mergeMasks(childMask(change.beforeMarks, attribute), childMask(change.afterMarks, attribute));
  const marks = masking.printsValues ? mergeMasks(ownMarks, missingMarksOf(change, attribute)) : true;
  const naming = change.mode === "output" ? namingOfName(change.name) : namingOfMember(fields, attribute, "other");
  return masking.redactor.forResource(change).below(attribute, value).value(value, marks, naming, attribute);
}
function isSecretAsWhole({ step, before, after, texts }, naming, redactor) {
  const isSecret = redactor.isSecret(before, naming, step) || redactor.isSecret(after, naming, step);
  return isSecret || texts?.some((text) => redactor.mustStayWhole(text)) === true;
}
function shownStep(step, depth, redactor) {
  if (typeof step === "number") return step;
  return depth === 0 ? redactor.name(step) : redactor.text(step);
}
function guessesIn(value, marks, naming, redactor) {
  const partsOf = (text) => redactor.secretsIn(text).map((span) => partOf(text, span));
  const differing = (guessed, plain) => {
    if (isContainer(guessed) && isContainer(plain)) {
      const members = Object.values(plain);
      return Object.values(guessed).flatMap((member, index) => differing(member, members[index]));
    }
    if (keyOf(guessed) === keyOf(plain)) return [];
    return typeof guessed === "string" && typeof plain === "string" ? partsOf(plain) : [keyOf(plain)];
  };
  const parts = differing(redactor.value(value, marks, naming), redactor.withoutGuesses.value(value, marks, naming));
  return unique(parts).sort();
}
function withSafeName(place, naming, addedMarks) {
  if (!place.name?.length) return place;
  const marks = mergeMasks(mergeMasks(place.beforeMarks, place.afterMarks), addedMarks);
  const secrets = /* @__PURE__ */ new Set();
  for (const block of [place.before, place.after].filter(isFields)) {
    for (const [key, member] of Object.entries(block)) {
      const [first] = asList(member);
      if (anyMarked(childMask(marks, key)) || isCredential(first, namingOfMember(block, key, naming)))
        secrets.add(textOf(first));
    }
  }
  return { ...place, name: place.name.map((part) => secrets.has(part) ? PLACEHOLDER : part) };
}
function namingAt({ parent, step = "", before, after }, around) {
  return stronger(namingBelow(parent?.before, step, before, around), namingBelow(parent?.after, step, after, around));
}
function namingBelow(parent, step, value, around) {
  if (typeof step === "string") return namingOfMember(isFields(parent) ? parent : {}, step, around);
  const alone = namingOfElement(value, around);
  const hasNeighbours = Array.isArray(parent) && parent.length > 1;
  return hasNeighbours ? stronger(alone, namingsByNeighbours(parent).get(identityOf(value)) ?? "other") : alone;
}
var identityOf = (element) => isFields(element) ? element.name : element;
var namingsByNeighbours = memoizeWeakly((list) => {
  const named = /* @__PURE__ */ new Map();
  namingsOfElements(list, "other").forEach((naming, index) => {
    if (naming !== "other") named.set(identityOf(list[index]), naming);
  });
  return named;
});

// src/report/fingerprint.ts
var SCHEME = 2;
function combineFingerprints(parts) {
  return sha256(JSON.stringify(parts.toSorted()));
}
var Fingerprinter = class {
  constructor(masking, key) {
    this.masking = masking;
    this.key = key;
  }
  masking;
  key;
  /** Known noise is left out whether or not `strict` shows it. */
  ofEntry({ change, findings, basis, ingredients }, masking) {
    if (basis) return {};
    const real = findings.filter((finding) => !finding.basis && !finding.isComputed);
    return this.digest([
      this.partOfAddresses([change.address, change.previousAddress], operationOf(change)),
      this.partOfImport(change),
      ...this.partsOfObject(masking),
      ...real.map((finding) => this.partOfFinding(finding, masking)),
      ...ingredients.map(this.partOfIngredient)
    ]);
  }
  ofAction({ address, triggeredBy, event, config, marks }) {
    return this.digest([this.partOfAddresses([address, triggeredBy], event), this.partOfValue(config, marks)]);
  }
  digest(parts) {
    const texts = parts.map(({ text }) => text).sort();
    return {
      fingerprint: sha256(texts.join("\n"), this.key),
      unvouched: parts.some(({ isMasked }) => isMasked) || void 0
    };
  }
  part(real, mask) {
    const shown = this.key ? real : mask();
    const text = keyOf(shown);
    return { text, isMasked: !equal(shown, real) && text !== keyOf(real) };
  }
  partOfValue(value, marks) {
    const { redactor, printsValues } = this.masking;
    return this.part(value, () => redactor.value(value, printsValues ? marks : true));
  }
  partOfAddresses(addresses, operation) {
    const masked = () => addresses.map((address) => address && this.masking.redactor.address(address));
    return this.part([addresses, operation], () => [masked(), operation]);
  }
  /** An import id is never marked, and may be the secret itself, unless it is the object's plain id. */
  partOfImport(change) {
    const id = child(change.importing, "id");
    const isHidden = id !== void 0 && (id !== child(change.before, "id") || repeatsMarkedValue(id, change));
    return this.partOfValue(change.importing, isHidden);
  }
  partsOfObject(masking) {
    const { change } = masking;
    const paths = objectPathsOf(change);
    const parts = paths.map((path) => {
      const [attribute, ...inside] = path;
      const masked = () => at(maskAttribute("before", String(attribute), masking), inside);
      return this.part(["object", path, at(change.before, path)], () => ["object", path, masked()]);
    });
    const id = parts[paths.findIndex(([attribute]) => attribute === "id")];
    return id && !id.isMasked ? parts.map(({ text }) => ({ text, isMasked: false })) : parts;
  }
  partOfFinding({ path, place, mark }, { exposureOf }) {
    if (mark) return { text: keyOf([exposureOf(place).path, mark]), isMasked: false };
    return this.part([path, place.before, place.after], () => {
      const exposure = exposureOf(place);
      return [
        exposure.path,
        maskedAt(exposure, place.before, exposure.beforeMarks),
        maskedAt(exposure, place.after, exposure.afterMarks)
      ];
    });
  }
  /** Two unknown values look alike, so what they are built from stands in for them. Many entries may share a large one. */
  partOfIngredient = memoize(({ value, marks }) => {
    const { text, isMasked } = this.partOfValue(value, marks);
    return { text: sha256(text), isMasked };
  });
};
function maskedAt({ isHidden, redactor, naming }, value, marks) {
  if (isUnset(value) || value === UNKNOWN) return value;
  return isHidden ? HIDDEN : redactor.value(value, marks, naming);
}

export {
  identityOfChange,
  facts,
  literal,
  patternFor,
  NAME_CLUES,
  isWeak,
  scalarText,
  isReference,
  isNeverSecret,
  isUuid,
  isOneWord,
  isOrdinary,
  isLookalike,
  readsAsPassphrase,
  readsAsName,
  looksLikeToken,
  namingOfName,
  namesItsSiblings,
  stronger,
  saysNothing,
  namesCredentials,
  isCredential,
  secretPartOf,
  namingOfMember,
  namingsOfElements,
  namingOfOption,
  originalOf,
  repeatsMarkedValue,
  wholeOf,
  partOf,
  shifted,
  spansOf,
  matchAt,
  trimmed,
  joinSpans,
  replaceSpans,
  PLACEHOLDER,
  HIDDEN,
  Redactor,
  entryMasking,
  hidesChangeOnGuess,
  SCHEME,
  combineFingerprints,
  Fingerprinter
};
