#include "rules.h"

#include <fcntl.h>
#include <unistd.h>

Subject subject;
static GArray *rules;

static bool is_driver_loaded(const char *text)
{
    g_autofree char *maps = NULL;
    return !*text ||
           (g_file_get_contents("/proc/self/maps", &maps, NULL, NULL) && strstr(maps, text));
}

void rules_read(void)
{
    const char *text = g_getenv("CLCONFORM_FAULTS");
    g_auto(GStrv) lines = g_strsplit(text ? text : "", "\n", -1);
    rules = g_array_new(FALSE, FALSE, sizeof(Rule));
    for (char **line = lines; *line; line++) {
        Rule rule;
        if (!g_shell_parse_argv(*line, NULL, &rule.words, NULL))
            g_error("CLCONFORM_FAULTS: cannot read '%s'", *line);
        if (is_driver_loaded(rule_text(&rule, "driver", "")))
            g_array_append_val(rules, rule);
    }
}

const char *rule_text(const Rule *rule, const char *key, const char *fallback)
{
    const char *value = g_environ_getenv(rule->words + 1, key);
    return value ? value : fallback;
}

gint64 rule_number(const Rule *rule, const char *key, gint64 fallback)
{
    const char *text = rule_text(rule, key, NULL);
    return text ? g_ascii_strtoll(text, NULL, 0) : fallback;
}

static bool has_its_turn(const Rule *rule)
{
    const char *counter = rule_text(rule, "counter", NULL);
    if (!counter)
        return true;
    int fd = open(counter, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0600);
    if (fd < 0 || write(fd, ".", 1) != 1)
        g_error("CLCONFORM_FAULTS: cannot count in %s", counter);
    off_t turn = lseek(fd, 0, SEEK_CUR);
    close(fd);
    return turn == rule_number(rule, "turn", 1);
}

static bool fits_subject(const Rule *rule)
{
    const char *kernel = rule_text(rule, "kernel", NULL);
    return strstr(subject.source ? subject.source : "", rule_text(rule, "source", "")) &&
           (!kernel || g_strcmp0(kernel, subject.kernel) == 0) &&
           (subject.used || !rule_number(rule, "used", 0));
}

const Rule *rule_striking(const char *name, const char *key, const char *value)
{
    for (guint i = 0; i < rules->len; i++) {
        const Rule *rule = &g_array_index(rules, Rule, i);
        if (g_str_equal(rule->words[0], name) &&
            (!key || g_str_equal(rule_text(rule, key, ""), value)) && fits_subject(rule) &&
            has_its_turn(rule))
            return rule;
    }
    return NULL;
}
