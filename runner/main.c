#include "cli/commands.h"

int main(int argc G_GNUC_UNUSED, char **argv)
{
    return commands_dispatch(argv);
}
