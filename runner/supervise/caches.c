#include "supervise/caches.h"

#include "base/files.h"
#include "base/limits.h"

#include <fcntl.h>
#include <fts.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

enum { PRUNE_INTERVAL_SECONDS = 600, FINGERPRINT_LENGTH = 32 };

typedef struct {
    char *path;
    time_t used;
} Cache;

char *caches_root(const char *chosen)
{
    /* Whoever points PoCL's cache somewhere, as for a cold run, means ours to go there too. */
    const char *pocl = g_getenv("POCL_CACHE_DIR");
    const char *parent = chosen ? chosen : pocl && *pocl ? pocl : g_get_user_cache_dir();
    g_autofree char *absolute = g_canonicalize_filename(parent, NULL);
    if (!chosen && g_str_has_prefix(absolute, g_get_home_dir()) &&
        !path_is_directory(g_get_home_dir()))
        return NULL;
    g_autofree char *root = g_build_filename(absolute, "clconform", NULL);
    return g_mkdir_with_parents(root, 0700) == 0 && access(root, W_OK) == 0 ? g_steal_pointer(&root)
                                                                            : NULL;
}

static guint64 disk_usage(char *path)
{
    char *paths[] = {path, NULL};
    FTS *walk = fts_open(paths, FTS_PHYSICAL | FTS_NOCHDIR, NULL);
    guint64 bytes = 0;
    for (const FTSENT *entry; walk && (entry = fts_read(walk));)
        if (entry->fts_info == FTS_F || entry->fts_info == FTS_D)
            bytes += (guint64)entry->fts_statp->st_blocks * 512;
    if (walk)
        fts_close(walk);
    return bytes;
}

static int newest_first(const void *a, const void *b)
{
    time_t x = ((const Cache *)a)->used, y = ((const Cache *)b)->used;
    return (x < y) - (x > y);
}

static GArray *list_caches(const char *root)
{
    GArray *caches = g_array_new(FALSE, FALSE, sizeof(Cache));
    g_autoptr(GPtrArray) names = directory_list(root);
    for (guint i = 0; names && i < names->len; i++) {
        const char *name = names->pdata[i];
        g_autofree char *path = g_build_filename(root, name, NULL);
        struct stat status;
        if (strlen(name) == FINGERPRINT_LENGTH && !name[strspn(name, "0123456789abcdef")] &&
            lstat(path, &status) == 0 && S_ISDIR(status.st_mode)) {
            Cache cache = {g_steal_pointer(&path), status.st_mtime};
            g_array_append_val(caches, cache);
        }
    }
    g_array_sort(caches, newest_first);
    return caches;
}

static void remove_unless_in_use(const char *path)
{
    int fd = open(path, O_RDONLY | O_CLOEXEC);
    if (fd < 0)
        return;
    if (flock(fd, LOCK_EX | LOCK_NB) == 0)
        path_remove(path);
    close(fd);
}

static void prune(const char *root)
{
    g_autoptr(GArray) caches = list_caches(root);
    guint64 total = 0;
    for (guint i = 0; i < caches->len; i++) {
        g_autofree char *path = g_array_index(caches, Cache, i).path;
        if (total <= LIMIT_CACHE_BYTES)
            total += disk_usage(path);
        if (total > LIMIT_CACHE_BYTES)
            remove_unless_in_use(path);
    }
}

void caches_prune_when_due(const char *root)
{
    g_autofree char *stamp = g_build_filename(root, "pruned", NULL);
    struct stat status;
    if (stat(stamp, &status) == 0 && labs(time(NULL) - status.st_mtime) < PRUNE_INTERVAL_SECONDS)
        return;
    g_file_set_contents_full(stamp, "\n", -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL);
    prune(root);
}
