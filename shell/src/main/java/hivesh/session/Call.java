package hivesh.session;

import org.apache.hive.org.apache.thrift.TException;
import org.apache.hive.service.rpc.thrift.TCLIService;

/** Something said to the server over one link. */
interface Call<T> {
    T on(TCLIService.Iface client) throws TException;
}
