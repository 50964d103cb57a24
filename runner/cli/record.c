/* `clconform record` */
#include "record/record.h"
#include "cli/authoring.h"
#include "cli/commands.h"
#include "cli/usage.h"
#include "suite/one_case.h"

static int record_case(Fleet *fleet, const char *path, char **variants, bool replace)
{
    g_autofree char *problem = NULL;
    g_autoptr(GPtrArray) catalog = one_case_load(path, variants, PLAN_RECORD, &problem);
    if (!catalog)
        return authoring_error(problem);
    const CaseLocation *location = &((const Entry *)catalog->pdata[0])->location;
    if (!authoring_start_fleet(fleet))
        return EXIT_NO_VERDICT;
    g_auto(Diagnostics) diagnostics = {0};
    g_autoptr(Arena) arena = arena_new();
    const Recording *recording = recording_make(fleet->pool, catalog, fleet->targets,
                                                fleet_schedule(fleet), arena, &diagnostics);
    if (!recording)
        return usage_refuse(&diagnostics);
    return (int)record_goldens(recording, location->path, fleet->pool->scratch.path, replace);
}

int command_record(char **argv)
{
    g_auto(Fleet) fleet = {0};
    g_auto(GStrv) operands = NULL;
    g_auto(GStrv) variants = NULL;
    gboolean replace = FALSE;
    g_autoptr(GOptionContext) context = usage_new(
        "record", "CASE",
        "Runs a case twice on every device and writes its missing goldens. Writes nothing, and\n"
        "exits 1, when the runs or the devices disagree or one of the case's checks fails.",
        "  clconform record cases/scale\n"
        "  clconform record cases/scale --device gpu --replace\n");
    const GOptionEntry entries[] = {
        OPTION_FLAG("replace", &replace, "Also replace goldens that the devices do not meet"),
        OPTION_LIST("variant", &variants, "Only the variant of this name; repeatable", "NAME"),
        OPTION_OPERANDS(&operands),
        OPTION_END,
    };
    usage_add(context, entries);
    fleet_add_options(&fleet, context);
    const char *path = usage_parse(context, argv) ? authoring_operand(operands, "case") : NULL;
    int code = path ? record_case(&fleet, path, variants, replace) : EXIT_NO_VERDICT;
    return fleet_exit_code(&fleet, code);
}
