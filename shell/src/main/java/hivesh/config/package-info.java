/** The one typed table of settings, the config file, and where hivesh keeps its files. */
@NullMarked
package hivesh.config;

import org.jspecify.annotations.NullMarked;
