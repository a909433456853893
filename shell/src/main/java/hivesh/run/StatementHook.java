package hivesh.run;

import hivesh.session.SessionException;

/**
 * A step around every statement, such as advice or the routing of a load. It may change the job, pass it on more than
 * once, or stop it. It must cost next to nothing for statements that are not its business.
 */
public interface StatementHook {
    /** The rest of the path, which ends by running the job and showing its result. */
    interface Next {
        void run(Job job) throws Failure, SessionException;
    }

    void around(Job job, Shell shell, Next next) throws Failure, SessionException;
}
