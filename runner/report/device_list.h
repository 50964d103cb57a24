/* Platforms and devices, for people. */
#pragma once

#include "base/json.h"

#include <stdio.h>

/* Both take a run's header. */
void device_list_print(FILE *out, const json_t *header);
/* Only what is said of drivers that gave no device. */
void device_list_print_remarks(FILE *out, const json_t *header);
