/* `clconform check` */
#include "base/files.h"
#include "cli/choice.h"
#include "cli/commands.h"
#include "cli/usage.h"
#include "known/expected.h"

#include <stdio.h>

static guint print_errors(const char *errors)
{
    if (!errors || !*errors)
        return 0;
    g_autofree char *shortened = paths_shortened(errors);
    g_autofree char *printable = text_printable(shortened, -1);
    puts(printable);
    guint lines = 1;
    for (const char *at = printable; (at = strchr(at, '\n')); at++)
        lines++;
    return lines;
}

static guint check_known_failures(const char *root)
{
    g_auto(Diagnostics) diagnostics = {0};
    expected_check(root, &diagnostics);
    g_autofree char *errors = diagnostics_join(&diagnostics);
    return print_errors(errors);
}

int command_check(char **argv)
{
    g_auto(Choice) choice = {0};
    g_autoptr(GOptionContext) context =
        usage_new("check", "[PATH...]",
                  "Validates cases, their data and goldens, and known failures, with no driver.",
                  "  clconform check\n  clconform check cases/regression/struct-alignment\n");
    choice_add_options(&choice, context);
    g_autoptr(GPtrArray) catalog =
        usage_parse(context, argv) ? choice_load(&choice, PLAN_FULL) : NULL;
    if (!catalog)
        return EXIT_NO_VERDICT;

    g_autoptr(GHashTable) roots = g_hash_table_new(g_str_hash, g_str_equal);
    guint errors = 0;
    for (guint i = 0; i < catalog->len; i++) {
        const Entry *entry = catalog->pdata[i];
        errors += print_errors(entry->error);
        if (entry->location.root && g_hash_table_add(roots, entry->location.root))
            errors += check_known_failures(entry->location.root);
    }
    printf("%u case%s checked: %u error%s\n", catalog->len, plural(catalog->len), errors,
           plural(errors));
    return errors ? EXIT_NO_VERDICT : EXIT_AS_EXPECTED;
}
