#include "suite/piglit_arguments.h"

#include "base/limits.h"
#include "suite/piglit_values.h"

typedef struct {
    Plan *plan;
    Arena *arena;
    Diagnostics *diagnostics;
    Argument *argument;
    bool is_output;
    Words words;
} Line;

/* Cuts the line short at a keyword, and gives the words after it. */
static bool split_at(Words *words, const char *keyword, Words *after)
{
    for (const Node *word = words->next; word != words->end; word++) {
        if (g_str_equal(word->text, keyword)) {
            *after = (Words){word + 1, words->end, word->where};
            words->end = word;
            return true;
        }
    }
    return false;
}

static bool take_keyword(Line *line, Words *words, const char *keyword)
{
    const Node *word = words_take(words, keyword, line->diagnostics);
    return word && (g_str_equal(word->text, keyword) ||
                    diagnose(line->diagnostics, word->where, "expected '%s', not '%.64s'", keyword,
                             word->text));
}

static bool take_choice(Line *line, Words *words, const char *keyword, const Named *table,
                        cl_uint *choice)
{
    const Node *word = take_keyword(line, words, keyword)
                           ? words_take(words, "the last value", line->diagnostics)
                           : NULL;
    gint64 found = node_choice(word, table, -1, line->diagnostics);
    *choice = found;
    return found >= 0;
}

static const Type *find_type(Line *line, const char *name, Position where)
{
    const Type *type = type_builtin(name);
    if (!type)
        diagnose(line->diagnostics, where, "'%.64s' is not a scalar or vector type", name);
    return type;
}

static const Type *take_type(Line *line)
{
    const Node *word = words_take(&line->words, "the type", line->diagnostics);
    return word ? find_type(line, word->text, word->where) : NULL;
}

/* TYPE[length] */
static bool take_array_type(Line *line, Memory *memory)
{
    const Node *word = words_take(&line->words, "the type", line->diagnostics);
    if (!word)
        return false;
    g_auto(GStrv) parts = g_strsplit_set(word->text, "[]", 4);
    if (g_strv_length(parts) != 3 || *parts[2] || word->text[strlen(parts[0])] != '[' ||
        !g_str_has_suffix(word->text, "]"))
        return diagnose(line->diagnostics, word->where, "expected TYPE[length], not '%.64s'",
                        word->text);
    const Node length = {.where = word->where, .text = parts[1]};
    memory->type = find_type(line, parts[0], word->where);
    return memory->type && words_take_size(&(Words){&length, &length + 1, word->where},
                                           "the length", 1, LIMIT_BUFFER_BYTES / memory->type->size,
                                           &memory->count, line->diagnostics);
}

static const Values *random_values(Line *line, const Memory *memory)
{
    Values *values = arena_alloc(line->arena, Values, 1);
    *values = (Values){.type = memory->type, .count = memory->count, .period = memory->count};
    Generator *generator = arena_alloc(line->arena, Generator, 1);
    *generator =
        (Generator){.kind = GENERATE_RANDOM, .seed = line->plan->generators->len, .values = values};
    g_ptr_array_add(line->plan->generators, generator);
    return words_finish(&line->words, line->diagnostics) ? values : NULL;
}

static bool same_shape(const Memory *a, const Memory *b)
{
    return memory_bytes(a) == memory_bytes(b) && a->image_kind == b->image_kind &&
           memcmp(&a->format, &b->format, sizeof a->format) == 0 &&
           memcmp(a->size, b->size, sizeof a->size) == 0;
}

/* The `arg_in` and `arg_out` of one index describe one object, perhaps as different types. */
static Memory *share_memory(Line *line, Memory *described)
{
    Argument *argument = line->argument;
    Memory *memory = (Memory *)argument->memory;
    if (memory && !same_shape(memory, described)) {
        diagnose(line->diagnostics, line->words.where,
                 "the arg_in and arg_out of %s differ in size or format", argument->name);
        return NULL;
    }
    if (memory) {
        memory->access = CL_MEM_READ_WRITE;
        return memory;
    }
    argument->kind = ARGUMENT_MEMORY;
    argument->type = described->type;
    argument->memory = described;
    return described;
}

static void read_contents(Line *line, Memory *described, Words *tolerance)
{
    const Values *values = !line->is_output && words_accept(&line->words, "random")
                               ? random_values(line, described)
                               : piglit_read_values(line->words, described->type, described->count,
                                                    line->arena, line->diagnostics);
    Memory *memory = share_memory(line, described);
    if (!values || !memory)
        return;
    if (!line->is_output) {
        memory->initial = values;
        return;
    }
    const Expectation *expectation =
        piglit_read_expectation(values, tolerance, line->arena, line->diagnostics);
    g_ptr_array_add(memory->expectations, (Expectation *)expectation);
    g_ptr_array_add(line->argument->checks, (Expectation *)expectation);
}

static bool accept_null(Line *line, const Type *type, gsize count)
{
    if (line->is_output || !words_accept(&line->words, "NULL"))
        return false;
    line->argument->kind = ARGUMENT_LOCAL_OR_NULL;
    line->argument->type = type;
    line->argument->count = count;
    words_finish(&line->words, line->diagnostics);
    return true;
}

static void read_buffer(Line *line, Words *tolerance)
{
    Memory *memory = memory_new(line->arena, line->argument->name, NULL);
    if (take_array_type(line, memory) && !accept_null(line, memory->type, memory->count))
        read_contents(line, memory, tolerance);
}

static bool read_image_shape(Line *line, Words *words, Memory *image)
{
    static const char *const sides[] = {"image_width", "image_height"};
    if (!take_keyword(line, words, "2d"))
        return false;
    for (gsize i = 0; i < G_N_ELEMENTS(sides); i++)
        if (!take_keyword(line, words, sides[i]) ||
            !words_take_size(words, sides[i], 1, MIB, &image->size[i], line->diagnostics))
            return false;
    return take_choice(line, words, "image_channel_order", opencl_channel_orders,
                       &image->format.image_channel_order) &&
           take_choice(line, words, "image_channel_data_type", opencl_channel_types,
                       &image->format.image_channel_data_type) &&
           words_finish(words, line->diagnostics);
}

static void read_image(Line *line, Words *tolerance)
{
    Memory *image = memory_new(line->arena, line->argument->name, take_type(line));
    Words shape;
    if (!split_at(&line->words, "image_type", &shape)) {
        diagnose(line->diagnostics, line->words.where, "image_type is missing");
        return;
    }
    if (!image->type || !read_image_shape(line, &shape, image))
        return;
    image->image_kind = CL_MEM_OBJECT_IMAGE2D;
    image->access = line->is_output ? CL_MEM_WRITE_ONLY : CL_MEM_READ_ONLY;
    image->count = image->size[0] * image->size[1];
    const Type *pixel = opencl_pixel_type(image->format);
    if (!pixel || pixel->size != image->type->size)
        diagnose(line->diagnostics, shape.where, "a pixel of this format is not the size of a %s",
                 image->type->name);
    else if (memory_bytes(image) > LIMIT_BUFFER_BYTES)
        diagnose(line->diagnostics, shape.where, "the image is larger than the limit of %d GiB",
                 (int)(LIMIT_BUFFER_BYTES / GIB));
    else
        read_contents(line, image, tolerance);
}

static void read_sampler(Line *line)
{
    static const Named flags[] = {{"0", 0}, {"1", 1}, {"false", 0}, {"true", 1}, {NULL, 0}};
    Argument *argument = line->argument;
    cl_uint normalized = 0;
    argument->kind = ARGUMENT_SAMPLER;
    if (take_choice(line, &line->words, "normalized_coords", flags, &normalized) &&
        take_choice(line, &line->words, "addressing_mode", opencl_addressing_modes,
                    &argument->sampler.addressing) &&
        take_choice(line, &line->words, "filter_mode", opencl_filter_modes,
                    &argument->sampler.filter))
        words_finish(&line->words, line->diagnostics);
    argument->sampler.normalized = normalized;
}

static void read_by_value(Line *line)
{
    Argument *argument = line->argument;
    argument->type = take_type(line);
    if (argument->type && !accept_null(line, argument->type, 1))
        argument->value =
            piglit_read_values(line->words, argument->type, 1, line->arena, line->diagnostics);
}

static void read_line(Line *line)
{
    Words after;
    Words *tolerance =
        line->is_output && split_at(&line->words, "tolerance", &after) ? &after : NULL;
    if (words_accept(&line->words, "buffer"))
        read_buffer(line, tolerance);
    else if (words_accept(&line->words, "image"))
        read_image(line, tolerance);
    else if (line->is_output)
        diagnose(line->diagnostics, line->words.where, "an arg_out must be a buffer or an image");
    else if (words_accept(&line->words, "sampler"))
        read_sampler(line);
    else
        read_by_value(line);
}

/* Reads the lines of one direction. An argument's `where` has no line until one describes it. */
static void read_lines(Line line, const Node *test, Step *launch)
{
    const char *key = line.is_output ? "arg_out" : "arg_in";
    for (guint i = 0; i < test->count; i++) {
        if (!g_str_equal(test->keys[i]->text, key))
            continue;
        gsize index;
        line.words = piglit_value_words(test->items[i], line.arena);
        if (!words_take_size(&line.words, "the index", 0, LIMIT_PIGLIT_KEYS, &index,
                             line.diagnostics))
            continue;
        for (guint next; (next = launch->arguments->len) <= index;)
            step_add_argument(launch, line.arena, arena_printf(line.arena, "arg%u", next),
                              (Position){0});
        Argument *argument = line.argument = launch->arguments->pdata[index];
        if (argument->where.line && (!line.is_output || argument->checks->len))
            diagnose(line.diagnostics, line.words.where, "there is already an %s %zu", key, index);
        else if (argument->where.line && argument->kind != ARGUMENT_MEMORY)
            diagnose(line.diagnostics, line.words.where, "arg_in %zu is no buffer or image", index);
        else
            read_line(&line);
        argument->where = line.words.where;
    }
}

void piglit_read_arguments(const Node *test, Plan *plan, Step *launch, Arena *arena,
                           Diagnostics *diagnostics)
{
    guint errors_before = diagnostics->count;
    Line line = {.plan = plan, .arena = arena, .diagnostics = diagnostics};
    read_lines(line, test, launch);
    line.is_output = true;
    if (diagnostics->count == errors_before)
        read_lines(line, test, launch);
    for (guint i = 0; diagnostics->count == errors_before && i < launch->arguments->len; i++)
        if (!((const Argument *)launch->arguments->pdata[i])->where.line)
            diagnose(diagnostics, test->where, "argument %u has neither arg_in nor arg_out", i);
}
