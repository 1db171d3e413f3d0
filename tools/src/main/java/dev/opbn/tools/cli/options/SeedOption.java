package dev.opbn.tools.cli.options;

import picocli.CommandLine.Option;

/** The option that fixes an analysis's random draws. */
public final class SeedOption {
    @Option(names = "--seed", paramLabel = "N", description = "The seed of the resampling. Default: 0.")
    public long value;
}
