#include "worker/build_log.h"

#include "base/files.h"

typedef struct {
    const GPtrArray *sources;
    const Plan *plan;
} Build;

/* What drivers call the text they were given: a temporary file, a placeholder or a number. */
static bool names_program_text(const char *name)
{
    if (g_str_has_suffix(name, ".cl"))
        return strstr(name, "/cache/") || !path_is_file(name);
    return g_regex_match_simple("^(\\d+|<(kernel|source|stdin)>)$", name, 0, 0);
}

static guint64 count_lines(const char *text)
{
    guint64 lines = 0;
    for (; (text = strchr(text, '\n')); text++)
        lines++;
    return lines;
}

static void append_source_line(GString *out, const GPtrArray *sources, guint64 line)
{
    const Source *source = sources->pdata[0];
    for (guint i = 1; i < sources->len && line > count_lines(source->text); i++) {
        line -= count_lines(source->text);
        source = sources->pdata[i];
    }
    g_string_append_printf(out, "%s:%" G_GUINT64_FORMAT, source->path, line);
}

static gboolean rewrite_place(const GMatchInfo *match, GString *out, void *data)
{
    const Build *build = data;
    g_autofree char *name = g_match_info_fetch(match, 1);
    g_autofree char *line = g_match_info_fetch(match, 2);
    if (build->sources->len > 0 && names_program_text(name)) {
        append_source_line(out, build->sources, g_ascii_strtoull(line, NULL, 10));
        return FALSE;
    }
    /* An include directory with an awkward name was passed as a descriptor. */
    char *real = g_str_has_prefix(name, "/proc/") ? realpath(name, NULL) : NULL;
    if (real) {
        g_free(name);
        name = real;
    }
    bool is_ours = !g_path_is_absolute(name) && path_is_file(name);
    const char *fixture = build->plan->fixtures ? strstr(name, "../fixtures/") : NULL;
    g_autofree char *path =
        !is_ours  ? g_strdup(name)
        : fixture ? g_build_filename(build->plan->fixtures, fixture + strlen("../fixtures/"), NULL)
                  : g_canonicalize_filename(name, build->plan->directory);
    g_string_append_printf(out, "%s:%s", path, line);
    return FALSE;
}

char *build_log_rewrite(const char *log, const GPtrArray *sources, const Plan *plan)
{
    g_autoptr(GRegex) place =
        g_regex_new("(?<![^\\s=])([^\\s:=]{1,1024}):(\\d+)(?=[:\\s])", 0, 0, NULL);
    /* PoCL compiles a file in its cache, and blanks in that path would hide where it begins. */
    g_autoptr(GString) text = g_string_new(log);
    if (g_getenv("POCL_CACHE_DIR"))
        g_string_replace(text, g_getenv("POCL_CACHE_DIR"), "/cache", 0);
    g_autofree char *printable = text_printable(text->str, -1);
    Build build = {sources, plan};
    char *rewritten = g_regex_replace_eval(place, printable, -1, 0, 0, rewrite_place, &build, NULL);
    return rewritten ? rewritten : g_steal_pointer(&printable);
}
