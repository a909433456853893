package hivesh.proxy;

/** What happens to every connection when a chosen request comes. */
public enum Fault {
    /** They are reset, and the server never sees the request. */
    LOSE_REQUEST,
    /** The server gets the request, and they are reset when it answers. */
    LOSE_ANSWER,
    /** The server gets the request, and they stay open but carry nothing more. */
    FREEZE
}
