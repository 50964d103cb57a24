/* What a golden accepts and refuses, and the poison and guards that expose missing writes. */
#include "compare/buffer.h"
#include "compare/poison.h"
#include "parsed.h"

#define FLUSH .flush = true, .flush_type = SCALAR_NONE

static Memory *memory_for(Arena *arena, const Values *golden, Rules rules)
{
    Memory *memory = memory_new(arena, "out", golden->type);
    memory->count = golden->count;
    Expectation *expectation = arena_alloc(arena, Expectation, 1);
    *expectation = (Expectation){.values = golden, .rules = rules};
    g_ptr_array_add(memory->expectations, expectation);
    return memory;
}

static Memory *expecting(Arena *arena, const char *type, const char *golden, Rules rules)
{
    ValuesRole role = rules_have_tolerance(&rules) ? VALUES_GOLDEN_UNROUNDED : VALUES_GOLDEN;
    return memory_for(arena, parsed(arena, type_builtin(type), role, golden), rules);
}

/* "" for a match; else the check's name, then the report. */
static const char *verdict(Arena *arena, const Memory *memory, const guint8 *got,
                           FlushingTypes flushing)
{
    g_auto(Difference) difference = difference_begin();
    if (compare_buffer(memory, memory->expectations->pdata[0], got, flushing, &difference))
        return "";
    g_autofree char *name = difference_check_name(&difference, memory->name);
    return arena_printf(arena, "%s %s", name, difference.text->str);
}

static const char *verdict_on(Arena *arena, const Memory *memory, const char *got,
                              FlushingTypes flushing)
{
    return verdict(arena, memory, parsed(arena, memory->type, VALUES_INPUT, got)->bytes, flushing);
}

typedef struct {
    const char *type, *golden;
    const char *accepted, *refused; /* whole buffers, with a slash between them */
    Rules rules;
    FlushingTypes flushing;
} Row;

static void check_rows(const Row *rows, gsize count)
{
    g_autoptr(Arena) arena = arena_new();
    for (const Row *row = rows; row < rows + count; row++) {
        const Memory *memory = expecting(arena, row->type, row->golden, row->rules);
        for (int refused = 0; refused < 2; refused++) {
            g_auto(GStrv) buffers = g_strsplit(refused ? row->refused : row->accepted, "/", -1);
            for (char **got = buffers; *got; got++)
                if ((*verdict_on(arena, memory, *got, row->flushing) != '\0') != refused)
                    g_error("%s '%s' misjudges '%s'", row->type, row->golden, *got);
        }
    }
}

#define EXACT {.ulp = 0}, 0

static void test_exact(void)
{
    static const Row rows[] = {
        {"long", "9007199254740993", "9007199254740993", "9007199254740992", EXACT},
        {"ulong", "0", "0", "0x8000000000000000/0x100000000", EXACT},
        {"float", "0", "0", "-0/0x1p-149/nan", EXACT},
        {"float", "-0", "-0", "0", EXACT},
        {"float", "0", "0/-0", "0x1p-149", {.either_zero = true}, 0},
        {"float", "0x1p-149", "0x1p-149", "0/-0", {.either_zero = true}, 0},
        {"float", "0.1000000001", "0.1", "0.10000001", EXACT},
        {"half", "nan", "nan/-nan", "inf/0", EXACT},
        {"double", "inf", "inf", "-inf/nan/1.7976931348623157e308", EXACT},
        {"int2", "any 2", "0 2/-7 2", "2 0", EXACT},
        {"int", "3|5", "3/5", "4/0", EXACT},
        {"float", "1|nan", "1/nan", "0", EXACT},
        {"uchar", "0", "0/1", "2/255", {.integer_slack = 1}, 0},
    };
    check_rows(rows, G_N_ELEMENTS(rows));
}

static void test_tolerances(void)
{
    static const Row rows[] = {
        {"float", "1.5", "0x1.800004p0/0x1.7ffffcp0", "0x1.800006p0/0x1.7ffffap0", {.ulp = 2}, 0},
        /* The golden is 1.5 and a quarter ULP, so its two neighbours are not equally far. */
        {"float", "0x1.8000008p0", "1.5/0x1.800002p0", "0x1.7ffffep0", {.ulp = 1}, 0},
        {"double", "0x1.80000000000004p0", "1.5", "0x1.7ffffffffffffp0", {.ulp = 1}, 0},
        {"float", "0x1.8000008p0", "", "1.5", {.ulp = 0.2}, 0},
        /* At a power of two an ULP is the gap below. */
        {"float", "1", "0x1.fffffep-1", "0x1.000002p0/0x1.fffffcp-1", {.ulp = 1}, 0},
        {"half", "0", "0x1p-24/-0x1p-24", "0x1p-23", {.ulp = 1}, 0},
        {"double", "0x1p-1073", "0x1p-1074", "0", {.ulp = 1}, 0},
        {"float", "3.4028235e38", "3.4028233e38", "inf/nan", {.ulp = 1e30}, 0},
        {"float", "inf", "inf", "3.4028235e38/nan/-inf", {.abs = 1e300, .rel = 9}, 0},
        {"float", "nan", "nan", "0/inf", {.abs = 1e300}, 0},
        {"double", "1.7e308", "1.6e308", "-1.7e308", {.rel = 1}, 0},
        {"float", "10", "9.5/10.5", "10.50001/9.49999", {.abs = 0.5}, 0},
        {"float", "-8", "-6/-10", "-10.00001/-5.99999/8", {.rel = 0.25}, 0},
        {"float", "0", "0", "1e-40", {.rel = 0.25}, 0},
        {"float2", "0 100", "0.5 110", "0.6 110/0.5 120", {.abs = 0.5, .rel = 0.125}, 0},
        {"float", "0.1", "0.1", "0.10000001", {.abs = 1e-12}, 0},
        {"float2", "=1 =0", "1 0", "1.0000001 0/1 -0", {.ulp = 9}, 0},
        {"float", "1|3", "1.1/2.9", "2", {.abs = 0.25}, 0},
    };
    check_rows(rows, G_N_ELEMENTS(rows));
}

static void test_flush(void)
{
    enum { SINGLE = 1 << SCALAR_FLOAT };
    static const Row rows[] = {
        {"float", "1e-40", "1e-40/0/-0", "2e-40", {FLUSH}, SINGLE},
        {"float", "1e-40", "1e-40", "0", {FLUSH}, 1 << SCALAR_DOUBLE},
        {"float", "1e-40", "1e-40", "0", {.flush_type = SCALAR_FLOAT}, SINGLE},
        {"float", "0", "0", "-0", {FLUSH}, SINGLE},
        {"float", "0x1p-126", "0x1p-126", "0", {FLUSH}, SINGLE},
        {"float", "0x1p-126", "0", "", {FLUSH, .ulp = 1}, SINGLE},
        {"float", "0x1.000004p-126", "", "0", {FLUSH, .ulp = 2}, SINGLE},
        {"float", "1e-20~0", "1e-20/0/-0", "1", {FLUSH}, SINGLE},
        {"float", "1e-20~0", "1e-20", "0", {FLUSH}, 0},
        {"int", "1|2~3|4", "1/2", "3/4", {.flush = true, .flush_type = SCALAR_FLOAT}, 0},
        {"int", "1|2~3|4", "1/2/3/4", "0", {.flush = true, .flush_type = SCALAR_FLOAT}, SINGLE},
    };
    check_rows(rows, G_N_ELEMENTS(rows));
}

static void test_unordered(void)
{
    static const Row rows[] = {
        {"int", "1 1 2", "2 1 1/1 2 1", "1 2 2/1 1 1/1 2 3", {.unordered = true}, 0},
        {"int2", "1 2 3 4", "3 4 1 2", "2 1 4 3/1 4 3 2", {.unordered = true}, 0},
        {"float", "nan 0", "0 -nan", "-0 nan/inf 0", {.unordered = true}, 0},
        {"float", "1 0", "-0 1", "0 0", {.unordered = true, .either_zero = true}, 0},
    };
    check_rows(rows, G_N_ELEMENTS(rows));
}

/* Within one binade, the distance in ULP is the distance between the bits. */
static void test_ulp_counts_floats(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(TEST_SEED);
    for (int i = 0; i < 30000; i++) {
        Scalar scalar = SCALAR_HALF + i % 3;
        guint64 want = (random_bits(random) & scalar_mask(scalar)) | 1;
        guint64 got = want ^ g_rand_int_range(random, 0, 1024);
        if (scalar_is_finite(scalar, want))
            g_assert_cmpfloat(
                match_ulp_error(&(Rules){0}, scalar, got, scalar_to_real(scalar, want)), ==,
                MAX(want, got) - MIN(want, got));
    }
}

static bool is_in_component(const Type *type, gsize offset)
{
    for (const Component *c = type->components; c < type->components + type->component_count; c++)
        if (offset >= c->offset && offset < c->offset + scalar_info[c->scalar].size)
            return true;
    return false;
}

/* The buffers span several of the blocks that are compared whole; half of them are fills. */
static void test_every_flipped_bit_shows_but_in_padding(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(TEST_SEED);
    for (int round = 0; round < 400; round++) {
        g_autoptr(Arena) arena = arena_new();
        Field fields[] = {{.name = "a", .type = type_vector(round % (SCALAR_ULONG + 1), 1)},
                          {.name = "b", .type = type_builtin("short3")}};
        const Type *type = type_struct(arena, "item", fields, 2, 0, false);
        gsize count = g_rand_int_range(random, 1, 3000), size = count * type->size;
        guint8 *bytes = arena_alloc(arena, guint8, size), *got = arena_alloc(arena, guint8, size);
        for (gsize i = 0; i < size; i++)
            bytes[i] = g_rand_int(random);
        Values golden = {type, count, g_rand_boolean(random) ? count : 1, .bytes = bytes};
        values_copy_to(&golden, got);
        gsize at = round % 5 ? g_rand_int(random) % size : size - 3;
        got[at] ^= 1 << g_rand_int_range(random, 0, 8);

        const char *found = verdict(arena, memory_for(arena, &golden, (Rules){0}), got, 0);
        if (is_in_component(type, at % type->size))
            assert_holds(found, arena_printf(arena, "out[%zu] out: 1 of", at / type->size));
        else
            g_assert_cmpstr(found, ==, "");
    }
}

static void test_report(void)
{
    g_autoptr(Arena) arena = arena_new();
    const Memory *memory =
        expecting(arena, "float2", "1 1\n1 1.5 # of 3\n1 1\n1 1\n1 1", (Rules){.ulp = 2});
    const char *report = verdict_on(arena, memory, "1 1 1 0x1.800006p0 0 0 1 1 nan 1", 0);
    assert_holds(report, "out[1-2,4] out: 3 of 5 elements differ (2 ulp allowed)");
    assert_holds(report, "out[1].y      expected 1.5 (0x1.8p+0)   got 1.5000004 (0x1.800006p+0)"
                         "   3 ulp   # of 3");
}

static void assert_all_unwritten(Arena *arena, const Memory *memory)
{
    guint8 *bytes = arena_alloc(arena, guint8, memory_bytes(memory));
    poison_fill(memory, bytes);
    const char *report = verdict(arena, memory, bytes, G_MAXUINT);
    assert_holds(report, arena_printf(arena, " %zu of %zu elements", memory->count, memory->count));
    assert_holds(report, "never written");
    g_assert_null(strstr(report, "got"));
}

/* Whatever poison a golden gets, another golden that expects just that gets a different one. */
static void test_poison_avoids_the_golden(void)
{
    static const Rules rules[] = {
        {.ulp = 0}, {.unordered = true}, {.ulp = 1e3}, {FLUSH, .abs = 1e300}};
    for (guint round = 0; round < SCALAR_NONE * G_N_ELEMENTS(rules); round++) {
        g_autoptr(Arena) arena = arena_new();
        const Type *type = type_vector(round % SCALAR_NONE, 1);
        Values golden = {type, 5000, 5000, .bytes = arena_alloc(arena, guint8, 5000 * type->size)};
        const Memory *memory = memory_for(arena, &golden, rules[round / SCALAR_NONE]);
        for (int generation = 0; generation < 3; generation++) {
            guint8 *poison = arena_alloc(arena, guint8, memory_bytes(memory));
            poison_fill(memory, poison);
            golden.bytes = poison;
            assert_all_unwritten(arena, memory);
        }
    }
    g_autoptr(Arena) arena = arena_new();
    assert_all_unwritten(arena, expecting(arena, "uchar", "205|90|255|60|0|1", (Rules){0}));
    /* These reach the usual poison, about -4.3e8, only through their tolerance. */
    assert_all_unwritten(arena, expecting(arena, "float", "1 -3e8", (Rules){.rel = 0.45}));
    assert_all_unwritten(arena, expecting(arena, "float", "1 -1e8", (Rules){.rel = 4}));
    assert_all_unwritten(arena, expecting(arena, "float", "1 -1e8", (Rules){.ulp = 5e7}));
    assert_all_unwritten(arena, expecting(arena, "float", "1 -1e8", (Rules){.abs = 4e8}));
}

static void test_guards(void)
{
    guint8 zone[256], other[256];
    gsize first, last;
    guard_fill(zone, sizeof zone, 1);
    g_assert_false(guard_damaged(zone, sizeof zone, 1, &first, &last));
    guard_fill(other, sizeof other, 2);
    for (gsize i = 0; i < sizeof zone; i++)
        g_assert_true(zone[i] != other[i] && zone[i] != 0 && zone[i] != 0xff);
    zone[3] = zone[255] = 0;
    g_assert_true(guard_damaged(zone, sizeof zone, 1, &first, &last) && first == 3 && last == 255);
    memset(zone, 0, sizeof zone); /* damage that repeats, as the zone itself does */
    g_assert_true(guard_damaged(zone, sizeof zone, 1, &first, &last) && first == 0 && last == 255);
    guard_fill(zone, sizeof zone, 1);
    zone[200] = 0;
    g_assert_true(guard_damaged(zone, sizeof zone, 1, &first, &last) && first == 200 &&
                  last == 200);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/compare/exact", test_exact);
    g_test_add_func("/compare/tolerances", test_tolerances);
    g_test_add_func("/compare/flush", test_flush);
    g_test_add_func("/compare/unordered", test_unordered);
    g_test_add_func("/compare/ulp-counts-floats", test_ulp_counts_floats);
    g_test_add_func("/compare/flipped-bits", test_every_flipped_bit_shows_but_in_padding);
    g_test_add_func("/compare/report", test_report);
    g_test_add_func("/compare/poison-avoids-the-golden", test_poison_avoids_the_golden);
    g_test_add_func("/compare/guards", test_guards);
    return g_test_run();
}
