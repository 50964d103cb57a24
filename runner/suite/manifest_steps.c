/* The steps of a case, and which program each one means. */
#include "base/files.h"
#include "base/limits.h"
#include "suite/manifest_reader.h"

/* One spelling for "a.h" and "./a.h"; NULL unless it names a file inside the scratch directory. */
static const char *scratch_name(Reader *reader, const char *name)
{
    g_auto(GStrv) parts = g_strsplit(name, "/", -1);
    const char *last = *parts ? parts[g_strv_length(parts) - 1] : "";
    if (g_path_is_absolute(name) || g_strv_contains((const char **)parts, "..") || !*last ||
        g_str_equal(last, "."))
        return NULL;
    return (char *)arena_take(reader->arena, g_canonicalize_filename(name, "/")) + 1;
}

static Source read_source(Reader *reader, const Node *node)
{
    const char *name = node->text ? node->text : "", *inside = scratch_name(reader, name);
    if (inside && g_hash_table_contains(reader->copied, inside)) {
        const char *path = arena_printf(reader->arena, "%s/%s", reader->plan->directory, inside);
        return (Source){.name = inside, .path = path, .copied = true};
    }
    const char *path = read_file_name(reader, node);
    if (path)
        file_is_acceptable(path, LIMIT_TEXT_BYTES, reader->diagnostics);
    return (Source){.name = name, .path = path};
}

static Source *add_source(Reader *reader, const Node *node, GPtrArray *sources)
{
    Source *source = arena_alloc(reader->arena, Source, 1);
    *source = read_source(reader, node);
    g_ptr_array_add(sources, source);
    return source;
}

static void add_only_source(Reader *reader, Step *step)
{
    g_autoptr(GPtrArray) files = manifest_kernel_files(reader->plan->directory);
    if (files->len != 1) {
        diagnose(reader->diagnostics, step->where,
                 "the case directory has %u .cl files, so 'source' must name one", files->len);
        return;
    }
    Node name = {.where = step->where,
                 .text = arena_take(reader->arena, g_strdup(files->pdata[0]))};
    add_source(reader, &name, step->sources);
}

static void read_sources(Reader *reader, const Node *node, Step *step)
{
    guint count = node_item_count(node);
    if (count == 0)
        add_only_source(reader, step);
    for (guint i = 0; i < count; i++)
        if (source_is_il(add_source(reader, node_item(node, i), step->sources)) && count > 1)
            diagnose(reader->diagnostics, node->where, "a .spv file is a program by itself");
}

static void add_named_program(Reader *reader, const Node *node, Step *step)
{
    const char *name = node_text(node, reader->diagnostics);
    Step *program = name ? g_hash_table_lookup(reader->programs, name) : NULL;
    if (program)
        g_ptr_array_add(step->programs, program);
    else if (name)
        diagnose(reader->diagnostics, node->where,
                 "no earlier step in this process makes a program named '%.64s'", name);
}

static void add_built_program(Reader *reader, const Node *map, Step *step)
{
    if (node_get(map, "program"))
        add_named_program(reader, node_get(map, "program"), step);
    else if (reader->latest)
        g_ptr_array_add(step->programs, reader->latest);
    else
        diagnose(reader->diagnostics, step->where,
                 "no earlier step in this process builds a program");
}

static void read_error(Reader *reader, const Node *node, Step *step)
{
    const char *name = node_text(node, reader->diagnostics);
    const Named *error = name ? named_find(opencl_errors, name) : NULL;
    if (error && error->value != CL_SUCCESS) {
        step->error = (cl_int)error->value;
        step->must_fail = true;
    } else if (name) {
        diagnose(reader->diagnostics, node->where,
                 "'%.64s' is not the name of an OpenCL error, such as CL_INVALID_VALUE", name);
    }
}

static void read_fails(Reader *reader, const Node *node, Step *step)
{
    const char *text = node_text(node, reader->diagnostics);
    if (!text || node_is_word(node, "false") || node_is_word(node, "no"))
        return;
    step->must_fail = true;
    if (node_is_word(node, "true") || node_is_word(node, "yes"))
        return;
    g_autoptr(GError) error = NULL;
    g_autoptr(GRegex) pattern = g_regex_new(text, 0, 0, &error);
    if (!*text)
        diagnose(reader->diagnostics, node->where, "'fails' takes true, false or a pattern");
    else if (!pattern)
        diagnose(reader->diagnostics, node->where, "%s", error->message);
    step->log = text;
}

static void read_options(Reader *reader, const Node *node, Step *step)
{
    g_autoptr(GPtrArray) options = g_ptr_array_new();
    node_add_texts(node, options, reader->diagnostics);
    char *joined = arena_take(reader->arena, text_list_join(options, " "));
    step->options = g_strstrip(g_strdelimit(joined, "\r\n\t", ' '));
    if (node && strstr(joined, "\uFFFD"))
        diagnose(reader->diagnostics, node->where, "this is not UTF-8; save the file as UTF-8");
}

static void read_program_inputs(Reader *reader, const Node *map, Step *step)
{
    const Node *programs = node_get(map, "programs");
    if (step->kind == STEP_RELOAD) {
        add_built_program(reader, map, step);
    } else if (step->kind == STEP_LINK) {
        for (guint i = 0; i < node_item_count(programs); i++)
            add_named_program(reader, node_item(programs, i), step);
        if (!programs)
            g_ptr_array_extend(step->programs, reader->compiled, NULL, NULL);
        if (node_item_count(programs) == 0 && step->programs->len == 0)
            diagnose(reader->diagnostics, step->where, "no earlier step compiles anything to link");
        g_ptr_array_set_size(reader->compiled, 0);
    } else if (node_get(map, "program")) {
        node_forbid(map, KEY_LIST("source"), "'program'", reader->diagnostics);
        add_named_program(reader, node_get(map, "program"), step);
    } else {
        read_sources(reader, node_get(map, "source"), step);
    }
}

/* Any step that makes a program; `map` has only the keys that its kind takes. */
static void read_program(Reader *reader, const Node *map, Step *step)
{
    read_program_inputs(reader, map, step);
    read_options(reader, node_get(map, "options"), step);
    read_fails(reader, node_get(map, "fails"), step);
    const Node *headers = node_map(node_get(map, "headers"), NULL, reader->diagnostics);
    for (guint i = 0; headers && i < headers->count; i++) {
        Source *header = add_source(reader, headers->items[i], step->headers);
        header->included_as = headers->keys[i]->text;
    }

    const char *name = node_text(node_get(map, "name"), reader->diagnostics);
    if (step->must_fail)
        return;
    if (name)
        g_hash_table_insert(reader->programs, (char *)name, step);
    if (step->kind == STEP_COMPILE)
        g_ptr_array_add(reader->compiled, step);
    else if (step->kind != STEP_CREATE)
        reader->latest = step;
}

static void read_matching_sizes(Reader *reader, const Node *node, guint64 min, gsize sizes[3],
                                const Step *launch)
{
    guint count = read_sizes(reader, node, min, sizes);
    if (node && count && count != launch->dimensions)
        diagnose(reader->diagnostics, node->where, "has %u dimension%s, but 'global' has %u", count,
                 plural(count), launch->dimensions);
}

static void read_launch(Reader *reader, const Node *map, Step *step)
{
    add_built_program(reader, map, step);
    step->kernel = node_text(node_get(map, "kernel"), reader->diagnostics);
    if (node_is_word(node_get(map, "kernel"), ""))
        diagnose(reader->diagnostics, node_get(map, "kernel")->where, "'kernel' takes a name");
    guint dimensions = read_sizes(reader, node_get(map, "global"), !step->must_fail, step->global);
    step->dimensions = MAX(dimensions, 1);
    read_matching_sizes(reader, node_get(map, "local"), 1, step->local, step);
    const Node *offset = node_get(map, "offset");
    step->has_offset = offset != NULL;
    if (!node_is_word(offset, "0"))
        read_matching_sizes(reader, offset, 0, step->offset, step);
    read_arguments(reader, node_get(map, "args"), step);
}

static void read_copy(Reader *reader, const Node *map, Step *step)
{
    const Node *from = node_require(map, "from", reader->diagnostics);
    const Node *to = node_require(map, "to", reader->diagnostics);
    if (from)
        step->from = read_source(reader, from);
    const char *name = node_text(to, reader->diagnostics);
    step->to = name ? scratch_name(reader, name) : NULL;
    if (name && !step->to)
        diagnose(reader->diagnostics, to->where,
                 "a copy must stay inside the scratch directory: name a file by a relative path "
                 "without '..'");
    else if (step->to)
        g_hash_table_add(reader->copied, (char *)step->to);
}

static void forget_programs(Reader *reader)
{
    g_hash_table_remove_all(reader->programs);
    g_ptr_array_set_size(reader->compiled, 0);
    reader->latest = NULL;
}

static void read_step_body(Reader *reader, StepKind kind, const Node *body, Position where)
{
    const char *const *const keys[] = {
        COPY_KEYS, CREATE_KEYS, BUILD_KEYS,  COMPILE_KEYS,
        LINK_KEYS, RELOAD_KEYS, LAUNCH_KEYS, KEY_LIST(NULL),
    };
    const Node empty = {.kind = NODE_MAP, .where = where};
    const Node *map = node_map(body, keys[kind], reader->diagnostics);
    map = map ? map : &empty;
    Step *step = plan_add_step(reader->plan, reader->arena, kind, where);
    read_error(reader, node_get(map, "error"), step);
    if (kind == STEP_COPY)
        read_copy(reader, map, step);
    else if (kind == STEP_LAUNCH)
        read_launch(reader, map, step);
    else if (kind == STEP_RESTART)
        forget_programs(reader);
    else
        read_program(reader, map, step);
}

static void read_step(Reader *reader, const Node *node)
{
    bool is_pair = node->kind == NODE_MAP && node->count == 1;
    const char *name = is_pair ? node->keys[0]->text : node->text;
    if (!name) {
        diagnose(reader->diagnostics, node->where,
                 "a step is one key with its settings under it, such as 'build: {source: a.cl}'");
        return;
    }
    for (StepKind kind = STEP_COPY; kind <= STEP_RESTART; kind++) {
        if (g_str_equal(name, step_kind_name(kind))) {
            read_step_body(reader, kind, is_pair ? node->items[0] : NULL, node->where);
            return;
        }
    }
    diagnose(reader->diagnostics, node->where, "unknown step '%.64s'; the nearest is '%s'", name,
             text_nearest(name, STEP_KEYS));
}

static void read_one_launch(Reader *reader, const Node *root)
{
    Step *build = plan_add_step(reader->plan, reader->arena, STEP_BUILD, root->where);
    read_program(reader, root, build);
    if (build->must_fail) {
        node_forbid(root, KEY_LIST(KEYS_OF_LAUNCH), "'fails'", reader->diagnostics);
        return;
    }
    Step *launch = plan_add_step(reader->plan, reader->arena, STEP_LAUNCH, root->where);
    read_error(reader, node_get(root, "error"), launch);
    read_launch(reader, root, launch);
}

static bool asks_the_compiler(const Plan *plan)
{
    return plan_count_steps(plan, STEP_BUILD) || plan_count_steps(plan, STEP_COMPILE);
}

void read_steps(Reader *reader, const Node *root)
{
    const Node *steps = node_get(root, "steps");
    if (!steps) {
        read_one_launch(reader, root);
        return;
    }
    node_forbid(root, KEY_LIST(KEYS_OF_ONE_LAUNCH), "'steps'; move it into a step",
                reader->diagnostics);
    for (guint i = 0; i < node_item_count(steps); i++)
        read_step(reader, node_item(steps, i));
    if (!asks_the_compiler(reader->plan) && reader->diagnostics->count == 0)
        diagnose(reader->diagnostics, steps->where,
                 "no step builds anything, so nothing is tested");
}
