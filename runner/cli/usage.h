/* Option parsing and error messages, alike for every command. */
#pragma once

#include "base/diagnostics.h"
#include "results/run.h"

/* Text options are read as file names, which GLib passes on whatever the locale. */
#define OPTION_TEXT(name, field, help, hint)                                                       \
    {                                                                                              \
        name, 0, 0, G_OPTION_ARG_FILENAME, field, help, hint                                       \
    }
#define OPTION_LIST(name, field, help, hint)                                                       \
    {                                                                                              \
        name, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, field, help, hint                                 \
    }
#define OPTION_FLAG(name, field, help)                                                             \
    {                                                                                              \
        name, 0, 0, G_OPTION_ARG_NONE, field, help, NULL                                           \
    }
#define OPTION_VERBOSE(field, help)                                                                \
    {                                                                                              \
        "verbose", 'v', 0, G_OPTION_ARG_NONE, field, help, NULL                                    \
    }
#define OPTION_OPERANDS(field) OPTION_LIST(G_OPTION_REMAINING, field, NULL, "")
#define OPTION_END                                                                                 \
    {                                                                                              \
        NULL, 0, 0, 0, NULL, NULL, NULL                                                            \
    }

/* `examples` are whole lines. */
GOptionContext *usage_new(const char *command, const char *operands, const char *summary,
                          const char *examples);
void usage_add(GOptionContext *context, const GOptionEntry *entries);
/* False after a message. */
bool usage_parse(GOptionContext *context, char **argv);
/* Both print to standard error, and return EXIT_NO_VERDICT. */
int usage_error(const char *format, ...) G_GNUC_PRINTF(1, 2);
int usage_refuse(const Diagnostics *diagnostics);
