/* `clconform merge` */
#include "results/merge.h"
#include "cli/commands.h"
#include "cli/stored.h"
#include "cli/usage.h"

static void shard_clear(void *shard)
{
    run_free(((Shard *)shard)->run);
}

static int merge(char **paths, const char *out, const Reports *reports)
{
    g_auto(Diagnostics) diagnostics = {0};
    g_autoptr(GArray) shards = g_array_new(FALSE, FALSE, sizeof(Shard));
    g_array_set_clear_func(shards, shard_clear);
    for (; *paths; paths++) {
        Shard shard = {*paths, journal_load(*paths, &diagnostics)};
        if (shard.run)
            g_array_append_val(shards, shard);
    }
    if (shards->len == 0 || !shards_check(shards, &diagnostics) || diagnostics.count)
        return usage_refuse(&diagnostics);

    g_autoptr(Run) run = shards_join_headers(shards);
    g_autoptr(Store) store = out ? store_create(out, run, &diagnostics) : NULL;
    if (out && !store)
        return usage_refuse(&diagnostics);
    shards_move_results(shards, run, store);
    if (store)
        store_finish(store);
    return stored_present(run, reports, false);
}

int command_merge(char **argv)
{
    g_auto(Reports) reports = {0};
    g_auto(GStrv) paths = NULL;
    g_autofree char *out = NULL;
    g_autoptr(GOptionContext) context =
        usage_new("merge", "SHARD...",
                  "Joins the stored runs of all shards, and exits as the unsharded run would.",
                  "  clconform merge runs/shard-* --out runs/all\n");
    const GOptionEntry entries[] = {
        OPTION_TEXT("out", &out, "Store the joined run in DIR", "DIR"),
        OPTION_OPERANDS(&paths),
        OPTION_END,
    };
    usage_add(context, entries);
    reports_add_options(&reports, context);
    if (!usage_parse(context, argv))
        return EXIT_NO_VERDICT;
    return paths ? merge(paths, out, &reports)
                 : usage_error("name the shards' stored runs; see 'clconform merge --help'");
}
