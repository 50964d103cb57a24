/* The environment variables that change what a driver does. */
#pragma once

#include <glib.h>

/* "NAME=value" for each that is set, sorted. */
GPtrArray *driver_settings(void);
/* Without those that may hold a secret. Nothing else of the environment is ever stored. */
GPtrArray *driver_settings_to_store(void);

/* Where drivers are told to keep their disk caches. Ends with NULL. */
extern const char *const driver_cache_variables[];
