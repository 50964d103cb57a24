#include "base/json.h"

json_t *json_text(const char *text)
{
    if (!text)
        return json_null();
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    return json_string_nocheck(valid);
}

void json_set_text(json_t *object, const char *key, const char *text)
{
    json_object_set_new(object, key, json_text(text));
}

json_t *json_text_list(const GPtrArray *list)
{
    json_t *array = json_array();
    for (guint i = 0; i < list->len; i++)
        json_array_append_new(array, json_text(list->pdata[i]));
    return array;
}

static json_t *json_bytes(const char *bytes)
{
    g_autofree char *escaped = bytes ? g_strescape(bytes, NULL) : NULL;
    return json_text(escaped);
}

static char *bytes_of(const json_t *value)
{
    return json_is_string(value) ? g_strcompress(json_string_value(value)) : NULL;
}

void json_set_bytes(json_t *object, const char *key, const char *bytes)
{
    json_object_set_new(object, key, json_bytes(bytes));
}

char *json_dup_bytes(const json_t *object, const char *key)
{
    return bytes_of(json_object_get(object, key));
}

json_t *json_bytes_list(char **list)
{
    json_t *array = json_array();
    for (; *list; list++)
        json_array_append_new(array, json_bytes(*list));
    return array;
}

char **json_dup_bytes_list(const json_t *list)
{
    char **items = g_new0(char *, json_array_size(list) + 1);
    for (size_t i = 0; i < json_array_size(list); i++)
        items[i] = bytes_of(json_array_get(list, i));
    return items;
}

GString *json_line(json_t *value, size_t flags)
{
    g_autofree char *text = json_dumps(value, JSON_COMPACT | flags);
    json_decref(value);
    return g_string_append_c(g_string_new(text), '\n');
}

const char *json_get_text(const json_t *object, const char *key)
{
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "";
}

gint64 json_get_integer(const json_t *object, const char *key)
{
    return json_integer_value(json_object_get(object, key));
}

bool json_get_flag(const json_t *object, const char *key)
{
    return json_is_true(json_object_get(object, key));
}

bool json_list_contains(const json_t *list, const char *text)
{
    for (size_t i = 0; i < json_array_size(list); i++)
        if (g_strcmp0(json_string_value(json_array_get(list, i)), text) == 0)
            return true;
    return false;
}
