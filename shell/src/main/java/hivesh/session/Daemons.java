package hivesh.session;

/** Threads that never keep the program from ending. */
final class Daemons {
    private Daemons() {}

    static Thread create(String name, Runnable work) {
        Thread thread = new Thread(work, "hivesh-" + name);
        thread.setDaemon(true);
        return thread;
    }

    static Thread start(String name, Runnable work) {
        Thread thread = create(name, work);
        thread.start();
        return thread;
    }
}
