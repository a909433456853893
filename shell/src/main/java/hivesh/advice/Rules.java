package hivesh.advice;

import hivesh.advice.rule.BadSettingValue;
import hivesh.advice.rule.CostlyCallTwice;
import hivesh.advice.rule.CpuHeavyMap;
import hivesh.advice.rule.CrossJoin;
import hivesh.advice.rule.DeepNesting;
import hivesh.advice.rule.DistinctPlusOne;
import hivesh.advice.rule.GlobInRlike;
import hivesh.advice.rule.GlobalSort;
import hivesh.advice.rule.LateFilter;
import hivesh.advice.rule.LongUnion;
import hivesh.advice.rule.MissedMapJoin;
import hivesh.advice.rule.MissingPartitionDirectory;
import hivesh.advice.rule.NeverTrue;
import hivesh.advice.rule.NoPartitionFilter;
import hivesh.advice.rule.NullCheckChain;
import hivesh.advice.rule.NullJoinKeys;
import hivesh.advice.rule.PartitionTypeMismatch;
import hivesh.advice.rule.RepeatedScan;
import hivesh.advice.rule.SameOutputTwice;
import hivesh.advice.rule.SettingIgnoredByEngine;
import hivesh.advice.rule.SharedScratchTable;
import hivesh.advice.rule.SingleReducerDistinct;
import hivesh.advice.rule.SkewWithDistincts;
import hivesh.advice.rule.SkewedKey;
import hivesh.advice.rule.SmallInputFiles;
import hivesh.advice.rule.SmallOutputFiles;
import hivesh.advice.rule.StrayText;
import hivesh.advice.rule.SyntaxError;
import hivesh.advice.rule.UncompressedOutput;
import hivesh.advice.rule.UnknownSetting;
import hivesh.advice.rule.UnseededRand;
import hivesh.advice.rule.UnsplittableInput;
import hivesh.config.ConfigException;
import hivesh.config.Setting;
import hivesh.config.Settings;
import hivesh.config.Spelling;
import java.util.ArrayList;
import java.util.List;

/** Every rule. */
public final class Rules {
    static final StrayText STRAY_TEXT = new StrayText();
    static final SyntaxError SYNTAX_ERROR = new SyntaxError();

    public static final List<Rule> ALL = List.of(
            SYNTAX_ERROR,
            STRAY_TEXT,
            new NeverTrue(),
            new PartitionTypeMismatch(),
            new GlobInRlike(),
            new DistinctPlusOne(),
            new UnseededRand(),
            new SameOutputTwice(),
            new SkewWithDistincts(),
            new UnknownSetting(),
            new BadSettingValue(),
            new SettingIgnoredByEngine(),
            new SharedScratchTable(),
            new NoPartitionFilter(),
            new CrossJoin(),
            new GlobalSort(),
            new SingleReducerDistinct(),
            new RepeatedScan(),
            new SmallOutputFiles(),
            new SmallInputFiles(),
            new UnsplittableInput(),
            new UncompressedOutput(),
            new MissedMapJoin(),
            new NullJoinKeys(),
            new SkewedKey(),
            new LateFilter(),
            new CostlyCallTwice(),
            new CpuHeavyMap(),
            new MissingPartitionDirectory(),
            new NullCheckChain(),
            new DeepNesting(),
            new LongUnion());

    private Rules() {}

    public static Rule named(String id) throws ConfigException {
        for (Rule rule : ALL) {
            if (rule.id().equalsIgnoreCase(id)) {
                return rule;
            }
        }
        throw new ConfigException("no rule is called " + id
                + Spelling.suggestion(id, ALL.stream().map(Rule::id).toList()));
    }

    /** The rules that the settings do not silence. */
    public static List<Rule> enabled(Settings settings) throws ConfigException {
        List<Rule> rules = new ArrayList<>(ALL);
        for (String id : settings.get(Setting.IGNORE_RULES)) {
            rules.remove(named(id));
        }
        return rules;
    }
}
