package hivesh.run;

import hivesh.sql.CommandLine;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a command's arguments. */
public final class Arguments {
    private static final Pattern WORD = Pattern.compile("'([^']*+)'|\"([^\"]*+)\"|(\\S++)");

    private Arguments() {}

    /** The words, where quotes keep blanks. */
    public static List<String> words(CommandLine line) {
        List<String> words = new ArrayList<>();
        for (Matcher word = WORD.matcher(line.arguments().text()); word.find(); ) {
            words.add(
                    word.group(3) != null
                            ? word.group(3)
                            : word.group().substring(1, word.group().length() - 1));
        }
        return words;
    }

    /** The words, or the command's usage as a failure if their number is off. */
    public static List<String> words(CommandLine line, int least, int most, Shell shell) throws Failure {
        List<String> words = words(line);
        if (words.size() < least || words.size() > most) {
            throw usage(line, shell);
        }
        return words;
    }

    public static Failure usage(CommandLine line, Shell shell) throws Failure {
        return new Failure("usage: " + shell.commands().find(line.name()).usage());
    }
}
