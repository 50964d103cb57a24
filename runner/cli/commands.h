/* The commands. Each takes its own name and arguments, ending with NULL, and returns an exit code.
 */
#pragma once

#include <glib.h>

int commands_dispatch(char **argv);

int command_run(char **argv);
int command_devices(char **argv);
int command_build(char **argv);
int command_new(char **argv);
int command_record(char **argv);
int command_repro(char **argv);
int command_list(char **argv);
int command_check(char **argv);
int command_expect(char **argv);
int command_diff(char **argv);
int command_merge(char **argv);
int command_report(char **argv);
