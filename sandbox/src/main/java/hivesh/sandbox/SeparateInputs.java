package hivesh.sandbox;

import org.apache.hadoop.hive.ql.hooks.ExecuteWithHookContext;
import org.apache.hadoop.hive.ql.hooks.HookContext;
import org.apache.hadoop.hive.ql.io.IOContextMap;
import org.apache.hadoop.hive.ql.session.SessionState;

/**
 * Keeps jobs that run at the same time from confusing their input files. Hive notes the file that a task is reading in
 * a static map, as if each task had a JVM to itself; the threads of a job inherit the key that is set here.
 */
public final class SeparateInputs implements ExecuteWithHookContext {
    @Override
    public void run(HookContext context) {
        IOContextMap.setThreadAttemptId(SessionState.get().getSessionId());
    }
}
