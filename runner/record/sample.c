#include "record/sample.h"

#include "base/files.h"
#include "base/limits.h"
#include "compare/buffer.h"
#include "compare/printed.h"
#include "values/data_file.h"

const guint8 sample_poison[SAMPLE_RUNS] = {0xCD, 0x5A};

bool sample_never_wrote(const Sample *sample, gsize element, gsize component)
{
    const Type *type = sample->memory->type;
    const Component *part = &type->components[component];
    gsize start = element * type->size + part->offset;
    for (guint run = 0; run < SAMPLE_RUNS; run++)
        for (gsize at = start; at < start + scalar_info[part->scalar].size; at++)
            if (sample->bytes[run][at] != sample_poison[run])
                return false;
    return !sample->memory->initial;
}

static gsize unwritten_components(const Sample *sample, gsize element)
{
    gsize count = 0;
    for (gsize c = 0; c < sample->memory->type->component_count; c++)
        count += sample_never_wrote(sample, element, c);
    return count;
}

static char *describe_elements(const Difference *places, const Memory *memory)
{
    if (places->count == 0)
        return NULL;
    g_autofree char *list = difference_check_name(places, memory->name);
    if (strchr(list, '#')) { /* too many for that name, so give the first */
        g_free(list);
        list = g_strdup_printf("%s[%s,...]", memory->name, places->places->str);
    }
    return g_strdup_printf("%zu of %zu elements: %s", places->count, memory->count, list);
}

char *sample_unwritten_elements(const Sample *sample)
{
    if (!sample->memory)
        return NULL;
    g_auto(Difference) places = difference_begin();
    for (gsize e = 0; e < sample->memory->count; e++)
        if (unwritten_components(sample, e))
            difference_add(&places, e);
    return describe_elements(&places, sample->memory);
}

bool sample_wrote_nothing(const Sample *sample)
{
    for (gsize e = 0; sample->memory && e < sample->memory->count; e++)
        if (unwritten_components(sample, e) < sample->memory->type->component_count)
            return false;
    for (guint i = 0; !sample->memory && i < sample->printed[0]->len; i++)
        if (*g_array_index(sample->printed[0], Printed, i).text)
            return false;
    return true;
}

static int order_lines(const void *a, const void *b)
{
    return strverscmp(*(char *const *)a, *(char *const *)b);
}

char *sample_printed_text(const Sample *sample)
{
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < sample->printed[0]->len; i++) {
        const Printed *launch = &g_array_index(sample->printed[0], Printed, i);
        g_auto(GStrv) lines = g_strsplit(launch->text, "\n", -1);
        guint count = g_strv_length(lines);
        bool begins_line = text->len == 0 || text->str[text->len - 1] == '\n';
        if (launch->any_order && begins_line && count > 1) /* the last is no whole line */
            qsort(lines, count - 1, sizeof *lines, order_lines);
        g_autofree char *joined = g_strjoinv("\n", lines);
        g_string_append(text, joined);
    }
    return g_string_free(text, FALSE);
}

static char *printed_difference(const char *golden, const GArray *launches)
{
    g_auto(Difference) difference = difference_begin();
    return compare_printed(golden, (const void *)launches->data, launches->len, &difference)
               ? NULL
               : g_strdup(difference.text->str);
}

static char *memory_difference(const Sample *sample, const Expectation *expectation, guint run)
{
    g_auto(Difference) difference = difference_begin();
    return compare_buffer(sample->memory, expectation, sample->bytes[run], sample->flushing,
                          &difference)
               ? NULL
               : g_strdup(difference.text->str);
}

char *sample_runs_differ(const Sample *sample)
{
    const Memory *memory = sample->memory;
    if (!memory) {
        g_autofree char *first = sample_printed_text(sample);
        return printed_difference(first, sample->printed[1]);
    }
    gsize components = memory->type->component_count;
    g_autofree guint8 *marks = g_malloc_n(memory->count, components);
    for (gsize slot = 0; slot < memory->count * components; slot++)
        marks[slot] =
            sample_never_wrote(sample, slot / components, slot % components) ? MARK_ANY : 0;
    const Values first = {.type = memory->type,
                          .count = memory->count,
                          .period = memory->count,
                          .bytes = sample->bytes[0],
                          .marks = marks};
    const Expectation same = {
        .values = &first,
        .rules = {.either_zero = sample->rules.either_zero, .unordered = sample->rules.unordered}};
    return memory_difference(sample, &same, 1);
}

static char *written_despite_any(const Sample *sample, const Values *golden)
{
    g_auto(Difference) places = difference_begin();
    gsize components = golden->type->component_count;
    for (gsize e = 0; golden->marks && e < golden->count; e++) {
        bool written = false;
        for (gsize c = 0; c < components; c++)
            written |=
                (golden->marks[e * components + c] & MARK_ANY) && !sample_never_wrote(sample, e, c);
        if (written)
            difference_add(&places, e);
    }
    g_autofree char *elements = describe_elements(&places, sample->memory);
    return elements ? g_strconcat("only the second wrote ", elements, NULL) : NULL;
}

static char *refusal_of_values(const Sample *sample, const Values *golden, bool strictly)
{
    const Memory *memory = sample->memory;
    if (golden->count != memory->count)
        return g_strdup_printf("%s: expected %zu element%s, got %zu", memory->name, golden->count,
                               plural(golden->count), memory->count);
    const Expectation expectation = {.values = golden, .rules = sample->rules};
    char *refusal = strictly ? written_despite_any(sample, golden) : NULL;
    for (guint run = 0; !refusal && run < SAMPLE_RUNS; run++)
        refusal = memory_difference(sample, &expectation, run);
    return refusal;
}

char *sample_refused_by(const Sample *sample, const char *golden_path, bool strictly)
{
    g_autoptr(Arena) arena = arena_new();
    g_auto(Diagnostics) diagnostics = {0};
    if (!sample->memory) {
        g_autofree char *text = file_read_text(golden_path, LIMIT_CAPTURE_BYTES, &diagnostics);
        return text ? printed_difference(text, sample->printed[0]) : diagnostics_join(&diagnostics);
    }
    ValuesRole role = rules_golden_role(&sample->rules);
    ValuesBuilder builder = values_begin(sample->memory->type, role, arena, &diagnostics);
    const Values *golden = data_file_read(golden_path, &builder, sample->memory->count);
    return golden ? refusal_of_values(sample, golden, strictly) : diagnostics_join(&diagnostics);
}
