package hivesh.template;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** SQL with {@code {{fields}}} to fill in: a user's own template, or the skeleton of a built-in one. */
public record Snippet(String name, String why, String text) {
    public static final Pattern FIELD = Pattern.compile("\\{\\{(\\w+)}}");

    /** A comment on the first line says what the template is for. */
    public static Snippet parse(String name, String file) {
        List<String> lines = file.strip().lines().toList();
        boolean described = !lines.isEmpty() && lines.getFirst().startsWith("--");
        return new Snippet(
                name,
                described ? lines.getFirst().substring(2).strip() : "",
                String.join("\n", lines.subList(described ? 1 : 0, lines.size()))
                        .strip());
    }

    /** What to start from when there is no SQL for a built-in template to work on. */
    public static Snippet skeletonOf(Template template) {
        String text = switch (template.name()) {
            case "multi-insert" -> """
                    from {{source}}
                    insert into {{target1}} select {{columns}} where {{condition1}}
                    insert into {{target2}} select {{columns}} where {{condition2}};""";
            case "distribute-by-rand" -> """
                    !with mapreduce.job.reduces={{files}}
                    insert overwrite table {{target}}
                    select * from {{source}}
                    distribute by rand(17);""";
            case "checkNull" -> """
                    select * from {{source}}
                    where ({{column}} is not null
                      and cast({{column}} as string) not in ('', 'null', 'NULL'));""";
            case "count-distinct" -> """
                    select count(v)
                    from (select {{column}} v from {{source}} group by {{column}}) d;""";
            case "rewrite-partition" -> "!template rewrite-partition {{table}} {{column}}={{value}}";
            default -> "!template " + template.name() + " @{{file}}";
        };
        return new Snippet(template.name(), template.why(), text);
    }

    /** The text with arguments of the form {@code field=value} put in as they are. Other fields stay. */
    public String filled(List<String> arguments) throws Declined {
        Request request = new Request("", 0, arguments, Facts.NONE);
        request.allowOnly(
                FIELD.matcher(text).results().map(field -> field.group(1)).toArray(String[]::new));
        return FIELD.matcher(text)
                .replaceAll(field ->
                        Matcher.quoteReplacement(request.option(field.group(1)).orElse(field.group())));
    }
}
