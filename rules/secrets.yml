# What makes a value a secret when Terraform does not mark it. Names are compared as lower-case words.

# Anywhere in a name, unless it has a harmless ending.
words:
  - password
  - passwd
  - passphrase
  - secret
  - token
  - credential
  - api_key
  - access_key
  - account_key
  - auth_key
  - client_key
  - encryption_key
  - instrumentation_key
  - licen[cs]e_key
  - preshared_key
  - private_key
  - shared_key
  - signing_key
  - conn(ection)?_string

# The same, but only as a word of their own: not in "bypass".
shortWords: [dsn, pass, psk, pw, pwd]

# Only as the last words of a name.
endings: [auth, authorization, sas, master_key, primary_key, secondary_key, webhook_url]

# The same, but only when the value looks like a token.
doubtfulEndings: [key, webhook]

# What stands before "key" where that is an index, a path or a public key.
ordinaryKeys:
  [
    attribute,
    cache,
    condition,
    context,
    crypto,
    dimension,
    file,
    group,
    hash,
    kms,
    label,
    metric,
    object,
    parameter,
    partition,
    project,
    public,
    range,
    route,
    row,
    s3,
    sort,
    ssh,
    state,
    tag,
    topology,
  ]

# These may follow an ending, as in SLACK_WEBHOOK_PROD.
stages: [dev, development, live, new, old, prd, prod, production, qa, sandbox, stage, staging, stg, test, uat]

# The keys that name the value beside them: `name` for `value`, and `header_name` for `header_value`.
labels: [name, Name, NAME, key, Key, KEY]

# The name or address of a secret, or a setting about it, is not one.
harmlessEndings:
  [
    algorithm,
    arn,
    count,
    date,
    day,
    duration,
    enabled,
    endpoint,
    expiration,
    expiry,
    file,
    format,
    header,
    hour,
    id,
    identifier,
    interval,
    issuer,
    length,
    lifetime,
    limit,
    location,
    method,
    minute,
    mode,
    mount,
    name,
    namespace,
    path,
    period,
    permission,
    policies,
    policy,
    prefix,
    provider,
    ref,
    region,
    required,
    revision,
    role,
    scope,
    second,
    size,
    source,
    status,
    through,
    time,
    timeout,
    ttl,
    type,
    unit,
    uri,
    url,
    usage,
    validity,
    version,
    from,
  ]

# Exact names that only look like credentials.
harmlessNames: [http_tokens, HASH_KEY, OBJECT_KEY, PARTITION_KEY, PUBLIC_KEY, RANGE_KEY, S3_KEY, SORT_KEY]

# The same, but only as a resource's own attribute. Further down, `authorization` is a header.
harmlessAttributes: [authorization, primary_key]

neverPrinted:
  # It repeats every value of the release, the sensitive ones too, without marks.
  - { type: helm_release, attributes: [metadata] }
  # Digests of the secret content.
  - type: local_sensitive_file
    attributes:
      [id, content_md5, content_sha1, content_sha256, content_sha512, content_base64sha256, content_base64sha512]

# The provider copies one attribute into others, and the marks stay behind.
copies:
  - { type: aws_*, from: tags, to: [tags_all] }
  - { type: google_*, from: labels, to: [terraform_labels, effective_labels] }
  - { type: google_*, from: annotations, to: [effective_annotations] }
  - { type: kubernetes_manifest, from: manifest, to: [object] }
  - { type: terraform_data, from: input, to: [output] }
