#include "cli/usage.h"
#include "base/files.h"

#include <stdio.h>

/* GLib's own would turn everything outside ASCII into question marks in the C locale. */
static void print_verbatim(const char *text)
{
    fputs(text, stdout);
}

GOptionContext *usage_new(const char *command, const char *operands, const char *summary,
                          const char *examples)
{
    g_autofree char *name = g_strconcat("clconform ", command, NULL);
    g_autofree char *description = g_strconcat("Examples:\n", examples, NULL);
    g_set_prgname(name);
    g_set_print_handler(print_verbatim);
    GOptionContext *context = g_option_context_new(operands);
    g_option_context_set_summary(context, summary);
    g_option_context_set_description(context, description);
    return context;
}

void usage_add(GOptionContext *context, const GOptionEntry *entries)
{
    g_option_context_add_main_entries(context, entries, NULL);
}

/* GLib knows "-j 4" but not "-j4". */
static char **split_attached_jobs(char **argv)
{
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    for (; *argv; argv++) {
        bool attached = g_str_has_prefix(*argv, "-j") && g_ascii_isdigit((*argv)[2]);
        if (attached)
            g_strv_builder_add(words, "-j");
        g_strv_builder_add(words, *argv + (attached ? 2 : 0));
    }
    return g_strv_builder_end(words);
}

bool usage_parse(GOptionContext *context, char **argv)
{
    g_auto(GStrv) words = split_attached_jobs(argv);
    g_autoptr(GError) error = NULL;
    if (!g_option_context_parse_strv(context, &words, &error))
        usage_error("%s; see '%s --help'", error->message, g_get_prgname());
    else if (words[1])
        usage_error("unexpected '%s'; see '%s --help'", words[1], g_get_prgname());
    return !error && !words[1];
}

int usage_error(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *printable = text_printable(message, -1);
    fflush(stdout);
    fprintf(stderr, "clconform: %s\n", printable);
    return EXIT_NO_VERDICT;
}

int usage_refuse(const Diagnostics *diagnostics)
{
    for (guint i = 0; diagnostics->messages && i < diagnostics->messages->len; i++) {
        g_autofree char *message = paths_shortened(diagnostics->messages->pdata[i]);
        usage_error("%s", message);
    }
    return EXIT_NO_VERDICT;
}
