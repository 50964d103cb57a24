#include "worker/workspace.h"

#include "base/files.h"
#include "base/limits.h"
#include "suite/manifest.h"

#include <errno.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

static bool link_tree(const char *from, const char *to, guint depth, GError **error)
{
    g_autoptr(GPtrArray) names = directory_list(from);
    if (!names)
        return file_error(error, "read", from);
    for (guint i = 0; i < names->len; i++) {
        const char *name = names->pdata[i];
        if (depth == 0 && (g_str_equal(name, "expected") || g_str_equal(name, MANIFEST_NAME)))
            continue;
        g_autofree char *source = g_build_filename(from, name, NULL);
        g_autofree char *target = g_build_filename(to, name, NULL);
        struct stat status;
        bool descend = lstat(source, &status) == 0 && S_ISDIR(status.st_mode) && *name != '.' &&
                       depth < LIMIT_NESTING;
        if ((descend ? mkdir(target, 0700) : symlink(source, target)) != 0)
            return file_error(error, "create", target);
        if (descend && !link_tree(source, target, depth + 1, error))
            return false;
    }
    return true;
}

static bool populate(const char *directory, const char *copy, const Plan *plan, GError **error)
{
    g_autofree char *fixtures = g_build_filename(directory, "fixtures", NULL);
    mkdir(copy, 0700);
    directory_empty(copy);
    unlink(fixtures);
    if (plan->fixtures && symlink(plan->fixtures, fixtures) != 0)
        return file_error(error, "create", fixtures);
    return link_tree(plan->directory, copy, 0, error);
}

bool workspace_enter(const char *directory, const Plan *plan, bool keep, GError **error)
{
    g_autofree char *copy = g_build_filename(directory, "case", NULL);
    if (!plan->in_place && !keep && !populate(directory, copy, plan, error))
        return false;
    const char *place = plan->in_place ? plan->directory : copy;
    return chdir(place) == 0 || file_error(error, "enter", place);
}

/* A link among the parents would lead the copy into the user's own directories. */
static bool make_parents(const char *name, GError **error)
{
    for (const char *slash = name; (slash = strchr(slash + 1, '/'));) {
        g_autofree char *parent = g_strndup(name, slash - name);
        if (g_file_test(parent, G_FILE_TEST_IS_SYMLINK)) {
            g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_LOOP,
                        "cannot copy to %s: %s leads outside the scratch directory", name, parent);
            return false;
        }
        if (mkdir(parent, 0700) != 0 && errno != EEXIST)
            return file_error(error, "create", parent);
    }
    return true;
}

bool workspace_copy(const Step *copy, GError **error)
{
    g_autofree char *bytes = NULL;
    gsize size;
    if (!g_file_get_contents(workspace_locate(&copy->from), &bytes, &size, error) ||
        !make_parents(copy->to, error))
        return false;
    if (g_file_test(copy->to, G_FILE_TEST_IS_SYMLINK) && unlink(copy->to) != 0)
        return file_error(error, "replace", copy->to);
    /* In place, as an editor would: a cache must not get away with looking at the inode. */
    FILE *file = fopen(copy->to, "we");
    bool written = file && fwrite(bytes, 1, size, file) == size;
    return ((file && fclose(file) == 0) && written) || file_error(error, "write", copy->to);
}

const char *workspace_locate(const Source *source)
{
    return source->copied ? source->name : source->path;
}
