#include "cli/authoring.h"

#include "base/files.h"
#include "cli/usage.h"
#include "report/terminal.h"

int authoring_error(const char *problem)
{
    g_autofree char *shortened = paths_shortened(problem);
    return *problem ? usage_error("%s", g_strchomp(shortened)) : EXIT_NO_VERDICT;
}

bool authoring_start_fleet(Fleet *fleet)
{
    if (!fleet_start(fleet))
        return false;
    g_autoptr(Run) run = run_new();
    fleet_choose(fleet, run);
    terminal_print_remarks(stderr, run->header);
    return fleet->targets->len > 0 && !run_has_problems(run);
}

void authoring_warn(const GPtrArray *warnings)
{
    for (guint i = 0; i < warnings->len; i++)
        usage_error("warning: %s", (char *)warnings->pdata[i]);
}

const char *authoring_operand(char **operands, const char *what)
{
    if (operands && !operands[1])
        return operands[0];
    usage_error("name one %s; see '%s --help'", what, g_get_prgname());
    return NULL;
}
