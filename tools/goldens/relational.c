/* The relational functions: tests of floating-point values, selections, any and all. */
#include "componentwise.h"
#include "families.h"
#include "manifest.h"
#include "widths.h"

#include <math.h>

/* Defines the references of a test, which is true as 1 for scalars and as -1 for vectors. */
#define DEFINE_TEST(name, condition)                                                               \
    static int name##_holds(const Call *call)                                                      \
    {                                                                                              \
        double x = call->operands[0].real;                                                         \
        double y G_GNUC_UNUSED = call->operands[1].real;                                           \
        return (condition) ? 1 : 0;                                                                \
    }                                                                                              \
    static void name##_scalar(Outcome *outcome, const Call *call)                                  \
    {                                                                                              \
        allow_integer(outcome, name##_holds(call));                                                \
    }                                                                                              \
    static void name##_vector(Outcome *outcome, const Call *call)                                  \
    {                                                                                              \
        allow_integer(outcome, -name##_holds(call));                                               \
    }

DEFINE_TEST(equal, x == y)
DEFINE_TEST(not_equal, x != y)
DEFINE_TEST(greater, x > y)
DEFINE_TEST(greater_equal, x >= y)
DEFINE_TEST(less, x < y)
DEFINE_TEST(less_equal, x <= y)
DEFINE_TEST(less_greater, islessgreater(x, y))
DEFINE_TEST(ordered, !isunordered(x, y))
DEFINE_TEST(unordered, isunordered(x, y))
DEFINE_TEST(finite, isfinite(x))
DEFINE_TEST(infinite, isinf(x))
DEFINE_TEST(not_a_number, isnan(x))
DEFINE_TEST(normal, isfinite(x) && fabs(x) >= type_smallest_normal(call->type))
DEFINE_TEST(negative, signbit(x))

static bool has_top_bit(Value value)
{
    return value_bits(value) >> (value.type->bits - 1);
}

static void reference_bitselect(Outcome *outcome, const Call *call)
{
    guint64 mask = value_bits(call->operands[2]);
    guint64 bits = (value_bits(call->operands[0]) & ~mask) | (value_bits(call->operands[1]) & mask);
    allow_value(outcome, value_from_bits(call->type, bits));
}

static void select_scalar(Outcome *outcome, const Call *call)
{
    allow_value(outcome, call->operands[call->operands[2].integer != 0]);
}

static void select_vector(Outcome *outcome, const Call *call)
{
    allow_value(outcome, call->operands[has_top_bit(call->operands[2])]);
}

#define TEST(name)                                                                                 \
    .reference = name##_vector, .result = SIGNED, .scalar_reference = name##_scalar,               \
    .scalar_result = ALWAYS_INT
#define COMPARISON(name) "comparisons", TEST(name), .partly_literal = true
#define SELECT                                                                                     \
    .function = "select", .reference = select_vector, .scalar_reference = select_scalar,           \
    .types = ALL_TYPES, .moves_bits = true,                                                        \
    .about =                                                                                       \
        "select tests a scalar mask against zero, but only the top bit of a vector's components."

static const Function functions[] = {
    {"bitselect", "bit-masks", .reference = reference_bitselect, .types = ALL_TYPES,
     .moves_bits = true},
    {"isequal", COMPARISON(equal)},
    {"isfinite", "classes", TEST(finite)},
    {"isgreater", COMPARISON(greater)},
    {"isgreaterequal", COMPARISON(greater_equal)},
    {"isinf", "classes", TEST(infinite)},
    {"isless", COMPARISON(less)},
    {"islessequal", COMPARISON(less_equal)},
    {"islessgreater", COMPARISON(less_greater), .smoke = true},
    {"isnan", "classes", TEST(not_a_number)},
    {"isnormal", "classes", TEST(normal)},
    {"isnotequal", COMPARISON(not_equal)},
    {"isordered", COMPARISON(ordered)},
    {"isunordered", COMPARISON(unordered)},
    {"select-signed-mask", "signed-choices", SELECT},
    {"select-unsigned-mask", "unsigned-choices", SELECT},
    {"signbit", "patterns", TEST(negative)},
};

static const Family family = {"relational", "Relational Functions", REAL_TYPES, "profile: full"};

static void append_any_all_row(GString *golden, const char *function, bool needs_all,
                               const Value *lanes)
{
    char top_bits[MAX_LANES + 1] = "";
    int set = 0;
    int lane = 0;
    for (int w = 0; w < WIDTH_COUNT; w++) {
        for (; lane < widths[w].lanes; lane++) {
            set += has_top_bit(lanes[lane]);
            top_bits[lane] = has_top_bit(lanes[lane]) ? '1' : '0';
        }
        g_string_append_printf(golden, "%d # %s of top bits %s\n",
                               needs_all ? set == lane : set > 0, function, top_bits);
    }
}

static void add_any_all_case(const char *function, bool needs_all)
{
    Manifest manifest = {
        .family = family.name,
        .name = function,
        .about = text("%s looks at the top bit of each component, and returns 1 or 0.", function),
        .reference = family.reference,
        .types = ONLY(CHAR) | ONLY(SHORT) | ONLY(INT) | ONLY(LONG),
        .operands = "signs",
        .kernel = "builtins/any-all.cl",
        .options = text("-DFUNCTION=%s", function),
        .local = 8,
    };
    FOR_EACH_TYPE (type, manifest.types) {
        const Operands *operands = operands_get(manifest.operands, type);
        GString *golden = manifest_add_golden(&manifest, NULL, type);
        for (int row = 0; row < operands->set->rows; row++)
            append_any_all_row(golden, function, needs_all, operands_row(operands, row));
    }
    manifest_add_operands(&manifest);
    manifest_add_results(&manifest, "loaded literal", "buffer: int", NULL);
    manifest_finish(&manifest);
}

void add_relational_cases(void)
{
    componentwise_add_cases(&family, functions, G_N_ELEMENTS(functions));
    add_any_all_case("any", false);
    add_any_all_case("all", true);
}
