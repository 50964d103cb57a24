/* What the device must have, so that its lack is not taken for the fault. */
#include "base/limits.h"
#include "plan/device.h"
#include "plan/needs.h"
#include "repro/c_text.h"
#include "repro/writer.h"

/* What nearly every device has, those of the embedded profile too, is not worth a line. */
static bool goes_without_saying(const Need *need)
{
    static const Named granted[] = {
        {"compiler", 0},
        {"little_endian", 0},
        {"max_mem_alloc_size", MIB},
        {"max_parameter_size", 256},
        {"max_work_group_size", 1},
        {"local_mem_size", KIB},
        {"printf_buffer_size", KIB},
        {"image2d_max_width", 2048},
        {"image2d_max_height", 2048},
        {"image_max_buffer_size", 2048},
        {"image_max_array_size", 256},
        {NULL, 0},
    };
    const Named *found = named_find(granted, need->key);
    return found && need->number <= (guint64)found->value;
}

static const char *number_of(Repro *repro, const char *key)
{
    repro_need(repro, "DEVICE_NUMBER");
    return arena_printf(repro->arena, "device_number(%s)", device_property(key)->query_name);
}

static const char *lists(Repro *repro, const char *key, const char *word)
{
    repro_need(repro, "DEVICE_LISTS");
    g_autoptr(GString) literal = g_string_new(NULL);
    c_append_string(literal, word);
    return arena_printf(repro->arena, "device_lists(%s, %s)", device_property(key)->query_name,
                        literal->str);
}

static const char *has_opencl(Repro *repro, guint version)
{
    repro_need(repro, "DEVICE_VERSION");
    return arena_printf(repro->arena, "device_version(CL_DEVICE_VERSION) >= %u", version);
}

static const char *listed_condition(Repro *repro, const Need *need)
{
    const DeviceProperty *property = device_property(need->key);
    if (property->kind == PROPERTY_FP_CONFIG) {
        g_autofree char *bit = g_ascii_strup(need->word, -1);
        return arena_printf(repro->arena, "%s & CL_FP_%s", number_of(repro, need->key), bit);
    }
    const char *listed = lists(repro, need->key, need->word);
    if (property->since < 300)
        return listed;
    /* An older driver may abort on the query. */
    return arena_printf(repro->arena, "%s && %s", has_opencl(repro, property->since), listed);
}

/* NULL for what only piglit's tests need, or the helpers find out for themselves. */
static const char *condition_of(Repro *repro, const Need *need)
{
    Arena *arena = repro->arena;
    switch (need->kind) {
    case NEED_FLAG:
        return number_of(repro, need->key);
    case NEED_LISTED:
        return listed_condition(repro, need);
    case NEED_AT_LEAST:
    case NEED_BUFFER:
        return arena_printf(arena, "%s >= %ju", number_of(repro, need->key),
                            (uintmax_t)need->number);
    case NEED_OPENCL:
        return has_opencl(repro, need->number);
    case NEED_OPENCL_C:
        repro_need(repro, "DEVICE_VERSION OPENCL_C");
        return arena_printf(arena, "has_opencl_c(%ju)", (uintmax_t)need->number);
    case NEED_INT64:
        return arena_printf(arena, "%s || %s", lists(repro, "profile", "FULL_PROFILE"),
                            lists(repro, "extensions", "cles_khr_int64"));
    default:
        return NULL;
    }
}

void repro_write_requirements(Repro *repro, GString *body)
{
    g_autoptr(GArray) needs = plan_needs(repro->plan, repro->added_options);
    GHashTable *written = arena_table(repro->arena);
    for (guint i = 0; i < needs->len; i++) {
        const Need *need = &g_array_index(needs, Need, i);
        const char *condition = goes_without_saying(need) ? NULL : condition_of(repro, need);
        if (!condition || !g_hash_table_add(written, (char *)condition))
            continue;
        g_autofree char *what = need_describe(need);
        g_string_append_printf(body, "    require(%s, ", condition);
        c_append_string(body, what);
        g_string_append(body, ");\n");
    }
}
