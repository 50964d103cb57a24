#include "suite/piglit.h"

#include "base/files.h"
#include "base/names.h"
#include "suite/piglit_arguments.h"
#include "suite/piglit_text.h"

/* clang-format off */
#define KEYS_OF_BOTH "name", "kernel_name", "dimensions", "global_size", "local_size", \
    "global_offset", "expect_test_fail"

static const char *const config_keys[] = {
    KEYS_OF_BOTH, "clc_version_min", "clc_version_max", "build_options", "program_source_file",
    "program_binary_file", "require_device_extensions", "require_platform_extensions",
    "need_image_support", "device_regex", "platform_regex", "expect_build_fail", NULL};
static const char *const test_keys[] = {KEYS_OF_BOTH, "arg_in", "arg_out", NULL};
/* clang-format on */

typedef struct {
    const PiglitFile *file;
    const Node *test; /* NULL for a file that is only built */
    Plan *plan;
    Arena *arena;
    Diagnostics *diagnostics;
} Reader;

/* The test's own value, or else the one in [config]. */
static const Node *find_value(const Reader *reader, const char *key)
{
    const Node *value = node_get(reader->test, key);
    return value ? value : node_get(reader->file->config, key);
}

static const Node *find_text(const Reader *reader, const char *key)
{
    return piglit_value_joined(find_value(reader, key), reader->arena);
}

static bool read_flag(const Reader *reader, const char *key)
{
    static const Named flags[] = {{"true", 1}, {"false", 0}, {"1", 1}, {"0", 0}, {NULL, 0}};
    return node_choice(find_text(reader, key), flags, 0, reader->diagnostics);
}

static guint read_version(const Reader *reader, const char *key, guint absent)
{
    static const Named versions[] = {{"10", 100}, {"11", 110}, {"12", 120},
                                     {"20", 200}, {"30", 300}, {NULL, 0}};
    return node_choice(find_text(reader, key), versions, absent, reader->diagnostics);
}

static void read_names(const Reader *reader, const char *key, GPtrArray *names)
{
    const Node *value = find_value(reader, key);
    Words words = value ? piglit_value_words(value, reader->arena) : (Words){0};
    for (; words_left(&words); words.next++) {
        if (strpbrk(words.next->text, ",;")) /* no device lists it, so it would skip for ever */
            diagnose(reader->diagnostics, words.next->where, "separate the names with spaces");
        g_ptr_array_add(names, (char *)words.next->text);
    }
}

static const char *read_pattern(const Reader *reader, const char *key)
{
    const Node *pattern = find_text(reader, key);
    if (!pattern)
        return NULL;
    g_autoptr(GError) error = NULL;
    g_autoptr(GRegex) regex = g_regex_new(pattern->text, G_REGEX_RAW, 0, &error);
    if (!regex)
        diagnose(reader->diagnostics, pattern->where, "%s", error->message);
    return pattern->text;
}

static void read_requirements(const Reader *reader)
{
    Requirements *needs = &reader->plan->requirements;
    read_names(reader, "require_device_extensions", needs->extensions);
    read_names(reader, "require_platform_extensions", needs->platform_extensions);
    needs->opencl_c = read_version(reader, "clc_version_min", 0);
    needs->images = read_flag(reader, "need_image_support");
    needs->device_pattern = read_pattern(reader, "device_regex");
    needs->platform_pattern = read_pattern(reader, "platform_regex");
}

static const char *find_program_file(const Reader *reader, const Node *name)
{
    gsize length = strlen(name->text);
    bool quoted = length > 1 && name->text[0] == '"' && name->text[length - 1] == '"';
    g_autofree char *bare = g_strndup(name->text + quoted, quoted ? length - 2 : length);
    const char *path =
        arena_take(reader->arena, g_canonicalize_filename(bare, reader->plan->directory));
    if (!path_is_file(path))
        diagnose(reader->diagnostics, name->where, "there is no file '%s'", bare);
    return path;
}

static Source *read_source(const Reader *reader, const char *own_path)
{
    const Node *text_file = find_text(reader, "program_source_file");
    const Node *binary_file = find_text(reader, "program_binary_file");
    const Node *named = text_file ? text_file : binary_file;
    if ((reader->file->source != NULL) + (text_file != NULL) + (binary_file != NULL) != 1)
        diagnose(reader->diagnostics, named ? named->where : reader->file->config->where,
                 "a test has exactly one program: the .cl file itself, [program source], "
                 "program_source_file or program_binary_file");
    const char *path = named ? find_program_file(reader, named) : own_path;
    Source *source = arena_alloc(reader->arena, Source, 1);
    *source = (Source){
        .name = path, .path = path, .text = reader->file->source, .is_binary = binary_file != NULL};
    g_ptr_array_add(reader->plan->files, (char *)path);
    return source;
}

static Step *read_build(const Reader *reader, const char *path)
{
    Step *build = plan_add_step(reader->plan, reader->arena, STEP_BUILD, POSITION_OF_FILE(path));
    const Node *options = find_text(reader, "build_options");
    build->options = options ? options->text : "";
    build->newest_standard = read_version(reader, "clc_version_max", G_MAXUINT);
    if (build->newest_standard < reader->plan->requirements.opencl_c)
        diagnose(reader->diagnostics, find_value(reader, "clc_version_max")->where,
                 "this is below clc_version_min");
    build->must_fail = build->may_reject_options = read_flag(reader, "expect_build_fail");
    g_ptr_array_add(build->sources, read_source(reader, path));
    return build;
}

static void read_dimensions(const Reader *reader, Step *launch)
{
    static const Named counts[] = {{"1", 1}, {"2", 2}, {"3", 3}, {NULL, 0}};
    launch->dimensions =
        node_choice(find_text(reader, "dimensions"), counts, 1, reader->diagnostics);
}

/* Three numbers, of which those past `dimensions` mean nothing. Returns whether there are any. */
static bool read_sizes(const Reader *reader, const char *key, guint dimensions, gsize sizes[3])
{
    const Node *value = find_value(reader, key);
    if (!value)
        return false;
    Words words = piglit_value_words(value, reader->arena);
    bool is_null = !g_str_equal(key, "global_size") && words_accept(&words, "NULL");
    guint64 least = g_str_equal(key, "global_offset") ? 0 : 1;
    for (guint i = 0; i < 3; i++) {
        gsize size = 0;
        bool used = i < dimensions;
        if (!is_null && (used || words_left(&words)) &&
            !words_take_size(&words, "a size", used ? least : 0, G_MAXINT64, &size,
                             reader->diagnostics))
            return false;
        if (used)
            sizes[i] = size;
    }
    return words_finish(&words, reader->diagnostics) && !is_null;
}

static void read_launch(const Reader *reader, Step *build, PlanDepth depth)
{
    Step *launch = plan_add_step(reader->plan, reader->arena, STEP_LAUNCH, reader->test->where);
    g_ptr_array_add(launch->programs, build);
    const Node *kernel = find_text(reader, "kernel_name");
    if (!kernel)
        diagnose(reader->diagnostics, launch->where, "the key 'kernel_name' is missing");
    launch->kernel = kernel ? kernel->text : NULL;
    launch->untyped = true;
    launch->must_differ = read_flag(reader, "expect_test_fail");
    read_dimensions(reader, launch);
    for (guint i = 0; i < launch->dimensions; i++)
        launch->local[i] = 1;
    read_sizes(reader, "global_size", launch->dimensions, launch->global);
    read_sizes(reader, "local_size", launch->dimensions, launch->local);
    launch->has_offset = read_sizes(reader, "global_offset", launch->dimensions, launch->offset);
    if (depth != PLAN_OUTLINE)
        piglit_read_arguments(reader->test, reader->plan, launch, reader->arena,
                              reader->diagnostics);
}

static Plan *piglit_plan(const Case *opened, guint variant, PlanDepth depth, Arena *arena,
                         Diagnostics *diagnostics)
{
    const PiglitFile *file = opened->content;
    const char *path = opened->location->path;
    Reader reader = {file, file->tests->len ? file->tests->pdata[variant] : NULL,
                     plan_new(arena, arena_take(arena, g_path_get_dirname(path))), arena,
                     diagnostics};
    reader.plan->in_place = true;
    reader.plan->has_loop = file->has_loop;
    read_requirements(&reader);
    Step *build = read_build(&reader, path);
    if (reader.test && build->must_fail)
        diagnose(diagnostics, reader.test->where, "a [test] cannot run with expect_build_fail");
    else if (reader.test)
        read_launch(&reader, build, depth);
    return reader.plan;
}

/* Files repeat names freely, but a result must be the only one of its name. */
static void name_variants(Case *opened, const GPtrArray *tests)
{
    Arena *arena = opened->arena;
    GHashTable *taken = arena_table(arena);
    for (guint i = 0; i < tests->len; i++) {
        const Node *given = piglit_value_joined(node_get(tests->pdata[i], "name"), arena);
        char *wish = given && *given->text ? arena_take(arena, text_printable(given->text, -1))
                                           : arena_printf(arena, "test %u", i + 1);
        g_ptr_array_add(opened->variants, (char *)name_claim(taken, wish, " (", ")", arena));
    }
}

bool piglit_open(Case *opened, Diagnostics *diagnostics)
{
    const PiglitFile *file = piglit_file_read(opened->location->path, opened->arena, diagnostics);
    if (!file)
        return false;
    node_map(file->config, config_keys, diagnostics);
    for (guint i = 0; i < file->tests->len; i++)
        node_map(file->tests->pdata[i], test_keys, diagnostics);
    name_variants(opened, file->tests);
    const Node *name = piglit_value_joined(node_get(file->config, "name"), opened->arena);
    opened->about = name ? name->text : NULL;
    opened->shares_build = true;
    opened->content = file;
    opened->plan = piglit_plan;
    return true;
}

bool piglit_is_test_name(const char *name)
{
    return path_has_extension(name, ".cl") || path_has_extension(name, ".program_test");
}
