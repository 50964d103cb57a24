#include "plan/fit.h"

#include "base/limits.h"
#include "plan/needs.h"

static gsize base_alignment(const json_t *device)
{
    return MAX(device_number(device, "mem_base_addr_align") / 8, 1);
}

gsize device_guard_bytes(const json_t *device)
{
    /* Guard zones would hide Oclgrind's own reports, which also cover reads. */
    gsize alignment = base_alignment(device);
    return device_is_oclgrind(device) ? 0 : (4 * KIB + alignment - 1) / alignment * alignment;
}

static bool holds(const json_t *value, const char *word)
{
    return json_is_string(value) ? strstr(json_string_value(value), word) != NULL
                                 : json_list_contains(value, word);
}

static bool has_int64(const json_t *device)
{
    return holds(json_object_get(device, "profile"), "FULL_PROFILE") ||
           device_lists(device, "extensions", "cles_khr_int64") ||
           device_lists(device, "features", "__opencl_c_int64");
}

static guint64 number_offered(const Need *need, const json_t *device)
{
    const json_t *value = json_object_get(device, need->key);
    return json_integer_value(json_is_array(value) ? json_array_get(value, need->dimension)
                                                   : value);
}

static bool is_met(const Need *need, const json_t *device)
{
    const json_t *value = json_object_get(device, need->key);
    switch (need->kind) {
    case NEED_FLAG:
        return json_is_true(value) || json_array_size(value) > 0;
    case NEED_LISTED:
        return holds(value, need->word);
    case NEED_MATCH:
        return g_regex_match_simple(need->word, json_get_text(device, need->key), G_REGEX_RAW, 0);
    case NEED_ALIGNMENT:
        return need->number % base_alignment(device) == 0;
    case NEED_OPENCL:
        return version_parse(json_get_text(device, need->key)) >= need->number;
    case NEED_OPENCL_C:
        return device_has_opencl_c(device, need->number) ||
               device_left_unanswered(device, "opencl_c_versions");
    case NEED_INT64:
        return has_int64(device);
    default:
        return number_offered(need, device) >= need->number;
    }
}

static char *describe_lack(const Need *need, const json_t *device)
{
    g_autofree char *what = need_describe(need);
    if (need->kind == NEED_ALIGNMENT)
        return g_strdup_printf("needs %s; the device aligns them to %zu", what,
                               base_alignment(device));
    if (need->kind == NEED_AT_LEAST || need->kind == NEED_BUFFER || need->kind == NEED_LOCAL_SIZE)
        return g_strdup_printf("needs %s; the device has %" G_GUINT64_FORMAT, what,
                               number_offered(need, device));
    return g_strconcat("needs ", what, NULL);
}

char *plan_misfit(const Plan *plan, const char *options, const json_t *device)
{
    g_autoptr(GArray) needs = plan_needs(plan, options);
    for (guint i = 0; i < needs->len; i++) {
        Need *need = &g_array_index(needs, Need, i);
        if (need->kind == NEED_BUFFER)
            need->number += 2 * device_guard_bytes(device);
        if (!is_met(need, device) && !device_left_unanswered(device, need->key))
            return describe_lack(need, device);
    }
    return NULL;
}
