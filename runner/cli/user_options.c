#include "cli/user_options.h"

#include "base/text.h"
#include "source/includes.h"

#include <fcntl.h>
#include <unistd.h>

/* No quoting works on every driver, so an awkward path is reached through a descriptor, which stays
 * open for the rest of the process. */
static char *plain_path_to(const char *directory)
{
    g_autofree char *path = g_canonicalize_filename(directory, NULL);
    int fd = strpbrk(path, " \t\"'\\;") ? open(path, O_PATH | O_CLOEXEC) : -1;
    return fd < 0 ? g_steal_pointer(&path) : g_strdup_printf("/proc/%d/fd/%d", getpid(), fd);
}

static gboolean anchor_include(const GMatchInfo *match, GString *out, void *data G_GNUC_UNUSED)
{
    g_autofree char *directory = g_match_info_fetch(match, 1);
    g_autofree char *path = plain_path_to(directory);
    g_string_append_printf(out, "-I %s", path);
    return FALSE;
}

char *user_options_prepare(char **values)
{
    g_autofree char *joined = text_join_words(values);
    if (!strstr(joined, "-I"))
        return g_steal_pointer(&joined);
    g_autoptr(GRegex) include = g_regex_new(INCLUDE_OPTION_PATTERN, G_REGEX_RAW, 0, NULL);
    return g_regex_replace_eval(include, joined, -1, 0, 0, anchor_include, NULL, NULL);
}
