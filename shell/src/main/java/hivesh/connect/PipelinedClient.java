package hivesh.connect;

import org.apache.hive.org.apache.thrift.TException;
import org.apache.hive.org.apache.thrift.protocol.TBinaryProtocol;
import org.apache.hive.org.apache.thrift.transport.TTransport;
import org.apache.hive.service.rpc.thrift.TCLIService;
import org.apache.hive.service.rpc.thrift.TFetchResultsReq;
import org.apache.hive.service.rpc.thrift.TFetchResultsResp;

/**
 * A client for a binary socket, over which several fetches can be sent before the first is answered. The server takes
 * them in turn, so it holds one small batch at a time, and all of them cost one round trip.
 */
public final class PipelinedClient extends TCLIService.Client {
    /** Takes each answer as it comes. */
    public interface Receiver {
        void accept(TFetchResultsResp answer);
    }

    PipelinedClient(TTransport transport) {
        super(new TBinaryProtocol(transport));
    }

    public void fetch(TFetchResultsReq request, int times, Receiver receiver) throws TException {
        int before = seqid_;
        for (int sent = 0; sent < times; sent++) {
            send_FetchResults(request);
        }
        for (int received = 1; received <= times; received++) {
            // Thrift checks each answer against this number.
            seqid_ = before + received;
            receiver.accept(recv_FetchResults());
        }
    }
}
