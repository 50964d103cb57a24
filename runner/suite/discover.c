#include "suite/discover.h"

#include "base/files.h"
#include "base/limits.h"
#include "suite/manifest.h"

#include <errno.h>
#include <sys/stat.h>

typedef struct {
    GPtrArray *catalog;
    GHashTable *visited; /* "device:inode", so that links lead nowhere twice */
    GQueue links;        /* followed last, so a case is named after its real directory */
} Search;

static void add_broken(Search *search, const char *path, const char *file, const char *problem)
{
    catalog_add(search->catalog, CASE_DIRECTORY, path)->error =
        g_strdup_printf("%s: %s", file, problem);
}

static const char *find_misnamed_manifest(const GPtrArray *names)
{
    for (guint i = 0; i < names->len; i++) {
        const char *name = names->pdata[i];
        if (g_ascii_strncasecmp(name, "case.y", strlen("case.y")) == 0)
            return name;
    }
    return NULL;
}

static bool has_child(const char *directory, const char *name)
{
    g_autofree char *path = g_build_filename(directory, name, NULL);
    return g_file_test(path, G_FILE_TEST_EXISTS);
}

/* Returns whether the directory is a case, sound or not. */
static bool add_if_case(Search *search, const char *path, const GPtrArray *names, bool in_case)
{
    if (text_list_contains(names, MANIFEST_NAME)) {
        catalog_add(search->catalog, CASE_DIRECTORY, path);
        return true;
    }
    const char *misnamed = find_misnamed_manifest(names);
    if (misnamed) {
        g_autofree char *file = g_build_filename(path, misnamed, NULL);
        add_broken(search, path, file, "a manifest must be named " MANIFEST_NAME);
        return true;
    }
    g_autoptr(GPtrArray) kernels = manifest_kernel_files(path);
    if (kernels->len == 1 && has_child(path, "expected/stdout.txt")) {
        catalog_add(search->catalog, CASE_DIRECTORY, path);
        return true;
    }
    if (kernels->len > 0 && !in_case) {
        g_autofree char *file = g_build_filename(path, kernels->pdata[0], NULL);
        add_broken(search, path, file,
                   "this kernel belongs to no case: its directory needs a " MANIFEST_NAME
                   " ('clconform new' writes one), or a single .cl file and expected/stdout.txt");
    }
    return false;
}

static void search_directory(Search *search, const char *path, guint depth, bool in_case);

static void search_child(Search *search, const char *parent, const char *name, guint depth,
                         bool in_case)
{
    bool is_shared = g_str_equal(name, "fixtures") && has_child(parent, "cases");
    if (*name == '.' || is_shared || (in_case && g_str_equal(name, "expected")))
        return;
    g_autofree char *path = g_build_filename(parent, name, NULL);
    struct stat status;
    if (lstat(path, &status) != 0)
        add_broken(search, path, path, g_strerror(errno));
    else if (S_ISDIR(status.st_mode))
        search_directory(search, path, depth + 1, in_case);
    else if (S_ISLNK(status.st_mode) && !in_case && stat(path, &status) != 0 && errno == ENOENT)
        add_broken(search, path, path, "this link leads nowhere");
    else if (!in_case && S_ISDIR(status.st_mode))
        g_queue_push_tail(&search->links, g_steal_pointer(&path));
}

static bool is_first_visit(Search *search, const char *path)
{
    struct stat status;
    return stat(path, &status) != 0 ||
           g_hash_table_add(search->visited, g_strdup_printf("%ju:%ju", (uintmax_t)status.st_dev,
                                                             (uintmax_t)status.st_ino));
}

static void search_directory(Search *search, const char *path, guint depth, bool in_case)
{
    if (!is_first_visit(search, path))
        return;
    g_autoptr(GPtrArray) names = directory_list(path);
    if (!names || depth > LIMIT_NESTING) {
        add_broken(search, path, path,
                   names ? "nested deeper than the limit of " G_STRINGIFY(LIMIT_NESTING)
                         : g_strerror(errno));
        return;
    }
    in_case |= add_if_case(search, path, names, in_case);
    for (guint i = 0; i < names->len; i++)
        search_child(search, path, names->pdata[i], depth, in_case);
}

/* A link back up the tree is a loop, and must not pull in the cases beside `start`. */
static bool leads_above(const char *link, const char *start)
{
    g_autofree char *target = realpath(link, NULL);
    g_autofree char *real_start = realpath(start, NULL);
    return !target || !real_start || g_str_equal(target, "/") ||
           (g_str_has_prefix(real_start, target) && real_start[strlen(target)] == '/');
}

bool discover_cases(GPtrArray *catalog, const char *path, GError **error)
{
    g_autofree char *absolute = g_canonicalize_filename(path, NULL);
    struct stat status;
    if (stat(absolute, &status) != 0) {
        g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_NOENT, "%s: %s", path, g_strerror(errno));
        return false;
    }
    g_autofree char *start =
        S_ISDIR(status.st_mode) ? g_strdup(absolute) : g_path_get_dirname(absolute);
    g_autoptr(GHashTable) visited = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Search search = {catalog, visited, G_QUEUE_INIT};
    search_directory(&search, start, 0, false);
    for (char *link; (link = g_queue_pop_head(&search.links)); g_free(link))
        if (!leads_above(link, start))
            search_directory(&search, link, 0, false);
    return true;
}
