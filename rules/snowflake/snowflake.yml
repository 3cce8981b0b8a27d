rules:
  - id: snowflake/type-synonyms
    why: Snowflake returns the canonical name and the default size of each column type.
    basis: proven
    fix: Write canonical types, or upgrade the provider.
    link: https://github.com/snowflakedb/terraform-provider-snowflake/issues/2733
    type: [snowflake_table, snowflake_external_table]
    paths:
      column[*].type:
        # A bare TIMESTAMP is missing here: its kind is a session setting.
        sql-type:
          NUMBER: &number NUMBER(38,0)
          DECIMAL: *number
          DEC: *number
          NUMERIC: *number
          INT: *number
          INTEGER: *number
          BIGINT: *number
          SMALLINT: *number
          TINYINT: *number
          BYTEINT: *number
          FLOAT4: FLOAT
          FLOAT8: FLOAT
          DOUBLE: FLOAT
          DOUBLE PRECISION: FLOAT
          REAL: FLOAT
          VARCHAR: &text VARCHAR(16777216)
          STRING: *text
          TEXT: *text
          NVARCHAR: *text
          NVARCHAR2: *text
          CHAR: VARCHAR(1)
          CHARACTER: VARCHAR(1)
          NCHAR: VARCHAR(1)
          BINARY: BINARY(8388608)
          VARBINARY: BINARY(8388608)
          TIME: TIME(9)
          DATETIME: TIMESTAMP_NTZ(9)
          TIMESTAMP_NTZ: TIMESTAMP_NTZ(9)
          TIMESTAMP_LTZ: TIMESTAMP_LTZ(9)
          TIMESTAMP_TZ: TIMESTAMP_TZ(9)
    noise:
      - {
          before: { column: [{ type: "NUMBER(38,0)" }, { type: VARCHAR(200) }] },
          after: { column: [{ type: int }, { type: TEXT(200) }] },
        }
    real:
      - { before: { column: [{ type: VARCHAR(200) }] }, after: { column: [{ type: TEXT(20) }] } }
      - { before: { column: [{ type: TIMESTAMP_LTZ(9) }] }, after: { column: [{ type: TIMESTAMP_NTZ }] } }
