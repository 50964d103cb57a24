#include "results/identity.h"

#include "results/digest.h"
#include "source/includes.h"

enum { EVERY_SCOPE = IDENTITY_OF_RUN | IDENTITY_OF_SHARDS | IDENTITY_OF_CONDITIONS };

static const struct {
    const char *key, *words;
    guint scopes;
} parts[] = {
    {"version", "the version of clconform", IDENTITY_OF_RUN | IDENTITY_OF_SHARDS},
    {"settings", "the driver settings", IDENTITY_OF_RUN},
    {"portable_settings", "the driver settings", IDENTITY_OF_SHARDS | IDENTITY_OF_CONDITIONS},
    {"devices", "the devices or their driver's version", IDENTITY_OF_RUN | IDENTITY_OF_SHARDS},
    {"fingerprints", "the driver's files", IDENTITY_OF_RUN},
    {"libraries", "the build of the driver", IDENTITY_OF_SHARDS},
    {"options", "the options", EVERY_SCOPE},
    {"shard", "the shard", IDENTITY_OF_RUN},
    {"selection", "the selection of cases", IDENTITY_OF_RUN | IDENTITY_OF_SHARDS},
    {"cases", "the content of the cases", EVERY_SCOPE},
    {"fixtures", "the content of fixtures/", EVERY_SCOPE},
    {"headers", "the headers that --options lets in", EVERY_SCOPE},
    {"known_failures", "the known failures", IDENTITY_OF_RUN | IDENTITY_OF_SHARDS},
};

static void set_member(json_t *object, const char *key, const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(key, -1);
    json_set_text(object, valid, text);
}

static char *digest_selected_variants(const Entry *entry)
{
    g_autoptr(GString) names = g_string_new(NULL);
    for (guint i = 0; i < entry->variants->len; i++) {
        const char *name = entry_variant(entry, i)->name;
        g_string_append_printf(names, "%s\n", name ? name : "");
    }
    return digest_text(names->str);
}

json_t *identity_new(const GPtrArray *catalog, const char *ignored)
{
    g_autoptr(Digests) digests = digests_new(ignored);
    json_t *selection = json_object(), *cases = json_object(), *fixtures = json_array();
    for (guint i = 0; i < catalog->len; i++) {
        const Entry *entry = catalog->pdata[i];
        g_autofree char *variants = digest_selected_variants(entry);
        g_autofree char *content = digest_case(digests, entry);
        set_member(selection, entry->name, variants);
        set_member(cases, entry->name, content);
        if (!entry->location.root)
            continue;
        g_autofree char *directory = g_strconcat(entry->location.root, "/fixtures", NULL);
        const char *shared = digest_path(digests, directory);
        if (!json_list_contains(fixtures, shared))
            json_array_append_new(fixtures, json_text(shared));
    }
    return json_pack("{s:s, s:o, s:o, s:o}", "version", CLCONFORM_VERSION, "selection", selection,
                     "cases", cases, "fixtures", fixtures);
}

/* A scheduler gives each job its own GPU, and each machine has its own paths. */
static void describe_settings(json_t *identity, const json_t *settings)
{
    json_t *all = json_object(), *portable = json_object();
    for (size_t i = 0; i < json_array_size(settings); i++) {
        g_auto(GStrv) pair = g_strsplit(json_string_value(json_array_get(settings, i)), "=", 2);
        const char *value = pair[1] ? pair[1] : "";
        json_set_text(all, pair[0], value);
        if (!g_str_has_suffix(pair[0], "_VISIBLE_DEVICES") &&
            !g_str_equal(pair[0], "GPU_DEVICE_ORDINAL"))
            json_set_text(portable, pair[0], strchr(value, '/') ? "a path" : value);
    }
    json_object_set_new(identity, "settings", all);
    json_object_set_new(identity, "portable_settings", portable);
}

static void describe_devices(const Run *run, Digests *digests)
{
    const json_t *list = json_object_get(run->header, "devices");
    json_t *devices = json_object(), *fingerprints = json_object(), *libraries = json_object();
    for (size_t i = 0; i < json_array_size(list); i++) {
        const json_t *device = json_array_get(list, i);
        const char *id = json_get_text(device, "id");
        json_set_text(devices, id, json_get_text(device, "driver_version"));
        json_object_set_new(fingerprints, id,
                            json_pack("[s, s]", json_get_text(device, "fingerprint"),
                                      json_get_text(device, "name")));
        if (json_object_get(run->header, "shard")) /* a library can be large */
            json_set_text(libraries, id, digest_path(digests, json_get_text(device, "library")));
    }
    json_object_set_new(run->identity, "devices", devices);
    json_object_set_new(run->identity, "fingerprints", fingerprints);
    json_object_set_new(run->identity, "libraries", libraries);
}

static void describe_headers(const Run *run, Digests *digests)
{
    g_autoptr(Arena) arena = arena_new();
    GPtrArray *list = includes_option_directories(json_get_text(run->header, "options"), arena);
    for (guint i = 0; i < list->len; i++)
        list->pdata[i] = (char *)digest_headers(digests, list->pdata[i]);
    if (list->len > 0)
        json_object_set_new(run->identity, "headers", json_text_list(list));
}

void identity_complete(Run *run, const GPtrArray *known_files)
{
    g_autoptr(Digests) digests = digests_new(NULL);
    describe_settings(run->identity, json_object_get(run->header, "settings"));
    describe_devices(run, digests);
    describe_headers(run, digests);
    json_t *known = json_array();
    for (guint i = 0; i < known_files->len; i++)
        json_array_append_new(known, json_text(digest_path(digests, known_files->pdata[i])));
    json_object_set_new(run->identity, "known_failures", known);
    json_object_set(run->identity, "shard", json_object_get(run->header, "shard"));
}

static bool same(const json_t *a, const json_t *b)
{
    return a == b || json_equal(a, b);
}

static const char *first_unmatched_key(json_t *a, const json_t *b, bool only_common)
{
    for (void *member = json_object_iter(a); member; member = json_object_iter_next(a, member)) {
        const json_t *other = json_object_get(b, json_object_iter_key(member));
        if ((other || !only_common) && !same(json_object_iter_value(member), other))
            return json_object_iter_key(member);
    }
    return NULL;
}

char *identity_difference(const Run *a, const Run *b, IdentityScope scope)
{
    for (gsize i = 0; i < G_N_ELEMENTS(parts); i++) {
        json_t *x = json_object_get(a->identity, parts[i].key);
        json_t *y = json_object_get(b->identity, parts[i].key);
        if (!(parts[i].scopes & scope) || same(x, y))
            continue;
        /* Which cases there are is a matter of the selection, not of their content. */
        bool only_common = g_str_equal(parts[i].key, "cases");
        const char *key = first_unmatched_key(x, y, only_common);
        if (!key && only_common)
            continue;
        if (!key)
            key = first_unmatched_key(y, x, false);
        return key ? g_strdup_printf("%s (%s)", parts[i].words, key) : g_strdup(parts[i].words);
    }
    return NULL;
}
