#include "results/pairing.h"

/* What two devices must share, surest first. Among equals, the order of the devices decides. */
static const char *const likenesses[][4] = {
    {"id", "name"},       {"platform", "driver_version", "name"},
    {"platform", "name"}, {"id"},
    {"platform", "type"}, {"platform_vendor", "type"},
};

static bool alike(const json_t *a, const json_t *b, const char *const *keys)
{
    for (; *keys; keys++)
        if (!g_str_equal(json_get_text(a, *keys), json_get_text(b, *keys)))
            return false;
    return true;
}

static void pair_alike(GHashTable *pairs, GHashTable *taken, const json_t *old, const json_t *new,
                       const char *const *keys)
{
    for (size_t n = 0; n < json_array_size(new); n++) {
        const json_t *device = json_array_get(new, n);
        char *id = (char *)json_get_text(device, "id");
        for (size_t o = 0; o < json_array_size(old) && !g_hash_table_contains(pairs, id); o++) {
            const json_t *partner = json_array_get(old, o);
            if (alike(device, partner, keys) && g_hash_table_add(taken, (json_t *)partner))
                g_hash_table_insert(pairs, id, (char *)json_get_text(partner, "id"));
        }
    }
}

GHashTable *pairing_find(const Run *old, const Run *new)
{
    const json_t *before = json_object_get(old->header, "devices");
    const json_t *now = json_object_get(new->header, "devices");
    GHashTable *pairs = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) taken = g_hash_table_new(NULL, NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(likenesses); i++)
        pair_alike(pairs, taken, before, now, likenesses[i]);
    if (json_array_size(before) == 1 && json_array_size(now) == 1)
        pair_alike(pairs, taken, before, now, (const char *const[]){NULL});
    return pairs;
}

static gboolean is_partner(void *id G_GNUC_UNUSED, void *partner, void *wanted)
{
    return g_str_equal(partner, wanted);
}

bool pairing_has_old(GHashTable *pairs, const char *id)
{
    return g_hash_table_find(pairs, is_partner, (char *)id) != NULL;
}
