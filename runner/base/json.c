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

void json_set_bytes(json_t *object, const char *key, const char *bytes)
{
    g_autofree char *escaped = bytes ? g_strescape(bytes, NULL) : NULL;
    json_set_text(object, key, escaped);
}

char *json_dup_bytes(const json_t *object, const char *key)
{
    const char *escaped = json_string_value(json_object_get(object, key));
    return escaped ? g_strcompress(escaped) : NULL;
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
