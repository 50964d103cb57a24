#include "suite/piglit_values.h"

#include <errno.h>
#include <math.h>

/* For float, piglit's way to say that a function has no bound. */
#define UNBOUNDED_ULP 16777216

static guint64 half_toward_zero(double value)
{
    guint64 bits = scalar_from_real(SCALAR_HALF, value);
    bool rounded_away = fabsl(scalar_to_real(SCALAR_HALF, bits)) > fabs(value);
    return bits - (rounded_away && fabs(value) < 0x1p16);
}

/* Unlike our own literals, these go through double, and integers wrap and may be octal. */
static bool parse_literal(const char *text, Scalar scalar, guint64 *bits)
{
    char *end;
    if (scalar_is_float(scalar)) {
        double value = strtod(text, &end);
        *bits = scalar == SCALAR_HALF ? half_toward_zero(value) : scalar_from_real(scalar, value);
        return !*end;
    }
    errno = 0;
    *bits = strtoull(text, &end, 0) & scalar_mask(scalar);
    return !*end && !errno;
}

static bool add_literal(ValuesBuilder *builder, const Node *word)
{
    Scalar scalar = values_next_scalar(builder);
    Number number = {0};
    if (!parse_literal(word->text, scalar, &number.bits))
        return diagnose(builder->diagnostics, word->where, "'%.64s' is not a value of type %s",
                        word->text, scalar_info[scalar].name);
    values_add_number(builder, number, 0);
    return true;
}

const Values *piglit_read_values(Words words, const Type *type, gsize count, Arena *arena,
                                 Diagnostics *diagnostics)
{
    bool repeats = words_accept(&words, "repeat");
    gsize given = words_left(&words), needed = count * type->component_count;
    ValuesBuilder builder = values_begin(type, VALUES_INPUT, arena, diagnostics);
    for (gsize i = 0; i < given; i++)
        if (!add_literal(&builder, &words.next[i]))
            return NULL;
    if (given == 0 || given > needed || (given < needed && !repeats)) {
        diagnose(diagnostics, given > needed ? words.next[needed].where : words.where,
                 "%s[%zu] takes %zu value%s, not %zu", type->name, count, needed, plural(needed),
                 given);
        return NULL;
    }
    /* The pattern goes on until it ends together with an element. */
    while (builder.slots < needed &&
           (builder.slots % given || builder.slots % type->component_count))
        add_literal(&builder, &words.next[builder.slots % given]);
    Values *values = values_finish(&builder, words.where);
    values->count = count;
    return values;
}

static const Values *any_values(const Values *golden, Arena *arena)
{
    gsize slots = golden->period * golden->type->component_count;
    Values *values = arena_take(arena, g_memdup2(golden, sizeof *golden));
    values->marks = memset(arena_alloc(arena, guint8, slots), MARK_ANY, slots);
    return values;
}

static bool read_float_tolerance(Words *words, Rules *rules, Diagnostics *diagnostics)
{
    const Node *word = words_take(words, "the tolerance", diagnostics);
    if (!word)
        return false;
    char *end;
    double bound = strtod(word->text, &end);
    *(words_accept(words, "ulp") ? &rules->ulp : &rules->abs) = bound;
    return (!*end && bound >= 0 && isfinite(bound)) ||
           diagnose(diagnostics, word->where, "the tolerance must be a number from 0, not '%.64s'",
                    word->text);
}

static bool read_tolerance(Words *words, Scalar scalar, Rules *rules, Diagnostics *diagnostics)
{
    gsize slack = 0;
    bool valid = scalar_is_float(scalar)
                     ? read_float_tolerance(words, rules, diagnostics)
                     : words_take_size(words, "the tolerance", 0, G_MAXSIZE, &slack, diagnostics);
    rules->integer_slack = slack;
    return valid && words_finish(words, diagnostics);
}

const Expectation *piglit_read_expectation(const Values *golden, Words *tolerance, Arena *arena,
                                           Diagnostics *diagnostics)
{
    Scalar scalar = golden->type->components->scalar;
    Expectation *expectation = arena_alloc(arena, Expectation, 1);
    Rules *rules = &expectation->rules;
    *rules = (Rules){.either_zero = true, .rounded_golden = true, .flush_type = SCALAR_NONE};
    if (tolerance && !read_tolerance(tolerance, scalar, rules, diagnostics))
        return NULL;
    bool is_unbounded = scalar == SCALAR_FLOAT && rules->ulp >= UNBOUNDED_ULP;
    expectation->values = is_unbounded ? any_values(golden, arena) : golden;
    return expectation;
}
