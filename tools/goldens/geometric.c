/* The geometric functions, whose results and bounds depend on the vector's width. */
#include "families.h"
#include "manifest.h"
#include "outcome.h"

#include <float.h>
#include <math.h>

enum { WIDEST = 4 };

/* A call's context. */
typedef struct {
    int width;
    int lane; /* of a result that is a vector */
} Shape;

/* The bound is base + per_lane * width. */
typedef struct {
    double base, per_lane;
} Bound;

typedef struct {
    const char *name;
    const char *operands;
    Reference reference;
    Bound bounds[REAL_TYPE_COUNT]; /* float, double, half */
    bool is_absolute;              /* the bound counts max * max * epsilon, not ULPs */
    bool is_vector_valued;
    bool is_fast;
    int narrowest;
} Geometric;

static double component(const Call *call, int operand, int lane)
{
    const Shape *shape = call->context;
    return operand * shape->width < call->count ? call->operands[operand * shape->width + lane].real
                                                : 0;
}

static void add_product(mpfr_ptr sum, double a, double b)
{
    MPFR_DECL_INIT(product, WORKING_PRECISION);
    mpfr_set_d(product, a, MPFR_RNDN);
    mpfr_mul_d(product, product, b, MPFR_RNDN);
    mpfr_add(sum, sum, product, MPFR_RNDN);
}

/* From the origin, if the call has only one operand. */
static void compute_distance(mpfr_ptr distance, const Call *call)
{
    const Shape *shape = call->context;
    MPFR_DECL_INIT(difference, WORKING_PRECISION);
    mpfr_set_zero(distance, 1);
    for (int lane = 0; lane < shape->width; lane++) {
        mpfr_set_d(difference, component(call, 0, lane), MPFR_RNDN);
        mpfr_sub_d(difference, difference, component(call, 1, lane), MPFR_RNDN);
        mpfr_fma(distance, difference, difference, distance, MPFR_RNDN);
    }
    mpfr_sqrt(distance, distance, MPFR_RNDN);
}

static void reference_distance(Outcome *outcome, const Call *call)
{
    MPFR_DECL_INIT(distance, WORKING_PRECISION);
    compute_distance(distance, call);
    allow_near(outcome, distance);
}

static void reference_dot(Outcome *outcome, const Call *call)
{
    const Shape *shape = call->context;
    MPFR_DECL_INIT(sum, WORKING_PRECISION);
    mpfr_set_zero(sum, 1);
    for (int lane = 0; lane < shape->width; lane++)
        add_product(sum, component(call, 0, lane), component(call, 1, lane));
    allow_near(outcome, sum);
}

static void reference_cross(Outcome *outcome, const Call *call)
{
    const Shape *shape = call->context;
    if (shape->lane == 3) {
        allow_exactly(outcome, 0.0);
        allow_exactly(outcome, -0.0);
        return;
    }
    int next = (shape->lane + 1) % 3;
    int last = (shape->lane + 2) % 3;
    MPFR_DECL_INIT(sum, WORKING_PRECISION);
    mpfr_set_zero(sum, 1);
    add_product(sum, component(call, 0, next), component(call, 1, last));
    add_product(sum, -component(call, 0, last), component(call, 1, next));
    allow_near(outcome, sum);
}

/* A vector with an infinite component points along its infinities. */
static Call with_finite_direction(Call call)
{
    bool has_infinity = false;
    for (int i = 0; i < call.count; i++)
        has_infinity |= isinf(call.operands[i].real) != 0;
    for (int i = 0; has_infinity && i < call.count; i++) {
        double real = call.operands[i].real;
        call.operands[i].real = isinf(real) ? copysign(1, real) : 0 * real;
    }
    return call;
}

static void reference_normalize(Outcome *outcome, const Call *call)
{
    const Shape *shape = call->context;
    Call direction = with_finite_direction(*call);
    double own = component(&direction, 0, shape->lane);
    MPFR_DECL_INIT(result, WORKING_PRECISION);
    compute_distance(result, &direction);
    if (mpfr_zero_p(result)) {
        allow_exactly(outcome, own);
        return;
    }
    mpfr_d_div(result, own, result, MPFR_RNDN);
    allow_near(outcome, result);
}

static const Geometric functions[] = {
    {"cross",
     "short-vectors",
     reference_cross,
     {{3, 0}, {3, 0}, {3, 0}},
     .is_absolute = true,
     .is_vector_valued = true,
     .narrowest = 3},
    {"distance", "points", reference_distance, {{2.5, 2}, {5.5, 2}, {0, 2}}, .narrowest = 1},
    {"dot",
     "short-vectors",
     reference_dot,
     {{-1, 2}, {-1, 2}, {-1, 2}},
     .is_absolute = true,
     .narrowest = 1},
    {"length",
     "directions",
     reference_distance,
     {{2.75, 0.5}, {5.5, 1}, {0.25, 0.5}},
     .narrowest = 1},
    {"normalize",
     "directions",
     reference_normalize,
     {{2, 1}, {4.5, 1}, {1, 1}},
     .is_vector_valued = true,
     .narrowest = 1},
    {"fast_distance",
     "short-vectors",
     reference_distance,
     {{8191.5, 2}},
     .is_fast = true,
     .narrowest = 1},
    {"fast_length",
     "moderate-directions",
     reference_distance,
     {{8191.5, 1}},
     .is_fast = true,
     .narrowest = 1},
    {"fast_normalize",
     "moderate-directions",
     reference_normalize,
     {{8192, 1}},
     .is_vector_valued = true,
     .is_fast = true,
     .narrowest = 1},
};

static double tolerance(const Geometric *function, const Type *type, int width)
{
    const double largest_operand = 2;
    /* The table for double also says FLT_EPSILON. */
    double epsilon = type->id == HALF ? 0x1p-10 : FLT_EPSILON;
    Bound bound = function->bounds[type->id];
    return (bound.base + bound.per_lane * width) *
           (function->is_absolute ? largest_operand * largest_operand * epsilon : 1);
}

static void append_row(GString *golden, const Geometric *function, const Operands *operands,
                       int row, int width)
{
    const Type *type = operands->type;
    Shape shape = {.width = width};
    Call call = {.type = type, .count = operands->set->arity * width, .context = &shape};
    for (int i = 0; i < call.count; i++)
        call.operands[i] = operands_row(operands, row)[i / width * WIDEST + i % width];

    Rules rules = {type, function->is_absolute ? 0 : tolerance(function, type, width), true,
                   FLUSHES_WITH_DEVICE};
    for (; shape.lane < (function->is_vector_valued ? width : 1); shape.lane++)
        g_string_append_printf(golden, "%s ", outcome_word(function->reference, &call, rules));
    g_string_append_printf(golden, "# %s\n", call_text(function->name, &call, width));
}

static void add_goldens(Manifest *manifest, const Geometric *function, int width)
{
    FOR_EACH_TYPE (type, manifest->types) {
        const Operands *operands = operands_get(function->operands, type);
        GString *golden = manifest_add_golden(manifest, text("width%d", width), type);
        for (int row = 0; row < operands->set->rows; row++)
            append_row(golden, function, operands, row, width);
        manifest_set_variable(manifest, type, text("BOUND%d", width),
                              text("%g", tolerance(function, type, width)));
    }
}

static void add_results(Manifest *manifest, const Geometric *function, const char *name)
{
    for (int width = function->narrowest; width <= WIDEST; width++)
        manifest_add_results(manifest, text("%s%d", name, width),
                             text("buffer: $T, %s: $BOUND%d, flush: $T",
                                  function->is_absolute ? "abs" : "ulp", width),
                             text("width%d", width));
}

static void add_case(const Geometric *function)
{
    Manifest manifest = {
        .family = "geometric",
        .name = function->name,
        .about = text("%s stays within the bound for each width, and keeps its edge cases.",
                      function->name),
        .reference = "Geometric Functions; Relative Error as ULPs; Edge Case Behavior",
        .types = function->is_fast ? ONLY(FLOAT) : REAL_TYPES,
        .operands = function->operands,
        .kernel = "builtins/geometric.cl",
        .options = text("-DFUNCTION=%s -DRESULT=$T -DNARROWEST=%d%s", function->name,
                        function->narrowest, function->is_vector_valued ? " -DVECTOR_VALUED" : ""),
        .requires = "profile: full",
        .local = 8,
        .smoke = function->reference == reference_cross,
    };
    for (int width = function->narrowest; width <= WIDEST; width++)
        add_goldens(&manifest, function, width);
    manifest_add_operands(&manifest);
    add_results(&manifest, function, "vec");
    add_results(&manifest, function, "literal");
    manifest_finish(&manifest);
}

void add_geometric_cases(void)
{
    for (size_t i = 0; i < G_N_ELEMENTS(functions); i++)
        add_case(&functions[i]);
}
