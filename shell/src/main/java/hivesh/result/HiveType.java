package hivesh.result;

/** The type of a result column, as the server reports it. */
public enum HiveType {
    VOID,
    BOOLEAN,
    TINYINT,
    SMALLINT,
    INT,
    BIGINT,
    FLOAT,
    DOUBLE,
    DECIMAL,
    STRING,
    VARCHAR,
    CHAR,
    BINARY,
    DATE,
    TIMESTAMP,
    TIMESTAMP_WITH_LOCAL_TIME_ZONE,
    INTERVAL_YEAR_MONTH,
    INTERVAL_DAY_TIME,
    ARRAY,
    MAP,
    STRUCT,
    UNION;

    public boolean isNumeric() {
        return compareTo(TINYINT) >= 0 && compareTo(DECIMAL) <= 0;
    }
}
