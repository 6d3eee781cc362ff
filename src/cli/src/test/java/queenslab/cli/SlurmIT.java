package queenslab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Runs the shipped job-array script on a private one-node Slurm on loopback. */
@Timeout(240)
class SlurmIT {
  private static final String CONFIGURATION =
      """
      ClusterName=test
      SlurmctldHost=HOST(127.0.0.1)
      SlurmctldPort=PORT1
      SlurmdPort=PORT2
      CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
      SlurmUser=USER
      SlurmdUser=USER
      AuthInfo=socket=DIR/munge.socket,cred_expire=5
      StateSaveLocation=DIR/state
      SlurmdSpoolDir=DIR/spool
      SlurmctldPidFile=DIR/slurmctld.pid
      SlurmdPidFile=DIR/slurmd.pid
      ProctrackType=proctrack/linuxproc
      TaskPlugin=task/none
      SelectType=select/cons_tres
      SelectTypeParameters=CR_CPU
      SchedulerParameters=sched_interval=1,batch_sched_delay=0
      SlurmdParameters=config_overrides
      ReturnToService=2
      MailProg=/bin/true
      NodeName=node NodeAddr=127.0.0.1 NodeHostname=HOST CPUs=2
      PartitionName=all Nodes=node Default=YES State=UP
      """;

  @TempDir private Path folder;
  private final Deque<Process> daemons = new ArrayDeque<>();

  @BeforeEach
  void startSlurm() throws Exception {
    List.of("munged", "slurmctld", "slurmd", "sbatch").forEach(Needs::program);
    String host = Run.program("uname", "-n").out().strip().replaceFirst("\\..*", "");
    Files.writeString(
        folder.resolve("slurm.conf"),
        CONFIGURATION
            .replace("PORT1", freePort())
            .replace("PORT2", freePort())
            .replace("USER", System.getProperty("user.name"))
            .replace("HOST", host)
            .replace("DIR", folder.toString()));
    Files.createDirectory(folder.resolve("state"));
    Files.createDirectory(folder.resolve("spool"));
    Files.writeString(folder.resolve("munge.key"), UUID.randomUUID().toString());
    daemon(
        "munged",
        "-F",
        "-f",
        "--key-file=munge.key",
        "--socket=" + folder.resolve("munge.socket"),
        "--pid-file=munge.pid",
        "--seed-file=munge.seed");
    Run.await("munge is up", () -> Files.exists(folder.resolve("munge.socket")));
    daemon("slurmctld", "-D");
    daemon("slurmd", "-D", "-N", "node");
    Run.await(
        "the node is idle", () -> slurm("sinfo", "-h", "-o", "%t").out().strip().equals("idle"));
  }

  @AfterEach
  void stopSlurm() throws Exception {
    if (daemons.size() == 3) {
      slurm("scancel", "--partition=all");
    }
    for (Process daemon : daemons) {
      daemon.destroy();
      if (!daemon.waitFor(10, TimeUnit.SECONDS)) {
        daemon.destroyForcibly();
      }
    }
  }

  @Test
  void aTaskThatIsKilledAndRequeuedResumes() throws Exception {
    Path parts = folder.resolve("the parts");
    Path queens =
        new Scripts(folder)
            .add(
                "queens",
                """
                [ "$SLURM_ARRAY_TASK_ID,$SLURM_RESTART_COUNT" != 1, ] || slow='%s'
                QUEENS_OPTS="%s $slow" exec '%s' "$@"
                """
                    .formatted(Packaged.CRAWLING, Packaged.BRIEF, Packaged.QUEENS));
    Run submitted =
        Run.process(
            inCluster(
                Needs.example("slurm-count.sh"),
                queens.toString(),
                parts.toString(),
                "2",
                "16",
                "--with",
                "bitboard:scalar"));
    assertThat(submitted.exit()).as(submitted.err()).isZero();
    String task = submitted.out().replaceFirst("(?s)\\D*(\\d+).*", "$1_1");
    Path first = parts.resolve("part-1.json");
    Run.await("the first task has saved", () -> Files.exists(first));
    assertThat(slurm("scontrol", "requeue", task).exit()).isZero();
    Run.await("the merge has run", () -> Files.exists(parts.resolve("count.txt")));
    assertThat(parts.resolve("count.txt")).hasContent("14772512");
    assertThat(parts.resolve("task-1.log")).content().contains("Interrupted", "Resuming");
  }

  private ProcessBuilder inCluster(String... command) {
    ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
    builder.environment().put("SLURM_CONF", folder.resolve("slurm.conf").toString());
    return builder;
  }

  private Run slurm(String... command) throws Exception {
    return Run.process(inCluster(command));
  }

  private void daemon(String... command) throws IOException {
    File log = folder.resolve(command[0] + ".log").toFile();
    command[0] = Needs.program(command[0]);
    daemons.push(inCluster(command).redirectErrorStream(true).redirectOutput(log).start());
  }

  private static String freePort() throws IOException {
    try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      return String.valueOf(socket.getLocalPort());
    }
  }
}
