#include "worker/driver_cache.h"

#include "base/files.h"
#include "base/settings.h"

#include <fcntl.h>
#include <link.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#define PROVISIONAL "cache-while-loading"

static void point_link(const char *directory, const char *target)
{
    g_autofree char *link = g_build_filename(directory, DRIVER_CACHE_LINK, NULL);
    unlink(link);
    if (symlink(target, link) != 0)
        mkdir(link, 0700);
}

void driver_cache_prepare(const char *directory)
{
    g_autofree char *provisional = g_build_filename(directory, PROVISIONAL, NULL);
    g_autofree char *link = g_build_filename(directory, DRIVER_CACHE_LINK, NULL);
    mkdir(provisional, 0700);
    point_link(directory, PROVISIONAL);
    for (const char *const *variable = driver_cache_variables; *variable; variable++)
        g_setenv(*variable, link, TRUE);
}

/* A rebuild changes a file's change time, which unlike its version string cannot be kept. */
static int add_library(struct dl_phdr_info *library, size_t size G_GNUC_UNUSED, void *identities)
{
    struct stat status;
    if (stat(library->dlpi_name, &status) == 0)
        g_string_append_printf(identities, "%s %jd %jd.%09ld\n", library->dlpi_name,
                               (intmax_t)status.st_size, (intmax_t)status.st_ctim.tv_sec,
                               status.st_ctim.tv_nsec);
    return 0;
}

static char *fingerprint_driver(void)
{
    g_autoptr(GString) identities = g_string_new(NULL);
    dl_iterate_phdr(add_library, identities);
    g_autoptr(GPtrArray) settings = driver_settings();
    for (guint i = 0; i < settings->len; i++)
        g_string_append_printf(identities, "%s\n", (char *)settings->pdata[i]);
    char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, identities->str, -1);
    digest[32] = '\0';
    return digest;
}

/* The driver counts on the directories that it made while loading. */
static void mirror_directories(const char *from, const char *to)
{
    g_autoptr(GPtrArray) names = directory_list(from);
    for (guint i = 0; names && i < names->len; i++) {
        g_autofree char *source = g_build_filename(from, names->pdata[i], NULL);
        g_autofree char *target = g_build_filename(to, names->pdata[i], NULL);
        if (path_is_directory(source) && mkdir(target, 0700) == 0)
            mirror_directories(source, target);
    }
}

/* The lock, held until the process ends, keeps other runs from pruning a cache that is in use. */
static bool claim(const char *cache)
{
    int fd = g_mkdir_with_parents(cache, 0700) == 0 ? open(cache, O_RDONLY | O_CLOEXEC) : -1;
    if (fd >= 0)
        flock(fd, LOCK_SH);
    return fd >= 0 && access(cache, W_OK) == 0 && futimens(fd, NULL) == 0;
}

char *driver_cache_attach(const char *directory, const char *root)
{
    char *fingerprint = fingerprint_driver();
    g_autofree char *provisional = g_build_filename(directory, PROVISIONAL, NULL);
    g_autofree char *cache = root ? g_build_filename(root, fingerprint, NULL) : NULL;
    if (cache && claim(cache)) {
        mirror_directories(provisional, cache);
        point_link(directory, cache);
    }
    return fingerprint;
}
