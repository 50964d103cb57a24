#include "supervise/probe.h"

#include "plan/device.h"
#include "supervise/loss.h"

static bool is_pending(const Driver *driver)
{
    return !driver->problem && !driver->report;
}

void probe_start(Pool *pool)
{
    for (guint i = 0; i < pool->drivers->len; i++) {
        Driver *driver = pool->drivers->pdata[i];
        g_autoptr(GError) error = NULL;
        if (is_pending(driver) && !pool_spawn(pool, driver, NULL, NULL, &error))
            driver->problem = g_strdup(error->message);
    }
}

static void accept_report(Pool *pool, Worker *worker, json_t *report)
{
    Driver *driver = worker->driver;
    driver->report = json_incref(report);
    worker->loaded = true;
    worker->deadline = 0;
    if (*json_get_text(report, "problem"))
        driver->problem = g_strdup(json_get_text(report, "problem"));
    if (driver->problem || json_array_size(json_object_get(report, "devices")) == 0)
        pool_dismiss(pool, worker, false);
}

static void handle(Pool *pool, const Event *event)
{
    json_t *report = json_object_get(event->message, "loaded");
    Driver *driver = event->worker->driver;
    if (json_is_object(report) && is_pending(driver)) {
        accept_report(pool, event->worker, report);
        return;
    }
    g_autofree char *loss = loss_explain(event, pool->load_seconds);
    if (is_pending(driver))
        driver->problem = g_strconcat("it ", loss, NULL);
    pool_dismiss(pool, event->worker, false);
}

static void wait_for_reports(Pool *pool)
{
    for (guint i = 0; i < pool->drivers->len && !pool->interrupt; i++) {
        while (is_pending(pool->drivers->pdata[i]) && !pool->interrupt) {
            Event event = pool_wait(pool);
            if (event.kind > EVENT_INTERRUPT)
                handle(pool, &event);
            json_decref(event.message);
        }
    }
}

/* "pocl-3.1": the platform in a word, and the first two numbers of the driver's version. */
static GString *short_driver_name(const json_t *device)
{
    const char *platform = device_is_pocl(device) ? "pocl" : json_get_text(device, "platform");
    gsize letters = strspn(platform, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS);
    GString *name = g_string_ascii_down(letters ? g_string_new_len(platform, (gssize)letters)
                                                : g_string_new("opencl"));
    const char *version = json_get_text(device, "driver_version");
    version += strcspn(version, G_CSET_DIGITS);
    gsize length = strspn(version, G_CSET_DIGITS);
    if (version[length] == '.' && g_ascii_isdigit(version[length + 1]))
        length += 1 + strspn(version + length + 1, G_CSET_DIGITS);
    if (length)
        g_string_append_len(g_string_append_c(name, '-'), version, (gssize)length);
    return name;
}

static bool id_is_taken(const GPtrArray *targets, const char *id)
{
    for (guint i = 0; i < targets->len; i++)
        if (g_str_equal(target_id(targets->pdata[i]), id))
            return true;
    return false;
}

static void add_target(GPtrArray *targets, Driver *driver, guint index, json_t *device)
{
    g_autoptr(GString) id = short_driver_name(device);
    g_string_append_printf(id, "/%s", json_get_text(device, "type"));
    gsize stem = id->len;
    for (guint twin = 2; id_is_taken(targets, id->str); twin++)
        g_string_append_printf(g_string_truncate(id, stem), "-%u", twin);

    json_t *description = json_pack("{s:o, s:i}", "id", json_text(id->str), "index", targets->len);
    json_object_update(description, device);
    json_set_text(description, "driver", driver->source);
    json_set_text(description, "library", json_get_text(driver->report, "library"));
    json_set_text(description, "fingerprint", json_get_text(driver->report, "fingerprint"));
    Target *target = g_new(Target, 1);
    *target = (Target){driver, index, description};
    g_ptr_array_add(targets, target);
}

static void target_free(void *data)
{
    Target *target = data;
    json_decref(target->description);
    g_free(target);
}

GPtrArray *probe_finish(Pool *pool)
{
    wait_for_reports(pool);
    GPtrArray *targets = g_ptr_array_new_with_free_func(target_free);
    g_autoptr(GHashTable) libraries = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint d = 0; d < pool->drivers->len; d++) {
        Driver *driver = pool->drivers->pdata[d];
        const char *library = json_get_text(driver->report, "library");
        /* One library may be registered twice, under different names. */
        if (driver->problem || (*library && !g_hash_table_add(libraries, (char *)library)))
            continue;
        const json_t *devices = json_object_get(driver->report, "devices");
        for (size_t i = 0; i < json_array_size(devices); i++)
            add_target(targets, driver, i, json_array_get(devices, i));
    }
    return targets;
}
