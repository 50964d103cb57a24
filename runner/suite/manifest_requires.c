/* `requires`: what a device must have for the case to run on it. */
#include "plan/device.h"
#include "suite/manifest_reader.h"

static guint read_version(Reader *reader, const Node *node)
{
    static const Named versions[] = {{"1.0", 100}, {"1.1", 110}, {"1.2", 120},
                                     {"2.0", 200}, {"2.1", 210}, {"2.2", 220},
                                     {"3.0", 300}, {"3.1", 310}, {NULL, 0}};
    return node_choice(node, versions, 0, reader->diagnostics);
}

/* No device lists a name with a space or comma in it, so one would skip the case for ever. */
static void read_names(Reader *reader, const Node *node, GPtrArray *names)
{
    for (guint i = 0; i < node_item_count(node); i++) {
        const Node *item = node_item(node, i);
        const char *name = node_text(item, reader->diagnostics);
        if (name && strpbrk(name, " \t,;"))
            diagnose(reader->diagnostics, item->where, "write several names as a list: [a, b]");
        else if (name && g_str_has_prefix(name, "CL_"))
            diagnose(reader->diagnostics, item->where, "devices spell it in lower case");
        else if (name && *name)
            g_ptr_array_add(names, (char *)name);
    }
}

static void read_limits(Reader *reader, const Node *node)
{
    if (!node)
        return;
    g_autoptr(GPtrArray) keys = g_ptr_array_new();
    for (const DeviceProperty *property = device_properties; property->key; property++)
        if (property->kind == PROPERTY_NUMBER)
            g_ptr_array_add(keys, (char *)property->key);
    g_ptr_array_add(keys, NULL);

    const Node *map = node_map(node, (const char *const *)keys->pdata, reader->diagnostics);
    for (guint i = 0; map && i < map->count; i++) {
        Limit *limit = arena_alloc(reader->arena, Limit, 1);
        *limit = (Limit){map->keys[i]->text, read_number(reader, map->items[i], 0, 0, G_MAXINT64)};
        g_ptr_array_add(reader->plan->requirements.limits, limit);
    }
}

void read_requires(Reader *reader, const Node *node)
{
    static const Named profiles[] = {{"full", 1}, {NULL, 0}};
    Diagnostics *diagnostics = reader->diagnostics;
    Requirements *needs = &reader->plan->requirements;
    const Node *map = node_map(node, REQUIRES_KEYS, diagnostics);
    read_names(reader, node_get(map, "extensions"), needs->extensions);
    read_names(reader, node_get(map, "features"), needs->features);
    guint opencl_c = read_version(reader, node_get(map, "opencl_c"));
    guint opencl = read_version(reader, node_get(map, "opencl"));
    needs->opencl_c = MAX(needs->opencl_c, opencl_c);
    needs->opencl = MAX(needs->opencl, opencl);
    needs->images |= node_flag(node_get(map, "images"), diagnostics);
    needs->full_profile |= node_choice(node_get(map, "profile"), profiles, 0, diagnostics);
    read_limits(reader, node_get(map, "limits"));

    const Node *single_fp = node_get(map, "single_fp");
    for (guint i = 0; i < node_item_count(single_fp); i++) {
        gint64 bit = node_choice(node_item(single_fp, i), opencl_fp_capabilities, 0, diagnostics);
        if (bit)
            g_ptr_array_add(needs->single_fp, (char *)named_name(opencl_fp_capabilities, bit));
    }
}
