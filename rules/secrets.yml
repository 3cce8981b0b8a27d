# What makes a value a secret when Terraform does not mark it, and what makes it ordinary. See docs/secrets.md.
# In a list of words, each line holds several, with spaces between them.

# A name is read as lower-case words: `DBPassword`, `db-password` and `DB_PASSWORD` are the same.
# An underscore below is optional, so `api_key` also matches `APIKEY`.
names:
  # A person may have chosen the value, so even a plain word under such a name is a secret.
  passwords:
    - password passwort passwd passphrase passcode pass pwd pw psk

  # The value is a secret when the name ends in one of these. Earlier in the name, the value decides.
  credentials:
    - secret token credential cred access_key account_key api_key auth_key client_key encryption_key
    - instrumentation_key license_key licence_key master_key preshared_key priv_key private_key secret_key
    - shared_key signing_key conn_str conn_string connection_string dsn mnemonic seed_phrase webhook_uri
    - webhook_url secret_key_base

  # At the end of a name, these make a value secret only if it looks like a token.
  # So does any other name that ends in `key`, except that there a UUID is taken for an id.
  doubtful:
    - auth authentication authorization auth_header authorization_header token_header key_header secret_header
    - bearer cookie hmac hook hook_url jwt keytab licence license otp pat pepper salt sas sas_url secret_id
    - session_id sig signature totp webhook access_code activation_code auth_code auth_string otp_seed totp_seed
    - activation_key admin_key app_key application_key customer_key ingest_key integration_key primary_key
    - routing_key secondary_key service_key subscription_key write_key
    - community rocommunity rwcommunity encrypt gossip origin_verify

  # These may follow without changing what a name says, as in SLACK_WEBHOOK_PROD or `secret_string`.
  qualifiers:
    - dev development live new old prd prod production qa sandbox stage staging stg test uat b64 base64 content
    - data enc encoded hex json pem plain plaintext raw str string text val value wo

  # A name that starts like this is a setting, as in `require_password` or `max_tokens`.
  settingPrefixes:
    - allow disable enable has is max min num permit require skip use

  # A name that ends like this is probably a setting about a credential, so only a token under it is secret.
  settingEndings:
    - accessor action age algorithm attempt authenticator backend check claim class complexity count date day
    - driver duration enabled encoding encryption engine env expiration expiry field flow format group helper
    - history hour interval kind length level lifetime limit login manager member method minute mode operator
    - owner period permission plugin port prevention project protocol provider reader region registry required
    - requirement reset rotation rule scanning schedule scheme scope second server service size source status
    - store strategy strength through time timeout ttl type unit usage user validation validity viewer

  # A name that ends like this is the name or address of a secret, and its value is shown even if it looks random.
  harmless:
    - address arn audience branch chart cidr command commit description digest dir directory domain email endpoint
    - file filename from header host hostname id identifier image issuer label location mount name namespace path
    - pattern policies policy prefix principal ref regex repository revision role selector suffix tag tenant uri
    - url username version
    # Indexes, paths and public keys.
    - attribute_key authorized_key cache_key condition_key context_key crypto_key dimension_key file_key
    - foreign_key gpg_key group_key hash_key host_key idempotency_key kms_key label_key metric_key object_key
    - parameter_key partition_key password_key project_key pub_key public_key publishable_key range_key recv_key
    - route_key row_key s3_key site_key sort_key ssh_key state_key tag_key topology_key
    # Products, directives and words that only end like a credential.
    - existing_secret external_secret pull_secret_name image_pull_secret sealed_secret http_token bypass compass
    - fastcgi_pass grpc_pass multipass nopasswd proxy_pass uwsgi_pass
    # Tokens that only identify a request or its source.
    - creation_token event_source_token idempotency_token

  # A key that ends in one of these names the value beside it: `name` for `value`, `header_name` for `header_value`.
  labels:
    - name key header variable

values:
  # Never a secret, whatever it is named.
  switches:
    - true false yes no on off 0 1 null nil none auto enabled disabled required optional {} [] *
    - all include inherit omit read write
    # Cognito's `access_token = "hours"` is a unit, and `encryption_key = "AES256"` a method.
    - seconds minutes hours days aes256 aws:kms

  # Patterns for text that points to a secret which is kept elsewhere.
  references:
    - '\$[A-Za-z_]{0,40}(?:[Pp]ass|[Tt]oken|[Ss]ecret|[Kk]ey)[A-Za-z_]{0,40}$'
    - '@[({]context\.'
    - '\$\{?(?:[A-Z]+(?:_[A-Z\d]+){0,9}|[a-z]+(?:_[a-z\d]+){1,9}|\d)\}?$'
    - '\$?\$\{[\w.:/\[\]-]+\}$'
    - '\$\([a-zA-Z_/.-]+(?:\)$|\s|$)'
    - '\$?\{\{.*\}\}$'
    - "%[A-Z_]+%$"
    - '\$env:\w+$'
    - "arn:aws"
    - "projects/[^/]+/(?:secrets|locations)/"
    - "/subscriptions/"
    - '/(?:etc|run|var|mnt|opt|vault)/[a-z\d_./-]+$'
    - '@Microsoft\.KeyVault\('
    - 'https://[\w-]+\.vault\.azure\.net/'
    - '(?:vault:|ref\+\w+://|op://)[\w-]+/'
    - '(?:(?:s3|gs|sm|berglas|file)://|ssm:/|secretref:|~/\.)[\w./-]+$'
    # A parameter or a secret that is named by a path of words, such as /shop/db/password or prod/orders/db.
    - "(?:[a-z]{2,12})?(?:/[a-z]{2,12}(?:[_-][a-z]{2,12}){0,4}){2,8}$"
    # A KMS alias, and the name of a secret that RDS manages.
    - 'alias/[\w/-]+$'
    - 'rds!(?:db|cluster)-[\da-f-]+$'

  # Patterns for whole values that are no credentials, although a part of them may be random.
  identifiers:
    # An AWS id, such as an image's.
    - '(?:ami|i|sg|sgr|vpc|vpce|subnet|snap|vol|eni|igw|nat|rtb|acl|lt|pl|pcx|tgw|fs|fsap|eipalloc|mrk)-(?:[a-z]{3,6}-)?[a-z\d]{8,32}'
    - 'o-[a-z\d]{10,32}|ou-[a-z\d]{4,32}-[a-z\d]{8,32}'
    - 'arn:aws\S*'
    - '/(?:subscriptions|providers)/\S+'
    - '(?:https://www\.googleapis\.com/\w+/\w+/)?(?:projects|organizations|folders)/\S+'
    # A host, an e-mail address, or a principal that is named by one.
    - '(?:(?:user|group|serviceAccount|domain):)?(?:[a-z\d.+_-]+@)?[a-z\d*][a-z\d.-]*\.(?:com|net|org|io|dev|cloud|aws|internal|local|example)\.?(?::\d+)?'
    # A container image with a registry, or a digest.
    - '[a-z\d-]+\.[a-z\d.-]+(?::\d+)?/[a-z\d_./-]+(?::[\w.-]+(?:@sha256:[a-f\d]+)?|@sha256:[a-f\d]+)'
    - '(?:[a-z\d_./:-]+@)?sha(?:256|512):[a-f\d]+'
    - '[\w./-]+\.(?:zip|jar|tar|gz|tgz|json|ya?ml|sh|py|js|txt|pem|crt|key|conf|tfstate)'
    # An IPv6 address or range, a time, and the size of an Azure machine.
    - '(?=.*::|(?:\w+:){5}|\d\d?:\d\d:\d\d$)[a-f\d]{0,4}(?::[a-f\d]{0,4}){2,7}(?:/\d+)?'
    - '\d{4}-\d\d-\d\d(?:[T ][\d:.]+(?:Z|[+-][\d:]+)?)?'
    - '(?:Standard|Basic|Premium|GP|BC|MO)_\w{1,20}'
    # A version of TLS, a runtime, a schedule, and a public key.
    - '(?:TLS|SSL)v?[\d._-]{1,12}'
    - '(?:nodejs|python|java|dotnet|ruby|go|provided\.al)[\d.]{1,5}(?:\.x|\.al2)?(?<!123)(?<!1234)'
    - '(?:cron|rate)\([\w ,*?/#-]+\)'
    - '(?:ssh-(?:rsa|ed25519)|ecdsa-sha2-\w+) AAAA.*'

  # Patterns for whole values that are no credentials, unless a part of them looks random.
  forms:
    # A short number, an AWS account, a range of ports or addresses, a version, a quantity.
    - '-?\d{1,5}|\d{12}|\d{1,5}-\d{1,5}'
    - 'v?\d+(?:\.\d+){1,3}(?:/\d+|[+-][\w.]+)?'
    - '\d{1,5}(?:ms|[smhd]|[KMGT]i?B?|%)'
    # An IAM action or role, in AWS, Google Cloud and Azure.
    - '[a-z\d-]+:(?:\*|[A-Z][a-z]+[A-Z*][A-Za-z\d*]*|Connect|Decrypt|Encrypt|Invoke|Publish|Query|Scan|Sign|Subscribe)'
    - 'roles/[\w.]+|Microsoft\.[\w.]+/[\w/*]+|system:[\w:-]+'
    # A region or zone, and a type of machine.
    - '[a-z]{2,12}-(?:gov-)?(?:north|south|east|west|central){1,2}-?\d-?[a-z]?'
    - '(?:db\.|cache\.)?[a-z]\d[a-z\d-]{0,6}\.\w{4,9}'
    # A constant, a path, and a URL without a login or a query.
    - '[A-Z][A-Z\d]*(?:_[A-Z\d]+){1,9}'
    - '\.{0,2}/[\w./*-]*'
    - '[a-z][a-z\d+]*://[\w.-]+(?::\d+)?(?:/[\w./*~-]*)?'

  # Patterns for ordinary values that a person may also choose as a password, so that they count as one under such a
  # name: twelve digits, capitals with underscores, and what reads as an e-mail address or a file's name.
  lookalikes:
    - '\d{12}'
    - '[A-Z][A-Z\d]*(?:_[A-Z\d]+){1,9}'
    - '[\w.+-]+@[a-z\d.-]+'
    - '[\w.-]+\.(?:key|sh|py|js)'

  # Words that plans are full of. They are not hidden as copies, and neither is a name that is built from one.
  words:
    - access account active admin administrator admins all allow alpha always amazon analytics anonymous api app
    - application argon2 aurora authenticated authentication aws azure backend backup basic batch bcrypt bearer
    - beta blue bucket build cache canary central cert client cloud cluster config consul container contributor
    - core customer data database db default demo deny deploy dev developer development digest docker east edge
    - editor elastic elasticsearch engine events everyone example external frontend full gateway github gitlab
    - global google grafana green guest http https iam image infra infrastructure ingress instance internal
    - internet jenkins jwt kafka kerberos keycloak kubernetes lambda latest ldap legacy linux local localhost
    - logging logs main managed manager mariadb master md5 medium metrics minio minioadmin mongo mongodb
    - monitoring mysql network never nginx node north oauth oauth2 oidc only operator oracle orders owner password
    - payments plain platform policy postgres postgresql premium preview primary private prod production project
    - prometheus proxy public queue rabbitmq read reader readonly redis release replica role root saml sandbox
    - scram secondary secret security server service sha sha1 sha256 sha512 shared south ssl stable stage staging
    - standard storage strict system tcp team terraform test testing tls trust ubuntu udp user users vault viewer
    - vpc web west windows worker write writer

# Credentials that are known by their shape. The group `secret` is hidden, or else the whole match.
# A pattern is tried only on text that holds one of its `clues`, in any letter case.
# With `ifToken`, only the parts of the secret that look like tokens are hidden.
# Keep each pattern linear: give a repeat an upper bound if what follows it can fail. `{20,}` overflows on large text.
shapes:
  - is: a private key, in any armour
    clues: [private key, static key]
    pattern: 'BEGIN [A-Z\d ]{0,30}(?:PRIVATE KEY(?: BLOCK)?|OpenVPN Static key V1) ?-{4,5}(?!-)(?<secret>(?:(?!----)[^]){16,100000})-{4,5} ?END'
  - is: a private key that is cut short
    clues: [private key]
    pattern: 'PRIVATE KEY(?: BLOCK)? ?-{4,5}(?:\s|\\n){0,99}(?:[\w-]{1,20}: [^\n\\]{1,99}(?:\s|\\n){1,99}){0,4}(?<secret>[A-Za-z\d+/]{16}[A-Za-z\d+/=]*(?:(?:\s|\\n){1,99}[A-Za-z\d+/=]{16}[A-Za-z\d+/=]*){0,999})'
  - is: a private key without armour (PKCS 1, PKCS 8, EC, OpenSSH)
    clues: [IBAAK, IBADAN, CAQEE, CAQAwBQYDK2V, AgEAMB, b3BlbnNzaC1rZXk]
    pattern: '(?:MII[\w+/]{3}(?:IBAAK|IBADAN)|MH[cQ]CAQEE|MC4CAQAwBQYDK2V|MIG.AgEAMB|b3BlbnNzaC1rZXk)[\w+/=]*(?:\s{1,99}[\w+/=]{16}[\w+/=]*){0,999}'
  - is: a PuTTY key
    clues: [private-lines]
    pattern: 'Private-Lines: \d{1,3}\s(?<secret>[A-Za-z\d+/=\s]{16,20000}?)(?:Private-MAC|$)'
  - is: the private part of a JSON or XML web key
    clues: [kty, <RSAKeyValue>]
    pattern: '(?:"(?:d|p|q|dp|dq|qi|k)": ?"|<(?:D|P|Q|DP|DQ|InverseQ)>)(?<secret>[\w+/=-]{16}[\w+/=-]*)'
  - is: a password's hash
    clues: [$1$, $2a$, $2b$, $2y$, $5$, $6$, $y$, $apr1$, $argon2]
    pattern: '\$(?:[156y]|2[aby]|apr1|argon2i?d?)\$[\w./$=,+]{16}[\w./$=,+]*'

  - is: the password in a URL, which may hold a slash unless digits before that read as a port
    clues: ["@"]
    pattern: '://[^\s/:@\[]{0,200}(?:@[\w.-]{1,100})?:(?<secret>[^\s/]{1,500}|(?!\d{1,5}/)[^\s@"'']{1,500})@(?!sha256:)'
  - is: a token as the user in a URL
    clues: ["@"]
    pattern: '://(?<secret>[^\s/:@]{8,500})(?::[\w-]{0,20})?@'
    ifToken: true
  - is: the password in a connection string of Go's MySQL driver
    clues: ["@tcp(", "@tcp6(", "@unix(", "@cloudsql(", "@/"]
    pattern: '(?<![\w.-])[\w.-]{1,64}:(?!//)(?<secret>\S{1,200})@(?:(?:tcp6?|unix|cloudsql)\(|/\w)'
  - is: the password in an Oracle connection string
    clues: ["jdbc:oracle", sqlplus]
    pattern: '(?:jdbc:oracle:\w{1,9}:|sqlplus (?:-\w )?)\w{1,64}/(?<secret>\S{1,200})@'
  - is: a login before a host, without a scheme
    clues: ["@"]
    pattern: '(?<![\w./:-])\w[\w.-]{0,64}[:/](?<secret>[^\s/@:"'']{8,200})@(?!sha256:)[\w(/]'
    ifToken: true
  - is: a line of .pgpass
    clues: [":5432:", ":*:"]
    pattern: ':(?:5432|\*):[\w*-]{1,64}:[\w*-]{1,64}:(?<secret>[^\s"'']+)'
  - is: the signature of a signed link, or the key of an Azure function
    clues: [sig=, signature=, "?code=", "&code=", ";code="]
    pattern: '[?&;](?:sig|[\w-]{0,9}[Ss]ignature|code(?==[^&\s]{16}))=(?<secret>[^&\s"''<]{8}[^&\s"''<]*)'
  - is: a webhook's address
    clues: [hook, api.telegram.org, hc-ping.com, events.pagerduty.com, /receiver/, /integrations/]
    pattern: '(?:[Hh]ook(?<=(?:https?://|hooks\.)[^\s"'']{0,200})[\w.-]{0,100}|hooks\.slack\.com|api\.telegram\.org|hc-ping\.com|events\.pagerduty\.com|sumologic\.com/receiver|victorops\.com/integrations)/(?<secret>[^\s"''<>?\\]+)'
    ifToken: true
  - is: the value of an Authorization header
    clues: [bearer, basic]
    pattern: '\b(?:[Bb]earer|Basic) (?<secret>[\w.~+/=-]{8}[\w.~+/=-]*)'
    ifToken: true

  - is: a login on a command line
    clues: [curl, wget, "http "]
    pattern: '\s(?:-[a-zA-Z]{0,4}[uU] ?|--(?:proxy-)?user[ =]|-a )["'']?[^\s:"'']{0,100}:(?!//|\d{1,5}\s)(?<secret>[^\s"'']+)'
  - is: a key as the user on a command line
    clues: [curl]
    pattern: '\s(?:-[a-zA-Z]{0,4}u ?|--user[ =])["'']?(?<secret>[^\s:"'']{8,200}):'
    ifToken: true
  - is: a login for Samba
    clues: [smbclient]
    pattern: '(?:-U ?|--user[ =])[\w./\\-]{1,100}%(?<secret>[^\s"'']+)'
  - is: a password that is joined to -p
    clues: [mysql, mariadb]
    pattern: '\b(?:mysql|mariadb)[^\n|;]{0,300}? -p["'']?(?<secret>[^\s"'']+)'
  - is: a password after a short option
    clues: [sshpass, login, useradd, usermod, mongo, redis-cli, sqlcmd, ldap, ipmitool, mosquitto]
    pattern: '\b(?:(?:sshpass|login|useradd|usermod|mongo(?:sh|dump|restore)?)\s[^\n|;]{0,300}?(?<=\s)-p|redis-cli[^\n|;]{0,300}? -a|(?:sqlcmd|ipmitool|mosquitto_\w{3})[^\n|;]{0,300}? -P|ldap[a-z]{3,6}\s[^\n|;]{0,300}?(?<=\s)-w) ?["'']?(?<secret>[^\s"'']+)'
  - is: a password that is an argument of its own
    clues: [htpasswd, net user, rabbitmqctl, securestring, identified]
    pattern: '(?:htpasswd -\w{0,4}b\w{0,4} \S{1,200} \S{1,99}|net user \S{1,99}|(?:add_user|change_password) \S{1,99}|ConvertTo-SecureString(?: -String| -AsPlainText| -Force){0,3}|(?:IDENTIFIED|identified)(?: (?:WITH|with) \w{1,40})? (?:BY|by)) (?![/-])["'']?(?<secret>(?<=")[^"\n]+|(?<='')[^''\n]+|[^\s"'';]+)'
  - is: a password that is piped to a command
    clues: [chpasswd, stdin]
    pattern: '\b(?:echo|printf)(?: -n)? ["'']?(?:\w{1,32}:)?(?<secret>[^\s"''|]{1,500})["'']? ?\|[^\n|]{0,200}?(?:chpasswd|-stdin)'
  - is: a token that is written to a file for credentials, or handed to a login
    clues: [echo, printf, "vault "]
    pattern: '(?:\b(?:echo|printf)(?: -n)? (?=\S{8,500} ?(?:>|\| ?(?:sudo )?tee )[^\n|;]{0,200}?(?:token|secret|pass|key|login))|\bvault (?:login|operator unseal) )["'']?(?<secret>[^\s"''|>]+)'
    ifToken: true
  - is: a token that a here-document writes to a file for credentials
    clues: ["<<"]
    pattern: '(?:token|secret|pass|key)[\w.-]{0,30} <<-? ?["'']?\w{1,20}["'']?\r?\n[ \t]{0,99}(?<secret>[\w+/=.-]{8,500})\r?\n'
    ifToken: true
  - is: a token that sed puts in the place of a credential
    clues: ["sed "]
    pattern: '\bs[/|#][^\s/|#]{0,60}(?:PASS|TOKEN|SECRET|KEY|pass|token|secret)[^\s/|#]{0,60}[/|#](?<secret>[^\s/|#=]{8,500})[/|#]'
    ifToken: true

  - is: a vendor's token in several parts (JWT, SendGrid, HCP Terraform, Microsoft Entra ID)
    clues: [.eyJ, SG., .atlasv1., Q~]
    pattern: '(?<![\w~.-])(?:eyJ[\w-]{8,2000}\.eyJ[\w-]{8,9000}\.[\w-]+|SG\.[\w-]{16,32}\.[\w-]{16,64}|\w{14}\.atlasv1\.[\w=-]+|[\w~.-]{3}\dQ~[\w~.-]{31,34})'

# How vendors' tokens start. At least 16 more characters must follow, and look random.
tokenPrefixes:
  - ghp_ gho_ ghu_ ghs_ ghr_ github_pat_ glpat- glrt- gldt- glptt- xoxa- xoxb- xoxe- xoxp- xoxr- xoxs- xapp-
  - sk_live_ sk_test_ rk_live_ rk_test_ whsec_ sk- npm_ pypi- dckr_pat_ hvs. hvb. dop_v1_ doo_v1_ shpat_ shpss_
  - shpca_ shppa_ hf_ gsk_ glsa_ glc_ lin_api_ tskey- dp.st. dp.pt. NRAK- AIza GOCSPX- ya29. dapi PMAK- ATATT
  - sntrys_ pul- ntn_ figd_ vcp_ ops_eyJ AGE-SECRET-KEY-

# Attributes that are hidden as if they were marked.
neverPrinted:
  # It repeats every value of the release, the sensitive ones too, without marks.
  - { type: helm_release, attributes: [metadata] }
  # Digests of the secret content.
  - type: local_sensitive_file
    attributes:
      [id, content_md5, content_sha1, content_sha256, content_sha512, content_base64sha256, content_base64sha512]

# Places that hold the name or the address of a secret, in the form of the config's `not-secret`.
notSecret:
  - type: aws_codebuild_project
    paths:
      - environment[*].environment_variable[type=PARAMETER_STORE].value
      - environment[*].environment_variable[type=SECRETS_MANAGER].value
  - type: google_cloud_run_v2_*
    paths: ["**.secret_key_ref[*].secret", "**.volumes[*].secret[*].secret"]
  - type: google_cloudfunctions*_function
    paths: ["**.secret_environment_variables[*].secret", "**.secret_volumes[*].secret"]

# The provider copies one attribute into others, and the marks stay behind.
copies:
  - { type: aws_*, from: tags, to: [tags_all] }
  - { type: google_*, from: labels, to: [terraform_labels, effective_labels] }
  - { type: google_*, from: annotations, to: [effective_annotations] }
  - { type: kubernetes_manifest, from: manifest, to: [object] }
  - { type: terraform_data, from: input, to: [output] }
  # A digest lets anyone test guesses at marked content.
  - type: local_file
    from: content
    to: [id, content_md5, content_sha1, content_sha256, content_sha512, content_base64sha256, content_base64sha512]

# An object with this `kind` holds nothing but secrets under these keys.
secretObjects:
  - { kind: Secret, keys: [data, stringData] }
