#include "values/values.h"

#include "base/limits.h"
#include "base/text.h"

void bytes_repeat(guint8 *bytes, gsize period, gsize total)
{
    for (gsize done = period; done < total; done *= 2)
        memcpy(bytes + done, bytes, MIN(done, total - done));
}

void values_copy_to(const Values *values, guint8 *destination)
{
    gsize size = values->type->size;
    memcpy(destination, values->bytes, values->period * size);
    bytes_repeat(destination, values->period * size, values->count * size);
}

static GArray *new_zeroed_array(Arena *arena, gsize item_size)
{
    return arena_adopt(arena, g_array_new(FALSE, TRUE, item_size), (GDestroyNotify)g_array_unref);
}

ValuesBuilder values_begin(const Type *type, ValuesRole role, Arena *arena,
                           Diagnostics *diagnostics)
{
    ValuesBuilder builder = {
        .type = type, .role = role, .arena = arena, .diagnostics = diagnostics};
    builder.bytes = new_zeroed_array(arena, type->size);
    if (role == VALUES_GOLDEN_UNROUNDED)
        builder.unrounded = new_zeroed_array(arena, sizeof(long double));
    return builder;
}

Scalar values_next_scalar(const ValuesBuilder *builder)
{
    return builder->type->components[builder->slots % builder->type->component_count].scalar;
}

void values_add_number(ValuesBuilder *builder, Number number, Mark marks)
{
    const Type *type = builder->type;
    gsize slot = builder->slots++;
    const Component *component = &type->components[slot % type->component_count];
    if (component == type->components)
        g_array_set_size(builder->bytes, builder->bytes->len + 1);
    guint8 *element = (guint8 *)builder->bytes->data + (builder->bytes->len - 1) * type->size;
    scalar_store(component->scalar, element + component->offset, number.bits);

    if (builder->unrounded)
        g_array_append_val(builder->unrounded, number.unrounded);
    if (marks && !builder->marks)
        builder->marks = new_zeroed_array(builder->arena, 1);
    if (builder->marks) {
        g_array_set_size(builder->marks, builder->slots);
        g_array_index(builder->marks, guint8, slot) = marks;
    }
}

bool values_have_room(const ValuesBuilder *builder, guint64 slots, Position where)
{
    const Type *type = builder->type;
    return slots / type->component_count <= LIMIT_TEXT_BYTES / type->size ||
           diagnose(builder->diagnostics, where,
                    "makes more than the limit of %d MiB of %s; use a .bin file",
                    (int)(LIMIT_TEXT_BYTES / MIB), type->name);
}

/* Whether this is 0x3f800000 or the like, which its writer hardly meant as 1065353216. */
static bool looks_like_bits(const char *text, Scalar scalar)
{
    gsize digits = 2 * scalar_info[scalar].size;
    return scalar_is_float(scalar) && text[0] == '0' && g_ascii_tolower(text[1]) == 'x' &&
           strspn(text + 2, G_CSET_DIGITS "abcdefABCDEF") == digits && !text[2 + digits] &&
           text[2 + strspn(text + 2, "0")];
}

static bool parse_next(const ValuesBuilder *builder, const char *text, Position where,
                       Number *number)
{
    static const LiteralFlags flags[] = {
        [VALUES_GOLDEN] = LITERAL_MAY_UNDERFLOW,
        [VALUES_GOLDEN_UNROUNDED] = LITERAL_MAY_UNDERFLOW | LITERAL_UNROUNDED,
    };
    Scalar scalar = values_next_scalar(builder);
    const char *problem =
        looks_like_bits(text, scalar)
            ? "may be a number or its bits; write a decimal, or a hexadecimal float such as 0x1.8p3"
            : literal_parse(text, scalar, flags[builder->role], number);
    return !problem || diagnose(builder->diagnostics, where, "'%.64s' %s (the type is %s)", text,
                                problem, scalar_info[scalar].name);
}

/* Parses the literal that `*text` begins with, and moves on to the next separator. */
static bool parse_choice(const ValuesBuilder *builder, const char **text, Position where,
                         Number *number)
{
    gsize length = strcspn(*text, "|~");
    g_autofree char *literal = g_strndup(*text, length);
    *text += length;
    return parse_next(builder, literal, where, number);
}

static bool parse_choices(ValuesBuilder *builder, const char *text, Position where, Number *first)
{
    if (!builder->alternatives)
        builder->alternatives = arena_adopt(builder->arena, g_hash_table_new(NULL, NULL),
                                            (GDestroyNotify)g_hash_table_unref);
    GArray *others = new_zeroed_array(builder->arena, sizeof(Alternative));
    g_hash_table_insert(builder->alternatives, GSIZE_TO_POINTER(builder->slots), others);
    bool valid = parse_choice(builder, &text, where, first);
    for (Alternative other = {0}; valid && *text;) {
        if (others->len + 1 == LIMIT_ALTERNATIVES)
            return diagnose(builder->diagnostics, where, "more than the limit of %d alternatives",
                            LIMIT_ALTERNATIVES);
        other.needs_flush |= *text++ == '~';
        valid = parse_choice(builder, &text, where, &other.number);
        g_array_append_val(others, other);
    }
    return valid;
}

bool values_add_word(ValuesBuilder *builder, const char *word, Position where)
{
    Number number = {0};
    Mark marks = 0;
    bool golden = builder->role != VALUES_INPUT, valid = true;
    if (golden && *word == '=') {
        marks |= MARK_EXACT;
        word++;
    }
    if (golden && g_ascii_strcasecmp(word, "any") == 0) {
        marks |= MARK_ANY;
    } else if (golden && strpbrk(word, "|~")) {
        marks |= MARK_ALTERNATIVES;
        valid = parse_choices(builder, word, where, &number);
    } else {
        valid = parse_next(builder, word, where, &number);
    }
    values_add_number(builder, number, marks);
    return valid;
}

Values *values_finish(ValuesBuilder *builder, Position where)
{
    const Type *type = builder->type;
    if (builder->slots == 0) {
        diagnose(builder->diagnostics, where, "holds no values");
        return NULL;
    }
    if (builder->slots % type->component_count) {
        diagnose(builder->diagnostics, where,
                 "%zu value%s cannot make whole elements of %s, which has %zu components",
                 builder->slots, plural(builder->slots), type->name, type->component_count);
        return NULL;
    }
    Values *values = arena_alloc(builder->arena, Values, 1);
    *values = (Values){
        .type = type,
        .count = builder->bytes->len,
        .period = builder->bytes->len,
        .bytes = (const guint8 *)builder->bytes->data,
        .marks = builder->marks ? (const guint8 *)builder->marks->data : NULL,
        .unrounded = builder->unrounded ? (const void *)builder->unrounded->data : NULL,
        .alternatives = builder->alternatives,
    };
    return values;
}
