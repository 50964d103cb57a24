/* `clconform build` */
#include "base/files.h"
#include "cli/commands.h"
#include "cli/fleet.h"
#include "cli/usage.h"
#include "cli/user_options.h"
#include "report/terminal.h"

static bool print_build(void *data, const Task *task G_GNUC_UNUSED, Result *result)
{
    Run *run = data;
    g_autofree char *title = result_title(result);
    g_autofree char *word =
        g_ascii_strup(result->status == STATUS_PASS ? "built" : status_name(result->status), -1);
    printf("%s  %s  on %s\n", word, title, result->device);
    terminal_print_indented(stdout, "  ", result->message);
    if (!status_is_fault(result->status))
        terminal_print_indented(stdout, "  ", result->log);
    fflush(stdout);
    result->unexpected = result->status > STATUS_SKIP;
    g_ptr_array_add(run->results, result);
    return true;
}

static int build_files(Fleet *fleet, char **files, char **values)
{
    g_autoptr(GPtrArray) catalog = catalog_new();
    for (char **file = files; *file; file++) {
        g_autofree char *path = g_canonicalize_filename(*file, NULL);
        if (!path_is_file(path))
            return usage_error("%s: no such file", *file);
        entry_read(catalog_add(catalog, CASE_SOURCE_FILE, path), PLAN_OUTLINE);
    }
    if (!fleet_start(fleet))
        return EXIT_NO_VERDICT;
    g_autoptr(Run) run = run_new();
    fleet_choose(fleet, run);
    g_autoptr(GArray) tasks = tasks_new(catalog, fleet->targets);
    g_autofree char *options = user_options_prepare(values);
    Schedule schedule = fleet_schedule(fleet);
    schedule.options = options;
    schedule.data = run;
    schedule.finish = print_build;
    schedule_run(fleet->pool, tasks, &schedule);
    terminal_print_remarks(stderr, run->header);
    return fleet_exit_code(fleet, run_exit_code(run));
}

int command_build(char **argv)
{
    g_auto(Fleet) fleet = {0};
    g_auto(GStrv) files = NULL;
    g_auto(GStrv) options = NULL;
    g_autoptr(GOptionContext) context = usage_new(
        "build", "FILE.cl...",
        "Builds each file on every device and prints the logs. Exits 1 if a device refuses one.",
        "  clconform build kernel.cl\n"
        "  clconform build kernel.cl --device gpu --options '-DN=4 -I include'\n");
    const GOptionEntry entries[] = {
        OPTION_LIST("options", &options, "Build options", "OPTIONS"),
        OPTION_OPERANDS(&files),
        OPTION_END,
    };
    fleet_add_options(&fleet, context);
    usage_add(context, entries);
    if (!usage_parse(context, argv))
        return EXIT_NO_VERDICT;
    return files ? build_files(&fleet, files, options) : usage_error("name a file to build");
}
