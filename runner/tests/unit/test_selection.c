/* Patterns, and the dealing of cases to shards. */
#include "parsed.h"
#include "suite/selection.h"

static void test_patterns(void)
{
    g_assert_true(pattern_matches("th/a", "math/add"));
    g_assert_true(pattern_matches("m*/a?d", "math/add"));
    g_assert_true(pattern_matches("*[T=int]", "add[T=int]"));
    g_assert_false(pattern_matches("a*", "math/add"));
    g_assert_false(pattern_matches("Add", "math/add"));
}

enum { MOST_VARIANTS = 9, MOST_CASES = 40 };

static GPtrArray *catalog_of(const guint *variants, guint cases, bool backwards)
{
    GPtrArray *catalog = catalog_new();
    for (guint n = 0; n < cases; n++) {
        guint i = backwards ? cases - 1 - n : n;
        g_autofree char *path = g_strdup_printf("/suite/cases/%u", i);
        g_array_set_size(catalog_add(catalog, CASE_DIRECTORY, path)->variants, variants[i]);
    }
    catalog_settle(catalog);
    return catalog;
}

/* Each shard finds the cases in an order of its own, as different machines may. */
static void test_shards_are_a_balanced_partition(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(TEST_SEED);
    for (int round = 0; round < 300; round++) {
        guint variants[MOST_CASES], dealt[MOST_CASES] = {0}, least = G_MAXUINT, most = 0;
        guint cases = g_rand_int_range(random, 1, MOST_CASES);
        guint shards = g_rand_int_range(random, 1, 12);
        for (guint i = 0; i < MOST_CASES; i++)
            variants[i] = g_rand_int_range(random, 1, MOST_VARIANTS + 1);
        for (guint shard = 1; shard <= shards; shard++) {
            g_autoptr(GPtrArray) catalog = catalog_of(variants, cases, shard % 2);
            selection_keep_shard(&(Selection){.shard = shard, .shards = shards}, catalog);
            guint load = 0;
            for (guint i = 0; i < catalog->len; i++) {
                const Entry *entry = catalog->pdata[i];
                dealt[strtoul(entry->name, NULL, 10)]++;
                load += entry->variants->len;
            }
            least = MIN(least, load);
            most = MAX(most, load);
        }
        for (guint i = 0; i < cases; i++)
            g_assert_cmpuint(dealt[i], ==, 1);
        g_assert_cmpuint(most - least, <=, MOST_VARIANTS);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/selection/patterns", test_patterns);
    g_test_add_func("/selection/shards", test_shards_are_a_balanced_partition);
    return g_test_run();
}
