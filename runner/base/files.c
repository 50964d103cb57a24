#include "base/files.h"

#include "base/limits.h"
#include "base/text.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

bool file_is_acceptable(const char *path, guint64 limit, Diagnostics *diagnostics)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return diagnose(diagnostics, POSITION_OF_FILE(path), "%s", g_strerror(errno));
    if (!S_ISREG(status.st_mode))
        return diagnose(diagnostics, POSITION_OF_FILE(path), "not a regular file");
    if ((guint64)status.st_size > limit)
        return diagnose(diagnostics, POSITION_OF_FILE(path),
                        "larger than the limit of %" G_GUINT64_FORMAT " MiB", limit / MIB);
    return true;
}

GBytes *file_map(const char *path, guint64 limit, Diagnostics *diagnostics)
{
    if (!file_is_acceptable(path, limit, diagnostics))
        return NULL;
    g_autoptr(GError) error = NULL;
    g_autoptr(GMappedFile) file = g_mapped_file_new(path, FALSE, &error);
    if (file)
        return g_mapped_file_get_bytes(file);
    diagnose(diagnostics, POSITION_OF_FILE(path), "%s", error->message);
    return NULL;
}

char *file_read_text(const char *path, guint64 limit, Diagnostics *diagnostics)
{
    if (!file_is_acceptable(path, limit, diagnostics))
        return NULL;
    g_autoptr(GError) error = NULL;
    g_autofree char *text = NULL;
    gsize length;
    if (!g_file_get_contents(path, &text, &length, &error)) {
        diagnose(diagnostics, POSITION_OF_FILE(path), "%s", error->message);
        return NULL;
    }
    if (strlen(text) != length) {
        diagnose(diagnostics, POSITION_OF_FILE(path),
                 "holds NUL bytes, as UTF-16 and binary files do; save it as UTF-8");
        return NULL;
    }
    if (g_str_has_prefix(text, "\xEF\xBB\xBF"))
        memmove(text, text + 3, length - 2);
    return g_steal_pointer(&text);
}

GPtrArray *directory_list(const char *path)
{
    DIR *directory = opendir(path);
    if (!directory)
        return NULL;
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    for (const struct dirent *entry; (entry = readdir(directory));)
        if (!g_str_equal(entry->d_name, ".") && !g_str_equal(entry->d_name, ".."))
            g_ptr_array_add(names, g_strdup(entry->d_name));
    closedir(directory);
    g_ptr_array_sort(names, text_compare_indirect);
    return names;
}

void directory_empty(const char *path)
{
    g_autoptr(GPtrArray) names = directory_list(path);
    for (guint i = 0; names && i < names->len; i++) {
        g_autofree char *child = g_build_filename(path, names->pdata[i], NULL);
        path_remove(child);
    }
}

void path_remove(const char *path)
{
    if (unlink(path) == 0 || errno == ENOENT || g_file_test(path, G_FILE_TEST_IS_SYMLINK))
        return;
    directory_empty(path);
    rmdir(path);
}

int directory_lock(const char *path)
{
    int fd = open(path, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
    struct stat status;
    /* The last holder may have removed it. */
    if (fd < 0 || (flock(fd, LOCK_EX | LOCK_NB) == 0 && fstat(fd, &status) == 0 &&
                   status.st_nlink > 0 && status.st_uid == geteuid() && !(status.st_mode & 077)))
        return fd;
    close(fd);
    return -1;
}

bool path_is_taken(const char *path)
{
    struct stat status;
    return lstat(path, &status) == 0;
}

bool path_is_directory(const char *path)
{
    return g_file_test(path, G_FILE_TEST_IS_DIR);
}

bool path_is_file(const char *path)
{
    return g_file_test(path, G_FILE_TEST_IS_REGULAR);
}

bool path_has_extension(const char *path, const char *extension)
{
    const char *dot = strrchr(path, '.');
    return dot && g_ascii_strcasecmp(dot, extension) == 0;
}

bool path_is_yaml(const char *name)
{
    return *name != '.' && (path_has_extension(name, ".yaml") || path_has_extension(name, ".yml"));
}

char *paths_shortened(const char *text)
{
    g_autofree char *here = g_get_current_dir();
    if (g_str_equal(text, here))
        return g_strdup(".");
    gsize length = strlen(here);
    GString *shortened = g_string_new(NULL);
    for (const char *at = text; *at; at++) {
        bool begins_word = at == text || strchr(" \n'\"(", at[-1]);
        if (begins_word && strncmp(at, here, length) == 0 && at[length] == '/' && at[length + 1])
            at += length + 1;
        g_string_append_c(shortened, *at);
    }
    return g_string_free(shortened, FALSE);
}

bool file_error(GError **error, const char *what, const char *path)
{
    g_set_error(error, G_FILE_ERROR, g_file_error_from_errno(errno), "cannot %s %s: %s", what, path,
                g_strerror(errno));
    return false;
}
