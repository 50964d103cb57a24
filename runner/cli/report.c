/* `clconform report` */
#include "cli/commands.h"
#include "cli/stored.h"
#include "cli/usage.h"

int command_report(char **argv)
{
    g_auto(Reports) reports = {0};
    g_auto(GStrv) paths = NULL;
    gboolean verbose = FALSE;
    g_autoptr(GOptionContext) context = usage_new(
        "report", "DIR", "Renders a run stored with --out, and exits as that run did.",
        "  clconform report runs/nightly\n  clconform report runs/nightly --json results.json\n");
    const GOptionEntry entries[] = {
        OPTION_VERBOSE(&verbose, "Show every result, known failures in full, and drivers' logs"),
        OPTION_OPERANDS(&paths),
        OPTION_END,
    };
    reports_add_options(&reports, context);
    usage_add(context, entries);
    if (!usage_parse(context, argv))
        return EXIT_NO_VERDICT;
    if (!paths || paths[1])
        return usage_error("name one stored run; see 'clconform report --help'");
    g_autoptr(Run) run = stored_load(paths[0]);
    return run ? stored_present(run, &reports, verbose) : EXIT_NO_VERDICT;
}
