package hivesh.sandbox;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.metastore.MetastoreTaskThread;
import org.apache.hadoop.hive.metastore.api.MetaException;
import org.apache.hadoop.hive.metastore.conf.MetastoreConf;
import org.apache.hadoop.hive.metastore.txn.TxnStore;
import org.apache.hadoop.hive.metastore.txn.TxnUtils;
import org.apache.hadoop.hive.metastore.txn.service.AcidHouseKeeperService;
import org.apache.hadoop.hive.metastore.txn.service.AcidTxnCleanerService;
import org.apache.hadoop.hive.ql.txn.compactor.Cleaner;
import org.apache.hadoop.hive.ql.txn.compactor.CompactorThread;

/** The upkeep of ACID tables that a cluster's metastore service does, and an embedded metastore does not. */
final class Transactions {
    private Transactions() {}

    /** Before the first session, whatever is still open belongs to a server that has gone. */
    static void abortLeftovers(HiveConf conf) throws MetaException {
        HiveConf impatient = new HiveConf(conf);
        MetastoreConf.setTimeVar(impatient, MetastoreConf.ConfVars.TXN_TIMEOUT, 0, MILLISECONDS);
        TxnStore store = TxnUtils.getTxnStore(impatient);
        store.performTimeOuts();
        store.revokeTimedoutWorkers(0);
    }

    /** Times out transactions without a heartbeat, forgets finished ones, and deletes what compaction has replaced. */
    static void startUpkeep(HiveConf conf) throws Exception {
        ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor();
        for (MetastoreTaskThread task : List.of(new AcidHouseKeeperService(), new AcidTxnCleanerService())) {
            task.setConf(conf);
            long period = task.runFrequency(MILLISECONDS);
            var _ = timer.scheduleWithFixedDelay(task, period, period, MILLISECONDS);
        }
        CompactorThread.initializeAndStartThread(new Cleaner(), conf);
    }
}
