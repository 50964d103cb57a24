#include "results/known.h"

#include "base/files.h"
#include "base/yaml_tree.h"

static const char *required_text(const Node *map, const char *key, Diagnostics *diagnostics)
{
    const Node *node = node_require(map, key, diagnostics);
    const char *text = node_text(node, diagnostics);
    if (text && !*text)
        diagnose(diagnostics, node->where, "'%s' must not be empty", key);
    return text;
}

static void parse_failure(Known *known, const Node *node, Arena *arena, Diagnostics *diagnostics)
{
    static const char *const keys[] = {"case",   "variant", "status", "checks",
                                       "reason", "varies",  NULL};
    static const Named statuses[] = {
        {"fail", STATUS_FAIL}, {"crash", STATUS_CRASH}, {"timeout", STATUS_TIMEOUT}, {NULL, 0}};
    const Node *map = node_map(node, keys, diagnostics);
    KnownFailure *failure = arena_alloc(arena, KnownFailure, 1);
    *failure = (KnownFailure){
        .name = required_text(map, "case", diagnostics),
        .variant = node_text(node_get(map, "variant"), diagnostics),
        .status = node_choice(node_require(map, "status", diagnostics), statuses, STATUS_FAIL,
                              diagnostics),
        .checks = arena_list(arena),
        .reason = required_text(map, "reason", diagnostics),
        .varies = node_get(map, "varies") ? required_text(map, "varies", diagnostics) : NULL,
        .where = node->where,
    };
    node_add_texts(node_require(map, "checks", diagnostics), failure->checks, diagnostics);
    if (!failure->name)
        return;
    GPtrArray *of_case = g_hash_table_lookup(known->failures, failure->name);
    if (!of_case)
        g_hash_table_insert(known->failures, (char *)failure->name, of_case = arena_list(arena));
    for (guint i = 0; i < of_case->len; i++)
        if (g_strcmp0(((KnownFailure *)of_case->pdata[i])->variant, failure->variant) == 0)
            diagnose(diagnostics, node->where, "this case and variant have an entry already");
    g_ptr_array_add(of_case, failure);
}

static void parse_ran(Known *known, const Node *node, Arena *arena, Diagnostics *diagnostics)
{
    const Node *map = node_map(node, NULL, diagnostics);
    for (guint i = 0; map && i < map->count; i++) {
        GPtrArray *variants = arena_list(arena);
        node_add_texts(map->items[i], variants, diagnostics);
        g_hash_table_insert(known->ran, (char *)map->keys[i]->text, variants);
    }
}

Known *known_parse(const Node *root, Arena *arena, Diagnostics *diagnostics)
{
    static const char *const keys[] = {"format", "match", "failures", "ran", NULL};
    static const char *const match_keys[] = {"platform", "driver_version", "device", NULL};
    guint errors_before = diagnostics->count;
    const Node *format = node_get(root, "format");
    if (format && !node_is_word(format, G_STRINGIFY(KNOWN_FORMAT))) {
        diagnose(diagnostics, format->where, "this clconform reads format %d only", KNOWN_FORMAT);
        return NULL;
    }
    const Node *map = node_map(root, keys, diagnostics);
    const Node *match = node_map(node_require(map, "match", diagnostics), match_keys, diagnostics);
    Known *known = arena_alloc(arena, Known, 1);
    *known = (Known){
        .path = root->where.file,
        .platform = required_text(match, "platform", diagnostics),
        .driver_version = node_text(node_get(match, "driver_version"), diagnostics),
        .device = node_text(node_get(match, "device"), diagnostics),
        .failures = arena_table(arena),
        .ran = arena_table(arena),
    };
    const Node *failures = node_get(map, "failures");
    for (guint i = 0; !node_is_word(failures, "") && i < node_item_count(failures); i++)
        parse_failure(known, node_item(failures, i), arena, diagnostics);
    parse_ran(known, node_get(map, "ran"), arena, diagnostics);
    return diagnostics->count == errors_before ? known : NULL;
}

Known *known_read(const char *path, Arena *arena, Diagnostics *diagnostics)
{
    guint errors_before = diagnostics->count;
    const Node *root = yaml_tree_read(path, arena, diagnostics);
    Known *known = root ? known_parse(root, arena, diagnostics) : NULL;
    return diagnostics->count == errors_before ? known : NULL;
}

GPtrArray *known_read_directory(const char *directory, Arena *arena, Diagnostics *diagnostics)
{
    GPtrArray *files = arena_list(arena);
    g_autoptr(GPtrArray) names = directory_list(directory);
    for (guint i = 0; names && i < names->len; i++) {
        const char *name = names->pdata[i];
        if (*name == '.' || !(g_str_has_suffix(name, ".yaml") || g_str_has_suffix(name, ".yml")))
            continue;
        g_autofree char *path = g_build_filename(directory, name, NULL);
        Known *known = known_read(path, arena, diagnostics);
        if (known)
            g_ptr_array_add(files, known);
    }
    return files;
}

/* The characters that a file's patterns spell out, or -1 when one does not match. */
static int closeness(const Known *known, const json_t *device)
{
    const char *const pairs[][2] = {{known->platform, "platform"},
                                    {known->driver_version, "driver_version"},
                                    {known->device, "name"}};
    int spelt = 0;
    for (gsize i = 0; i < G_N_ELEMENTS(pairs); i++) {
        const char *pattern = pairs[i][0] ? pairs[i][0] : "*";
        if (!g_pattern_match_simple(pattern, json_get_text(device, pairs[i][1])))
            return -1;
        for (; *pattern; pattern++)
            spelt += *pattern != '*';
    }
    return spelt;
}

const Known *known_choose(const GPtrArray *files, const json_t *device, Diagnostics *diagnostics)
{
    const Known *best = NULL, *rival = NULL;
    int best_closeness = -1;
    for (guint i = 0; i < files->len; i++) {
        int current = closeness(files->pdata[i], device);
        if (current > best_closeness) {
            best = files->pdata[i];
            best_closeness = current;
            rival = NULL;
        } else if (best && current == best_closeness) {
            rival = files->pdata[i];
        }
    }
    if (rival)
        diagnose(diagnostics, POSITION_OF_FILE(rival->path), "matches %s as closely as %s does",
                 json_get_text(device, "id"), best->path);
    return best;
}

const KnownFailure *known_find(const Known *known, const Result *result)
{
    const GPtrArray *of_case = known ? g_hash_table_lookup(known->failures, result->name) : NULL;
    const KnownFailure *by_pattern = NULL;
    for (guint i = 0; of_case && i < of_case->len; i++) {
        const KnownFailure *failure = of_case->pdata[i];
        if (g_strcmp0(failure->variant, result->variant) == 0)
            return failure;
        if (!by_pattern &&
            (!failure->variant ||
             (result->variant && g_pattern_match_simple(failure->variant, result->variant))))
            by_pattern = failure;
    }
    return by_pattern;
}

static bool check_covers(const char *listed, const char *failed)
{
    gsize length = strlen(listed);
    return strncmp(listed, failed, length) == 0 && (!failed[length] || failed[length] == '[');
}

static bool any_covers(const GPtrArray *listed, const char *failed)
{
    for (guint i = 0; i < listed->len; i++)
        if (check_covers(listed->pdata[i], failed))
            return true;
    return false;
}

static bool covers_any(const char *listed, const GPtrArray *failed)
{
    for (guint i = 0; i < failed->len; i++)
        if (check_covers(listed, failed->pdata[i]))
            return true;
    return false;
}

/* An entry that varies allows any of its checks to fail, in any way, and no other. */
static bool predicts(const KnownFailure *failure, const Result *result)
{
    bool same =
        status_is_fault(result->status) && (failure->varies || failure->status == result->status);
    for (guint i = 0; same && i < result->checks->len; i++)
        same = any_covers(failure->checks, result->checks->pdata[i]);
    for (guint i = 0; same && !failure->varies && i < failure->checks->len; i++)
        same = covers_any(failure->checks->pdata[i], result->checks);
    return same;
}

static bool used_to_run(const Known *known, const Result *result)
{
    const GPtrArray *variants = known ? g_hash_table_lookup(known->ran, result->name) : NULL;
    return variants && (variants->len == 0 ||
                        (result->variant && text_list_contains(variants, result->variant)));
}

static char *describe_change(const KnownFailure *failure, const Result *result)
{
    g_autofree char *before = text_list_join(failure->checks, ", ");
    g_autofree char *now = text_list_join(result->checks, ", ");
    if (result->status == STATUS_PASS)
        return g_strdup_printf("a known failure now passes; remove it from %s:%u",
                               failure->where.file, failure->where.line);
    return g_strdup_printf("a known failure changed from %s (%s) to %s (%s); see %s:%u",
                           status_name(failure->status), before, status_name(result->status), now,
                           failure->where.file, failure->where.line);
}

void known_judge(const Known *known, Result *result)
{
    const KnownFailure *failure = known_find(known, result);
    g_autofree char *note = NULL;
    result->known = failure && predicts(failure, result);
    if (result->known) {
        result->unexpected = false;
        note = g_strdup(failure->reason);
    } else if (result->status == STATUS_SKIP) {
        bool is_own = failure && g_strcmp0(failure->variant, result->variant) == 0;
        result->unexpected = known && (is_own || used_to_run(known, result));
        if (result->unexpected)
            note = g_strdup_printf("this ran on this driver before, says %s", known->path);
    } else if (result->status == STATUS_PASS) {
        result->unexpected = failure && !failure->varies;
    } else {
        result->unexpected = true;
    }
    if (failure && result->unexpected && !note && result->status != STATUS_ERROR)
        note = describe_change(failure, result);
    g_autofree char *shortened = note ? paths_shortened(note) : NULL;
    g_free(result->note);
    result->note = shortened ? text_printable(shortened, -1) : NULL;
}
