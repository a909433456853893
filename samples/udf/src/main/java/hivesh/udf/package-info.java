/** Sample functions for Hive, two of them in a naive and a tuned form. */
package hivesh.udf;
