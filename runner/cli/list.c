/* `clconform list` */
#include "base/files.h"
#include "cli/choice.h"
#include "cli/commands.h"
#include "cli/usage.h"
#include "report/ctest_list.h"

#include <stdio.h>

static void print_entry(const Entry *entry, bool each_variant)
{
    for (guint i = 0; i < (each_variant ? entry->variants->len : 1); i++) {
        const Result named = {.name = entry->name,
                              .variant = each_variant ? entry_variant(entry, i)->name : NULL};
        g_autofree char *title = result_title(&named);
        puts(g_strdelimit(title, "\n", ' '));
    }
}

int command_list(char **argv)
{
    g_auto(Choice) choice = {0};
    gboolean each_variant = FALSE, for_ctest = FALSE;
    g_autoptr(GOptionContext) context =
        usage_new("list", "[PATH...]", "Lists the cases that 'run' would run, one a line.",
                  "  clconform list --tag smoke\n  clconform list cases/math --variants\n");
    const GOptionEntry entries[] = {
        OPTION_FLAG("variants", &each_variant, "List each variant"),
        OPTION_FLAG("ctest", &for_ctest, "Print a CMake script that adds a test for each case"),
        OPTION_END,
    };
    choice_add_options(&choice, context);
    usage_add(context, entries);
    g_autoptr(GPtrArray) catalog =
        usage_parse(context, argv) ? choice_load(&choice, PLAN_OUTLINE) : NULL;
    if (!catalog)
        return EXIT_NO_VERDICT;

    int code = EXIT_AS_EXPECTED;
    for (guint i = 0; i < catalog->len; i++) {
        const Entry *entry = catalog->pdata[i];
        if (for_ctest) { /* a broken case becomes a test that fails */
            ctest_list_print(stdout, entry);
            continue;
        }
        print_entry(entry, each_variant);
        g_autofree char *error = entry->error ? paths_shortened(entry->error) : NULL;
        if (error)
            code = usage_error("%s", error);
    }
    return code;
}
