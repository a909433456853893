package hivesh.advice;

import hivesh.catalog.Catalog;
import hivesh.session.Queries;
import hivesh.session.SessionException;
import java.util.Optional;

/** A session, as far as advice may use it. Everything sent through it only reads. */
public record Server(Queries queries, Catalog catalog, SettingReader settings) {
    /** Reads a Hive setting of the session. */
    public interface SettingReader {
        Optional<String> get(String key) throws SessionException;
    }
}
