/* `clconform devices` */
#include "cli/commands.h"
#include "cli/fleet.h"
#include "cli/usage.h"
#include "report/device_list.h"
#include "report/output.h"

static json_t *describe_drivers(const GPtrArray *drivers)
{
    json_t *list = json_array();
    for (guint i = 0; i < drivers->len; i++) {
        const Driver *driver = drivers->pdata[i];
        json_t *platforms = json_object_get(driver->report, "platforms");
        json_array_append_new(list,
                              json_pack("{s:o, s:o, s:o}", "driver", json_text(driver->source),
                                        "problem", json_text(driver->problem), "platforms",
                                        platforms ? json_incref(platforms) : json_array()));
    }
    return list;
}

static bool write_json(const Fleet *fleet, const Run *run, const char *path)
{
    json_object_set_new(run->header, "drivers", describe_drivers(fleet->pool->drivers));
    g_autofree char *dump = json_dumps(run->header, JSON_INDENT(2));
    g_autoptr(GString) text = g_string_append_c(g_string_new(dump), '\n');
    g_autoptr(GError) error = NULL;
    if (!output_write(path, text, &error))
        usage_error("%s", error->message);
    return !error;
}

int command_devices(char **argv)
{
    g_auto(Fleet) fleet = {0};
    g_auto(GStrv) files = NULL;
    gboolean as_json = FALSE;
    g_autoptr(GOptionContext) context = usage_new(
        "devices", "[FILE]", "Shows every platform and device, and drivers that fail to load.",
        "  clconform devices\n  clconform devices --device gpu --json\n");
    const GOptionEntry entries[] = {
        OPTION_FLAG("json", &as_json, "Write JSON, to FILE or standard output"),
        OPTION_OPERANDS(&files),
        OPTION_END,
    };
    fleet_add_options(&fleet, context);
    usage_add(context, entries);
    if (!usage_parse(context, argv))
        return EXIT_NO_VERDICT;
    if (files && (!as_json || files[1]))
        return usage_error("only --json takes a file, and only one");
    if (!fleet_start(&fleet))
        return EXIT_NO_VERDICT;

    g_autoptr(Run) run = run_new();
    fleet_choose(&fleet, run);
    if (!as_json)
        device_list_print(stdout, run->header);
    else if (!write_json(&fleet, run, files ? files[0] : "-"))
        return EXIT_NO_VERDICT;

    return fleet_exit_code(&fleet, run_has_problems(run) ? EXIT_NO_VERDICT : EXIT_AS_EXPECTED);
}
