#include "cli/fleet.h"

#include "base/limits.h"
#include "cli/usage.h"
#include "plan/device.h"
#include "suite/selection.h"
#include "supervise/caches.h"
#include "supervise/resources.h"

enum { JOBS_UNSET = G_MININT, MOST_JOBS = 1024 };

void fleet_add_options(Fleet *fleet, GOptionContext *context)
{
    fleet->jobs = JOBS_UNSET;
    const GOptionEntry entries[] = {
        OPTION_LIST("driver", &fleet->drivers,
                    "Use this .icd file or library in place of the system's drivers; repeatable",
                    "FILE"),
        OPTION_LIST("device", &fleet->devices,
                    "Use only devices of this index, type, id or name; repeatable", "PATTERN"),
        {"jobs", 'j', 0, G_OPTION_ARG_INT, &fleet->jobs,
         "Run N workers at once (default: the cores, within what memory allows)", "N"},
        {"timeout", 0, 0, G_OPTION_ARG_DOUBLE, &fleet->timeout,
         "Allow each case, and each driver's loading, this long", "SECONDS"},
        OPTION_TEXT("cache-dir", &fleet->cache_directory, "Keep drivers' disk caches under DIR",
                    "DIR"),
        OPTION_FLAG("cold", &fleet->cold, "Start drivers with empty disk caches"),
        OPTION_END,
    };
    usage_add(context, entries);
}

static bool options_are_sound(const Fleet *fleet)
{
    if (fleet->jobs != JOBS_UNSET && (fleet->jobs < 1 || fleet->jobs > MOST_JOBS))
        usage_error("-j takes a number from 1 to %d", MOST_JOBS);
    else if (!(fleet->timeout >= 0 && fleet->timeout <= LIMIT_TIMEOUT_SECONDS))
        usage_error("--timeout takes at most %d seconds", LIMIT_TIMEOUT_SECONDS);
    else
        return true;
    return false;
}

bool fleet_start(Fleet *fleet)
{
    if (!options_are_sound(fleet))
        return false;
    g_autoptr(GError) error = NULL;
    fleet->pool = fleet->warm ? fleet->warm->pool : NULL;
    if (!fleet->pool)
        fleet->pool = pool_new(drivers_find(fleet->drivers),
                               fleet->cold ? NULL : caches_root(fleet->cache_directory), &error);
    if (!fleet->pool) {
        usage_error("%s", error->message);
        return false;
    }
    if (fleet->warm) {
        fleet->warm->pool = fleet->pool;
        fleet->pool->lifeline = fleet->warm->client;
    }
    if (fleet->timeout > 0)
        fleet->pool->load_seconds = fleet->timeout;
    probe_start(fleet->pool);
    return true;
}

static bool describes(const char *pattern, const json_t *device)
{
    static const char *const types[] = {"cpu", "gpu", "accelerator", "custom", "simulator", NULL};
    static const char *const keys[] = {"id", "name", "platform"};
    guint64 index;
    if (g_ascii_string_to_unsigned(pattern, 10, 0, G_MAXINT, &index, NULL))
        return (gint64)index == json_get_integer(device, "index");
    if (g_strv_contains(types, pattern))
        return g_str_equal(pattern, json_get_text(device, "type"));
    for (gsize i = 0; i < G_N_ELEMENTS(keys); i++) {
        g_autofree char *text = g_ascii_strdown(json_get_text(device, keys[i]), -1);
        if (pattern_matches(pattern, text) ||
            pattern_matches(pattern, g_strdelimit(text, "/", ' ')))
            return true;
    }
    return false;
}

/* A whole id means that device alone, though it may be part of a twin's. */
static bool mark_matching(const GPtrArray *all, const char *pattern, bool *chosen)
{
    g_autofree char *lower = g_ascii_strdown(pattern, -1);
    for (guint i = 0; i < all->len; i++)
        if (g_str_equal(lower, target_id(all->pdata[i])))
            return chosen[i] = true;
    bool any = false;
    for (guint i = 0; i < all->len; i++)
        if (describes(lower, ((const Target *)all->pdata[i])->description))
            any = chosen[i] = true;
    return any;
}

static void account_for_driver(const Fleet *fleet, const Driver *driver, Run *run)
{
    const json_t *platforms = json_object_get(driver->report, "platforms");
    const char *platform = json_get_text(json_array_get(platforms, 0), "platform");
    bool has_device = json_array_size(json_object_get(driver->report, "devices")) > 0;
    if (driver->problem)
        (driver->named || !fleet->devices ? run_add_problem : run_add_note)(
            run, "the driver %s cannot be used: %s", driver->source, driver->problem);
    else if (driver->report && !has_device)
        (driver->named ? run_add_problem : run_add_note)(
            run, "%s (%s) has no device", *platform ? platform : "the driver", driver->source);
}

static void remark_on_device(const Target *target, Run *run)
{
    const json_t *unanswered = json_object_get(target->description, "unanswered");
    g_autofree char *keys = unanswered ? json_dumps(unanswered, 0) : NULL;
    if (keys)
        run_add_note(run, "%s gives no answer for %s", target_id(target), keys);
    guint version = version_parse(json_get_text(target->description, "version"));
    if (version && version < 120)
        run_add_note(run, "%s is older than OpenCL 1.2, whose calls clconform uses",
                     target_id(target));
}

void fleet_choose(Fleet *fleet, Run *run)
{
    fleet->all = probe_finish(fleet->pool);
    fleet->targets = g_ptr_array_new();
    for (guint i = 0; i < fleet->pool->drivers->len; i++)
        account_for_driver(fleet, fleet->pool->drivers->pdata[i], run);
    if (fleet->all->len == 0 && !fleet->pool->interrupt)
        run_add_problem(run, "there is no OpenCL device; install a driver, such as PoCL "
                             "(pocl-opencl-icd), or name one with --driver");

    g_autofree bool *chosen = g_new0(bool, fleet->all->len + 1);
    for (char **pattern = fleet->devices; fleet->all->len && pattern && *pattern; pattern++)
        if (!mark_matching(fleet->all, *pattern, chosen))
            run_add_problem(run, "no device matches '%s'; 'clconform devices' lists them",
                            *pattern);
    for (guint i = 0; i < fleet->all->len; i++) {
        Target *target = fleet->all->pdata[i];
        if (chosen[i] || !fleet->devices) {
            g_ptr_array_add(fleet->targets, target);
            remark_on_device(target, run);
            json_array_append(json_object_get(run->header, "devices"), target->description);
        }
    }
}

char *fleet_identity(const Fleet *fleet)
{
    g_autofree char *drivers = fleet->drivers ? g_strjoinv("\n", fleet->drivers) : g_strdup("");
    return g_strdup_printf("%s\n%d %s", drivers, fleet->cold,
                           fleet->cache_directory ? fleet->cache_directory : "");
}

Schedule fleet_schedule(const Fleet *fleet)
{
    return (Schedule){.jobs = fleet->jobs > 0 ? (guint)fleet->jobs : resources_default_jobs(),
                      .timeout = fleet->timeout};
}

int fleet_exit_code(const Fleet *fleet, int code)
{
    return fleet->pool && fleet->pool->interrupt ? 128 + fleet->pool->interrupt : code;
}

void fleet_clear(Fleet *fleet)
{
    if (!fleet->warm)
        g_clear_pointer(&fleet->pool, pool_free);
    g_clear_pointer(&fleet->all, g_ptr_array_unref);
    g_clear_pointer(&fleet->targets, g_ptr_array_unref);
    g_strfreev(fleet->drivers);
    g_strfreev(fleet->devices);
    g_free(fleet->cache_directory);
}
