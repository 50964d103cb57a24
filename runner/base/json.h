/* What Jansson lacks for our use: scoped cleanup, and strings that may hold any bytes. */
#pragma once

#include <glib.h>
#include <jansson.h>
#include <stdbool.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(json_t, json_decref)

/* Text for people: invalid UTF-8 is replaced. NULL becomes null. */
json_t *json_text(const char *text);
void json_set_text(json_t *object, const char *key, const char *text);
json_t *json_text_list(const GPtrArray *list);
/* A path or other bytes that must come back exactly. NULL stays NULL. */
void json_set_bytes(json_t *object, const char *key, const char *bytes);
char *json_dup_bytes(const json_t *object, const char *key);
json_t *json_bytes_list(char **list);
char **json_dup_bytes_list(const json_t *list);

/* Takes the value. Returns it as one line, with the line end. */
GString *json_line(json_t *value, size_t flags);

/* A missing or mistyped member reads as "", 0 or false. */
const char *json_get_text(const json_t *object, const char *key);
gint64 json_get_integer(const json_t *object, const char *key);
bool json_get_flag(const json_t *object, const char *key);
bool json_list_contains(const json_t *list, const char *text);
