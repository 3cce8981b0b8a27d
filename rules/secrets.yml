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

# Only as the last words of a name.
endings: [auth, authorization, dsn, pass, psk, pw, pwd, sas, master_key, primary_key, secondary_key, webhook_url]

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
harmlessNames:
  [
    authorization,
    http_tokens,
    primary_key,
    HASH_KEY,
    OBJECT_KEY,
    PARTITION_KEY,
    PUBLIC_KEY,
    RANGE_KEY,
    S3_KEY,
    SORT_KEY,
  ]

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
