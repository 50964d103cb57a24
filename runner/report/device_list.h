/* Platforms and devices, for people. */
#pragma once

#include "base/json.h"

#include <stdio.h>

/* Of a run's header, with what is said of drivers that gave no device. */
void device_list_print(FILE *out, const json_t *header);
