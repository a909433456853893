/** A server session that outlives its sockets: links, keepalive, re-attach, restore, operations and fetching. */
@NullMarked
package hivesh.session;

import org.jspecify.annotations.NullMarked;
