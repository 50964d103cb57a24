#include "worker/describe.h"

#include "base/limits.h"

typedef struct {
    char *bytes; /* zero-padded, so it reads as text or as a number of any width */
    size_t size;
} Reply;

static cl_int ask(cl_platform_id platform, cl_device_id device, const DeviceProperty *property,
                  size_t size, void *bytes, size_t *needed)
{
    return property->of_platform ? clGetPlatformInfo(platform, property->query, size, bytes, needed)
                                 : clGetDeviceInfo(device, property->query, size, bytes, needed);
}

/* Some drivers answer a query from a later version than theirs with garbage or an abort. */
static bool is_too_new(const DeviceProperty *property, guint version)
{
    cl_uint query = property->query;
    return !property->of_platform &&
           ((version < 300 && query >= CL_DEVICE_NUMERIC_VERSION) ||
            (version < 210 && query == CL_DEVICE_MAX_NUM_SUB_GROUPS) ||
            (version < 200 && (query == CL_DEVICE_MAX_READ_WRITE_IMAGE_ARGS ||
                               query == CL_DEVICE_MAX_GLOBAL_VARIABLE_SIZE)));
}

static Reply query(cl_platform_id platform, cl_device_id device, const DeviceProperty *property,
                   guint version)
{
    size_t size = 0;
    if (is_too_new(property, version) || ask(platform, device, property, 0, NULL, &size) ||
        size > MIB)
        size = 0;
    Reply reply = {g_malloc0(size + sizeof(guint64)), size};
    if (size && ask(platform, device, property, size, reply.bytes, NULL)) {
        memset(reply.bytes, 0, size);
        reply.size = 0;
    }
    return reply;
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
        if (!device && !property->of_platform)
            continue;
        guint version = version_parse(json_get_text(description, "version"));
        Reply reply = query(platform, device, property, version);
        json_object_set_new(description, property->key, decode(property->kind, reply));
        g_free(reply.bytes);
        /* Every version of OpenCL requires the queries up to this one. */
        if (reply.size == 0 && !property->of_platform && property->query <= CL_DEVICE_PLATFORM)
            json_array_append_new(unanswered, json_string(property->key));
    }
    if (json_array_size(unanswered) > 0)
        json_object_set(description, "unanswered", unanswered);
    return description;
}
