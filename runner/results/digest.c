#include "results/digest.h"

#include "base/files.h"

enum { DIGEST_LENGTH = 16 };

struct Digests {
    char *ignored;
    GHashTable *by_path; /* real path -> digest */
    GHashTable *headers; /* directory -> digest of its headers */
};

Digests *digests_new(const char *ignored)
{
    Digests *digests = g_new(Digests, 1);
    digests->ignored = ignored ? realpath(ignored, NULL) : NULL;
    digests->by_path = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    digests->headers = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    return digests;
}

void digests_free(Digests *digests)
{
    free(digests->ignored);
    g_hash_table_unref(digests->by_path);
    g_hash_table_unref(digests->headers);
    g_free(digests);
}

/* These guard against accidents, not forgery, and MD5 is the quickest that GLib has. */
static char *digest_bytes(const void *bytes, gsize size)
{
    char *digest = g_compute_checksum_for_data(G_CHECKSUM_MD5, bytes, size);
    digest[DIGEST_LENGTH] = '\0';
    return digest;
}

char *digest_text(const char *text)
{
    return digest_bytes(text, strlen(text));
}

static char *digest_file(const char *path)
{
    g_auto(Diagnostics) ignored = {0};
    g_autoptr(GBytes) bytes = file_map(path, G_MAXUINT64, &ignored);
    return bytes ? digest_bytes(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes))
                 : g_strdup("");
}

static bool is_visible(const char *name)
{
    return *name != '.';
}

static bool is_header(const char *name)
{
    return path_has_extension(name, ".h") || path_has_extension(name, ".inc") ||
           path_has_extension(name, ".clh");
}

static char *digest_directory(Digests *digests, const char *path, bool (*counts)(const char *))
{
    g_autoptr(GPtrArray) names = directory_list(path);
    g_autoptr(GString) listing = g_string_new(NULL);
    for (guint i = 0; names && i < names->len; i++) {
        g_autofree char *child = g_build_filename(path, names->pdata[i], NULL);
        const char *digest = counts(names->pdata[i]) ? digest_path(digests, child) : "";
        if (*digest)
            g_string_append_printf(listing, "%s %s\n", digest, (char *)names->pdata[i]);
    }
    /* git keeps no empty directory, so one must equal none. */
    return listing->len ? digest_text(listing->str) : g_strdup("");
}

const char *digest_path(Digests *digests, const char *path)
{
    g_autofree char *real = realpath(path, NULL);
    if (!real || g_strcmp0(real, digests->ignored) == 0)
        return "";
    char *digest = g_hash_table_lookup(digests->by_path, real);
    if (digest)
        return digest;
    g_hash_table_insert(digests->by_path, g_strdup(real), g_strdup("")); /* ends a loop of links */
    digest =
        path_is_directory(real) ? digest_directory(digests, real, is_visible) : digest_file(real);
    g_hash_table_insert(digests->by_path, g_strdup(real), digest);
    return digest;
}

const char *digest_headers(Digests *digests, const char *directory)
{
    char *digest = g_hash_table_lookup(digests->headers, directory);
    if (!digest) {
        digest = digest_directory(digests, directory, is_header);
        g_hash_table_insert(digests->headers, g_strdup(directory), digest);
    }
    return digest;
}

char *digest_case(Digests *digests, const Entry *entry)
{
    const char *path = entry->location.path;
    g_autoptr(GPtrArray) parts = g_ptr_array_new();
    for (char **file = entry->files; file && *file; file++)
        g_ptr_array_add(parts, (char *)digest_path(digests, *file));
    g_ptr_array_sort(parts, text_compare_indirect);
    g_ptr_array_add(parts, (char *)digest_path(digests, path));
    g_autofree char *directory = g_path_get_dirname(path);
    if (path_is_file(path))
        g_ptr_array_add(parts, (char *)digest_headers(digests, directory));
    g_autofree char *all = text_list_join(parts, " ");
    return digest_text(all);
}
