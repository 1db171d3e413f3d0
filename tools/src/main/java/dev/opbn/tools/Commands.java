package dev.opbn.tools;

import dev.opbn.tools.cli.commands.CheckCommand;
import dev.opbn.tools.cli.commands.CompareCommand;
import dev.opbn.tools.cli.commands.CurveCommand;
import dev.opbn.tools.cli.commands.DimensionsCommand;
import dev.opbn.tools.cli.commands.DistancesCommand;
import dev.opbn.tools.cli.commands.EmbedCommand;
import dev.opbn.tools.cli.commands.EvaluateCommand;
import dev.opbn.tools.cli.commands.FeaturesCommand;
import dev.opbn.tools.cli.commands.InfoCommand;
import dev.opbn.tools.cli.commands.MapCommand;
import dev.opbn.tools.cli.commands.NeighborsCommand;
import dev.opbn.tools.cli.commands.PeopleCommand;
import dev.opbn.tools.cli.commands.PredictCommand;
import dev.opbn.tools.cli.commands.SampleCommand;
import dev.opbn.tools.cli.commands.SimulateCommand;
import dev.opbn.tools.cli.commands.SuggestCommand;
import dev.opbn.tools.cli.commands.TrainCommand;
import dev.opbn.tools.cli.commands.TransferCommand;
import dev.opbn.tools.collect.CollectCommand;
import dev.opbn.tools.collect.ExportCommand;
import dev.opbn.tools.demo.DemoCommand;
import dev.opbn.tools.report.ReportCommand;
import dev.opbn.tools.reproduce.ReproduceCommand;
import java.util.List;
import picocli.CommandLine.Command;

/** The commands, in the order of the help. */
final class Commands {
    static final List<Class<?>> ALL = List.of(
            DemoCommand.class,
            CollectCommand.class,
            ExportCommand.class,
            CheckCommand.class,
            TrainCommand.class,
            InfoCommand.class,
            EvaluateCommand.class,
            EmbedCommand.class,
            FeaturesCommand.class,
            PredictCommand.class,
            NeighborsCommand.class,
            DistancesCommand.class,
            ReportCommand.class,
            MapCommand.class,
            DimensionsCommand.class,
            CompareCommand.class,
            PeopleCommand.class,
            TransferCommand.class,
            SampleCommand.class,
            SuggestCommand.class,
            CurveCommand.class,
            SimulateCommand.class,
            ReproduceCommand.class);

    private Commands() {}

    /** The command that the arguments begin with, or else all: picocli is slow to read a command's options. */
    static List<Class<?>> neededFor(List<String> arguments) {
        for (Class<?> command : ALL) {
            if (!arguments.isEmpty() && arguments.get(0).equals(nameOf(command))) {
                return List.of(command);
            }
        }
        return ALL;
    }

    static String nameOf(Class<?> command) {
        return command.getAnnotation(Command.class).name();
    }
}
