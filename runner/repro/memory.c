/* Buffers and images, and what each must hold, as definitions in the program. */
#include "compare/poison.h"
#include "repro/writer.h"

static guint8 commonest_byte(const guint8 *bytes, gsize size)
{
    gsize counts[256] = {0};
    guint8 commonest = 0;
    for (gsize i = 0; i < size; i++)
        if (++counts[bytes[i]] > counts[commonest])
            commonest = bytes[i];
    return commonest;
}

/* The very poison of a run, which differs from the golden at every place. */
static void append_poison(Repro *repro, const Memory *memory)
{
    GString *c = repro->data;
    gsize size = memory_bytes(memory), patches = 0;
    g_autofree guint8 *bytes = g_try_malloc(size);
    if (!bytes) {
        diagnose(repro->diagnostics, POSITION_OF_FILE(repro->plan->directory),
                 "the host has no %zu bytes for '%s'", size, memory->name);
        return;
    }
    poison_fill(memory, bytes);
    guint8 usual = commonest_byte(bytes, size);
    g_string_append_printf(c, " .poison = 0x%02x,", usual);
    for (gsize i = 0; i < size; i++) {
        if (bytes[i] == usual)
            continue;
        g_string_append(c, patches ? "" : " .patches = (const size_t[][2]){");
        g_string_append_printf(c, "%s{%zu, 0x%02x},", patches++ % 6 ? " " : "\n        ", i,
                               bytes[i]);
    }
    if (patches) {
        repro_need(repro, "PATCHES");
        g_string_append_printf(c, "\n    }, .patch_count = %zu,", patches);
    }
}

static void append_image(GString *c, const Memory *image)
{
    cl_mem_object_type kind = image->image_kind;
    g_autofree char *type = g_ascii_strup(named_name(opencl_image_kinds, kind), -1);
    guint rank = opencl_image_rank(kind);
    bool has_layers = g_str_has_suffix(type, "_ARRAY");
    g_string_append_printf(c, "\n    .format = {CL_%s, CL_%s}, .region = {%zu, %zu, %zu},",
                           named_name(opencl_channel_orders, image->format.image_channel_order),
                           named_name(opencl_channel_types, image->format.image_channel_data_type),
                           image->size[0], image->size[1], image->size[2]);
    g_string_append_printf(c, "\n    .image = {.image_type = CL_MEM_OBJECT_%s", type);
    static const char *const axes[] = {"width", "height", "depth"};
    for (guint i = 0; i < rank && i < G_N_ELEMENTS(axes); i++)
        g_string_append_printf(c, ", .image_%s = %zu",
                               has_layers && i == rank - 1 ? "array_size" : axes[i],
                               image->size[i]);
    g_string_append(c, "},");
}

const char *repro_memory(Repro *repro, const Memory *memory)
{
    const char *identifier = g_hash_table_lookup(repro->defined, memory);
    if (identifier)
        return identifier;
    repro_need(repro, "MEMORY DEVICE_NUMBER");
    repro_need(repro, memory->image_kind ? "IMAGES" : "BUFFERS DEVICE_LISTS");
    const char *type = repro_type(repro, memory->type);
    const char *initial =
        memory->initial ? repro_values(repro, memory->initial, memory->name, true) : NULL;
    identifier = repro_name(repro, memory, "mem", memory->name);

    GString *c = repro->data;
    g_autofree char *access =
        g_ascii_strup(named_name(opencl_access_flags, (gint64)memory->access), -1);
    g_string_append_printf(c, "\nstatic Memory %s = {\n    .name = ", identifier);
    c_append_string(c, memory->name);
    g_string_append_printf(c, ", .type = &%s, .count = %zu,", type, memory->count);
    if (initial)
        g_string_append_printf(c, " .initial = &%s,", initial);
    else
        append_poison(repro, memory);
    g_string_append_printf(c, "\n    .access = CL_MEM_%s, .host = %sCL_MEM_%s_HOST_PTR,", access,
                           memory->host & CL_MEM_ALLOC_HOST_PTR ? "CL_MEM_ALLOC_HOST_PTR | " : "",
                           memory->host & CL_MEM_USE_HOST_PTR ? "USE" : "COPY");
    if (memory->image_kind)
        append_image(c, memory);
    g_string_append(c, "\n};\n");
    return identifier;
}

static void append_alternatives(GString *c, const Values *values, gsize slot, gsize *count)
{
    Scalar scalar = values->type->components[slot % values->type->component_count].scalar;
    const GArray *others = g_hash_table_lookup(values->alternatives, GSIZE_TO_POINTER(slot));
    for (guint i = 0; i < others->len; i++, ++*count) {
        const Alternative *other = &g_array_index(others, Alternative, i);
        g_string_append_printf(c, " {%zu, %s, ", slot, other->needs_flush ? "OR_IF_FLUSHED" : "OR");
        if (values->unrounded && scalar_is_float(scalar))
            c_append_real(c, other->number.unrounded);
        else
            c_append_scalar(c, scalar, other->number.bits);
        g_string_append(c, "},");
    }
}

static void append_notes(GString *c, const Values *values)
{
    gsize count = 0;
    g_string_append(c, "\n    .notes = (const Note[]){");
    for (gsize slot = 0; slot < values->period * values->type->component_count; slot++) {
        Mark marks = values->marks[slot];
        g_string_append(c, marks ? "\n       " : "");
        if (marks & (MARK_ANY | MARK_EXACT)) {
            g_string_append_printf(c, " {%zu, %s, 0},", slot,
                                   marks & MARK_ANY ? "ANY_VALUE" : "EXACTLY");
            count++;
        }
        if (marks & MARK_ALTERNATIVES)
            append_alternatives(c, values, slot, &count);
    }
    g_string_append_printf(c, "\n    }, .note_count = %zu,", count);
}

static void append_tolerance(Repro *repro, const char *field, double bound)
{
    if (bound == 0)
        return;
    repro_need(repro, "TOLERANCE");
    g_string_append_printf(repro->data, " .%s = ", field);
    scalar_append(repro->data, SCALAR_DOUBLE, scalar_from_real(SCALAR_DOUBLE, bound));
    g_string_append_c(repro->data, ',');
}

static void append_rules(Repro *repro, const Rules *rules, bool options_may_flush)
{
    GString *c = repro->data;
    append_tolerance(repro, "ulp", rules->ulp);
    append_tolerance(repro, "abs", rules->abs);
    append_tolerance(repro, "rel", rules->rel);
    g_string_append(c, rules->either_zero ? " .either_zero = true," : "");
    if (!rules->flush)
        return;
    repro_need(repro, "FLUSH TOLERANCE");
    g_string_append_printf(c, "\n    .flush = true, .flush_by_options = %s, .flush_size = %u,",
                           options_may_flush ? "true" : "false",
                           rules->flush_type == SCALAR_NONE ? 0
                                                            : scalar_info[rules->flush_type].size);
}

const char *repro_expected(Repro *repro, const Memory *memory, const Expectation *expectation,
                           bool options_may_flush)
{
    const Values *values = expectation->values;
    repro_need(repro, "COMPARE FROM_BITS");
    repro_need(repro, expectation->rules.unordered ? "UNORDERED" : "ORDERED");
    const char *type = repro_type(repro, values->type);
    const char *data = repro_values(repro, values, memory->name, false);
    const char *identifier =
        repro_name(repro, NULL, expectation->unchanged ? "unchanged" : "expected", memory->name);
    g_string_append_printf(
        repro->data, "\nstatic const Expected %s = {\n    .type = &%s, .count = %zu, .data = &%s,",
        identifier, type, values->count, data);
    append_rules(repro, &expectation->rules, options_may_flush);
    if (values->marks) {
        repro_need(repro, "NOTES");
        append_notes(repro->data, values);
    }
    g_string_append(repro->data, "\n};\n");
    return identifier;
}
