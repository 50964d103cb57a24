#include "worker/describe.h"

#include "base/limits.h"

typedef struct {
    char *bytes; /* zero-padded, so it reads as text or as a number of any width */
    size_t size;
    bool failed;
} Reply;

static cl_int ask(cl_platform_id platform, cl_device_id device, const DeviceProperty *property,
                  size_t size, void *bytes, size_t *needed)
{
    return device_property_is_of_platform(property)
               ? clGetPlatformInfo(platform, property->query, size, bytes, needed)
               : clGetDeviceInfo(device, property->query, size, bytes, needed);
}

/* Some drivers answer a query from a later version than theirs with garbage or an abort. That for
 * the IL is older as an extension's. */
static bool is_too_new(const DeviceProperty *property, guint version)
{
    return property->since > MAX(version, 120) && property->query != CL_DEVICE_IL_VERSION;
}

static Reply query(cl_platform_id platform, cl_device_id device, const DeviceProperty *property,
                   guint version)
{
    size_t size = 0;
    bool failed = is_too_new(property, version) ||
                  ask(platform, device, property, 0, NULL, &size) || size > MIB;
    char *bytes = g_malloc0((failed ? 0 : size) + sizeof(guint64));
    if (!failed && size && ask(platform, device, property, size, bytes, NULL)) {
        memset(bytes, 0, size);
        failed = true;
    }
    return (Reply){bytes, failed ? 0 : size, failed};
}

static bool is_unanswered(const DeviceProperty *property, Reply reply, guint version)
{
    bool may_be_empty = property->kind == PROPERTY_NAMES || property->query == CL_DEVICE_IL_VERSION;
    return (reply.failed || (reply.size == 0 && !may_be_empty)) && property->since &&
           property->since <= (version ? version : 120) &&
           !device_property_is_of_platform(property);
}

static json_t *words_of(char *text)
{
    json_t *words = json_array();
    for (char *rest, *word = strtok_r(text, " ", &rest); word; word = strtok_r(NULL, " ", &rest))
        json_array_append_new(words, json_text(word));
    return words;
}

static json_t *names_of_bits(const Named *table, guint64 bits)
{
    json_t *names = json_array();
    for (; table->name; table++)
        if (bits & table->value)
            json_array_append_new(names, json_string(table->name));
    return names;
}

static json_t *type_of(guint64 bits)
{
    static const Named types[] = {{"cpu", CL_DEVICE_TYPE_CPU},
                                  {"gpu", CL_DEVICE_TYPE_GPU},
                                  {"accelerator", CL_DEVICE_TYPE_ACCELERATOR},
                                  {"custom", CL_DEVICE_TYPE_CUSTOM},
                                  {NULL, 0}};
    const char *name = named_name(types, (gint64)(bits & ~(guint64)CL_DEVICE_TYPE_DEFAULT));
    return json_string(name ? name : "simulator"); /* which claims to be of every type */
}

static json_t *sizes_of(Reply reply)
{
    json_t *sizes = json_array();
    const size_t *items = (const void *)reply.bytes;
    for (size_t i = 0; i < reply.size / sizeof *items; i++)
        json_array_append_new(sizes, json_integer((json_int_t)MIN(items[i], G_MAXINT64)));
    return sizes;
}

static json_t *name_versions_of(Reply reply, bool versions)
{
    json_t *list = json_array();
    const cl_name_version *items = (const void *)reply.bytes;
    for (size_t i = 0; i < reply.size / sizeof *items; i++) {
        g_autofree char *text = versions
                                    ? g_strdup_printf("%u.%u", CL_VERSION_MAJOR(items[i].version),
                                                      CL_VERSION_MINOR(items[i].version))
                                    : g_strndup(items[i].name, sizeof items[i].name);
        json_array_append_new(list, json_text(text));
    }
    return list;
}

static json_t *decode(PropertyKind kind, Reply reply)
{
    guint64 number = scalar_load(SCALAR_ULONG, (const guint8 *)reply.bytes);
    switch (kind) {
    case PROPERTY_TEXT: {
        g_autofree char *text = text_printable(g_strstrip(reply.bytes), -1);
        return json_text(g_strdelimit(text, "\n\t", ' '));
    }
    case PROPERTY_WORDS:
        return words_of(reply.bytes);
    case PROPERTY_NUMBER:
        return json_integer((json_int_t)MIN(number, G_MAXINT64));
    case PROPERTY_FLAG:
        return json_boolean(number);
    case PROPERTY_SIZES:
        return sizes_of(reply);
    case PROPERTY_FP_CONFIG:
        return names_of_bits(opencl_fp_capabilities, number);
    case PROPERTY_DEVICE_TYPE:
        return type_of(number);
    default:
        return name_versions_of(reply, kind == PROPERTY_VERSIONS);
    }
}

json_t *describe(cl_platform_id platform, cl_device_id device)
{
    json_t *description = json_object();
    g_autoptr(json_t) unanswered = json_array();
    for (const DeviceProperty *property = device_properties; property->key; property++) {
        if (!device && !device_property_is_of_platform(property))
            continue;
        guint version = version_parse(json_get_text(description, "version"));
        Reply reply = query(platform, device, property, version);
        json_object_set_new(description, property->key, decode(property->kind, reply));
        g_free(reply.bytes);
        if (is_unanswered(property, reply, version))
            json_array_append_new(unanswered, json_string(property->key));
    }
    if (json_array_size(unanswered) > 0)
        json_object_set(description, "unanswered", unanswered);
    return description;
}
