package hivesh.session;

import hivesh.testing.TestServer;

/** The transports that every promise about broken links is tested on. */
enum Wire {
    BINARY,
    HTTP;

    String url(TestServer server) {
        return this == HTTP ? server.httpUrl() : server.url();
    }
}
