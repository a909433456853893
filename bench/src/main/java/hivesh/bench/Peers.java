package hivesh.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Installs Beeline from Maven Central, and the JDK that it needs from conda-forge, into a cache outside the tree. */
record Peers(Path poms, Path cache) {
    /** The command that starts this version of Beeline, with Hadoop's usual heap limit raised to fit an export. */
    List<String> beeline(String version, int javaVersion, String... javaOptions)
            throws IOException, InterruptedException {
        Path pom = poms.resolve("beeline-" + version + ".xml");
        Path classPath = cache.resolve("beeline-" + version + "-"
                + Integer.toHexString(Files.readString(pom).hashCode()) + ".classpath");
        if (!Files.exists(classPath)) {
            install(
                    "mvn",
                    "-B",
                    "-q",
                    "-f",
                    pom.toString(),
                    "org.apache.maven.plugins:maven-dependency-plugin:3.11.0:build-classpath",
                    "-Dmdep.outputFile=" + classPath);
        }
        List<String> command = new ArrayList<>(List.of(java(javaVersion).toString(), "-Xmx1g"));
        command.addAll(List.of(javaOptions));
        command.addAll(List.of("-cp", Files.readString(classPath), "org.apache.hive.beeline.BeeLine"));
        return command;
    }

    private Path java(int version) throws IOException, InterruptedException {
        String given = System.getenv("BENCH_JAVA" + version + "_HOME");
        Path home = given == null ? cache.resolve("jdk" + version) : Path.of(given);
        Path java = home.resolve("bin/java");
        if (given == null && !Files.exists(java)) {
            install("micromamba", "create", "-qy", "-p", home.toString(), "-c", "conda-forge", "openjdk=" + version);
        }
        return java;
    }

    private void install(String... command) throws IOException, InterruptedException {
        System.err.println("bench: " + String.join(" ", command));
        Path log = Files.createDirectories(cache).resolve("install.log");
        if (new ProcessBuilder(command)
                        .redirectErrorStream(true)
                        .redirectOutput(log.toFile())
                        .start()
                        .waitFor()
                != 0) {
            throw new IOException(command[0] + " failed; see " + log);
        }
    }
}
